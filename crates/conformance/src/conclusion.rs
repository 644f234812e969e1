//! The end of a run: how each result stands against what the author has accepted, and the faults behind
//! the rest. `cargo test` and the command share it, and `show` prints it.

use crate::cases::Library;
use crate::fault::Fault;
use crate::known::{KnownFailures, Standing};
use crate::literal::Language;
use crate::results::CaseResult;
use crate::snapshot::Snapshot;
use crate::{About, Result, Runner};

/// The one file in which an author accepts what the parser does for now.
pub enum Accepted {
    /// Its wrong answers.
    Failures(KnownFailures),
    /// Those, and its choices on open questions.
    Snapshot(Snapshot),
}

impl Accepted {
    /// How `result` stands.
    pub fn standing(&self, result: &CaseResult, library: &Library) -> Standing {
        match self {
            Accepted::Failures(known) => known.standing(result, library),
            Accepted::Snapshot(snapshot) => snapshot.standing(result, library),
        }
    }

    /// The ids of the cases that are accepted to fail.
    pub fn ids(&self) -> Vec<&str> {
        match self {
            Accepted::Failures(known) => known.ids().collect(),
            Accepted::Snapshot(snapshot) => snapshot.failing_ids().collect(),
        }
    }
}

/// What a run says of one parser.
pub struct Conclusion {
    /// The parser.
    pub about: About,
    /// The language of its author.
    pub language: Language,
    /// Each case that ran.
    pub results: Vec<(CaseResult, Standing)>,
    /// The faults that were looked for.
    pub faults: Vec<Fault>,
}

impl Conclusion {
    /// Explains the failures that make the run red, or else `all` of them. A green run asks nothing more.
    pub fn new(
        runner: &mut Runner,
        library: &Library,
        results: Vec<CaseResult>,
        accepted: &Accepted,
        all: bool,
    ) -> Result<Conclusion> {
        let with_standing = |result| {
            let standing = accepted.standing(&result, library);
            (result, standing)
        };
        let mut results: Vec<_> = results.into_iter().map(with_standing).collect();
        let mut wanted: Vec<_> =
            results.iter_mut().filter(|(_, standing)| all || standing.is_red()).map(|(result, _)| result).collect();
        runner.name_causes(library, wanted.iter_mut().map(|result| &mut **result))?;
        let faults = runner.explain(library, wanted.iter().map(|result| &**result), Vec::new())?;
        runner.adapter().finish()?;
        Ok(Conclusion { about: runner.about().clone(), language: Language::of(runner.adapter()), results, faults })
    }

    /// The cases that fail the run.
    pub fn red(&self) -> impl Iterator<Item = &(CaseResult, Standing)> {
        self.results.iter().filter(|(_, standing)| standing.is_red())
    }

    /// The faults behind them.
    pub fn new_faults(&self) -> Vec<&Fault> {
        self.faults.iter().filter(|fault| self.red().any(|(result, _)| fault.cases.contains(&result.id))).collect()
    }
}
