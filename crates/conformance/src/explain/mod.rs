//! Turns failures into faults by experiment on the live parser, so that it works for faults that nobody
//! has modelled. It serves the runner, the fuzzer and `explain` alike, and decides nothing about pass or fail.
//!
//! `sorting` takes each failure to an example, through `state` and `reduce`. `grouping` gathers the examples
//! by which of the `edits` mends them, `twin` finds the nearest input that passes, `naming` says it in words,
//! and `listing` puts the faults in order.

mod edits;
mod failure;
mod grouping;
mod lab;
mod listing;
mod naming;
mod reduce;
mod sorting;
mod state;
mod twin;

pub use failure::Failure;
pub use listing::Explained;
pub(crate) use naming::is_fault_id;

use crate::errands::Purpose;
use crate::fault::{Fault, Sample};
use crate::oracle::Oracle;
use crate::probing::refuted;
use crate::{Adapter, Answer, Error, Query, Result};
use grouping::{Group, group, join};
use lab::{LARGE, Lab};
use listing::{by_clause, fault, in_order};
use robots_reference::Dialect;
use state::Memory;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// Of failures that depend on earlier requests, so many are tried for one that shows again.
const SEQUENCES_TRIED: usize = 3;
/// For each round of experiments on a crawler, how many smaller inputs are tried for each example. The first
/// rounds find what mends each failure, and the last find the twins.
const TRIES_AHEAD: [usize; 6] = [6, 6, 6, 0, 0, 0];
const AMPLE: Duration = Duration::from_secs(600);

/// How to explain.
pub struct Explainer<'a> {
    /// The causes that the parser seems to have.
    pub dialect: Dialect,
    /// When to stop asking. What is left is listed by its clause.
    pub deadline: Instant,
    /// Whether to shrink, or to take each failure for an example.
    pub shrinks: bool,
    /// What the parser was asked before a failure, beyond what its sample says.
    pub history: &'a dyn Fn(&Failure) -> Vec<Query>,
}

