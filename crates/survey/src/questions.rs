//! The agents and URLs that the user wants asked, and which of them go to which file.

use crate::site;
use robots_conformance::files::{fingerprint, read_text};
use robots_conformance::notation::brief;
use robots_conformance::{Error, Result};
use robots_differential::campaign::NamedFile;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const MAX_LIST_BYTES: usize = 256 << 20;

/// What a survey asked in place of derived questions. Surveys add up only if it is the same.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    /// The product tokens that were given.
    pub agents: Vec<String>,
    /// How many different paths and URLs were.
    pub urls: usize,
    /// A fingerprint of those.
    pub list: Option<String>,
}

/// What to ask of each file. By default, agents and URLs are derived from it.
#[derive(Default)]
pub struct Questions {
    pub(crate) asked: Asked,
    paths: BTreeSet<String>,
    by_site: BTreeMap<String, BTreeSet<String>>,
    /// The sites of which no URL has been asked so far.
    pub(crate) unasked_sites: BTreeSet<String>,
}

impl Questions {
    /// Questions for `agents`, on the paths and URLs that `list` has, one to a line.
    pub fn new(agents: Vec<String>, list: Option<&Path>) -> Result<Questions> {
        let mut questions = Questions::default();
        questions.asked.agents = BTreeSet::from_iter(agents).into_iter().collect();
        let Some(list) = list else { return Ok(questions) };
        let text = read_text(list, MAX_LIST_BYTES)?;
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            // Lists that were joined have a BOM within, and a spreadsheet quotes a cell with a comma.
            let line = line.trim_start_matches('\u{FEFF}').trim();
            let line = line.strip_prefix('"').and_then(|line| line.strip_suffix('"')).unwrap_or(line);
            if !line.is_empty() && !line.starts_with('#') && questions.add(line).is_none() {
                return Err(Error::Setup(format!(
                    "{}:{number}: `{}` is neither a path nor a URL; begin it with / or https://",
                    list.display(),
                    brief(line, 100)
                )));
            }
        }
        let all: Vec<&str> =
            questions.paths.iter().chain(questions.by_site.values().flatten()).map(|url| &**url).collect();
        if all.is_empty() {
            return Err(Error::Setup(format!("{} has no path and no URL; give one to a line", list.display())));
        }
        (questions.asked.urls, questions.asked.list) = (all.len(), Some(fingerprint(all.join("\n").as_bytes())));
        questions.unasked_sites = questions.by_site.keys().cloned().collect();
        Ok(questions)
    }

    fn add(&mut self, line: &str) -> Option<bool> {
        let url = match line.split_once('/') {
            Some(("", _)) => return Some(self.paths.insert(line.to_owned())),
            Some((first, _)) if site::is_site(first) => format!("https://{line}"),
            _ => line.to_owned(),
        };
        Some(self.by_site.entry(site::of_url(&url)?).or_default().insert(url))
    }

    /// `file` with its questions, unless the list has none for it. Paths go to every file, and a URL to
    /// those of its own site and those whose site is not known.
    pub(crate) fn put_to(&mut self, file: NamedFile) -> Option<NamedFile> {
        let origin = site::origin(&file.name);
        let mut urls: Vec<String> = self.paths.iter().map(|path| [&*origin, path].concat()).collect();
        match site::of_file(&file.name) {
            Some(site) => {
                urls.extend(self.by_site.get(&site).into_iter().flatten().cloned());
                self.unasked_sites.remove(&site);
            }
            None => {
                urls.extend(self.by_site.values().flatten().cloned());
                self.unasked_sites.clear();
            }
        }
        urls.sort();
        urls.dedup();
        (self.asked.urls == 0 || !urls.is_empty()).then(|| NamedFile {
            agents: self.asked.agents.clone(),
            urls,
            ..file
        })
    }
}
