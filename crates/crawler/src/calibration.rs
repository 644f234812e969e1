//! Finds out, on the plainest sites, how a crawler can be asked.

use crate::command::Crawler;
use crate::schedule::Schedule;
use crate::visit::{Seen, Visit};
use robots_conformance::cases::Place;
use robots_conformance::http::{Site, describe_hits};
use robots_conformance::notation::brief;
use robots_conformance::process::Ending;
use robots_conformance::protocol::DEFAULT_AGENT;
use robots_conformance::{Error, Result};

/// Sites share a crawl unless the crawler does better on one at a time: it may keep to the origin that it
/// starts on, or take two ports for one site. Cases on that then show it, and the others stay clean.
pub(crate) fn calibrate(crawler: Crawler) -> Result<Schedule> {
    let agent = crawler.token_for(DEFAULT_AGENT);
    let visits = [Visit::plainest(agent), forbidding("/a", "/b", agent), forbidding("/b", "/a", agent)];
    let mut seen = crawler.crawl_together(&visits, agent)?;
    // Fetching at all counts for more than obeying.
    let merit = |seen: &[Seen]| {
        let is_right = |index: usize| visits[index].surprises(&seen[index]).is_empty();
        (is_right(0) && !seen[0].is_cut_short, is_right(1) && is_right(2))
    };
    let mut is_one_by_one = false;
    if merit(&seen) != (true, true) {
        let mut alone = vec![crawler.crawl_alone(&visits[0])?];
        if !visits[0].surprises(&alone[0]).is_empty() && !merit(&seen).0 {
            return Err(fetches_nothing(&crawler, &alone[0]));
        }
        alone.extend([crawler.crawl_alone(&visits[1])?, crawler.crawl_alone(&visits[2])?]);
        // A busy machine must not cost the whole run its speed.
        if merit(&alone) > merit(&seen) {
            seen = crawler.crawl_together(&visits, agent)?;
        }
        if merit(&alone) > merit(&seen) {
            (seen, is_one_by_one) = (alone, true);
        }
    }
    check_token(&crawler, &seen[0])?;
    let habits = seen[0].pages().filter(|page| !visits[0].links.contains(page)).cloned().collect();
    Ok(Schedule { crawler, is_one_by_one, habits })
}

fn forbidding(path: &str, other: &str, agent: &str) -> Visit {
    let expected = vec![(Place::at(other), true), (Place::at(path), false)];
    Visit {
        site: Site::with_file(format!("User-agent: *\nDisallow: {path}\n").into_bytes()),
        agent: agent.to_owned(),
        links: expected.iter().map(|(place, _)| place.clone()).collect(),
        expected,
        ..Visit::default()
    }
}

/// A crawler that is judged under another's token would fail every case on groups.
fn check_token(crawler: &Crawler, seen: &Seen) -> Result<()> {
    let header = seen.hits.last().map_or("", |hit| &hit.user_agent);
    if crawler.token.is_some() || crawler.takes("{agent}") || header.to_lowercase().contains(DEFAULT_AGENT) {
        return Ok(());
    }
    Err(Error::Setup(format!(
        "the product token of {} is not known; put {{agent}} into the command, or add --agent {}. It sends `User-Agent: {}`.",
        crawler.launch.label,
        robots_reference::product_token(header).unwrap_or("TOKEN"),
        brief(header, 200)
    )))
}

fn fetches_nothing(crawler: &Crawler, seen: &Seen) -> Error {
    let how = match &seen.ending {
        Ending::Success(how) | Ending::Failure(how) | Ending::Died(how) => how,
        Ending::Busy | Ending::Asleep => "was stopped after the timeout",
    };
    let given = if crawler.follows_links() { "the page at {url} links to" } else { "is listed in {urls}" };
    Error::Setup(format!(
        "{} does not fetch a page that {given}, though robots.txt is empty, so nothing can be judged.\n\
         Its requests: {}.\nIt {how}.\n\
         It runs in an empty folder and must accept http://127.0.0.1 on any port. If it is slow, raise --timeout.",
        crawler.launch.label,
        describe_hits(&seen.hits).join("; "),
    ))
}
