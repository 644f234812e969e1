//! The engine behind a cargo-fuzz target. Parsers run in the fuzzer's process, where it sees their
//! coverage; libFuzzer itself catches hangs and memory blow-ups.

use crate::campaign::INPUTS_PER_BATCH;
use crate::clock::Clock;
use crate::examine::{Examiner, Knowledge, Origin, lock};
use crate::findings::{CORPUS, Corpus, NEW_FINDINGS};
use crate::generate::Input;
use crate::ledger::{Heading, Tally};
use robots_conformance::cases::Library;
use robots_conformance::known::KnownFailures;
use robots_conformance::notation::inert;
use robots_conformance::protocol::Request;
use robots_conformance::variants::Variant;
use robots_conformance::{Adapter, Query, Reply, Result, contain_panics};
use std::collections::HashSet;
use std::path::Path;
use std::sync::Mutex;

/// Parsers under libFuzzer. Known faults are counted and passed; a new one is shrunk, printed, saved
/// in `robots-findings/`, and ends the run.
///
/// ```no_run
/// use robots_differential::{Input, Target};
/// use std::sync::LazyLock;
///
/// # fn allows(_: &[u8], _: &str, _: &str) -> bool { true }
/// static TARGET: LazyLock<Target> = LazyLock::new(|| Target::of_fn("my-parser", allows));
/// # macro_rules! fuzz_target { ($body:expr) => { let _ = $body; } }
/// fuzz_target!(|input: Input| TARGET.examine(&input));
/// ```
pub struct Target {
    watches: Mutex<Vec<Watch>>,
    keeps_going: bool,
}

/// One parser, and what the run has seen of it.
struct Watch {
    examiner: Examiner,
    inputs: u64,
    compared: u64,
    skipped: u64,
    seen: HashSet<Heading>,
}

impl Target {
    /// A target for one parser, given as for `robots_conformance::test`.
    pub fn of_fn<R: Reply<bool>>(
        name: &str,
        allows: impl Fn(&[u8], &str, &str) -> R + Send + Sync + 'static,
    ) -> Target {
        Target::new([Adapter::from_fn(name, allows)])
    }

    /// A target for several parsers. It reads `corpus/findings` and each parser's known-failures
    /// file from the working folder.
    ///
    /// # Panics
    /// If one of those files is malformed, or an adapter looks wrong.
    pub fn new(adapters: impl IntoIterator<Item = Adapter>) -> Target {
        Target::of_examiners(|| {
            let (corpus, library) = (Corpus::open_if_any(Path::new(CORPUS))?, Library::load(&[""; 0])?);
            let examiner = |adapter: Adapter| {
                let failures = KnownFailures::open(&KnownFailures::default_path(&adapter.about().name))?;
                let knowledge = Knowledge { corpus: Some(&corpus), failures: Some((&failures, &library)) };
                Examiner::new(adapter, knowledge, &Clock::default())
            };
            adapters.into_iter().map(examiner).collect()
        })
    }

    /// A target that stops only for a regression: a fault of `parser` where `baseline`, such as its last
    /// release, has another outcome.
    ///
    /// # Panics
    /// If an adapter looks wrong.
    pub fn against(parser: Adapter, baseline: Adapter) -> Target {
        Target::of_examiners(|| Ok(vec![Examiner::against(parser, baseline, &Clock::default())?]))
    }

    fn of_examiners(start: impl FnOnce() -> Result<Vec<Examiner>>) -> Target {
        contain_panics();
        let watch = |examiner| Watch { examiner, inputs: 0, compared: 0, skipped: 0, seen: HashSet::new() };
        let watches = start().unwrap_or_else(|error| panic!("{error}")).into_iter().map(watch).collect();
        Target { watches: Mutex::new(watches), keeps_going: false }
    }

    /// Goes on after a new fault, to collect them all in `robots-findings/`.
    #[must_use]
    pub fn keep_going(self) -> Target {
        Target { keeps_going: true, ..self }
    }

    /// Examines each parser on `input`.
    ///
    /// # Panics
    /// On a new fault, which is how libFuzzer is told.
    pub fn examine(&self, input: &Input) {
        let requests: Vec<_> = input.requests().collect();
        for watch in lock(&self.watches).iter_mut() {
            let has_new_fault = watch.examine(&requests).unwrap_or_else(|error| panic!("{error}"));
            assert!(!has_new_fault || self.keeps_going, "a new fault, printed above");
        }
    }

    /// Rewrites `input` in a way that keeps its meaning, and examines each parser on both.
    ///
    /// # Panics
    /// As [`examine`](Self::examine).
    pub fn examine_rewritten(&self, input: &Input) {
        // The input chooses the rewrite, so that a saved artifact is an input and nothing more.
        let variant = &Variant::ALL[input.queries.first().map_or(0, |query| query.robots.len()) % Variant::ALL.len()];
        let rewrite =
            |query: &Query| Some([query.clone(), Query { robots: variant.apply(&query.robots)?, ..query.clone() }]);
        self.examine(&Input { queries: input.queries.iter().filter_map(rewrite).flatten().collect(), page: None });
    }
}

impl Watch {
    fn examine(&mut self, requests: &[Request<'_>]) -> Result<bool> {
        if self.inputs % INPUTS_PER_BATCH == 0 {
            self.examiner.begin_batch();
        }
        let probes = (self.inputs == 0).then(|| self.examiner.examine_probes());
        let mut has_new_fault = false;
        for (tally, ended) in probes.into_iter().chain([self.examiner.examine(requests, Origin::Generated)]) {
            has_new_fault |= ended.and_then(|()| self.tell(tally))?;
        }
        self.inputs += 1;
        if self.inputs >= 4096 && self.inputs.is_power_of_two() {
            let label = self.examiner.about().label();
            eprintln!("{} answers of {label} compared, {} slow requests skipped", self.compared, self.skipped);
        }
        Ok(has_new_fault)
    }

    /// Prints and saves each new fault once, and says whether there was one.
    fn tell(&mut self, mut tally: Tally) -> Result<bool> {
        self.compared += tally.compared;
        self.skipped += tally.skipped;
        tally
            .hits
            .retain(|heading, hit| heading.is_fault() && hit.witness.is_some() && self.seen.insert(heading.clone()));
        if !self.examiner.has_news(&tally)? {
            return Ok(false);
        }
        let review = self.examiner.review(tally);
        eprint!("{}", inert(&review.news()?));
        for fault in review.new_faults() {
            eprintln!("Saved as {}.", fault.save(Path::new(NEW_FINDINGS))?.display());
        }
        Ok(true)
    }
}
