//! One case that fails the run, as its author wrote it.

use super::count;
use super::sample::{row, sample};
use crate::cases::Library;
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
