//! One fault, with all that its author needs to mend it.

use super::sample::{difference, row, sample};
use super::{count, paste};
use crate::cases::Clause;
use crate::causes::Cause;
use crate::fault::Fault;
use crate::literal::Language;
use crate::notation::{brief, printable};

const CASES_NAMED: usize = 3;

/// Its id, level and reach.
pub fn heading(fault: &Fault) -> String {
    let reach = if fault.cases.is_empty() { String::new() } else { format!(", {}", count(fault.cases.len(), "case")) };
    format!("{} ({}{reach})", brief(&fault.id, 100), fault.level)
}

/// Its title, its example and twin, its clause and cause, and a test to paste in `language`.
pub fn fault(fault: &Fault, language: Language) -> String {
    let mut out = format!("{}\n\n{}", printable(&fault.title), sample(&fault.example));
    if let Some(twin) = &fault.twin {
        out += &row(
            "twin",
            &format!("It rightly gives {} after this change:\n{}", twin.got, difference(&fault.example, twin)),
        );
    }
    if let Some(clause) = fault.clause.as_deref().and_then(Clause::named) {
        out += &row("clause", &format!("{}: {}\n{}", clause.source, clause.says, clause.url));
    }
    for cause in fault.cause.iter().chain(&fault.causes).filter_map(|id| Cause::named(id)) {
        out += &row("cause", &format!("{}: {}", cause.switch.id(), cause.switch.summary()));
    }
    if !fault.cases.is_empty() {
        let more = fault.cases.len().checked_sub(CASES_NAMED + 1).map(|more| format!(" and {} more", more + 1));
        out +=
            &row("cases", &(fault.cases[..fault.cases.len().min(CASES_NAMED)].join(", ") + &more.unwrap_or_default()));
    }
    out.extend(paste::test(language, &fault.id, &fault.example).map(|test| row("to paste", &test)));
    out
}
