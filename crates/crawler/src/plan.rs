//! Finds out which of some URLs a crawler holds to be allowed, with a control for each.
//!
//! Every step gives `None` while a visit that it needs has not been made, and notes that visit.

use crate::crawl::START_PAGE;
use crate::schedule::Schedule;
use crate::visit::{Seen, Visit};
use robots_conformance::cases::{Place, ROBOTS_PATH};
use robots_conformance::errands::Sighting;
use robots_conformance::http::{Site, describe_hits};
use robots_conformance::process::Ending;
use robots_conformance::protocol::DEFAULT_AGENT;
use robots_conformance::{Answers, Outcome, Question};
use std::collections::{HashMap, HashSet};

pub(crate) const UNWANTED: &str = "the crawler does not fetch the URL even when nothing forbids it";
const RESPELT: &str = "the crawler requests the URL in a spelling that has another answer";
const UNSENDABLE: &str = "the URL cannot be put over HTTP unchanged";
const IS_THE_FILE: &str = "a request for /robots.txt as a page cannot be told from one for the file";
const ABSENT: &str = "no request of the crawler reached the site";
const WAITING: &str = "the crawler was still waiting when the timeout came";
/// What RFC 9110 §4.1 recommends that every client supports.
const LONGEST_URL: usize = 8000;

/// The visits that have been made, and those that are needed next.
pub(crate) struct Notebook<'a> {
    pub schedule: &'a Schedule,
    seen: &'a HashMap<Visit, Seen>,
    needed: Vec<Visit>,
}

/// A site and the URLs to judge on it.
pub(crate) struct Plan<'a> {
    pub site: Site,
    /// The same site, forbidding nothing.
    pub control: Site,
    pub agent: &'a str,
    pub urls: Vec<Url>,
    pub starts_at_link: bool,
    /// Whether a URL is allowed.
    pub allows: &'a dyn Fn(&Place) -> bool,
    /// Whether that is an open question.
    pub is_open: &'a dyn Fn(&Place) -> bool,
}

#[derive(Clone)]
pub(crate) struct Url {
    pub place: Place,
    /// What the crawler is given: the URL itself, or a page that leads to it.
    pub link: Place,
}

/// The index of a URL, and what the crawler requests for it.
type Spelt = (usize, Place);

impl<'a> Notebook<'a> {
    pub fn new(schedule: &'a Schedule, seen: &'a HashMap<Visit, Seen>) -> Notebook<'a> {
        Notebook { schedule, seen, needed: Vec::new() }
    }

    pub fn look_up(&mut self, visit: &Visit) -> Option<&'a Seen> {
        let seen = self.seen.get(visit);
        self.needed.extend(seen.is_none().then(|| visit.clone()));
        seen
    }

    /// Each visit once.
    pub fn into_next_visits(mut self) -> Vec<Visit> {
        let mut noted = HashSet::new();
        self.needed.retain(|visit| noted.insert(visit.clone()));
        self.needed
    }
}

