//! Runs the engine on all cores, over generated inputs or real files.
//!
//! Asking a Rust parser through the protocol costs more than the parser does. So each thread hands
//! whole batches to a helper process, which calls the parsers directly. If the helper hangs or dies,
//! the batch is done again with each parser in its own process, where the culprit is found.

mod batch;
mod helper;
mod lane;
mod saved;

pub use crate::named_file::NamedFile;
pub use batch::Batch;
pub(crate) use batch::INPUTS_PER_BATCH;
pub use helper::serve_batches;
pub use saved::saved_batches;

use crate::clock::Clock;
use crate::examine::{Examiner, Review, lock};
use crate::ledger::{Ledger, Tally};
use helper::Helper;
use robots_conformance::process::{Launch, Limits, is_interrupted};
use robots_conformance::{Error, Result};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

/// A run over many inputs.
pub struct Campaign {
    /// The parsers.
    pub examiners: Vec<Examiner>,
    /// How to start a process that calls [`serve_batches`], and what it may use on one.
    pub helper: Option<(Launch, Limits)>,
    /// How many batches run at once.
    pub threads: usize,
    /// The clock that the examiners were given.
    pub clock: Clock,
}

impl Campaign {
    /// One parser on one thread.
    pub fn alone(examiner: Examiner) -> Campaign {
        Campaign { examiners: vec![examiner], helper: None, threads: 1, clock: Clock::default() }
    }

    /// Examines `batches` until they or the time run out. `progress` is told the counts so far, and
    /// whether the run is red. The ledger holds all that was found, even if an error or Ctrl-C ended it.
    pub fn run(
        &mut self,
        batches: impl Iterator<Item = Batch> + Send,
        mut progress: impl FnMut(&mut Ledger, bool),
    ) -> (Ledger, Result<()>) {
        let ledger = Mutex::new(Ledger { tallies: vec![Tally::default(); self.examiners.len()], ..Ledger::default() });
        let (batches, failure) = (Mutex::new(batches), Mutex::new(None));
        let (helper, clock) = (&self.helper, &self.clock);
        let work = |examiners: &mut [Examiner]| {
            let mut helper = helper.as_ref().map(|(launch, limits)| Helper { launch, limits: *limits, child: None });
            let next = || lock(&batches).next().filter(|batch| !clock.is_late() || batch.is_first());
            while let Some(batch) = (lock(&failure).is_none() && !is_interrupted()).then(next).flatten() {
                let started = Instant::now();
                if let Err(error) = run_one(&batch, examiners, helper.as_mut(), clock, &ledger) {
                    lock(&failure).get_or_insert(error);
                }
                lock(&ledger).spent += started.elapsed();
            }
        };
        let mut clones = vec![self.examiners.clone(); self.threads.saturating_sub(1)];
        std::thread::scope(|scope| {
            let (running, ended) = channel::<()>();
            for examiners in clones.iter_mut().chain([&mut self.examiners]) {
                let running = running.clone();
                scope.spawn(|| (work(examiners), drop(running)));
            }
            drop(running);
            while ended.recv_timeout(PROGRESS_EVERY) == Err(RecvTimeoutError::Timeout) {
                progress(&mut lock(&ledger), clock.is_red());
            }
        });
        for (place, examiner) in self.examiners.iter_mut().enumerate() {
            let mut failure = lock(&failure);
            while let Some((tally, ended)) = failure.is_none().then(|| examiner.examine_postponed()).flatten() {
                *failure = record(place, examiner, tally, clock, &ledger).and(ended).err();
            }
        }
        let finished = clones.iter_mut().flatten().chain(&mut self.examiners).try_for_each(Examiner::finish);
        let failure = lock(&failure).take().or(finished.err()).or(is_interrupted().then_some(Error::Interrupted));
        (ledger.into_inner().unwrap_or_else(PoisonError::into_inner), failure.map_or(Ok(()), Err))
    }

    /// The findings of each parser.
    pub fn review(&mut self, ledger: &Ledger) -> Vec<Review> {
        self.examiners.iter_mut().zip(&ledger.tallies).map(|(examiner, tally)| examiner.review(tally.clone())).collect()
    }
}

fn run_one(
    batch: &Batch,
    examiners: &mut [Examiner],
    helper: Option<&mut Helper<'_>>,
    clock: &Clock,
    ledger: &Mutex<Ledger>,
) -> Result<()> {
    let record = |place: usize, examiner: &mut Examiner, tally: Tally| record(place, examiner, tally, clock, ledger);
    let is_helped =
        |examiner: &Examiner| helper.is_some() && !matches!(batch, Batch::Probes) && examiner.may_be_called_directly();
    let (mut direct, mut others): (Vec<_>, Vec<_>) =
        examiners.iter_mut().enumerate().partition(|(_, examiner)| is_helped(examiner));
    match helper.filter(|_| !direct.is_empty()).and_then(|helper| helper.run(batch, &direct, clock)) {
        Some(done) => {
            lock(ledger).inputs += if others.is_empty() { done.inputs } else { 0 };
            direct
                .iter_mut()
                .zip(done.tallies)
                .try_for_each(|((place, examiner), tally)| record(*place, examiner, tally))?;
        }
        None => others.append(&mut direct),
    }
    if others.is_empty() {
        Ok(())
    } else {
        lane::run_batch(batch, &mut others, clock, record, || lock(ledger).inputs += 1)
    }
}

fn record(place: usize, examiner: &mut Examiner, tally: Tally, clock: &Clock, ledger: &Mutex<Ledger>) -> Result<()> {
    let has_news = if clock.is_red() { Ok(false) } else { examiner.has_news(&tally) };
    lock(ledger).tallies[place].add(tally);
    if has_news? {
        clock.turn_red();
    }
    Ok(())
}
