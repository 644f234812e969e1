//! One run of a crawler, over any number of sites.

use crate::command::Crawler;
use crate::visit::{Seen, Visit};
use robots_conformance::Result;
use robots_conformance::cases::Place;
use robots_conformance::http::{OWN_ORIGIN, Server, Site, Stop};
use robots_conformance::process::Progress;
use std::collections::HashSet;
use std::time::Duration;

pub(crate) const START_PAGE: &str = "/start-page.html";
/// More requests than this to one site, beyond those for its links, are going in circles.
const MOST_OTHER_REQUESTS: usize = 500;
/// A longer delay is not waited for.
const LONGEST_DELAY_WATCHED: Duration = Duration::from_secs(2);
/// Of the timeout. A stall outlasts the short timeouts of crawlers, and one with none still sees its end.
const SHARE_STALLED: f64 = 0.62;
const LONGEST_STALL: Duration = Duration::from_secs(30);
/// Of the timeout, after a network error. Some crawlers go on retrying for minutes.
const SHARE_FOR_RETRIES: f64 = 0.7;

impl Crawler {
    /// Gives the crawler the links of all `visits`, on a start page that has an origin of its own. A plain
    /// site before and after them shows whether it came through, in whatever order it works.
    pub(crate) fn crawl_together(&self, visits: &[Visit], agent: &str) -> Result<Vec<Seen>> {
        let sentinel = Visit::plainest(agent);
        let all: Vec<_> = [&sentinel].into_iter().chain(visits).chain([&sentinel]).collect();
        let mut seen = self.crawl(&all, agent, None)?;
        let is_cut_short = [0, all.len() - 1].iter().any(|&end| !sentinel.surprises(&seen[end]).is_empty());
        Ok(seen.drain(1..=visits.len()).map(|seen| Seen { is_cut_short, ..seen }).collect())
    }

    /// Gives the crawler one site, with the start page on it if all its links are on one origin.
    pub(crate) fn crawl_alone(&self, visit: &Visit) -> Result<Seen> {
        let (mut visit, mut start) = (visit.clone(), None);
        if visit.starts_at_link {
            start = visit.links.first().cloned();
        } else if visit.links.iter().all(|link| link.origin == 0) {
            visit.site.stops.push(page_of_links(visit.links.iter().map(|link| [OWN_ORIGIN, &link.target].concat())));
            start = Some(Place::at(START_PAGE));
        }
        Ok(self.crawl(&[&visit], &visit.agent, start)?.remove(0))
    }

    /// `start` is on the first site.
    fn crawl(&self, visits: &[&Visit], agent: &str, start: Option<Place>) -> Result<Vec<Seen>> {
        let stall = self.limits.timeout.mul_f64(SHARE_STALLED).min(LONGEST_STALL);
        let patience = match visits.iter().find(|visit| visit.is_slow()) {
            Some(Visit { delay: Some(_), .. }) => LONGEST_DELAY_WATCHED,
            Some(_) => self.limits.timeout.mul_f64(SHARE_FOR_RETRIES),
            None => self.limits.timeout,
        };
        let servers =
            visits.iter().map(|visit| Server::start(visit.site.clone(), agent, stall)).collect::<Result<Vec<_>>>()?;
        let links =
            visits.iter().zip(&servers).flat_map(|(visit, server)| visit.links.iter().map(|link| server.url(link)));
        let urls: Vec<_> = links.collect();
        let hub = Server::start(Site { stops: vec![page_of_links(urls.iter().cloned())] }, agent, stall)?;
        let start = start.map_or_else(|| hub.url(&Place::at(START_PAGE)), |place| servers[0].url(&place));

        let mut logs = vec![(0, HashSet::new()); servers.len()];
        let ending = self.run(&start, &urls, agent, || {
            let mut progress = Progress::None;
            for ((visit, server), (read, places)) in visits.iter().zip(&servers).zip(&mut logs) {
                let log = server.log();
                if log.len() > 2 * visit.links.len() + MOST_OTHER_REQUESTS {
                    return Progress::Circles;
                }
                let known = places.len();
                places.extend(log[std::mem::replace(read, log.len())..].iter().map(|hit| hit.place.clone()));
                if places.len() > known {
                    progress = Progress::Made(patience);
                }
            }
            progress
        })?;
        let seen = |server: &Server| Seen { hits: server.log().clone(), ending: ending.clone(), is_cut_short: false };
        Ok(servers.iter().map(seen).collect())
    }
}

fn page_of_links(urls: impl Iterator<Item = String>) -> Stop {
    let quoted =
        |url: String| url.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;");
    let links: String = urls.map(|url| format!("<a href=\"{}\">link</a>\n", quoted(url))).collect();
    let html = format!(
        "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>Start</title></head><body>\n{links}</body></html>\n"
    );
    Stop::page(START_PAGE, Vec::new(), html.into_bytes())
}
