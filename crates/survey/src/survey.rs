//! A survey's figures, in the form that is saved and merged.

use crate::{Part, PassedOver};
use robots_conformance::Result;
use robots_conformance::files::{Version, read_json};
use robots_differential::findings::Kind;
use robots_differential::{Examiner, Heading, Ledger, Review, Sighting, Tally};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// How often some parsers differ from the reference on some files.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Survey {
    /// The format's version.
    pub version: Version,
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
    /// The figures of each parser.
    pub parsers: Vec<ParserSurvey>,
}

/// One parser's figures.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ParserSurvey {
    /// The parser's name.
    pub name: String,
    /// Its version.
    pub version: String,
    /// Answers compared.
    pub compared: u64,
    /// Files with any disagreement.
    pub files_affected: u64,
    /// Answers that differ.
    pub disagreements: u64,
    /// Those of them that neither a cause nor a known finding accounts for.
    pub unexplained: u64,
    /// The disagreements by cause, the most widespread first.
    pub causes: Vec<Row>,
}

/// The disagreements that are put down to one thing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    /// The id of a cause, of a finding, of a new fault, or of the open clause on which they depend.
    pub id: String,
    /// Whether the parser is at fault.
    pub kind: Kind,
    /// Whether `id` is a cause or a known finding.
    pub explained: bool,
    /// Files affected.
    pub files: u64,
    /// Answers that differ.
    pub disagreements: u64,
    /// The smallest of those files.
    pub example: Option<Sighting>,
}

impl ParserSurvey {
    fn new(examiner: &mut Examiner, tally: &Tally, review: &Review) -> ParserSurvey {
        let mut parser = ParserSurvey {
            name: examiner.about().name.clone(),
            version: examiner.about().version.clone(),
            compared: tally.compared,
            files_affected: tally.inputs_affected,
            disagreements: tally.unshrunk,
            unexplained: tally.unshrunk,
            causes: Vec::new(),
        };
        for (heading, hit) in tally.hits.iter().filter(|(_, hit)| hit.differences > 0) {
            let (id, kind, explained) = match heading {
                Heading::Cause(id) => (id.clone(), Kind::Fault, true),
                Heading::Choice(id) => (id.clone(), Kind::Open, true),
                Heading::Open(clause) => (clause.clone(), Kind::Open, false),
                _ => match examiner.known_as(heading).unwrap_or_default() {
                    Some(finding) => (finding, Kind::Fault, true),
                    None => {
                        (hit.witness.iter().map(|(_, witness)| review.fault_id(witness)).collect(), Kind::Fault, false)
                    }
                },
            };
            parser.disagreements += hit.differences;
            parser.unexplained += if explained { 0 } else { hit.differences };
            parser.add_row(Row {
                id,
                kind,
                explained,
                files: hit.inputs,
                disagreements: hit.differences,
                example: hit.sighting.clone(),
            });
        }
        parser
    }

    pub(crate) fn add_row(&mut self, new: Row) {
        match self
            .causes
            .iter_mut()
            .find(|row| row.id == new.id && row.kind == new.kind && row.explained == new.explained)
        {
            Some(row) => {
                row.files += new.files;
                row.disagreements += new.disagreements;
                row.example = row.example.take().into_iter().chain(new.example).min();
            }
            None => self.causes.push(new),
        }
    }
}

impl Survey {
    /// The figures of one run.
    pub fn new(
        ledger: &Ledger,
        examiners: &mut [Examiner],
        reviews: &[Review],
        passed_over: PassedOver,
        part: Part,
        complete: bool,
    ) -> Survey {
        let parsers = examiners
            .iter_mut()
            .zip(&ledger.tallies)
            .zip(reviews)
            .map(|((examiner, tally), review)| ParserSurvey::new(examiner, tally, review))
            .collect();
        Survey {
            version: Version,
            files: ledger.inputs,
            disagreements: 0,
            unexplained: 0,
            shards: vec![part],
            complete,
            passed_over,
            parsers,
        }
        .totalled()
    }

    /// Reads a saved survey.
    pub fn open(path: &Path) -> Result<Survey> {
        read_json(path, "give a file saved by `survey --format json`")
    }

    pub(crate) fn totalled(mut self) -> Survey {
        self.shards.sort();
        self.disagreements = self.parsers.iter().map(|parser| parser.disagreements).sum();
        self.unexplained = self.parsers.iter().map(|parser| parser.unexplained).sum();
        for parser in &mut self.parsers {
            parser.causes.sort_by(|a, b| b.files.cmp(&a.files).then_with(|| (&a.id, a.kind).cmp(&(&b.id, b.kind))));
        }
        self
    }

    /// The share of the files that `files` are, from 0 to 1.
    pub fn share(&self, files: u64) -> f64 {
        files as f64 / self.files.max(1) as f64
    }

    /// Whether some parser showed a fault that is neither a cause nor a known finding.
    pub fn has_new_fault(&self) -> bool {
        self.parsers.iter().flat_map(|parser| &parser.causes).any(|row| row.kind == Kind::Fault && !row.explained)
    }
}
