//! The end of a run: the scores, and the failures grouped by cause.

use super::{count, describe_heading};
use crate::known::Standing;
use crate::results::{CaseResult, Score, Status, by_heading, firmest_level};
use crate::{About, Feature, Level};
use std::fmt::Write;

const CASES_NAMED: usize = 3;

/// The scores, then what to fix first.
pub fn summary(about: &About, results: &[(CaseResult, Standing)]) -> String {
    let cases = || results.iter().map(|(result, _)| result);
    let scores: Vec<_> =
        Level::ALL[..3].iter().map(|&level| format!("{level} {}", Score::of(cases(), level))).collect();
    let mut out = format!("{}: checks passed: {}\n", about.label(), scores.join(", "));
    let open = Score::of(cases(), Level::Open);
    if open.passed < open.judged {
        let _ = writeln!(
            out,
            "It chooses otherwise than the reference on {} of {} open checks, which never fail.",
            open.judged - open.passed,
            open.judged
        );
    }
    if about.has(Feature::CallerNormalises) {
        out.push_str("It leaves URL normalising to its caller, so it was given normalised URLs.\n");
    }
    let red = results.iter().filter(|(_, standing)| standing.is_red()).map(|(result, _)| result);
    let groups = by_heading(red);
    if !groups.is_empty() {
        out.push_str("\nWhat to fix, in this order:\n");
    }
    for (heading, cases) in &groups {
        let (words, clause) = describe_heading(heading);
        let source = clause.map(|clause| format!(", {}", clause.source)).unwrap_or_default();
        let named: Vec<_> = cases.iter().take(CASES_NAMED).map(|case| case.id.as_str()).collect();
        let more = if cases.len() > CASES_NAMED { ", …" } else { "" };
        let _ = writeln!(
            out,
            "\n  {heading} ({}{source}): {}\n    {words}\n    {}{more}",
            firmest_level(cases),
            count(cases.len(), "case"),
            named.join(", ")
        );
    }
    let tally = |keeps: &dyn Fn(&CaseResult, &Standing) -> bool| {
        results.iter().filter(|(result, standing)| keeps(result, standing)).count()
    };
    let tallies = [
        (
            tally(&|result, standing| !standing.is_red() && matches!(result.status, Status::Passed | Status::Differs)),
            "passed",
        ),
        (tally(&|_, standing| *standing == Standing::Known), "failed as known"),
        (tally(&|_, standing| *standing == Standing::NewFailure { is_new_case: false }), "failed"),
        (
            tally(&|_, standing| *standing == Standing::NewFailure { is_new_case: true }),
            "failed and are new since the known-failures file was written",
        ),
        (tally(&|_, standing| matches!(standing, Standing::Changed { .. })), "failed otherwise than known"),
        (tally(&|_, standing| *standing == Standing::UnexpectedPass), "passed unexpectedly"),
        (tally(&|result, _| result.status == Status::Skipped), "skipped"),
    ];
    let tallies: Vec<_> =
        tallies.iter().filter(|(number, _)| *number > 0).map(|(number, what)| format!("{number} {what}")).collect();
    let _ = writeln!(out, "\nOf {}: {}.", count(results.len(), "case"), tallies.join(", "));
    out
}
