//! One case that fails the run, as its author wrote it.

use super::count;
use super::sample::{row, sample};
use crate::cases::{CaseInput, Clause, Library};
use crate::causes::Cause;
use crate::fault::Sample;
use crate::known::Standing;
use crate::notation::{brief, diff, printable};
use crate::results::{CaseResult, Miss};
use std::fmt::Write;

/// What has changed since the case was accepted, if anything has.
pub(super) fn change(result: &CaseResult, standing: &Standing) -> String {
    match standing {
        Standing::UnexpectedPass => {
            "This known failure passes now. Rewrite the file with --write-known-failures.\n".into()
        }
        Standing::NoLongerAsked { why } => format!(
            "This known failure is no longer asked: {}.\nIf that is meant, rewrite the file with --write-known-failures.\n",
            brief(why, 300)
        ),
        Standing::NewFailure { is_new_case: true } => {
            "This case is new since the known-failures file was written.\n".into()
        }
        Standing::Changed { pinned } => {
            let now: Vec<_> = result.failures().map(Miss::pin).collect();
            format!("This known failure has changed (- known, + now):\n{}", diff(pinned, &now))
        }
        Standing::OtherThanSnapshot { old, new } => {
            format!("The answers have changed (- snapshot, + now):\n{}", diff(old, new))
        }
        _ => String::new(),
    }
}

/// Why `result` fails the run.
pub fn failure(result: &CaseResult, standing: &Standing, library: &Library) -> String {
    let mut out = change(result, standing);
    let Some((miss, case)) = result.failures().next().and_then(|miss| Some((miss, result.case(miss, library)?))) else {
        return out;
    };
    if let Some(cost) = result.cost.filter(|cost| cost.too_slow) {
        let _ = writeln!(out, "The parser would hang on this input. Its time on smaller ones is {}.", cost.growth);
    }
    let rewrite = result
        .example
        .iter()
        .map(|example| format!(" It breaks {}; the smallest is `{}`.", count(example.of, "case"), example.case));
    let _ = writeln!(out, "{}{}\n", printable(&case.fact), rewrite.collect::<String>());
    out += &sample(&Sample { requests: miss.requests.clone(), ..case.sample(miss.check, miss.got.clone()).alone() });
    for other in result.failures().skip(1) {
        out += &row("also", &format!("{}: expected {}, got {}", other.question, other.expected, other.got));
    }
    out += &match case.clause {
        Some(clause) => row("clause", &format!("{} ({}): {}\n{}", clause.source, miss.level, clause.says, clause.url)),
        None => row("level", &miss.level.to_string()),
    };
    if case.checks[miss.check].google.as_ref() == Some(&miss.got) {
        out += &row("Google", "Google's parser gives your answer; the source outranks it.");
    }
    out.extend(case.note.iter().map(|note| row("note", note)));
    out.extend(case.sources.iter().map(|source| row("source", source)));
    out
}

/// One line on a [`Miss::heading`], and the clause behind it.
pub fn describe_heading(heading: &str) -> (String, Option<&'static Clause>) {
    match (Cause::named(heading), Clause::named(heading), heading) {
        (Some(cause), ..) => (cause.switch.summary().to_owned(), Some(cause.clause)),
        (_, Some(clause), _) => (clause.says.clone(), Some(clause)),
        (.., "crash") => ("The parser panics, raises or dies.".to_owned(), Clause::named("3-untrusted")),
        (.., "hang") => ("The parser does not answer in time.".to_owned(), Clause::named("3-untrusted")),
        (.., "rejection") => {
            ("The parser returns an error in place of an answer.".to_owned(), Clause::named("2.3.1.5-every-line"))
        }
        (.., "refusal") => {
            ("The adapter replies `unsupported` to a kind of request that it declares.".to_owned(), None)
        }
        _ => ("Cases that cite no clause.".to_owned(), None),
    }
}

/// Orders the failures of one cause for showing: the one that is its probe, then the firm and small.
pub fn plainness(result: &CaseResult, library: &Library) -> impl Ord + use<> {
    let first = result.failures().next();
    let robots = library
        .get(&result.id)
        .and_then(|case| if let CaseInput::Robots(robots) = &case.input { Some(robots) } else { None });
    let probe = first.and_then(|miss| Cause::named(miss.cause.as_deref()?)?.probe());
    let is_probe = robots.zip(probe).is_some_and(|(robots, probe)| robots.bytes() == probe.robots);
    (!is_probe, first.map(|miss| miss.level), robots.is_some_and(|robots| robots.size_at_most() > 1000))
}
