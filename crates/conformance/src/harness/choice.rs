//! Which cases a command line is about.

use super::options::Options;
use crate::cases::{Clause, Library};
use crate::causes::Cause;
use crate::conclusion::{Accepted, Conclusion};
use crate::explain::is_fault_id;
use crate::results::{CaseResult, Miss};
use crate::variants::Variant;
use crate::{About, Error, Result, Selection};
use std::collections::HashSet;

/// A case that has a test.
pub(super) struct Listed<'a> {
    pub id: &'a str,
    pub name: String,
    pub is_accepted: bool,
    /// Whether the command line names it, or its clause.
    pub is_named: bool,
}

/// The cases of `selection` that have a test. What the parser has no operation for has none, unless the user
/// expects it to run: their own case, or an accepted failure.
pub(super) fn listed<'a>(
    library: &'a Library,
    selection: &Selection,
    about: &About,
    accepted: &Accepted,
    options: &Options,
) -> Result<Vec<Listed<'a>>> {
    let selected: HashSet<_> = selection.ids(library)?.into_iter().collect();
    let failing: HashSet<_> = accepted.ids().into_iter().collect();
    let mut under_heading = HashSet::new();
    if let Accepted::Failures(known) = accepted {
        under_heading.extend(options.filters.iter().flat_map(|filter| known.ids_under(filter)));
    }
    let clauses: Vec<_> = options.filters.iter().filter_map(|filter| Clause::named(filter)).collect();
    let list = |(topic, id): (&str, &'a str)| {
        let (suits, clause) = match library.get(id) {
            Some(case) => (case.input.suits(about), case.clause),
            None => Variant::named(id).map(|variant| (variant.suits(about), Some(variant.clause())))?,
        };
        let (name, is_accepted) = (format!("{topic}::{id}"), failing.contains(id));
        let is_cited = clauses.iter().any(|named| clause.is_some_and(|clause| clause.id == named.id));
        let is_named = options.names(&name) || is_cited || under_heading.contains(id);
        (selected.contains(id) && (suits || library.is_own(id) || is_accepted)).then_some(Listed {
            id,
            name,
            is_accepted,
            is_named,
        })
    };
    let mut listed: Vec<_> = library.entries().filter_map(list).collect();
    if listed.is_empty() && !options.exact {
        return Err(Error::Setup(format!("no selected case suits {}; give its adapter an operation", about.label())));
    }
    listed.retain(|case| !options.skips(&case.name) && (case.is_accepted || !options.ignored));
    Ok(listed)
}

/// Whether only the parser's answers tell which cases `filter` means.
pub(super) fn is_found_by_running(filter: &str) -> bool {
    Cause::named(filter).is_some() || Miss::OTHER_HEADINGS.contains(&filter) || is_fault_id(filter)
}

/// Whether `result` fails by the fault, the cause or the breakdown that `filter` names.
pub(super) fn falls_under(filter: &str, result: &CaseResult, conclusion: &Conclusion) -> bool {
    result.failures().any(|miss| miss.heading().eq_ignore_ascii_case(filter))
        || conclusion.faults.iter().any(|fault| fault.id == filter && fault.cases.contains(&result.id))
}
