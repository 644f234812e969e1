//! The authorities that cases cite, and how firm each is.

use crate::files::Version;
use crate::yaml::{Document, from_scalar};
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

/// How firmly a source settles an answer, from the firmest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// RFC 9309 or its grammar requires it.
    Must,
    /// RFC 9309 recommends it.
    Should,
    /// The RFC is silent, but the 1994 standard or the search engines settle it.
    Convention,
    /// Nothing settles it. A miss is reported and never fails.
    Open,
}

impl Level {
    /// Every level, from the firmest.
    pub const ALL: [Level; 4] = [Level::Must, Level::Should, Level::Convention, Level::Open];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["must", "should", "convention", "open"][*self as usize])
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Level, String> {
        let level = Level::ALL.into_iter().find(|level| level.to_string().eq_ignore_ascii_case(text.trim()));
        level.ok_or_else(|| format!("unknown level `{text}`; use must, should, convention or open"))
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        from_scalar(deserializer, "a level", Level::from_str)
    }
}

/// One requirement, convention or open question.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clause {
    /// Its name, such as `2.2.3-star`.
    pub id: String,
    /// How firm it is.
    pub level: Level,
    /// The source's short name, such as `RFC 9309 §2.2.3`.
    pub source: String,
    /// Where to read the source.
    pub url: String,
    /// What it says, or the open question.
    pub says: String,
    /// One sentence or grammar line in the source's own words. Backticks mark grammar.
    pub quote: Option<String>,
    /// Where good parsers depart from it on purpose.
    pub dispute: Option<String>,
    /// On an open question, what the reference does.
    pub choice: Option<String>,
    /// Why it does.
    pub reason: Option<String>,
    /// Causes of earlier releases, whose ids users' files still hold. They now name this clause.
    #[serde(default, skip_serializing)]
    retired_causes: Vec<String>,
}

impl Clause {
    /// Every clause, in the order of the RFC.
    pub fn all() -> &'static [Clause] {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct ClauseFile {
            #[serde(rename = "version")]
            _version: Version,
            clauses: Vec<Clause>,
        }
        static ALL: LazyLock<ClauseFile> = LazyLock::new(|| {
            Document::embedded("clauses.yaml", robots_cases::CLAUSES).parse().expect("the embedded clauses load")
        });
        &ALL.clauses
    }

    /// The clause called `id`.
    pub fn named(id: &str) -> Option<&'static Clause> {
        let retired = || Clause::all().iter().find(|clause| clause.retired_causes.iter().any(|cause| cause == id));
        Clause::all().iter().find(|clause| clause.id.eq_ignore_ascii_case(id)).or_else(retired)
    }
}
