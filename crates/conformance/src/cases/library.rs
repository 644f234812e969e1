//! Gathers the embedded cases and the user's own, and keeps their ids unique.

use super::Case;
use super::format::read_cases;
use crate::files::yaml_files;
use crate::variants::{TOPIC, Variant};
use crate::yaml::Document;
use crate::{Error, Result};
use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;

/// A set of cases with unique ids.
#[derive(Clone, Debug, Default)]
pub struct Library {
    cases: Vec<Case>,
    /// Each id's place among the cases.
    places: HashMap<String, usize>,
    /// How many of the first cases are embedded ones.
    embedded: usize,
}

impl Library {
    /// The embedded cases.
    pub fn embedded() -> &'static Library {
        static EMBEDDED: LazyLock<Library> = LazyLock::new(|| Library::of_files(|_| true));
        &EMBEDDED
    }

    /// The embedded cases of one topic, if there is such a topic.
    pub(crate) fn of_topic(topic: &str) -> Option<Library> {
        let heading = format!("\ntopic: {topic}\n");
        Some(Library::of_files(|text| text.contains(&heading))).filter(|library| !library.cases.is_empty())
    }

    fn of_files(is_wanted: impl Fn(&str) -> bool) -> Library {
        let mut library = Library::default();
        for (name, text) in robots_cases::LIBRARY.iter().filter(|(_, text)| is_wanted(text)) {
            library.add(&Document::embedded(&format!("cases/{name}"), text)).expect("the embedded cases load");
        }
        Library { embedded: library.cases.len(), ..library }
    }

    /// The embedded cases, then those in `own` files and folders.
    pub fn load(own: &[impl AsRef<Path>]) -> Result<Library> {
        Library::embedded().clone().with(own)
    }

    /// These cases, then those in `own` files and folders.
    pub(crate) fn with(mut self, own: &[impl AsRef<Path>]) -> Result<Library> {
        for path in own {
            let files = yaml_files(path.as_ref())?;
            if files.is_empty() {
                return Err(Error::Setup(format!(
                    "{} holds no case files; their names end in .yaml",
                    path.as_ref().display()
                )));
            }
            files.iter().try_for_each(|file| self.add(&Document::open(file)?))?;
        }
        Ok(self)
    }

    /// Adds the cases of one file.
    pub fn add(&mut self, document: &Document<'_>) -> Result<()> {
        for (index, case) in read_cases(document)?.into_iter().enumerate() {
            let owner =
                self.get(&case.id).map(|other| other.topic.as_str()).or(Variant::named(&case.id).map(|_| TOPIC));
            if let Some(topic) = owner {
                return Err(document.error_at(
                    &[("cases", index)],
                    format!("repeated id `{}`: topic `{topic}` has it already; rename one", case.id),
                ));
            }
            self.places.insert(case.id.clone(), self.cases.len());
            self.cases.push(case);
        }
        Ok(())
    }

    /// Every case, in the order of the files.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The case called `id`.
    pub fn get(&self, id: &str) -> Option<&Case> {
        self.places.get(id).map(|&place| &self.cases[place])
    }

    /// The topic and id of everything that a run can report on: the cases, then the variants.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        let cases = self.cases.iter().map(|case| (case.topic.as_str(), case.id.as_str()));
        cases.chain(Variant::of_files_and_pages().map(|variant| (TOPIC, variant.id)))
    }

    /// Whether `id` is one of the user's own cases.
    pub fn is_own(&self, id: &str) -> bool {
        self.places.get(id).is_some_and(|&place| place >= self.embedded)
    }

    /// Whether `id` is a case or a variant.
    pub fn has(&self, id: &str) -> bool {
        self.get(id).is_some() || Variant::named(id).is_some()
    }
}
