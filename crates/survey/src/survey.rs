//! A survey, in the form that is saved and merged.

use crate::{Asked, Baseline, Change, Listed, ParserSurvey, Part, PassedOver, Row, Sources};
use robots_conformance::files::{Version, read_json};
use robots_conformance::{About, Result};
use robots_differential::findings::Kind;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;

/// How often some parsers differ from the reference on some files, or one parser from its baseline.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Survey {
    /// The format's version.
    pub version: Version,
    /// Where the files came from.
    #[serde(default)]
    pub sources: BTreeSet<String>,
    /// The agents and URLs that the user gave.
    #[serde(default)]
    pub asked: Asked,
    /// Files parsed.
    pub files: u64,
    /// Answers that differ, over all parsers.
    pub disagreements: u64,
    /// Those of them that neither a cause nor a known finding accounts for.
    pub unexplained: u64,
    /// The shards that these figures cover.
    pub shards: Vec<Part>,
    /// Whether every file was reached; Ctrl-C leaves this false, and so does a merge that lacks a shard.
    pub complete: bool,
    /// What was counted and not parsed.
    pub passed_over: PassedOver,
    /// The sites that have URLs in the user's list, and no file.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub unasked_sites: BTreeSet<String>,
    /// The figures of each parser.
    pub parsers: Vec<ParserSurvey>,
    /// The figure whose files are listed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub figure: Option<String>,
    /// Those files.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed: Option<Vec<Listed>>,
    /// What the one parser was compared with, if not with the reference.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Baseline>,
    /// With a baseline, every verdict that changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
    /// With a baseline, the changes in which a side gave no verdict.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unanswered: Option<Vec<Change>>,
}

impl Survey {
    pub(crate) fn of(sources: Sources, files: u64, parsers: Vec<ParserSurvey>, complete: bool) -> Survey {
        Survey {
            sources: sources.names,
            asked: sources.questions.asked,
            files,
            shards: vec![sources.part],
            complete,
            passed_over: sources.passed_over,
            unasked_sites: sources.questions.unasked_sites,
            parsers,
            ..Survey::default()
        }
    }

    /// Reads a saved survey.
    pub fn open(path: &Path) -> Result<Survey> {
        read_json(path, "give a file saved by `survey --format json`")
    }

    /// The survey with its sums, and with its lists in an order that no thread or shard decides.
    pub(crate) fn totalled(mut self) -> Survey {
        self.shards.sort();
        self.changes.iter_mut().chain(&mut self.unanswered).for_each(|changes| changes.sort_unstable());
        if let Some(listed) = &mut self.listed {
            let place = |one: &Listed| (one.parser.clone(), one.kind, one.id.clone(), one.sighting.file.clone());
            listed.sort_by_cached_key(|one| (place(one), one.sighting.clone()));
            listed.dedup_by(|a, b| place(a) == place(b));
        }
        for parser in &mut self.parsers {
            if self.baseline.is_some() {
                parser.count_changes(self.changes.iter().chain(&self.unanswered).flatten());
            }
            parser.causes.sort_by_cached_key(|row| (Reverse(row.files), row.id.clone(), row.kind, row.explained));
        }
        self.disagreements = self.parsers.iter().map(|parser| parser.disagreements).sum();
        self.unexplained = self.parsers.iter().map(|parser| parser.unexplained).sum();
        self
    }

    /// The changed verdicts, then the changes in which a side gave none.
    pub fn all_changes(&self) -> impl Iterator<Item = &Change> + Clone {
        self.changes.iter().chain(&self.unanswered).flatten()
    }

    /// The figures of this very parser and version.
    pub fn parser(&self, about: &About) -> Option<&ParserSurvey> {
        self.parsers.iter().find(|parser| parser.name == about.name && parser.version == about.version)
    }

    /// The share of the files that `files` are, from 0 to 1.
    pub fn share(&self, files: u64) -> f64 {
        files as f64 / self.files.max(1) as f64
    }

    /// Whether there is a regression or, without a baseline, a fault that is neither a cause nor a known finding.
    pub fn has_new_fault(&self) -> bool {
        let is_new = |row: &Row| row.kind == Kind::Fault && (self.baseline.is_some() || !row.explained);
        self.parsers.iter().flat_map(|parser| &parser.causes).any(is_new)
    }
}
