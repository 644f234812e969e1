//! A parser's disagreements with the cases, as text to review. It holds no totals, timings, paths, causes or
//! messages, so that a diff shows just the answers that changed, and a fix only removes lines.

use crate::cases::Library;
use crate::files::{MAX_JSON_BYTES, read_text};
use crate::known::Standing;
use crate::notation::brief;
use crate::results::{CaseResult, Growth, Miss};
use crate::{About, Answer, Level, Result};
use std::collections::BTreeMap;
use std::path::Path;

const WIDEST_INPUT: usize = 200;
const INDENT: &str = "    ";
/// The heading of what the adapter declares. Without it, a dropped feature would look like a fix.
const DECLARES: &str = "adapter::declares";

/// Under each case's name, its input and a line for each answer that is not the expected one.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    entries: BTreeMap<String, Vec<String>>,
    /// The weakest level that the run asks. Lines of weaker ones stay as they are.
    weakest: Level,
}

impl Snapshot {
    /// Reads a snapshot, with or without insta's header. A missing file holds nothing.
    pub fn open(path: &Path, weakest: Option<Level>) -> Result<Snapshot> {
        let text = if path.exists() { read_text(path, MAX_JSON_BYTES)? } else { String::new() };
        let text = text.replace('\r', "");
        let body =
            text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n")).map_or(&*text, |(_, body)| body);
        let (mut entries, mut name) = (BTreeMap::<String, Vec<String>>::new(), None);
        for (number, line) in body.lines().map(str::trim_end).enumerate().filter(|(_, line)| !line.is_empty()) {
            match name.filter(|_| line.starts_with([' ', '\t'])) {
                Some(name) => entries.entry(String::from(name)).or_default().push(line.trim_start().into()),
                None if line.contains("::") && !line.contains(' ') => name = Some(line),
                None => {
                    return Err(crate::Error::Setup(format!(
                        "{}:{}: `{}` is no line of a snapshot; mend it, or name another file",
                        path.display(),
                        number + 1 + text.lines().count() - body.lines().count(),
                        brief(line, 60)
                    )));
                }
            }
        }
        Ok(Snapshot { entries, weakest: weakest.unwrap_or(Level::Open) })
    }

    /// The snapshot of a whole run.
    pub fn of<'a>(about: &About, results: impl IntoIterator<Item = &'a CaseResult>, library: &Library) -> Snapshot {
        Snapshot { entries: BTreeMap::new(), weakest: Level::Open }.updated(about, results, library)
    }

    /// This snapshot with what a run has shown. Cases that did not run stay, unless they are gone.
    pub fn updated<'a>(
        &self,
        about: &About,
        results: impl IntoIterator<Item = &'a CaseResult>,
        library: &Library,
    ) -> Snapshot {
        let mut entries = self.entries.clone();
        entries.retain(|name, _| library.has(id_of(name)));
        entries.extend(results.into_iter().map(|result| (result.name(), self.entry(result, library))));
        let directives = about.directives.iter().flatten().map(|name| format!("directive {name}"));
        let mut declared: Vec<_> =
            about.supports.iter().cloned().chain(directives).map(|name| brief(name.trim(), 60)).collect();
        declared.sort();
        entries.insert(DECLARES.into(), declared);
        entries.retain(|_, lines| !lines.is_empty());
        Snapshot { entries, weakest: self.weakest }
    }

    fn entry(&self, result: &CaseResult, library: &Library) -> Vec<String> {
        let old = self.entries.get(&result.name()).map_or(&[][..], Vec::as_slice);
        // Whether a slow parser times out depends on the machine and the build.
        let may_time_out = result.cost.is_some_and(|cost| cost.is_borderline || cost.growth > Growth::Linear);
        let timed_out = format!("=> {},", Answer::TimedOut);
        if may_time_out && result.misses.is_empty() && old.iter().skip(1).all(|line| line.contains(&timed_out)) {
            return old.into();
        }
        let mut misses: Vec<_> = result.misses.iter().collect();
        misses.sort_by_key(|miss| miss.level);
        let is_unasked = |line: &&String| {
            Level::ALL.iter().any(|level| {
                *level > self.weakest && line.rsplit('[').next().is_some_and(|end| end.starts_with(&level.to_string()))
            })
        };
        let answers: Vec<_> =
            misses.into_iter().map(line).chain(old.iter().skip(1).filter(is_unasked).cloned()).collect();
        let input = match (&result.example, library.get(&result.id)) {
            _ if answers.is_empty() => return answers,
            (Some(example), _) => example.robots.one_line(),
            (None, Some(case)) => case.input.describe().join("; "),
            (None, None) => return old.into(),
        };
        let input = if input.trim().is_empty() { "(empty)".into() } else { brief(input.trim(), WIDEST_INPUT) };
        [vec![input], answers].concat()
    }

    /// How `result` stands.
    pub fn standing(&self, result: &CaseResult, library: &Library) -> Standing {
        let (old, new) = (self.entries.get(&result.name()).cloned().unwrap_or_default(), self.entry(result, library));
        match (old == new, result.failures().next()) {
            (true, None) => Standing::Fine,
            (true, Some(_)) => Standing::Known,
            (false, Some(_)) if old.is_empty() => Standing::NewFailure { is_new_case: false },
            (false, _) => Standing::OtherThanSnapshot { old, new },
        }
    }

    /// The ids of the cases that it lists as failing.
    pub fn failing_ids(&self) -> impl Iterator<Item = &str> {
        let failing =
            self.entries.iter().filter(|(_, lines)| lines.iter().skip(1).any(|line| line.starts_with("FAIL ")));
        failing.map(|(name, _)| id_of(name))
    }

    /// The entries in which `new` differs, with `-` and `+` before the lines that do.
    pub fn diff(&self, new: &Snapshot) -> String {
        let names: std::collections::BTreeSet<_> = self.entries.keys().chain(new.entries.keys()).collect();
        let entry = |name: &String| {
            let [old, new] = [self, new].map(|side| side.entries.get(name).cloned().unwrap_or_default());
            (old != new).then(|| format!("{name}\n{}", crate::notation::diff(&old, &new)))
        };
        names.into_iter().filter_map(entry).collect()
    }
}

fn id_of(name: &str) -> &str {
    name.rsplit("::").next().unwrap_or(name)
}

fn line(miss: &Miss) -> String {
    let clause = miss.clause.iter().map(|clause| format!(", {clause}")).collect::<String>();
    format!(
        "{} {}, not {} [{}{clause}]",
        if miss.fails { "FAIL" } else { "chose" },
        miss.pin(),
        miss.expected,
        miss.level
    )
}

impl std::fmt::Display for Snapshot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.entries
            .iter()
            .try_for_each(|(name, lines)| writeln!(f, "{name}\n{INDENT}{}", lines.join(&format!("\n{INDENT}"))))
    }
}
