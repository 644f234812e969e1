//! Counts the clauses that a parser meets, and ranks parsers by them. One fault can fail fifty
//! checks, and allowing everything passes half of them, so checks alone would mislead.

use robots_conformance::cases::{Case, CaseInput, Clause, Library};
use robots_conformance::results::{CaseResult, ONLY_FOR_CRAWLERS, ParserResult, Results, Score};
use robots_conformance::variants::Variant;
use robots_conformance::{Answer, Feature, Level};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

/// The levels at which a miss fails.
pub(crate) const SCORED: [Level; 3] = [Level::Must, Level::Should, Level::Convention];

/// Stands for the checks whose case cites no clause of their level, such as a `must` check in a case
/// on an open question. Thus no check can fail while every clause is met.
const OTHER_CHECKS: &str = "other checks";

/// The things that a parser may do. Only `Robots` decides its rank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Area {
    Robots,
    Tags,
    Fetching,
    /// Request-rate, a minor extension, over which no parser should lose a place.
    Rates,
}

impl Area {
    /// That of the case or variant called `id`.
    pub fn of(id: &str, library: &Library) -> Area {
        let is_on_rates = |case: &Case| case.checks.iter().all(|check| matches!(check.expected, Answer::Rate(_)));
        match library.get(id).map(|case| &case.input) {
            Some(CaseInput::Page(_)) => Area::Tags,
            Some(CaseInput::Fetch(_)) => Area::Fetching,
            Some(_) if library.get(id).is_some_and(is_on_rates) => Area::Rates,
            None if clause_of(id, library).is_some_and(|clause| clause.id.starts_with("tags-")) => Area::Tags,
            _ => Area::Robots,
        }
    }
}

/// One parser on the clauses of one area. Cases on cost are left out.
#[derive(Default, Serialize)]
pub(crate) struct ClauseScore {
    pub met: usize,
    /// The clauses with a check that fails.
    pub broken: Vec<&'static str>,
    /// The clauses of which most checks need a feature that the parser does not declare. A crawler has
    /// none, as it cannot be asked more by declaring more.
    pub unsupported: Vec<&'static str>,
    pub checks: Score,
}

impl ClauseScore {
    pub fn of(parser: &ParserResult, library: &Library, area: Area, levels: &[Level]) -> ClauseScore {
        let cases = || parser.cases.iter().filter(|case| Area::of(&case.id, library) == area && case.cost.is_none());
        let mut tally = ClauseScore::default();
        // A level of which nothing was asked is not part of this run.
        for &level in levels.iter().filter(|&&level| Score::of(cases(), level).judged > 0) {
            let mut by_clause = BTreeMap::<&str, Vec<&CaseResult>>::new();
            for case in cases() {
                let clause = clause_of(&case.id, library).filter(|clause| clause.level == level);
                by_clause.entry(clause.map_or(OTHER_CHECKS, |clause| &clause.id)).or_default().push(case);
            }
            for (clause, cases) in by_clause {
                let score = Score::of(cases.iter().copied(), level);
                let unasked: usize = cases.iter().map(|case| unasked(case, library, level)).sum();
                if score.passed < score.judged {
                    tally.broken.push(clause);
                } else if unasked > score.judged && !parser.about.has(Feature::Crawler) {
                    tally.unsupported.push(clause);
                } else if score.judged > 0 {
                    tally.met += 1;
                }
                tally.checks.passed += score.passed;
                tally.checks.judged += score.judged;
            }
        }
        tally
    }

    /// The clauses met, out of all: those that are not supported count as not met.
    pub fn clauses(&self) -> Score {
        Score { passed: self.met, judged: self.met + self.broken.len() + self.unsupported.len() }
    }
}

impl fmt::Display for ClauseScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clauses().fmt(f)
    }
}

fn clause_of(id: &str, library: &Library) -> Option<&'static Clause> {
    library.get(id).map_or_else(|| Variant::named(id).map(Variant::clause), |case| case.clause)
}

fn unasked(result: &CaseResult, library: &Library, level: Level) -> usize {
    let level_of = |index: usize| Some(library.get(&result.id)?.checks.get(index)?.level);
    result.skipped.iter().filter(|(index, why)| why != ONLY_FOR_CRAWLERS && level_of(*index) == Some(level)).count()
}

/// The parser on robots.txt at each of the [`SCORED`] levels.
pub(crate) fn by_level(parser: &ParserResult, library: &Library) -> [ClauseScore; 3] {
    SCORED.map(|level| ClauseScore::of(parser, library, Area::Robots, &[level]))
}

/// The parsers from the best: by clauses met, from the firmest level, and then by checks passed.
/// Neither is a share, so being asked less gains nothing.
pub(crate) fn ranked<'a>(results: &'a Results, library: &Library) -> Vec<&'a ParserResult> {
    let mut parsers: Vec<_> = results.parsers.iter().collect();
    parsers.sort_by_cached_key(|parser| {
        let tallies = by_level(parser, library);
        let (met, passed) = (tallies.each_ref().map(|tally| tally.met), tallies.map(|tally| tally.checks.passed));
        (parser.skipped.is_some(), Reverse((met, passed)))
    });
    parsers
}

/// The warning that a run was filtered, if it was.
pub(crate) fn partial_run(results: &Results, library: &Library) -> Option<String> {
    let ran = results.parsers.iter().map(|parser| parser.cases.len()).max().unwrap_or(0);
    let all = library.entries().count();
    (ran < all).then(|| format!("This is a partial run, of {ran} of the {all} cases. The scores cover only those."))
}
