//! Runs the engine on all cores, over generated inputs or real files.
//!
//! Asking a Rust parser through the protocol costs more than the parser does. So each thread hands
//! whole batches to a helper process, which calls the parsers directly. If the helper hangs or dies,
//! the batch is done again with each parser in its own process, where the culprit is found.

mod batch;
mod helper;
mod lane;
mod saved;

pub(crate) use batch::{Alone, Orders, run_batch};
pub use batch::{Batch, NamedFile};
pub use helper::serve_batches;
pub use saved::saved_batches;

use crate::hang::Hang;
use crate::{Entrant, Key, Ledger};
use lane::Lane;
use robots_conformance::process::{Launch, Limits, is_interrupted};
use robots_conformance::{Error, Result};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// One parser of a campaign.
#[derive(Clone, Debug)]
pub struct Contender {
    /// What is known of it.
    pub entrant: Entrant,
    /// How to start it alone.
    pub launch: Launch,
    /// Whether the helper process has it built in.
    pub is_built_in: bool,
}

/// A run over many inputs.
pub struct Campaign {
    /// The parsers.
    pub contenders: Vec<Contender>,
    /// How to start a process that calls [`serve_batches`].
    pub helper: Option<Launch>,
    /// What a parser may use on one request.
    pub limits: Limits,
    /// How many batches run at once.
    pub threads: usize,
    /// When to stop taking inputs.
    pub deadline: Option<Instant>,
}

struct Shared {
    ledger: Ledger,
    entrants: Vec<Entrant>,
    failure: Option<Error>,
}

impl Campaign {
    /// Examines `batches` until they or the time run out, calling `progress` after each. The ledger
    /// holds all that was found, even if an error or Ctrl-C ended the run early.
    pub fn run(
        &self,
        batches: impl Iterator<Item = Batch> + Send,
        progress: impl Fn(&Ledger) + Sync,
    ) -> (Ledger, Result<()>) {
        let entrants = self.contenders.iter().map(|contender| contender.entrant.clone()).collect();
        let shared = Mutex::new(Shared { ledger: Ledger::default(), entrants, failure: None });
        let batches = Mutex::new(batches);
        let work = || {
            let mut lane = Lane::new(self);
            loop {
                // Orders are drawn before the batch, so they tell only of earlier batches.
                let orders = {
                    let shared = lock(&shared);
                    if shared.failure.is_some()
                        || is_interrupted()
                        || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
                    {
                        return;
                    }
                    Orders::new(shared.entrants.clone(), &shared.ledger, self.deadline)
                };
                let Some(batch) = lock(&batches).next() else { return };
                let (ledger, ended) = lane.run(batch, orders);
                let mut shared = lock(&shared);
                shared.entrants.iter_mut().for_each(|entrant| entrant.learn_hangs(&ledger));
                shared.ledger.add(ledger);
                shared.failure = shared.failure.take().or(ended.err());
                progress(&shared.ledger);
            }
        };
        std::thread::scope(|scope| (0..self.threads.max(1)).for_each(|_| drop(scope.spawn(work))));
        let Shared { ledger, failure, .. } = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        (ledger, failure.or(is_interrupted().then_some(Error::Interrupted)).map_or(Ok(()), Err))
    }
}

impl Entrant {
    /// Takes note of new hangs, so that their like are no longer waited out.
    pub(crate) fn learn_hangs(&mut self, ledger: &Ledger) {
        for (key, hit) in ledger.parsers.get(&self.about.name).into_iter().flat_map(|tally| &tally.hits) {
            if let (Key::Fault(_), Some(witness)) = (key, &hit.witness)
                && witness.is_hang()
            {
                self.hangs.push(Hang::new(witness));
            }
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
