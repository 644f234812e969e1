//! The known-failures file: the exact wrong answers that an author accepts for now, and why.

mod comments;
mod rewrite;

use crate::cases::{Check, Library};
use crate::causes::Cause;
use crate::files::{Document, Version, fingerprint, safe_name};
use crate::results::{BELOW_LEVEL, CaseResult, Miss};
use crate::{Answer, Error, Result};
use comments::Comments;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const HEADER: &str =
    "# Written by --write-known-failures. Fill in a cause's `reason`, or add one to a case; rewriting keeps them.";

/// One parser's accepted failures.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownFailures {
    version: Version,
    #[serde(default)]
    failures: Vec<Group>,
    /// A fingerprint of each case id at the time of writing, to tell which cases are new.
    #[serde(default)]
    seen: String,
    #[serde(skip)]
    comments: Comments,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    cause: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    link: String,
    #[serde(default)]
    reason: String,
    cases: Vec<Entry>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    reason: String,
    /// For a variant that only the user's own cases break, the one that `answers` are of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    example: Option<String>,
    answers: Vec<String>,
}

/// How a result stands against the known failures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case", tag = "standing")]
pub enum Standing {
    /// It does not fail, and is not listed.
    Fine,
    /// It fails exactly as listed.
    Known,
    /// It fails, and is not listed.
    NewFailure {
        /// Whether the case came after the file was written.
        is_new_case: bool,
    },
    /// It fails otherwise than listed.
    Changed {
        /// The listed answers.
        pinned: Vec<String>,
    },
    /// It is listed, but no longer fails.
    UnexpectedPass,
    /// It is listed, but the parser can no longer be asked what it failed.
    NoLongerAsked {
        /// Why not.
        why: String,
    },
    /// It has other lines than in the snapshot.
    OtherThanSnapshot {
        /// Those of the snapshot.
        old: Vec<String>,
        /// Those of this run.
        new: Vec<String>,
    },
}

impl Standing {
    /// Whether this fails the run.
    pub fn is_red(&self) -> bool {
        !matches!(self, Standing::Fine | Standing::Known)
    }
}

impl KnownFailures {
    /// Where a parser's file is looked for, in the working folder. Its name may also end in `.yml`.
    pub fn default_path(parser: &str) -> PathBuf {
        let path = PathBuf::from(format!("{}.known-failures.yaml", safe_name(parser)));
        Some(path.with_extension("yml")).filter(|short| short.exists() && !path.exists()).unwrap_or(path)
    }

    /// Reads a file; a missing one lists nothing.
    pub fn open(path: &Path) -> Result<KnownFailures> {
        let short = path.with_extension("yml");
        if path.to_string_lossy().ends_with(".known-failures.yaml") && path.exists() && short.exists() {
            return Err(Error::Setup(format!("both {} and {} exist; keep one", path.display(), short.display())));
        }
        if path.exists() { KnownFailures::read(&Document::open(path)?) } else { Ok(KnownFailures::default()) }
    }

    /// Reads a file's text.
    pub fn read(document: &Document<'_>) -> Result<KnownFailures> {
        let mut known: KnownFailures = if document.is_empty() { KnownFailures::default() } else { document.parse()? };
        let mut ids = BTreeSet::new();
        for (group_index, group) in known.failures.iter_mut().enumerate() {
            for (index, entry) in group.cases.iter_mut().enumerate() {
                entry.id.make_ascii_lowercase();
                if !ids.insert(entry.id.clone()) {
                    return Err(document.error_at(
                        &[("failures", group_index), ("cases", index)],
                        format!("`{}` is listed twice; remove one", entry.id),
                    ));
                }
            }
        }
        let text = document.text().replacen(HEADER, "", 1);
        known.comments = Comments::read(&text, |line| known.reasons().any(|reason| reason.contains(line)));
        Ok(known)
    }

    fn reasons(&self) -> impl Iterator<Item = &String> {
        self.failures.iter().map(|group| &group.reason).chain(self.entries().map(|(_, entry)| &entry.reason))
    }

    fn entries(&self) -> impl Iterator<Item = (&Group, &Entry)> {
        self.failures.iter().flat_map(|group| group.cases.iter().map(move |entry| (group, entry)))
    }

