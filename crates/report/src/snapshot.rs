//! A parser's findings as text to review, to follow its snapshot of the cases.

use robots_conformance::notation::brief;
use robots_differential::findings::Finding;
use std::fmt::Write;

const WIDEST_INPUT: usize = 200;

/// One parser's findings: each with its clause, and under it two lines for each witness.
pub fn findings(findings: &[Finding]) -> String {
    let mut findings: Vec<_> = findings.iter().collect();
    findings.sort_by_key(|finding| &finding.id);
    let mut out = String::new();
    for finding in findings {
        let _ = writeln!(out, "finding::{}", finding.id);
        for witness in &finding.witnesses {
            let clause = if finding.cause.is_some() { finding.clause() } else { witness.clause() };
            let (input, got) = (brief(&witness.input(), WIDEST_INPUT), brief(&witness.got.to_string(), WIDEST_INPUT));
            let (asked, expected) = (witness.asked(), witness.expected());
            let _ = writeln!(
                out,
                "    {input}\n    FAIL {asked} => {got}, not {expected} [{}, {}]",
                clause.level, clause.id
            );
        }
    }
    out
}
