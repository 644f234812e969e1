//! Tests a whole crawler from the outside. It serves sites on loopback, runs the crawler's command, and
//! takes each URL that is requested for one that the crawler holds to be allowed. To the rest of the
//! suite, the crawler is then an [`Adapter`] like any other.
//!
//! A request is proof, but the lack of one is not: the crawler may never have wanted that URL. So every
//! visit has a *control*, with the same links and an empty robots.txt.
//!
//! ```no_run
//! use robots_conformance::process::Launch;
//! use robots_crawler::Crawler;
//!
//! let launch = Launch::new("wget", "wget", ["-q", "-r", "{url}"]);
//! let adapter = Crawler { token: Some("Wget".into()), ..Crawler::new(launch) }.start()?;
//! # Ok::<(), robots_conformance::Error>(())
//! ```

mod calibration;
mod command;
mod crawl;
mod dressing;
mod plan;
mod schedule;
mod sighting;
mod visit;

pub use command::Crawler;

use plan::Notebook;
use robots_conformance::errands::{Driver, Errand, Purpose, Sighting};
use robots_conformance::{About, Adapter, Feature, Result};
use schedule::Schedule;
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use visit::{Seen, Visit};

impl Crawler {
    /// Tries the crawler on the plainest sites. It fails if the crawler fetches nothing from them.
    pub fn start(self) -> Result<Adapter> {
        let schedule = calibration::calibrate(self.checked()?)?;
        let crawler = &schedule.crawler;
        let mut about = About { name: crawler.name(), ..crawler.about.clone() };
        if crawler.follows_links() {
            about.declare(Feature::Tags);
            about.directives = Some(vec!["nofollow".into()]);
        }
        about.notes.extend(
            crawler
                .token
                .iter()
                .map(|token| format!("It was served each case with `{token}` in the place of the case's agent.")),
        );
        if schedule.is_one_by_one {
            about.notes.push(
                "It does not keep the ports of one host apart, or keeps to one, so each site had a crawl of its own."
                    .into(),
            );
        }
        Ok(Adapter::crawler(about, Watcher { schedule, controls: Mutex::default() }))
    }
}

struct Watcher {
    schedule: Schedule,
    controls: Mutex<HashMap<Visit, Seen>>,
}

impl Driver for Watcher {
    /// Which visits an errand needs depends on what earlier ones showed, so this goes in rounds.
    fn run(&self, errands: &[Errand], purpose: Purpose) -> Result<Vec<Sighting>> {
        let mut seen = self.controls.lock().unwrap_or_else(PoisonError::into_inner);
        let mut sightings = vec![None; errands.len()];
        while sightings.iter().any(Option::is_none) {
            let mut notebook = Notebook::new(&self.schedule, &seen);
            for (errand, sighting) in errands.iter().zip(&mut sightings).filter(|(_, sighting)| sighting.is_none()) {
                *sighting = sighting::of(errand, &mut notebook);
            }
            let visits = notebook.into_next_visits();
            seen.extend(self.schedule.make(visits, purpose)?);
        }
        seen.retain(|visit, _| visit.is_control);
        Ok(sightings.into_iter().flatten().collect())
    }
}
