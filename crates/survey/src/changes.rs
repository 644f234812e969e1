//! A survey against a baseline: takes the files through `pair` on all cores, and has the changes
//! explained that no cause accounts for.

use crate::pair::{Differences, Side, compare};
use crate::{Baseline, Change, ParserSurvey, Right, Sources, Survey};
use robots_conformance::explain::{Explainer, Failure};
use robots_conformance::fault::{Fault, Sample};
use robots_conformance::process::is_interrupted;
use robots_conformance::{Adapter, Answer, Error, Result};
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Each wrong answer that waits to be explained holds its file, so only the smallest are kept.
const MOST_BYTES_TO_EXPLAIN: usize = 2 << 20;
/// Explaining takes half as long as the survey did, but may always take this part of the timeout.
const LEAST_SHARE_OF_TIMEOUT: u32 = 8;

/// A survey against a baseline, as far as it came.
pub struct Compared {
    /// Its figures and changes.
    pub survey: Survey,
    /// The faults that experiments found in the baseline, and in the parser.
    pub faults: [Vec<Fault>; 2],
    /// What ended it early, if anything did.
    pub ended: Result<()>,
}

#[derive(Default)]
struct Found {
    files: u64,
    compared: u64,
    both_failed: u64,
    changes: Vec<Change>,
    /// By size, each with the places in `changes` that it stands for.
    unexplained: BTreeMap<(usize, usize), (Sample, Vec<usize>)>,
    bytes_to_explain: usize,
    failure: Option<Error>,
}

impl Found {
    fn add(&mut self, file: Differences) {
        self.files += 1;
        self.compared += file.compared;
        self.both_failed += file.both_failed;
        let mut failure: Option<(Answer, (usize, usize))> = None;
        for (change, sample) in file.changes {
            let at = self.changes.len();
            self.changes.push(change);
            let Some(sample) = sample else { continue };
            // A parser that fails on a file does so for each URL, and one of those tells all.
            let earlier = failure.as_ref().filter(|(got, _)| *got == sample.got).map(|(_, key)| *key);
            let key = earlier.unwrap_or((sample.size(), at));
            if earlier.is_none() {
                self.bytes_to_explain += key.0;
                failure = (!sample.got.is_answer()).then(|| (sample.got.clone(), key)).or(failure);
            }
            self.unexplained.entry(key).or_insert((sample, Vec::new())).1.push(at);
        }
        while self.bytes_to_explain > MOST_BYTES_TO_EXPLAIN && self.unexplained.len() > 1 {
            self.bytes_to_explain -= self.unexplained.pop_last().map_or(0, |((size, _), _)| size);
        }
    }

    /// Names the faults behind the wrong answers of `side`.
    fn explain(&mut self, side: &mut Side, is_baseline: bool, time: Duration) -> Result<Vec<Fault>> {
        let is_own = |places: &[usize]| (self.changes[places[0]].right == Right::After) == is_baseline;
        let mut own: Vec<_> = self.unexplained.values().filter(|(_, places)| is_own(places)).collect();
        // Threads find them in any order.
        own.sort_by_key(|(_, places)| &self.changes[places[0]]);
        let failures: Vec<_> = own.iter().map(|(sample, _)| Failure::of(sample.clone())).collect();
        let deadline = Instant::now() + time;
        let explainer = Explainer { dialect: side.dialect, deadline, shrinks: true, history: &|_| Vec::new() };
        let mut faults = explainer.explain(&mut side.adapter, &failures)?;
        // Those that the time did not reach come back as they were, and say nothing.
        faults.retain(|(fault, _)| !fault.id.contains("-on-input"));
        for (fault, members) in &faults {
            members
                .iter()
                .flat_map(|member| &own[*member].1)
                .for_each(|at| self.changes[*at].fault = Some(fault.id.clone()));
        }
        Ok(faults.into_iter().map(|(fault, _)| fault).collect())
    }
}

/// Asks `parser` and `baseline` about every file of `sources`. `progress` is told the files and changes so far.
pub fn against(
    parser: Adapter,
    baseline: Adapter,
    mut sources: Sources,
    threads: usize,
    progress: impl Fn(u64, usize) + Sync,
) -> Result<Compared> {
    let started = Instant::now();
    let (baseline, parser) = std::thread::scope(|scope| {
        let parser = scope.spawn(|| Side::new(parser));
        (Side::new(baseline), parser.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    let baseline = baseline.map_err(|error| match error {
        Error::Broken(why) => Error::Setup(format!("the baseline cannot serve: {why}")),
        error => error,
    })?;
    let mut sides = [baseline, parser?];
    let (files, found) = (Mutex::new(&mut sources), Mutex::new(Found::default()));
    let work = |sides: &mut [Side; 2]| {
        let next = || lock(&files).next();
        while let Some(file) = (lock(&found).failure.is_none() && !is_interrupted()).then(next).flatten() {
            let differences = compare(sides, &file)?;
            let mut found = lock(&found);
            found.add(differences);
            progress(found.files, found.changes.len());
        }
        sides.iter_mut().try_for_each(|side| side.adapter.finish())
    };
    let mut clones = vec![sides.clone(); threads.saturating_sub(1)];
    std::thread::scope(|scope| {
        for sides in clones.iter_mut().chain([&mut sides]) {
            scope.spawn(|| {
                if let Err(error) = work(sides) {
                    lock(&found).failure.get_or_insert(error);
                }
            });
        }
    });

    let mut found = found.into_inner().unwrap_or_else(PoisonError::into_inner);
    let mut ended = found.failure.take().or(is_interrupted().then_some(Error::Interrupted)).map_or(Ok(()), Err);
    let least = sides[0].adapter.timeout().unwrap_or_default() / LEAST_SHARE_OF_TIMEOUT;
    let (complete, time) = (ended.is_ok(), least.max(started.elapsed() / 2));
    let mut faults = [Vec::new(), Vec::new()];
    for (place, side) in sides.iter_mut().enumerate() {
        ended = ended.and_then(|()| found.explain(side, place == 0, time / 2).map(|own| faults[place] = own));
    }
    let [before, after] = sides.map(|side| side.adapter.about().clone());
    let parser =
        ParserSurvey { name: after.name, version: after.version, compared: found.compared, ..Default::default() };
    let unanswered = found.changes.extract_if(.., |change| !change.before.is_verdict() || !change.after.is_verdict());
    let survey = Survey {
        baseline: Some(Baseline { name: before.name, version: before.version, both_failed: found.both_failed }),
        unanswered: Some(unanswered.collect()),
        changes: Some(found.changes),
        ..Survey::of(sources, found.files, vec![parser], complete)
    };
    Ok(Compared { survey: survey.totalled(), faults, ended })
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
