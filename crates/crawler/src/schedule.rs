//! Shares visits out among crawls, repeats those that a crawl left undone, and confirms each surprise.

use crate::command::Crawler;
use crate::visit::{Seen, Visit};
use robots_conformance::cases::Place;
use robots_conformance::errands::Purpose;
use robots_conformance::process::{Ending, in_parallel};
use robots_conformance::protocol::DEFAULT_AGENT;
use robots_conformance::{Error, Result};
use std::collections::BTreeMap;

/// Fewer sites than this are not worth a second start of the crawler.
const FEWEST_SITES: usize = 100;
const MOST_SITES: usize = 400;
const MOST_TRIES: usize = 3;
const MOST_BUSY_CRAWLS: usize = 4;
/// Of those that mostly sleep.
const MOST_SLOW_CRAWLS: usize = 8;

/// A crawler, and what it has shown of how to ask it.
pub(crate) struct Schedule {
    pub crawler: Crawler,
    /// Whether sites cannot share a crawl.
    pub is_one_by_one: bool,
    /// What it requests of any site unasked, such as `/favicon.ico`.
    pub habits: Vec<Place>,
}

impl Schedule {
    /// What the crawler does on each visit.
    pub fn make(&self, visits: Vec<Visit>, purpose: Purpose) -> Result<Vec<(Visit, Seen)>> {
        let jobs = self.crawler.jobs.min(MOST_BUSY_CRAWLS);
        let (mut slow, mut busy, mut by_agent) = (Vec::new(), Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for visit in visits {
            match () {
                () if visit.is_slow() => slow.push(vec![visit]),
                () if self.is_one_by_one || visit.starts_at_link => busy.push(vec![visit]),
                () => by_agent.entry(visit.agent.clone()).or_default().push(visit),
            }
        }
        // A site has a listener, and may have a few connections.
        let most = MOST_SITES.min(open_files() / (4 * jobs)).max(1);
        for visits in by_agent.into_values() {
            let crawls = visits.len().div_ceil(most).max(jobs.min(visits.len() / FEWEST_SITES));
            busy.extend(visits.chunks(visits.len().div_ceil(crawls)).map(<[Visit]>::to_vec));
        }
        busy.sort_by_key(|visits| std::cmp::Reverse(visits.len()));
        // A crawler that cannot run beside itself is given one job.
        let lanes = vec![(slow, if jobs == 1 { 1 } else { MOST_SLOW_CRAWLS }), (busy, jobs)];
        let done = in_parallel(lanes, jobs, |(crawls, jobs)| {
            in_parallel(crawls, jobs, |visits| {
                self.confirmed(visits, if purpose == Purpose::Judging { MOST_TRIES } else { 1 })
            })
        })?;
        Ok(done.into_iter().flatten().flatten().collect())
    }

    /// A surprise stands only if it comes twice running. Otherwise the best try counts.
    fn confirmed(&self, mut visits: Vec<Visit>, tries: usize) -> Result<Vec<(Visit, Seen)>> {
        let (mut done, mut earlier): (_, Vec<Seen>) = (Vec::new(), Vec::new());
        for is_last in (1..=tries).map(|number| number == tries) {
            let (all, mut before) = (self.finished(&visits)?, std::mem::take(&mut earlier).into_iter());
            for (visit, seen) in std::mem::take(&mut visits).into_iter().zip(all) {
                let news =
                    |seen: &Seen| (seen.hits.is_empty() || self.has_broken_down(&visit, seen), visit.surprises(seen));
                let before = before.next();
                let stands = before
                    .as_ref()
                    .map_or_else(|| !self.is_doubtful(&visit, &seen), |before| news(before) == news(&seen));
                let best = before
                    .into_iter()
                    .chain([seen])
                    .min_by_key(|seen| (news(seen).0, news(seen).1.len()))
                    .expect("there is one try");
                if stands || is_last || !self.is_doubtful(&visit, &best) {
                    done.push((visit, best));
                } else {
                    visits.push(visit);
                    earlier.push(best);
                }
            }
        }
        Ok(done)
    }

    fn is_doubtful(&self, visit: &Visit, seen: &Seen) -> bool {
        match visit.is_control {
            // A page that is missing from among several is tried alone in any case, and one may be respelt.
            true => {
                visit.expected.len() == 1
                    && seen.pages().all(|page| self.habits.contains(page))
                    && !visit.surprises(seen).is_empty()
            }
            false => seen.hits.is_empty() || self.has_broken_down(visit, seen) || !visit.surprises(seen).is_empty(),
        }
    }

    /// Whether the crawler died or hung. One that has done its work and does not exit has not.
    pub fn has_broken_down(&self, visit: &Visit, seen: &Seen) -> bool {
        match seen.ending {
            Ending::Died(_) => true,
            Ending::Busy => visit.delay.is_none(),
            Ending::Asleep => (seen.is_cut_short || self.is_one_by_one) && !visit.invites_waiting(),
            Ending::Failure(_) => seen.is_cut_short && !visit.invites_waiting(),
            Ending::Success(_) => false,
        }
    }

    /// What the crawler does on each visit, in a crawl that no other visit has cut short.
    fn finished(&self, visits: &[Visit]) -> Result<Vec<Seen>> {
        let mut results: Vec<Option<Seen>> = vec![None; visits.len()];
        let mut crawls = vec![(0..visits.len()).collect::<Vec<_>>()];
        while let Some(indexes) = crawls.pop() {
            let part: Vec<_> = indexes.iter().map(|&index| visits[index].clone()).collect();
            if part.is_empty() {
                continue;
            }
            let (mut begun, mut untouched) = (Vec::new(), Vec::new());
            let all = self.crawl(&part)?;
            if all.iter().all(|seen| seen.hits.is_empty()) && !part[0].is_slow() {
                self.check_alive()?;
            }
            // One that works on many sites at once may fail after it is through with the sentinels.
            let has_left_some =
                all.iter().any(|seen| seen.hits.is_empty() && matches!(seen.ending, Ending::Failure(_)));
            for ((index, visit), seen) in indexes.into_iter().zip(&part).zip(all) {
                let is_whole =
                    !seen.is_cut_short && !has_left_some && !matches!(seen.ending, Ending::Busy | Ending::Died(_));
                let is_done = seen.pages().next().is_some() && visit.surprises(&seen).is_empty();
                match seen.hits.last() {
                    _ if is_whole || is_done || part.len() == 1 => {
                        let is_another_to_blame = !is_whole && part.len() > 1;
                        let ending = if is_another_to_blame { Ending::Success(String::new()) } else { seen.ending };
                        results[index] = Some(Seen { ending, ..seen });
                    }
                    Some(last) => begun.push((last.at, index)),
                    None => untouched.push(index),
                }
            }
            // The site that it asked last is the likeliest to have stopped it.
            begun.sort();
            let mut suspects: Vec<_> = begun.into_iter().map(|(_, index)| index).collect();
            match suspects.pop() {
                Some(last) => crawls.extend([untouched, vec![last]]),
                None => suspects = untouched,
            }
            crawls.extend(suspects.chunks(suspects.len().div_ceil(2).max(1)).map(<[usize]>::to_vec));
        }
        Ok(results.into_iter().flatten().collect())
    }

    pub fn crawl(&self, visits: &[Visit]) -> Result<Vec<Seen>> {
        match visits {
            [visit] if self.is_one_by_one || visit.starts_at_link => Ok(vec![self.crawler.crawl_alone(visit)?]),
            _ => self.crawler.crawl_together(visits, &visits[0].agent),
        }
    }

    /// Else a crawler that has stopped working would pass, with nothing asked.
    fn check_alive(&self) -> Result<()> {
        let plainest = [Visit::plainest(self.crawler.token_for(DEFAULT_AGENT))];
        for _ in 0..2 {
            if plainest[0].surprises(&self.crawl(&plainest)?[0]).is_empty() {
                return Ok(());
            }
        }
        Err(Error::Broken(format!(
            "{} no longer fetches even the plainest page. Look for what one run leaves behind for the next, such as a lock.",
            self.crawler.launch.label
        )))
    }
}

/// How many files this process may open, once it has asked for more.
#[cfg(unix)]
fn open_files() -> usize {
    use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
    const WANTED: u64 = 4 * (MOST_SITES * MOST_BUSY_CRAWLS) as u64;
    let Rlimit { current, maximum } = getrlimit(Nofile);
    let (current, raised) = (current.unwrap_or(WANTED), maximum.unwrap_or(WANTED).min(WANTED));
    let is_raised = current < raised && setrlimit(Nofile, Rlimit { current: Some(raised), maximum }).is_ok();
    (if is_raised { raised } else { current.min(WANTED) }) as usize
}

#[cfg(not(unix))]
fn open_files() -> usize {
    usize::MAX
}
