//! What a parser answers otherwise than its baseline, in the form that is saved and merged.

use crate::figures::RowKey;
use crate::{ParserSurvey, Totals, site};
use robots_conformance::Answer;
use robots_conformance::causes::Cause;
use robots_differential::Sighting;
use robots_differential::findings::Kind;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The id of the row of changes whose fault was not found.
const UNEXPLAINED: &str = "unexplained";

/// The parser that a survey's parser was compared with.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Baseline {
    /// Its name.
    pub name: String,
    /// Its version.
    pub version: String,
    /// The URLs to which it gave no verdict, and for which the parser failed in the same way.
    pub both_failed: u64,
}

/// How one URL came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is the answer of that name")]
pub enum Said {
    Allow,
    Disallow,
    Rejected,
    Crashed,
    TimedOut,
    Unsupported,
}

impl Said {
    pub(crate) fn of(answer: &Answer) -> Said {
        match answer {
            Answer::Allow => Said::Allow,
            Answer::Disallow => Said::Disallow,
            Answer::Rejected(_) => Said::Rejected,
            Answer::Crashed(_) => Said::Crashed,
            Answer::TimedOut => Said::TimedOut,
            _ => Said::Unsupported,
        }
    }

    /// Its name in saved surveys.
    pub fn id(self) -> &'static str {
        ["allow", "disallow", "rejected", "crashed", "timed-out", "unsupported"][self as usize]
    }

    /// Whether it is `allow` or `disallow`.
    pub fn is_verdict(self) -> bool {
        matches!(self, Said::Allow | Said::Disallow)
    }
}

/// Which side of a change is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Right {
    /// The baseline, so that this is a regression.
    Before,
    /// The parser.
    After,
    /// The parser gives no verdict or a wrong one, and the baseline fails otherwise. This is a regression too.
    Neither,
    /// Nothing settles it.
    Open,
}

impl Right {
    /// Its name in saved surveys.
    pub fn id(self) -> &'static str {
        ["before", "after", "neither", "open"][self as usize]
    }

    /// What it means for the parser.
    pub fn kind(self) -> Kind {
        [Kind::Fault, Kind::Mended, Kind::Fault, Kind::Open][self as usize]
    }
}

/// One URL on which the parser and its baseline differ.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Change {
    /// The file's path or URL.
    pub file: String,
    /// The product token.
    pub agent: String,
    /// The URL, on the file's site if that is known.
    pub url: String,
    /// What the baseline said.
    pub before: Said,
    /// What the parser said.
    pub after: Said,
    /// Which is right.
    pub right: Right,
    /// The id of the wrong side's cause or fault, if it was found. For an open change, that of the question.
    pub fault: Option<String>,
    /// Whether the URL was derived, and is spelt as no site or crawler would.
    pub unusual: bool,
    /// The file's size.
    pub bytes: usize,
}

impl Change {
    /// The site of its file, if that is known.
    pub fn site(&self) -> Option<String> {
        site::of_file(&self.file)
    }

    /// What a crawler would do differently, in two words.
    pub fn direction(&self) -> &'static str {
        match self.after {
            Said::Allow => "newly fetched",
            Said::Disallow => "newly blocked",
            _ => "no verdict",
        }
    }

    /// The id of its row.
    pub fn row_id(&self) -> &str {
        self.fault.as_deref().unwrap_or(UNEXPLAINED)
    }

    /// Whether it is behind `figure`: a total, or the id of a row.
    pub fn is_behind(&self, figure: &str) -> bool {
        match figure {
            "all" => true,
            "unusual" => self.unusual,
            "usual" => !self.unusual,
            "wrong" => !self.unusual && self.right.kind() == Kind::Fault,
            "mended" => !self.unusual && self.right == Right::After,
            "open" => !self.unusual && self.right == Right::Open,
            "fetched" => !self.unusual && self.after == Said::Allow,
            "blocked" => !self.unusual && self.after == Said::Disallow,
            id => self.row_id() == id,
        }
    }

    fn row_key(&self) -> RowKey {
        (self.row_id().to_owned(), self.right.kind(), Cause::named(self.row_id()).is_some())
    }
}

impl ParserSurvey {
    /// Works out its figures anew from all of its `changes`.
    pub(crate) fn count_changes<'a>(&mut self, changes: impl Iterator<Item = &'a Change>) {
        let mut files = BTreeMap::<&str, Vec<&Change>>::new();
        changes.for_each(|change| files.entry(&change.file).or_default().push(change));
        (self.files_affected, self.totals) = (files.len() as u64, Some(Totals::default()));
        (self.disagreements, self.unexplained, self.causes) = (0, 0, Vec::new());
        for changes in files.into_values() {
            self.count_files(changes.iter().map(|change| (change.row_key(), change.unusual)).collect(), 1);
            for change in changes {
                let example = Sighting {
                    unusual: change.unusual,
                    bytes: change.bytes,
                    file: change.file.clone(),
                    asked: format!("{} {}", change.agent, change.url),
                    expected: change.before.id().into(),
                    got: change.after.id().into(),
                };
                self.count_answers(&change.row_key(), 1, Some(example));
            }
        }
    }
}
