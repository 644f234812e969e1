//! What a run found, in the form that is saved, compared and reported.

use crate::cases::{Case, Library};
use crate::fault::{Fault, Sample};
use crate::files::{Version, read_json};
use crate::notation::Text;
use crate::variants::Variant;
use crate::{About, Answer, Level, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

/// The reason in [`CaseResult::skipped`] for a check that the user's choice of level left out.
pub const BELOW_LEVEL: &str = "below the chosen level";

/// The same for a check on a page of a fetch case.
pub const ONLY_FOR_CRAWLERS: &str = "only a crawler requests pages";

/// The saved results of one or more parsers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Results {
    /// The format's version.
    pub version: Version,
    /// One entry for each parser.
    pub parsers: Vec<ParserResult>,
}

impl Results {
    /// Reads saved results.
    pub fn open(path: &Path) -> Result<Results> {
        read_json(path, "give a file saved by `test --format json` or by `report`")
    }
}

/// One parser on many cases.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ParserResult {
    /// The parser.
    #[serde(flatten)]
    pub about: About,
    /// Why it did not run, if it did not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skipped: Option<String>,
    /// Its results.
    pub cases: Vec<CaseResult>,
    /// The faults behind its failures, in the order in which to fix them.
    #[serde(default)]
    pub faults: Vec<Fault>,
}

/// One parser on one case or variant.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseResult {
    /// The case's id.
    pub id: String,
    /// Its topic.
    pub topic: String,
    /// How it went.
    pub status: Status,
    /// How many checks of each level were judged.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub judged: BTreeMap<Level, usize>,
    /// The checks that were not, by index, each with the reason.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<(usize, String)>,
    /// The checks that got another answer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub misses: Vec<Miss>,
    /// For a variant that fails, the case whose checks `misses` are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub example: Option<Example>,
    /// For a case on cost that was asked, how the parser's time grew. Such a case counts in
    /// [`Score::of_cost`] and in no level's score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<Cost>,
}

/// What asking a case at growing sizes showed. It holds no time, as that depends on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    /// How the CPU time grows with the size.
    pub growth: Growth,
    /// Whether the parser would hang on the full size. Its checks then miss with `timed out`.
    pub too_slow: bool,
    /// Whether the full size would have taken too long to ask, so that only smaller ones were judged.
    #[serde(default)]
    pub stopped_short: bool,
    /// Whether a much slower build or machine would hang on the full size. It is true of this run
    /// alone, so it is not saved.
    #[serde(skip)]
    pub is_borderline: bool,
}

/// How a parser's CPU time grows with its input, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Growth {
    /// Twice the input takes at most about twice as long.
    Linear,
    /// About four times as long.
    Quadratic,
    /// Eight times as long or more, by a factor that stays the same: cubic or quartic.
    Polynomial,
    /// Longer by an ever larger factor.
    Exponential,
}

impl Growth {
    /// The worst growth in `cases`, if any is a case on cost.
    pub fn worst<'a>(cases: impl IntoIterator<Item = &'a CaseResult>) -> Option<Growth> {
        cases.into_iter().filter_map(|case| case.cost).map(|cost| cost.growth).max()
    }
}

impl std::fmt::Display for Growth {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(["linear", "quadratic", "polynomial", "exponential"][*self as usize])
    }
}

/// The smallest case that fails when rewritten.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Example {
    /// That case's id.
    pub case: String,
    /// Its rewritten file, or page.
    pub robots: Text,
    /// How many cases fail so.
    pub of: usize,
}

/// How a case went, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// No check could be asked.
    Skipped,
    /// Every answer was the expected one.
    Passed,
    /// The parser chose otherwise on an open question.
    Differs,
    /// An answer is wrong.
    Failed,
}

/// One check that got another answer than expected.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Miss {
    /// The check's index in its case.
    pub check: usize,
    /// What was asked; see [`Check::question`](crate::cases::Check::question).
    pub question: String,
    /// The check's level.
    pub level: Level,
    /// The right answer.
    pub expected: Answer,
    /// The parser's.
    pub got: Answer,
    /// Whether this is a failure, not a choice.
    pub fails: bool,
    /// The id of the cause that reproduces it.
    pub cause: Option<String>,
    /// The id of the case's clause.
    pub clause: Option<String>,
    /// In a case on cost, how often its repeats were halved for the input that got this answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub halvings: Option<u8>,
    /// The HTTP requests that the parser made, a line each, if it was served.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub requests: Vec<String>,
}

