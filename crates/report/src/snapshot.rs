//! The text of snapshots: disagreements only, sorted, with no totals, timings, paths or messages,
//! so that a diff shows just the answers that changed.

use robots_conformance::Answer;
use robots_conformance::cases::Library;
use robots_conformance::notation::brief;
use robots_conformance::results::CaseResult;
use robots_conformance::show::describe_input;
use robots_differential::Witness;
use robots_differential::findings::{Finding, Kind};
use std::collections::BTreeMap;
use std::fmt::Write;

const WIDEST_INPUT: usize = 200;

/// One parser's disagreements with the cases: each case with its input, and under it one line for
/// each answer.
pub fn parser(results: &[CaseResult], library: &Library) -> String {
    let mut results: Vec<_> = results.iter().filter(|result| !result.misses.is_empty()).collect();
    results.sort_by_key(|result| result.name());
    let mut out = String::new();
    for result in results {
        let input = match (&result.example, library.get(&result.id)) {
            (Some(example), _) => example.robots.one_line(),
            (None, case) => case.map(|case| describe_input(&case.input).join("; ")).unwrap_or_default(),
        };
        let _ = writeln!(out, "{}\n    {}", result.name(), brief(&input, WIDEST_INPUT));
        for miss in &result.misses {
            let verdict = if miss.fails { "FAIL" } else { "chose" };
            let _ = writeln!(
                out,
                "    {verdict} {}, not {} [{}, {}]",
                miss.pin(),
                miss.expected,
                miss.level,
                miss.heading()
            );
        }
    }
    out
}

/// A finding: its cause and clause, then each witness with who answers what. `answers` gives each
/// parser's name and answer.
pub fn finding(finding: &Finding, mut answers: impl FnMut(&Witness) -> Vec<(String, Answer)>) -> String {
    let clause = finding.clause();
    let kind = if finding.kind == Kind::Fault { "fault" } else { "open choice" };
    let mut out = format!(
        "{kind} of {}\ncause   {}\nclause  {} ({})\n",
        finding.parser,
        finding.cause.as_deref().unwrap_or("none"),
        clause.id,
        clause.source
    );
    for witness in &finding.witnesses {
        let _ = writeln!(
            out,
            "\nrobots  {}\nasked   {}\nright   {}\ngot     {}",
            brief(&witness.robots.one_line(), WIDEST_INPUT * 2),
            witness.asked(),
            witness.expected(),
            brief(&witness.got, WIDEST_INPUT)
        );
        let mut by_answer = BTreeMap::<String, Vec<String>>::new();
        answers(witness)
            .into_iter()
            .for_each(|(name, answer)| by_answer.entry(answer.to_string()).or_default().push(name));
        out.extend(by_answer.iter().map(|(answer, names)| format!("  {answer}: {}\n", names.join(", "))));
    }
    out
}
