//! The end of a run: the scores, and the faults.

use super::count;
use super::fault::heading;
use crate::Level;
use crate::cases::Library;
use crate::conclusion::Conclusion;
use crate::known::{KnownFailures, Standing};
use crate::notation::brief;
use crate::results::{BELOW_LEVEL, CaseResult, Growth, Score, Status};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

const REASONS_NAMED: usize = 5;

/// The scores, then what to fix first.
pub(super) fn summary(conclusion: &Conclusion) -> String {
    let Conclusion { about, results, .. } = conclusion;
    let cases = || results.iter().map(|(result, _)| result);
    let scores: Vec<_> =
        Level::ALL[..3].iter().map(|&level| format!("{level} {}", Score::of(cases(), level))).collect();
    let mut out = format!("{}: checks passed: {}\n", about.label(), scores.join(", "));
    if let Some(growth) = Growth::worst(cases()) {
        let _ = writeln!(
            out,
            "Cases on cost answered rightly: {}. Its time is at worst {growth}.",
            Score::of_cost(cases())
        );
    }
    let is_short = |case: &&CaseResult| case.cost.is_some_and(|cost| cost.stopped_short && !cost.too_slow);
    let short: Vec<_> = cases().filter(is_short).map(|case| case.id.as_str()).collect();
    if !short.is_empty() {
        let _ =
            writeln!(out, "Slow, so judged only at smaller sizes (raise the timeout for more): {}.", short.join(", "));
    }
    out += &by_reason("Refused", cases().flat_map(CaseResult::refusals));
    let skips = cases().flat_map(|case| &case.skipped).map(|(_, why)| why.as_str());
    out += &by_reason("Not asked", skips.filter(|why| *why != BELOW_LEVEL));
    let open = Score::of(cases(), Level::Open);
    if open.passed < open.judged {
        let _ = writeln!(
            out,
            "It chooses otherwise than the reference on {} of {} open checks, which never fail.",
            open.judged - open.passed,
            open.judged
        );
    }
    out.extend(about.remarks().into_iter().map(|remark| remark + "\n"));
    for (number, fault) in (1..).zip(conclusion.new_faults()) {
        out += if number == 1 { "\nWhat to fix, in this order:\n" } else { "" };
        let _ = writeln!(out, "{number:>4}. {}: {}", heading(fault), brief(&fault.title, 300));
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
        (tally(&|_, standing| matches!(standing, Standing::OtherThanSnapshot { .. })), "differ from the snapshot"),
        (tally(&|_, standing| *standing == Standing::UnexpectedPass), "passed unexpectedly"),
        (tally(&|_, standing| matches!(standing, Standing::NoLongerAsked { .. })), "known to fail but no longer asked"),
        (tally(&|result, standing| !standing.is_red() && result.status == Status::Skipped), "skipped"),
    ];
    let tallies: Vec<_> =
        tallies.iter().filter(|(number, _)| *number > 0).map(|(number, what)| format!("{number} {what}")).collect();
    let _ = writeln!(out, "\nOf {}: {}.", count(results.len(), "case"), tallies.join(", "));
    out
}

/// What --write-known-failures did.
pub fn written(known: &KnownFailures, library: &Library, path: &Path) -> String {
    let wrote = format!("Wrote {} to {}.", count(known.ids().count(), "known failure"), path.display());
    match known.check_ids(library, path) {
        Ok(()) => wrote,
        Err(unknown) => format!("{wrote} Entries that did not run were kept.\n{unknown}"),
    }
}

/// A line for each of the commonest `reasons`, with the number of checks that have it.
fn by_reason<'a>(what: &str, reasons: impl Iterator<Item = &'a str>) -> String {
    let mut checks = BTreeMap::<&str, usize>::new();
    reasons.for_each(|why| *checks.entry(why).or_default() += 1);
    let mut checks: Vec<_> = checks.into_iter().collect();
    checks.sort_by_key(|&(_, number)| std::cmp::Reverse(number));
    let others = checks.iter().skip(REASONS_NAMED).map(|(_, number)| number).sum();
    checks.truncate(REASONS_NAMED);
    checks.extend((others > 0).then_some(("other reasons", others)));
    checks.iter().map(|&(why, number)| format!("{what}, {}: {}\n", count(number, "check"), brief(why, 200))).collect()
}
