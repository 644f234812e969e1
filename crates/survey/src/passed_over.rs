//! The account of what a survey met and could not use.

use robots_conformance::notation::brief;
use serde::{Deserialize, Serialize};
use std::fmt::Display;

/// Past this many, problems are only counted, so that memory does not grow with the input.
const MOST_PROBLEMS: usize = 100;

/// What was counted and not parsed, or parsed in doubt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassedOver {
    /// WARC records that are no HTTP responses.
    pub other_records: u64,
    /// Responses with another status than 200.
    pub other_statuses: u64,
    /// Records that could not be framed or decoded.
    pub damaged_records: u64,
    /// Files and bodies over [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
    pub too_large: u64,
    /// Files and folders whose names begin with a dot.
    #[serde(default)]
    pub hidden: u64,
    /// Files of sites that have no URL in the user's list.
    #[serde(default)]
    pub other_sites: u64,
    /// Files that are neither text nor packed in a known way. Sites do serve such, so they are parsed.
    #[serde(default)]
    pub not_text: u64,
    /// One message for each file or archive that could not be read to its end.
    pub problems: Vec<String>,
    /// How many more problems there were than are listed.
    #[serde(default)]
    pub more_problems: u64,
}

impl PassedOver {
    pub(crate) fn add(&mut self, other: PassedOver) {
        self.other_records += other.other_records;
        self.other_statuses += other.other_statuses;
        self.damaged_records += other.damaged_records;
        self.too_large += other.too_large;
        self.hidden += other.hidden;
        self.other_sites += other.other_sites;
        self.not_text += other.not_text;
        self.more_problems += other.more_problems;
        other.problems.into_iter().for_each(|problem| self.list(problem));
    }

    /// Records what is wrong with the file called `name`.
    pub(crate) fn problem(&mut self, name: &str, what: impl Display) {
        self.list(format!("{}: {}", brief(name, 300), brief(&what.to_string(), 400)));
    }

    fn list(&mut self, problem: String) {
        // Shards that share an archive all meet its problems.
        if self.problems.contains(&problem) {
            return;
        }
        match self.problems.len() {
            ..MOST_PROBLEMS => self.problems.push(problem),
            _ => self.more_problems += 1,
        }
    }

    /// The files that should have been parsed, and were damaged or too large.
    pub fn lost(&self) -> u64 {
        self.damaged_records + self.too_large
    }
}
