//! Explains a failure that passes when it is asked alone in a fresh process, by the shortest sequence
//! that shows it.

use super::lab::{Lab, doubt};
use super::reduce::{are_within, blemishes};
use crate::Query;
use crate::fault::Sample;
use crate::protocol::Request;
use crate::shrink::shrink;

/// Each try needs a new process.
const MOST_TRIES: usize = 40;

/// What an answer depends on besides its question.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Memory {
    EarlierUrl,
    EarlierRequest,
}

impl Lab<'_> {
    /// What `failure` needs besides its own question in order to show again, if anything.
    pub fn memory(&mut self, failure: &Sample) -> Option<Option<Memory>> {
        if self.repeats(&failure.alone(), false)? {
            return Some(None);
        }
        let needs_urls =
            failure.query.urls.len() > 1 && self.repeats(&Sample { earlier: Vec::new(), ..failure.clone() }, false)?;
        Some(Some(if needs_urls { Memory::EarlierUrl } else { Memory::EarlierRequest }))
    }

    /// The shortest sequence that ends in `failure`, if that shows again after `history`.
    pub fn sequence(&mut self, failure: &Sample, history: Vec<Query>) -> Option<Sample> {
        let after = |count: usize| Sample { earlier: history[history.len() - count..].into(), ..failure.clone() };
        let counts =
            std::iter::successors(Some(0), |&count| (count < history.len()).then(|| history.len().min(count * 2 + 1)));
        let mut best = counts.map(after).find(|sample| self.repeats(sample, true) == Some(true))?;
        let mut size = best.earlier.len().next_power_of_two() / 2;
        let mut tries = 0;
        while size > 0 {
            let mut at = 0;
            while at < best.earlier.len() && tries < MOST_TRIES {
                let mut shorter = best.clone();
                shorter.earlier.drain(at..best.earlier.len().min(at + size));
                tries += 1;
                at += if self.take(shorter, &mut best)? { 0 } else { size };
            }
            size /= 2;
        }
        // The same file before and now can only shrink in both places.
        let shares_file = |sample: &Sample| sample.earlier.iter().any(|earlier| earlier.robots == sample.query.robots);
        let is_shared = shares_file(&best);
        self.shrink_part(
            &mut best,
            |best| best.query.clone(),
            |lab, best, query| {
                let mut sample = lab.prepare(best, &query.request());
                sample
                    .earlier
                    .iter_mut()
                    .filter(|earlier| earlier.robots == best.query.robots)
                    .for_each(|earlier| earlier.robots.clone_from(&query.robots));
                sample
            },
        );
        if let (Some(last), false) = (best.earlier.len().checked_sub(1), is_shared) {
            self.shrink_part(
                &mut best,
                |best| best.earlier[last].clone(),
                |_, best, query| {
                    let mut sample = best.clone();
                    sample.earlier[last] = query.clone();
                    sample
                },
            );
        }
        Some(best)
    }

    /// Shrinks the query that `part` takes out of `best`, and that `with` puts back.
    fn shrink_part(
        &mut self,
        best: &mut Sample,
        part: impl Fn(&Sample) -> Query,
        with: impl Fn(&Self, &Sample, &Query) -> Sample,
    ) {
        let mut tries = 0;
        shrink(&part(best).request(), &mut |candidate| {
            let Request::Check(query) = candidate else { return None };
            let sample = with(self, best, query);
            if doubt(&sample).is_some() || !are_within(&blemishes(&sample), &blemishes(best)) {
                return Some(false);
            }
            tries += usize::from(self.restarts());
            if tries > MOST_TRIES { None } else { self.take(sample, best) }
        });
    }

    /// Takes `candidate` if it fails too, and passes alone.
    fn take(&mut self, candidate: Sample, best: &mut Sample) -> Option<bool> {
        let candidate = self.ask(candidate)?;
        let holds = self.fails_like(&candidate, best) && self.passes(candidate.alone(), &candidate).is_some();
        if holds {
            *best = candidate;
        }
        Some(holds)
    }
}