impl Miss {
    /// The headings that are neither a cause nor a clause.
    pub const OTHER_HEADINGS: [&str; 5] = ["crash", "hang", "rejection", "refusal", "own-cases"];

    /// The heading under which it is listed: its cause, a breakdown, or else its clause.
    pub fn heading(&self) -> String {
        match (&self.cause, &self.got) {
            (Some(cause), _) => cause.clone(),
            (None, Answer::Crashed(_)) => "crash".into(),
            (None, Answer::TimedOut) => "hang".into(),
            (None, Answer::Rejected(_)) => "rejection".into(),
            (None, Answer::Unsupported(_)) => "refusal".into(),
            (None, _) => self.clause.clone().unwrap_or_else(|| "own-cases".into()),
        }
    }

    /// The exact wrong answer, as known-failure files pin it.
    pub fn pin(&self) -> String {
        format!("{} => {}", self.question, self.got)
    }
}

impl CaseResult {
    /// The misses that are failures.
    pub fn failures(&self) -> impl Iterator<Item = &Miss> {
        self.misses.iter().filter(|miss| miss.fails)
    }

    /// The adapter's reason for each check that it refused, though it declares that kind of request.
    /// These are failures, unlike the checks in `skipped`.
    pub fn refusals(&self) -> impl Iterator<Item = &str> {
        self.failures().filter(|miss| matches!(miss.got, Answer::Unsupported(_))).filter_map(|miss| miss.got.message())
    }

    /// The case as it was when it got `miss`: rewritten for a variant, and scaled for a case on cost.
    pub fn case(&self, miss: &Miss, library: &Library) -> Option<Case> {
        let case = match (&self.example, Variant::named(&self.id)) {
            (Some(example), Some(variant)) => library.get(&example.case).map(|case| Case {
                id: self.id.clone(),
                fact: variant.fact.into(),
                clause: Some(variant.clause()),
                input: case.input.rewritten(example.robots.clone()),
                note: None,
                ..case.clone()
            }),
            _ => library.get(&self.id).cloned(),
        }?;
        Some(miss.halvings.map(|halvings| case.scaled(-i32::from(halvings))).unwrap_or(case))
    }

    /// The question that got `miss`.
    pub fn sample(&self, miss: &Miss, library: &Library) -> Option<Sample> {
        Some(Sample {
            requests: miss.requests.clone(),
            ..self.case(miss, library)?.sample(miss.check, miss.got.clone())
        })
    }

    /// The name of its test: `topic::id`.
    pub fn name(&self) -> String {
        format!("{}::{}", self.topic, self.id)
    }
}

/// Checks passed, out of those judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    /// Checks that got the expected answer.
    pub passed: usize,
    /// Checks that were judged.
    pub judged: usize,
}

impl Score {
    /// The score of `cases` at `level`. At [`Level::Open`] it counts agreement with the reference.
    /// Cases on cost are left out.
    pub fn of<'a>(cases: impl IntoIterator<Item = &'a CaseResult>, level: Level) -> Score {
        cases.into_iter().filter(|case| case.cost.is_none()).fold(Score::default(), |score, case| {
            let judged = case.judged.get(&level).copied().unwrap_or(0);
            let misses = case.misses.iter().filter(|miss| miss.level == level && (miss.fails || level == Level::Open));
            Score { passed: score.passed + judged.saturating_sub(misses.count()), judged: score.judged + judged }
        })
    }

    /// The cases on cost with no wrong answer, no crash and no exponential time, out of those asked. A
    /// timeout alone does not count, since a faster machine or build would not have had it.
    pub fn of_cost<'a>(cases: impl IntoIterator<Item = &'a CaseResult>) -> Score {
        cases.into_iter().filter_map(|case| Some((case, case.cost?))).fold(Score::default(), |score, (case, cost)| {
            let passes = cost.growth < Growth::Exponential && case.failures().all(|miss| miss.got == Answer::TimedOut);
            Score { passed: score.passed + usize::from(passes), judged: score.judged + 1 }
        })
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&if self.judged == 0 { "-".into() } else { format!("{}/{}", self.passed, self.judged) })
    }
}