impl Plan<'_> {
    pub fn carry_out(&self, notebook: &mut Notebook<'_>) -> Option<Sighting> {
        let mut answers = Answers::from(vec![false; self.urls.len()]);
        let mut leave = |index, why: &str| answers.not_asked.push((Some(Question::Url(index)), why.to_owned()));
        let groups = self.groups(notebook, &mut leave)?;
        let visits: Vec<_> = groups.iter().map(|group| self.visit(group)).collect();
        let seen: Vec<_> = visits.iter().map(|visit| notebook.look_up(visit)).collect();
        let mut requests = Vec::new();
        for ((group, visit), seen) in groups.iter().zip(&visits).zip(seen) {
            let seen = seen?;
            if self.has_lost_start_page(visit, seen, notebook.schedule) {
                let (site, control, urls) = (self.site.clone(), self.control.clone(), self.urls.clone());
                return Plan { site, control, urls, starts_at_link: true, ..*self }.carry_out(notebook);
            }
            if requests.is_empty() || !visit.surprises(seen).is_empty() {
                requests = describe_hits(&seen.hits);
            }
            if let Some(outcome) = breakdown(visit, seen, notebook.schedule) {
                return Some(Sighting { outcome, requests: describe_hits(&seen.hits) });
            }
            for (index, spelt) in group {
                answers.allowed[*index] = seen.has(spelt);
                if seen.hits.is_empty() {
                    leave(*index, ABSENT);
                } else if seen.ending == Ending::Asleep && visit.invites_waiting() && !seen.has(spelt) {
                    leave(*index, WAITING);
                }
            }
        }
        Some(Sighting { outcome: Outcome::Answered(answers), requests })
    }

    /// A start page on the site itself may be disallowed. Each URL must then be a start page of its own.
    fn has_lost_start_page(&self, visit: &Visit, seen: &Seen, schedule: &Schedule) -> bool {
        let start = Place::at(START_PAGE);
        let is_on_site = schedule.habits.contains(&start) && visit.links.iter().all(|link| link.origin == 0);
        is_on_site && !self.starts_at_link && !seen.has(&start)
    }

    /// The URLs that can be judged, in groups that can share a site. Those are the URLs that the crawler
    /// requests as written when it is given them together: it might take `/a` and `/a?` for one.
    fn groups(&self, notebook: &mut Notebook<'_>, leave: &mut impl FnMut(usize, &str)) -> Option<Vec<Vec<Spelt>>> {
        let (mut together, mut apart) = (Vec::new(), Vec::new());
        for (index, Url { place, .. }) in self.urls.iter().enumerate() {
            let has_gap = place.target.contains(|character: char| character.is_whitespace() || character.is_control());
            match () {
                () if has_gap || place.target.len() > LONGEST_URL => leave(index, UNSENDABLE),
                () if place.target == ROBOTS_PATH => leave(index, IS_THE_FILE),
                () if self.starts_at_link || place.target.contains('#') => apart.push(index),
                () => together.push((index, place.clone())),
            }
        }
        let mut is_settled = false;
        while together.len() > 1 && !is_settled {
            let Some(seen) = self.control(&together, notebook) else { break };
            let before = apart.len();
            apart.extend(together.extract_if(.., |(_, place)| !seen.has(place)).map(|(index, _)| index));
            is_settled = apart.len() == before;
        }
        if together.len() <= 1 {
            apart.extend(together.drain(..).map(|(index, _)| index));
            is_settled = true;
        }
        let alone: Vec<_> = apart.iter().map(|&index| self.spelling(index, notebook)).collect();
        let mut groups = Vec::from_iter((!together.is_empty()).then_some(together));
        for (index, spelling) in apart.into_iter().zip(alone) {
            match spelling? {
                Ok(spelt) => groups.push(vec![(index, spelt)]),
                Err(why) => leave(index, why),
            }
        }
        is_settled.then_some(groups)
    }

    /// What the crawler requests when it is given one URL.
    fn spelling(&self, index: usize, notebook: &mut Notebook<'_>) -> Option<Result<Place, &'static str>> {
        let Url { place, link } = &self.urls[index];
        let seen = self.control(&[(index, place.clone())], notebook)?;
        let mut others = seen.pages().filter(|page| place == link && !notebook.schedule.habits.contains(page));
        Some(match others.next() {
            _ if seen.has(place) => Ok(place.clone()),
            Some(spelt) if others.any(|other| other != spelt) => Err(RESPELT),
            Some(spelt) if (self.allows)(spelt) != (self.allows)(place) => Err(RESPELT),
            Some(spelt) if (self.is_open)(spelt) && !(self.is_open)(place) => Err(RESPELT),
            Some(spelt) => Ok(spelt.clone()),
            None => Err(UNWANTED),
        })
    }

    fn visit(&self, group: &[Spelt]) -> Visit {
        let expected = group.iter().map(|(_, spelt)| (spelt.clone(), (self.allows)(spelt))).collect();
        Visit { site: self.site.clone(), agent: self.agent.to_owned(), expected, ..self.bare_visit(group) }
    }

    /// What the crawler requests of `group` when nothing forbids it. That is mostly all of it, so the visit
    /// that would then follow goes into the same crawl.
    fn control<'a>(&self, group: &[Spelt], notebook: &mut Notebook<'a>) -> Option<&'a Seen> {
        let expected = group.iter().map(|(_, place)| (place.clone(), true)).collect();
        let agent = notebook.schedule.crawler.token_for(DEFAULT_AGENT).to_owned();
        let control = Visit { site: self.control.clone(), agent, expected, is_control: true, ..self.bare_visit(group) };
        let seen = notebook.look_up(&control);
        if seen.is_none() && group.iter().all(|(_, place)| place.target.is_ascii() && !place.target.contains('#')) {
            notebook.look_up(&self.visit(group));
        }
        seen
    }

    fn bare_visit(&self, group: &[Spelt]) -> Visit {
        let mut links: Vec<_> = group.iter().map(|(index, _)| self.urls[*index].link.clone()).collect();
        links.dedup();
        Visit { links, starts_at_link: self.starts_at_link, ..Visit::default() }
    }
}

/// The outcome, if the crawler's end says more than its requests. An exit status alone says nothing, as
/// wget gives one for every 404.
fn breakdown(visit: &Visit, seen: &Seen, schedule: &Schedule) -> Option<Outcome> {
    match &seen.ending {
        _ if seen.hits.is_empty() => None,
        Ending::Failure(how) => {
            let has_answered = visit.expected.iter().any(|(place, _)| seen.has(place));
            (seen.is_cut_short && !has_answered).then(|| Outcome::Rejected(format!("the crawler {how}")))
        }
        _ if !schedule.has_broken_down(visit, seen) => None,
        Ending::Died(how) => Some(Outcome::Crashed(format!("the crawler {how}"))),
        _ => Some(Outcome::TimedOut),
    }
}