impl Explainer<'_> {
    /// The faults behind `failures`, in the order in which to fix them.
    pub fn explain(&self, adapter: &mut Adapter, failures: &[Failure]) -> Result<Vec<Explained>> {
        if !adapter.rehearse() {
            return self.explain_once(adapter, failures, 0);
        }
        // A crawler takes each round of experiments in one crawl. Rounds bound the work, and not the clock,
        // so that the faults are the same on any machine.
        let mut rounds = TRIES_AHEAD.into_iter();
        loop {
            let (tries_ahead, unhurried) = (rounds.next(), Explainer { deadline: Instant::now() + AMPLE, ..*self });
            let faults = unhurried.explain_once(adapter, failures, tries_ahead.unwrap_or(0))?;
            if !adapter.catch_up(tries_ahead.map(|_| Purpose::Explaining))? || tries_ahead.is_none() {
                return Ok(faults);
            }
            adapter.rehearse();
        }
    }

    fn explain_once(&self, adapter: &mut Adapter, failures: &[Failure], tries_ahead: usize) -> Result<Vec<Explained>> {
        let mut order: Vec<_> = (0..failures.len()).collect();
        order.sort_by_cached_key(|&at| plainness(&failures[at]));
        // A third of the time is kept for twins and sequences.
        let mut lab = Lab::new(adapter, self.deadline - self.deadline.saturating_duration_since(Instant::now()) / 3);
        lab.tries_ahead = tries_ahead;
        let (groups, sorted) = loop {
            if let Some(mut sorted) = sorting::sort(&mut lab, failures, &order, self.shrinks) {
                let mut groups = group(std::mem::take(&mut sorted.examples));
                groups.iter_mut().for_each(put_best_first);
                let is_doubtful = self.shrinks && !lab.restarts();
                let mut shown =
                    groups.iter().map(|group| &group.first().sample).filter(|sample| sample.got != Answer::TimedOut);
                if !is_doubtful || shown.all(|sample| lab.repeats(sample, true) != Some(false)) {
                    break (groups, sorted);
                }
            }
            lab.start_afresh();
        };
        lab.deadline = self.deadline;
        let mut faults = self.name_all(&mut lab, groups, failures);
        for (memory, members) in sorted.stateful {
            faults.push((self.stateful(&mut lab, memory, members.iter().map(|&at| &failures[at])), members));
        }
        faults.extend(by_clause(sorted.unexamined, failures));
        if lab.error == Some(Error::Interrupted) {
            return Err(Error::Interrupted);
        }
        Ok(in_order(faults, failures))
    }

    fn name_all(&self, lab: &mut Lab<'_>, groups: Vec<Group>, failures: &[Failure]) -> Vec<Explained> {
        let about = lab.about().clone();
        let refuted = lab
            .passed
            .iter()
            .flat_map(|sample| refuted(&mut Oracle::of_query(&sample.query), sample.question(), self.dialect));
        let dialect = refuted.fold(self.dialect, Dialect::without);
        let causes = |group: &Group| {
            let examples = group.examples.iter().map(|example| &example.sample);
            naming::causes(examples.chain(group.failures.iter().map(|&at| &failures[at].sample)), dialect, &about)
        };
        let mut known = BTreeMap::new();
        let mut cause = |group: &Group| known.entry(group.failures[0]).or_insert_with(|| causes(group)).clone();
        let groups = join(groups, |a, b| cause(a).len() == 1 && cause(a) == cause(b));
        let name = |mut group: Group| {
            let causes = cause(&group);
            put_best_first(&mut group);
            group.failures.sort_by_cached_key(|&at| plainness(&failures[at]));
            let (first, members) = (group.first(), group.failures.iter().map(|&at| &failures[at]));
            let (word, symptom) = naming::symptom(&first.sample);
            let title = format!("{symptom} {}.", naming::condition(&group));
            let mut fault = Fault {
                twin: lab.twin(first),
                ..fault(format!("{word}-when-{}", first.kind), title, first.sample.clone(), members)
            };
            match &causes[..] {
                [cause] => (fault.id, fault.cause) = (cause.id().into(), Some(cause.id().into())),
                _ => fault.causes = causes.iter().map(|cause| cause.id().into()).collect(),
            }
            (fault, group.failures)
        };
        groups.into_iter().map(name).collect()
    }

    fn stateful<'a>(
        &self,
        lab: &mut Lab<'_>,
        memory: Memory,
        members: impl Iterator<Item = &'a Failure> + Clone,
    ) -> Fault {
        let sequence = |failure: &Failure| match self.shrinks {
            true => lab.sequence(&failure.sample, [(self.history)(failure), failure.sample.earlier.clone()].concat()),
            false => Some(failure.sample.clone()),
        };
        let found = members.clone().take(SEQUENCES_TRIED).find_map(sequence);
        let title = match &found {
            None => "The answer depends on chance or on older requests: it was wrong once, and right when asked again.",
            Some(sample) if sample.earlier.is_empty() => "The answer depends on an earlier URL.",
            Some(Sample { earlier, query, .. }) if earlier.iter().any(|earlier| earlier.robots != query.robots) => {
                "The answer depends on an earlier file."
            }
            Some(_) => "The answer depends on an earlier agent.",
        };
        let twin = found.as_ref().and_then(|sample| lab.passes(sample.alone(), sample));
        let example = found
            .into_iter()
            .chain(members.clone().map(|failure| failure.sample.clone()))
            .next()
            .expect("it has a failure");
        let kind = if memory == Memory::EarlierUrl { "earlier-url" } else { "earlier-request" };
        Fault { twin, ..fault(format!("{}-when-{kind}", naming::symptom(&example).0), title.into(), example, members) }
    }
}

/// Small before large, firm before soft, and well-formed before odd.
fn plainness(Failure { sample, level, .. }: &Failure) -> impl Ord + use<> {
    let is_large = sample.size() > LARGE;
    let blemishes = if is_large { 0 } else { reduce::blemishes(&sample.alone()).len() };
    (is_large, *level, sample.url().is_none(), blemishes, sample.size())
}

/// The example to show is one of the firmest failures, and of those the plainest.
fn put_best_first(group: &mut Group) {
    group.examples.sort_by_cached_key(|example| {
        let sample = &example.sample;
        (
            sample.size() > LARGE,
            example.level,
            reduce::blemishes(sample).len(),
            example.mends.len().max(1),
            sample.size(),
        )
    });
}
