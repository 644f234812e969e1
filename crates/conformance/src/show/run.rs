//! A whole run: what has changed, one example of each fault, and the summary.

use super::failure::{change, failure};
use super::fault::{fault, heading};
use super::summary::summary;
use crate::cases::Library;
use crate::conclusion::Conclusion;
use crate::known::Standing;
use crate::results::CaseResult;
use std::fmt::Write;

/// So few failing cases were probably asked for by name, and are shown in full.
const FEW_CASES: usize = 3;
/// Of the cases that changed in one way since they were accepted, so many are shown.
const CHANGES_SHOWN: usize = 10;

impl Conclusion {
    /// The run for a terminal. Each failing case is shown too if `all`.
    pub fn text(&self, library: &Library, all: bool) -> String {
        let mut out = String::new();
        let shows_cases = all || self.results.len() <= FEW_CASES;
        let shown = |(result, standing): &(CaseResult, Standing)| {
            let text = match standing {
                _ if shows_cases => failure(result, standing, library),
                // The snapshot's own diff has it.
                Standing::OtherThanSnapshot { .. } => String::new(),
                _ => change(result, standing),
            };
            (!text.is_empty()).then(|| format!("FAIL {}\n{text}\n", result.name()))
        };
        let mut cases = self.red().filter_map(shown);
        out.extend(cases.by_ref().take(if shows_cases { usize::MAX } else { CHANGES_SHOWN }));
        out.extend(
            Some(cases.count()).filter(|more| *more > 0).map(|more| format!("{more} more cases have changed.\n\n")),
        );
        let faults = self.new_faults();
        for (number, one) in (1..).zip(&faults) {
            let _ =
                writeln!(out, "FAULT {number} of {}: {}\n{}", faults.len(), heading(one), fault(one, self.language));
        }
        out + &self.summary()
    }

    /// The scores, and a line for each fault.
    pub fn summary(&self) -> String {
        summary(self)
    }

    /// One failing case, and the faults behind it.
    pub fn message(&self, (result, standing): &(CaseResult, Standing), library: &Library) -> String {
        let faults = self.faults.iter().filter(|one| one.cases.contains(&result.id));
        let faults = faults.map(|one| format!("\nFAULT {}\n{}", heading(one), fault(one, self.language)));
        [failure(result, standing, library)].into_iter().chain(faults).collect()
    }
}
