//! Asks a parser that answers `fetch`, with a server for it to fetch from.

use super::{Server, Site, describe_hits, without_delays};
use crate::cases::{Place, ROBOTS_PATH};
use crate::errands::{Errand, Sighting};
use crate::results::ONLY_FOR_CRAWLERS;
use crate::{Answers, Fetch, Outcome, Result, path_and_query};
use std::time::Duration;

/// Well within the time that a parser may sleep, so that one with no timeout of its own does not hang.
const LONGEST_STALL: Duration = Duration::from_millis(1500);

/// Has `ask` send one request for each run of URLs on one origin, which is all that protocol 1 promises.
pub(crate) fn serve_fetcher(
    errand: &Errand,
    timeout: Option<Duration>,
    mut ask: impl FnMut(Fetch) -> Result<Outcome>,
) -> Result<Sighting> {
    let (site, agent, places): (_, _, Vec<_>) = match errand {
        Errand::Check(query) => {
            // Only what follows the origin bears on the verdict.
            let target = |url: &String| Place::of(url).map_or_else(|| path_and_query(url).into(), |place| place.target);
            let places = query.urls.iter().map(|url| Place::at(&target(url))).collect();
            (Site::with_file(without_delays(&query.robots)), &query.agent, places)
        }
        Errand::Scenario { responses, agent, urls } => {
            (Site::of(responses), agent, urls.iter().filter_map(|url| Place::of(url)).collect())
        }
        Errand::Tags(_) => return Ok(Sighting::not_asked(ONLY_FOR_CRAWLERS)),
    };
    let server = Server::start(site, agent, timeout.map_or(LONGEST_STALL, |timeout| LONGEST_STALL.min(timeout / 3)))?;
    let mut outcome = Outcome::Answered(Answers::default());
    for run in places.chunk_by(|a, b| a.origin == b.origin) {
        let Outcome::Answered(so_far) = &mut outcome else { break };
        let robots_url = server.url(&Place { origin: run[0].origin, target: ROBOTS_PATH.into() });
        match ask(Fetch {
            robots_url,
            agent: agent.clone(),
            urls: run.iter().map(|place| server.url(place)).collect(),
        })? {
            Outcome::Answered(answers) => so_far.allowed.extend(answers.allowed),
            failure => outcome = failure,
        }
    }
    let requests = describe_hits(&server.log());
    Ok(Sighting { outcome, requests })
}
