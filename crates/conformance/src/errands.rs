//! Asks a crawler, for which a hundred requests cost little more than one. Crawling is left to a
//! [`Driver`].
//!
//! The code that asks is written for one request at a time. So it is *rehearsed*: its requests are noted
//! and answered with "not asked", then crawled all at once, and the next time it finds their answers.

use crate::cases::Response;
use crate::protocol::Request;
use crate::{Outcome, Page, Query, Result};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

const POSTPONED: &str = "it would take the crawler too long";

/// One thing to find out about a crawler.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Errand {
    /// Which of the URLs does it request under this file?
    Check(Query),
    /// Does it follow a link on this page?
    Tags(Page),
    /// Which of the URLs does it request from a server that gives these responses?
    Scenario {
        /// The responses of a fetch case.
        responses: Vec<Response>,
        /// The product token.
        agent: String,
        /// The URLs of its checks.
        urls: Vec<String>,
    },
}

impl Errand {
    /// What a `check` or a `tags` request is to a parser that is served.
    pub(crate) fn of(request: Request<'_>) -> Option<Errand> {
        match request {
            Request::Check(query) => Some(Errand::Check(query.into_owned())),
            Request::Tags(page) => Some(Errand::Tags(page.into_owned())),
            Request::Fetch(_) => None,
        }
    }

    pub(crate) fn agent(&self) -> &str {
        let (Errand::Check(Query { agent, .. }) | Errand::Tags(Page { agent, .. }) | Errand::Scenario { agent, .. }) =
            self;
        agent
    }
}

/// What came of an [`Errand`].
#[derive(Clone, Debug)]
pub struct Sighting {
    /// What the crawler's requests amount to.
    pub outcome: Outcome,
    /// Those requests, a line each.
    pub requests: Vec<String>,
}

impl Sighting {
    /// That of an errand that could not be run.
    pub fn not_asked(why: &str) -> Sighting {
        Sighting { outcome: Outcome::not_asked(why), requests: Vec::new() }
    }
}

/// What answers are wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To decide pass or fail. A wrong answer counts only if it shows again.
    Judging,
    /// To sort what is shown. One try is enough.
    Explaining,
}

/// Runs a crawler.
pub trait Driver: Send + Sync {
    /// One sighting for each errand. An error means that no errand can be run any more.
    fn run(&self, errands: &[Errand], purpose: Purpose) -> Result<Vec<Sighting>>;
}

#[derive(Clone)]
pub(crate) struct Errands {
    driver: Arc<dyn Driver>,
    done: HashMap<Errand, Sighting>,
    /// During a rehearsal, those that wait for the next crawl.
    postponed: Option<Vec<Errand>>,
}

impl Errands {
    pub fn new(driver: Arc<dyn Driver>) -> Errands {
        Errands { driver, done: HashMap::new(), postponed: None }
    }

    pub fn ask(&mut self, errand: Errand) -> Result<Sighting> {
        if !self.is_done(&errand) {
            if let Some(postponed) = &mut self.postponed {
                postponed.push(errand);
                return Ok(Sighting::not_asked(POSTPONED));
            }
            self.run(vec![errand.clone()], Purpose::Judging)?;
        }
        Ok(self.done[&errand].clone())
    }

    pub fn is_done(&self, errand: &Errand) -> bool {
        self.done.contains_key(errand)
    }

    pub fn rehearse(&mut self) {
        self.postponed = Some(Vec::new());
    }

    /// Ends a rehearsal, and gives its errands, each once.
    pub fn take_postponed(&mut self) -> Vec<Errand> {
        let (mut postponed, mut seen) = (self.postponed.take().unwrap_or_default(), HashSet::new());
        postponed.retain(|errand| seen.insert(errand.clone()));
        postponed
    }

    pub fn run(&mut self, errands: Vec<Errand>, purpose: Purpose) -> Result<()> {
        let sightings = self.driver.run(&errands, purpose)?;
        self.done.extend(errands.into_iter().zip(sightings));
        Ok(())
    }
}