    /// The ids of the listed cases.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.entries().map(|(_, entry)| entry.id.as_str())
    }

    /// The wrong answer that is pinned for one check of the case `id`, as it is printed.
    pub fn pinned(&self, id: &str, check: &Check) -> Option<&str> {
        let (_, entry) = self.entries().find(|(_, entry)| entry.id == id)?;
        entry.answers.iter().find_map(|pin| pin.strip_prefix(&format!("{} => ", check.question())))
    }

    /// The ids of the cases listed under `heading`.
    pub(crate) fn ids_under(&self, heading: &str) -> impl Iterator<Item = &str> {
        self.entries().filter(move |(group, _)| group.cause == heading).map(|(_, entry)| entry.id.as_str())
    }

    /// The listed headings that are causes.
    pub fn causes(&self) -> impl Iterator<Item = &'static Cause> {
        self.failures.iter().filter_map(|group| Cause::named(&group.cause))
    }

    /// Fails if the file at `path` lists a case that does not exist.
    pub fn check_ids(&self, library: &Library, path: &Path) -> Result<()> {
        let unknown: Vec<_> = self.ids().filter(|id| !library.has(id)).collect();
        if unknown.is_empty() {
            return Ok(());
        }
        Err(Error::Broken(format!(
            "{} lists unknown cases: {}. If they are your own, add them with --cases or `Suite::cases`. If they are gone, delete their entries.",
            path.display(),
            unknown.join(", ")
        )))
    }

    /// How `result` stands. Pins of checks that the user left out are left out of account, and so
    /// is a pinned timeout that is not met, since that depends on the machine and the build.
    pub fn standing(&self, result: &CaseResult, library: &Library) -> Standing {
        let actual: BTreeSet<_> = result.failures().map(Miss::pin).collect();
        let Some((_, entry)) = self.entries().find(|(_, entry)| entry.id == result.id) else {
            let is_new_case = || !self.seen.is_empty() && !self.seen.contains(&fingerprint(result.id.as_bytes()));
            return if actual.is_empty() {
                Standing::Fine
            } else {
                Standing::NewFailure { is_new_case: is_new_case() }
            };
        };
        let mut is_any_mended = false;
        for pin in entry.answers.iter().filter(|pin| !actual.contains(*pin)) {
            match entry.fate(pin, result, library) {
                Fate::Asked => is_any_mended |= !is_timeout(pin),
                Fate::Lost(why) => return Standing::NoLongerAsked { why: why.to_owned() },
                Fate::NotTried => {}
            }
        }
        match (!is_any_mended && actual.iter().all(|pin| entry.answers.contains(pin)), actual.is_empty()) {
            (true, true) => Standing::Fine,
            (true, false) => Standing::Known,
            (false, true) => Standing::UnexpectedPass,
            (false, false) => Standing::Changed { pinned: entry.answers.clone() },
        }
    }
}

/// What a run did about a pinned answer.
#[derive(PartialEq)]
enum Fate<'a> {
    /// It asked that check.
    Asked,
    /// It had no cause to, and says nothing about it.
    NotTried,
    /// It could not ask, for this reason.
    Lost(&'a str),
}

impl Entry {
    fn fate<'a>(&self, pin: &str, result: &'a CaseResult, library: &Library) -> Fate<'a> {
        let is_of = |question: &str| pin.starts_with(&format!("{question} => "));
        // A variant has one check, whatever its example.
        let is_pinned = |index: usize| {
            library
                .get(&result.id)
                .is_none_or(|case| case.checks.get(index).is_some_and(|check| is_of(&check.question())))
        };
        let is_unreached = |miss: &Miss| result.cost.is_some() && miss.got == Answer::TimedOut && is_of(&miss.question);
        match result.skipped.iter().find(|(index, _)| is_pinned(*index)) {
            Some((_, why)) if why == BELOW_LEVEL => Fate::NotTried,
            Some((_, why)) => Fate::Lost(why),
            None if self.example.as_ref().is_some_and(|id| !library.has(id)) => Fate::NotTried,
            None if result.failures().any(is_unreached) => Fate::NotTried,
            None => Fate::Asked,
        }
    }
}

fn timeout_pin(question: &str) -> String {
    format!("{question} => {}", Answer::TimedOut)
}

fn is_timeout(pin: &str) -> bool {
    pin.ends_with(&timeout_pin(""))
}
