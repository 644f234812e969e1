//! The pages of the manual that are generated from the tables.

use crate::markdown::{code, prose, text};
use robots_conformance::Level;
use robots_conformance::cases::{Clause, Library};
use robots_conformance::causes::Cause;
use robots_conformance::variants::Variant;
use robots_reference::Dialect;
use std::fmt::Write;

const GENERATED: &str = "Generated from `cases/`; edit those files and run `scripts/accept`.";

fn cases_of(clause: &Clause, library: &Library) -> String {
    let cases = library.cases().iter().filter(|case| case.clause.is_some_and(|cited| cited.id == clause.id));
    let links = cases.map(|case| format!("[{}](../cases/library/{}.yaml)", case.id, case.topic));
    let variants = Variant::of_files_and_pages()
        .filter(|variant| variant.clause().id == clause.id)
        .map(|variant| code(variant.id));
    links.chain(variants).collect::<Vec<_>>().join(", ")
}

/// A clause's source and its words, kept apart from our paraphrase, and any dispute.
pub(crate) fn authority(clause: &Clause) -> String {
    let (source, says) = (format!("[{}]({})", text(&clause.source), clause.url), prose(&clause.says));
    let dispute: String = clause
        .dispute
        .iter()
        .map(|dispute| format!("\n\n**A dispute about this clause:** {}", prose(dispute)))
        .collect();
    match &clause.quote {
        Some(quote) => format!("{source} says:\n\n> “{}”\n\nIn our words: {says}{dispute}", prose(quote)),
        None => format!("Source: {source}. In our words: {says}{dispute}"),
    }
}

/// Each settled clause and the cases that test it.
pub fn clauses(library: &Library) -> String {
    let mut out =
        format!("# Clauses and their cases\n\n{GENERATED} The rest are [open questions](open-questions.md).\n");
    for clause in Clause::all().iter().filter(|clause| clause.level != Level::Open) {
        let (id, level, cases) = (&clause.id, clause.level, cases_of(clause, library));
        let _ = writeln!(out, "\n## {id}\n\nLevel: `{level}`. {}\n\n{cases}", authority(clause));
    }
    out
}

/// Each open question, with the reference's choice and its reason.
pub fn open_questions(library: &Library) -> String {
    let mut out = format!("# Open questions\n\nNo source settles these, so no answer to them fails. {GENERATED}\n");
    for clause in Clause::all().iter().filter(|clause| clause.level == Level::Open) {
        let part = |part: &Option<String>| prose(part.as_deref().unwrap_or_default());
        let _ = writeln!(
            out,
            "\n## {}\n\n{} ([{}]({}))\n",
            clause.id,
            prose(&clause.says),
            text(&clause.source),
            clause.url
        );
        let _ = writeln!(
            out,
            "- **The reference:** {}\n- **Why:** {}\n- **Cases:** {}",
            part(&clause.choice),
            part(&clause.reason),
            cases_of(clause, library)
        );
    }
    out
}

/// The table of causes.
pub fn causes() -> String {
    let mut out = format!(
        "# Causes\n\nEach cause is a switch of the reference parser; G marks those of the `google` dialect. {GENERATED}\n\n\
         | Cause | The parser | Cost | Clause | Level |\n|---|---|---|---|---|\n"
    );
    for Cause { switch, clause, cost, .. } in Cause::all() {
        let mark = if Dialect::GOOGLE.has(*switch) { " G" } else { "" };
        let _ = writeln!(
            out,
            "| `{}`{mark} | {} | {} | {} | {} |",
            switch.id(),
            prose(switch.summary()),
            prose(cost),
            clause.id,
            clause.level
        );
    }
    out
}
