//! The helper process, which examines batches with its built-in parsers called directly.

use super::Batch;
use super::lane::run_batch;
use crate::clock::{Clock, GRACE};
use crate::examine::Examiner;
use crate::ledger::{Ledger, Tally};
use robots_conformance::process::{Child, Launch, Limits};
use robots_conformance::{About, Adapter, Error, Result, serve_lines};
use robots_reference::Switch;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::time::Duration;

#[derive(Serialize, Deserialize)]
struct Job<'a> {
    batch: Cow<'a, Batch>,
    /// Each parser, with the ids of its causes.
    parsers: Vec<(About, Vec<String>)>,
    time_left: Option<Duration>,
}

/// The asking side.
pub(super) struct Helper<'a> {
    pub launch: &'a Launch,
    pub limits: Limits,
    pub child: Option<Child>,
}

impl Helper<'_> {
    /// The batch's tallies, or `None` if the helper died or took too long over it.
    pub fn run(&mut self, batch: &Batch, examiners: &[(usize, &mut Examiner)], clock: &Clock) -> Option<Ledger> {
        let mut child = self.child.take().or_else(|| {
            let mut child = Child::start(self.launch, self.limits.memory).ok()?;
            child.exchange(b"", self.limits.timeout).is_ok().then_some(child)
        })?;
        let describe = |examiner: &Examiner| {
            (examiner.about().clone(), examiner.dialect().switches().map(|switch| switch.id().into()).collect())
        };
        let parsers = examiners.iter().map(|(_, examiner)| describe(examiner)).collect();
        let mut job =
            serde_json::to_vec(&Job { batch: Cow::Borrowed(batch), parsers, time_left: clock.time_left() }).ok()?;
        job.push(b'\n');
        let patience = clock.time_left().map_or(self.limits.timeout, |left| self.limits.timeout.min(left / 8 + GRACE));
        let ledger = serde_json::from_slice(child.exchange(&job, patience).ok()?).ok()?;
        self.child = Some(child);
        Some(ledger)
    }
}

/// Examines the batches that a [`Campaign`](super::Campaign) sends on standard input, with those of
/// `adapters` that it names.
pub fn serve_batches(adapters: &[Adapter]) -> Result<()> {
    let (mut parsers, mut examiners) = (Vec::new(), Vec::new());
    serve_lines(&"ready", |line, _| {
        let job: Job<'_> =
            serde_json::from_slice(line).map_err(|error| Error::Setup(format!("not a batch: {error}")))?;
        let clock = Clock::start(job.time_left);
        let examiner = |(about, causes): &(About, Vec<String>)| {
            let mut adapter = adapters.iter().find(|adapter| adapter.about().name == about.name)?.clone();
            adapter.about_mut().clone_from(about);
            let dialect = causes.iter().filter_map(|id| Switch::from_id(id)).collect();
            Some(Examiner::unchecked(adapter, dialect, &Clock::default()))
        };
        if job.parsers != parsers {
            examiners =
                job.parsers.iter().map(examiner).collect::<Option<_>>().ok_or(Error::Setup("not built in".into()))?;
            parsers = job.parsers;
        }
        let mut ledger = Ledger { tallies: vec![Tally::default(); examiners.len()], ..Ledger::default() };
        let record = |place: usize, _: &mut Examiner, tally| {
            ledger.tallies[place].add(tally);
            Ok(())
        };
        run_batch(&job.batch, &mut examiners.iter_mut().enumerate().collect::<Vec<_>>(), &clock, record, || {
            ledger.inputs += 1
        })?;
        Ok(ledger)
    })
}
