//! One finding as a file of concrete inputs, which keeps its meaning when the generator changes.

use crate::{Asks, Witness};
use robots_conformance::cases::{CaseText, Clause};
use robots_conformance::causes::Cause;
use robots_conformance::files::{Document, Version, safe_name, to_yaml, write_atomically, yaml_files};
use robots_conformance::notation::brief;
use robots_conformance::show::reason;
use robots_conformance::{Answer, Level, Result};
use robots_reference::Robots;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// Whether the parser is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The right answer is settled, or the parser crashed or hung.
    Fault,
    /// The answer depends on an open question.
    Open,
}

/// Shrunken inputs on which one parser differs from the reference for one reason.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finding {
    /// The format's version.
    pub version: Version,
    /// Its name among this parser's findings.
    pub id: String,
    /// The parser's name.
    pub parser: String,
    /// The version in which it was found.
    #[serde(default)]
    pub parser_version: String,
    /// Whether the parser is at fault.
    pub kind: Kind,
    /// The id of the cause, if one reproduces it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// The id of the open clause on which it depends, if it has no cause.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    /// The simplest input, then any others that seem to show the same.
    pub witnesses: Vec<Witness>,
}

impl Finding {
    /// Reads a finding, or all those below a folder.
    pub fn open_all(path: &Path) -> Result<Vec<Finding>> {
        let open = |file: &PathBuf| {
            let document = Document::open(file)?;
            let finding: Finding = document.parse()?;
            if finding.witnesses.is_empty() {
                Err(document.error_at(&[], "no witnesses; a finding needs one"))
            } else {
                Ok(finding)
            }
        };
        yaml_files(path)?.iter().map(open).collect()
    }

    /// Where it is stored under `folder`.
    pub fn path(&self, folder: &Path) -> PathBuf {
        folder.join(safe_name(&self.parser)).join(format!("{}.yaml", safe_name(&self.id)))
    }

    /// Stores it under `folder`. Witnesses already stored under its name are kept.
    pub fn save(&self, folder: &Path) -> Result<PathBuf> {
        let path = self.path(folder);
        let mut merged = self.clone();
        if path.exists() && self.cause.is_none() && self.kind == Kind::Fault {
            let stored = Finding::open_all(&path)?.into_iter().flat_map(|stored| stored.witnesses);
            merged.witnesses.extend(stored.filter(|old| !self.witnesses.iter().any(|new| new.size() == old.size())));
        }
        write_atomically(&path, to_yaml(&merged)?)?;
        Ok(path)
    }

    /// The simplest witness.
    pub fn witness(&self) -> &Witness {
        &self.witnesses[0]
    }

    /// The clause that the parser breaks, or the open question. Without a cause, it is the clause
    /// by which the reference decides.
    pub fn clause(&self) -> &'static Clause {
        let witness = self.witness();
        let query = witness.query();
        let named = match (witness.got.as_str(), witness.asks) {
            ("crashed" | "timed out", _) => "3-untrusted",
            ("rejected", _) => "2.3.1.5-every-line",
            (_, Asks::Delay) => "crawl-delay",
            (_, Asks::Sitemaps) => "sitemap",
            (_, Asks::Verdict) => "",
        };
        let decided = || reason(&Robots::parse(&query.robots, &query.agent), &query.urls[query.urls.len() - 1]).2;
        let cause = self.cause.as_deref().and_then(Cause::named).map(|cause| cause.clause);
        cause.or_else(|| Clause::named(self.question.as_deref().unwrap_or(named))).unwrap_or_else(decided)
    }

    /// What the parser does, in one sentence.
    pub fn summary(&self) -> String {
        match self.cause.as_deref().and_then(Cause::named) {
            Some(cause) => cause.switch.summary().to_owned(),
            None => format!(
                "It answers `{}` where the reference says `{}`.",
                brief(&self.witness().got, 100),
                self.witness().expected()
            ),
        }
    }

    /// The finding as a case. Without a cause, a fault gets the weakest level that fails, since
    /// only a reader can say which clause it breaks.
    pub fn case(&self) -> CaseText {
        let (witness, clause) = (self.witness(), self.clause());
        let level = match self.kind {
            Kind::Fault if self.cause.is_some() => clause.level,
            Kind::Fault if crate::oracle::open_question(&witness.query(), witness.question()).is_none() => {
                Level::Convention
            }
            _ => Level::Open,
        };
        let fact = match witness.expected() {
            Answer::Allow => "This URL is allowed.",
            Answer::Disallow => "This URL is disallowed.",
            Answer::Delay(_) => "This file has this delay.",
            _ => "This file has these sitemaps.",
        };
        let parser = brief(format!("{} {}", self.parser, self.parser_version).trim(), 90);
        let note = Some(format!("{parser}: {}", self.summary()));
        let id = safe_name(&format!("{}-{}", brief(&self.parser, 24), self.id)).to_lowercase();
        CaseText { clause: Some(clause.id.clone()), note, ..witness.case(id, fact.to_owned(), level) }
    }

    /// The finding as YAML to paste under `cases:`.
    pub fn pasteable(&self) -> Result<String> {
        to_yaml(&[self.case()])
    }
}
