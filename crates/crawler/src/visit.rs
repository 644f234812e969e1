//! One site that a crawler is sent to, and what it did there.

use bstr::ByteSlice;
use robots_conformance::cases::{Place, ROBOTS_PATH, Redirect};
use robots_conformance::http::{Hit, Site};
use robots_conformance::process::Ending;
use std::time::Duration;

/// Clocks and timers are coarse.
const SHARE_OF_DELAY: f64 = 0.9;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Visit {
    pub site: Site,
    pub agent: String,
    /// The URLs that the crawler is given.
    pub links: Vec<Place>,
    /// Whether the one link is itself the start page.
    pub starts_at_link: bool,
    /// The requests that a sound crawler makes, and those that it does not.
    pub expected: Vec<(Place, bool)>,
    /// The Crawl-delay, if this visit is to measure it.
    pub delay: Option<Duration>,
    /// Whether the site forbids nothing.
    pub is_control: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Seen {
    pub hits: Vec<Hit>,
    /// How the crawl ended.
    pub ending: Ending,
    /// Whether the crawler left other sites undone that it had no cause to leave.
    pub is_cut_short: bool,
}

impl Visit {
    /// A control with one page, which any crawler fetches.
    pub fn plainest(agent: &str) -> Visit {
        let page = Place::at("/page.html");
        let (links, expected) = (vec![page.clone()], vec![(page, true)]);
        Visit { agent: agent.to_owned(), links, expected, is_control: true, ..Visit::default() }
    }

    /// Whether it is likely to hold up a crawl that it shares with others.
    pub fn is_slow(&self) -> bool {
        self.delay.is_some()
            || self
                .site
                .stops
                .iter()
                .any(|stop| stop.response.fault.is_some() || stop.response.redirect == Some(Redirect::Start))
    }

    /// Whether a sound crawler may sleep over it: to retry later, or because the file asks for a pace.
    pub fn invites_waiting(&self) -> bool {
        let names_pace =
            |body: &[u8]| ["delay", "rate"].iter().any(|word| body.to_ascii_lowercase().contains_str(word));
        self.site
            .stops
            .iter()
            .any(|stop| stop.response.is_failure() || stop.response.status == Some(429) || names_pace(&stop.body))
    }

    /// The indexes in `expected` that did not come true, and one past them for a delay that was not kept.
    pub fn surprises(&self, seen: &Seen) -> Vec<usize> {
        match self.delay {
            Some(delay) => seen.hurried(&self.links, delay).then_some(self.expected.len()).into_iter().collect(),
            None => {
                (0..self.expected.len()).filter(|&at| seen.has(&self.expected[at].0) != self.expected[at].1).collect()
            }
        }
    }
}

impl Seen {
    pub fn has(&self, place: &Place) -> bool {
        self.hits.iter().any(|hit| hit.place == *place)
    }

    /// Whether the crawler had come, and was not done when it was stopped.
    pub fn was_stopped(&self) -> bool {
        !self.hits.is_empty() && matches!(self.ending, Ending::Asleep | Ending::Busy)
    }

    /// What was requested besides robots.txt.
    pub fn pages(&self) -> impl Iterator<Item = &Place> {
        self.hits.iter().map(|hit| &hit.place).filter(|place| place.target != ROBOTS_PATH)
    }

    /// Whether both `pages` came within `delay` of the site's first request. Counting from there, and not
    /// from the first page, a busy machine can only make a crawler look more polite than it is.
    pub fn hurried(&self, pages: &[Place], delay: Duration) -> bool {
        let is_early = |hit: &Hit| hit.at - self.hits[0].at < delay.mul_f64(SHARE_OF_DELAY);
        pages.iter().all(|page| self.hits.iter().any(|hit| hit.place == *page && is_early(hit)))
    }
}
