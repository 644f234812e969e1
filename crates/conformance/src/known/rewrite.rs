//! Accepts the failures of a run. It removes only what that run showed to be mended, or no longer
//! possible to ask.

use super::{Entry, Fate, Group, HEADER, KnownFailures, is_timeout, timeout_pin};
use crate::Result;
use crate::cases::{Clause, Library};
use crate::causes::Cause;
use crate::files::{fingerprint, to_yaml, update};
use crate::results::{CaseResult, Growth, Miss};
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

impl KnownFailures {
    /// Rewrites the file at `path` to accept `results`, and returns what it then lists. Reasons
    /// stay, and so do the entries of cases and checks that did not run. Several processes may do
    /// so at once.
    pub fn accept(results: &[CaseResult], library: &Library, path: &Path) -> Result<KnownFailures> {
        let mut new = KnownFailures::default();
        update(path, |old| {
            let old = old.as_ref().map(KnownFailures::read).transpose()?.unwrap_or_default();
            new = old.accepting(results, library);
            Ok(format!("{HEADER}\n{}", old.comments.put_into(&to_yaml(&new)?)))
        })?;
        Ok(new)
    }

    fn accepting(&self, results: &[CaseResult], library: &Library) -> KnownFailures {
        let mut listed: BTreeMap<&str, (String, Entry)> =
            self.entries().map(|(group, entry)| (entry.id.as_str(), (group.cause.clone(), entry.clone()))).collect();
        for result in results {
            let (old_heading, old) = listed.remove(result.id.as_str()).unzip();
            let heading = result.failures().next().map(Miss::heading).or(old_heading).unwrap_or_else(|| "hang".into());
            let entry = entry(result, old, library);
            listed.extend((!entry.answers.is_empty()).then_some((result.id.as_str(), (heading, entry))));
        }
        let mut groups = BTreeMap::<String, Group>::new();
        for (id, (heading, mut entry)) in listed {
            let group = groups.entry(heading).or_insert_with_key(|heading| self.empty_group(heading));
            // A case takes its reason along when it moves to another group.
            let old_group = self.entries().find(|(_, old)| old.id == id).map(|(old_group, _)| old_group);
            if let Some(old_group) = old_group.filter(|old| entry.reason.is_empty() && old.reason != group.reason) {
                entry.reason.clone_from(&old_group.reason);
            }
            group.cases.push(entry);
        }
        let (now, mut once): (Vec<_>, _) =
            (library.entries().map(|(_, id)| fingerprint(id.as_bytes())).collect(), HashSet::new());
        let seen = now.iter().map(String::as_str).chain(self.seen.split_whitespace()).filter(|id| once.insert(*id));
        let seen = seen.collect::<Vec<_>>().join(" ");
        KnownFailures { failures: groups.into_values().collect(), seen, ..KnownFailures::default() }
    }

    fn empty_group(&self, heading: &str) -> Group {
        let old = self.failures.iter().find(|group| group.cause == heading);
        let clause = Cause::named(heading).map(|cause| cause.clause).or(Clause::named(heading));
        Group {
            cause: heading.to_owned(),
            link: old.map(|group| group.link.clone()).or(clause.map(|clause| clause.url.clone())).unwrap_or_default(),
            reason: old.map(|group| group.reason.clone()).unwrap_or_default(),
            cases: Vec::new(),
        }
    }
}

fn entry(result: &CaseResult, old: Option<Entry>, library: &Library) -> Entry {
    let old = old.unwrap_or(Entry { id: result.id.clone(), ..Entry::default() });
    let mut answers: Vec<_> = result.failures().map(Miss::pin).collect();
    answers.extend(old.answers.iter().filter(|pin| old.fate(pin, result, library) == Fate::NotTried).cloned());
    // A slower build may time out where this one did not, and the file has to serve both.
    let was_slow = old.answers.iter().any(|pin| is_timeout(pin));
    let is_slow = result
        .cost
        .is_some_and(|cost| cost.too_slow || cost.is_borderline && (was_slow || cost.growth > Growth::Linear));
    if let Some(case) = library.get(&result.id).filter(|_| is_slow) {
        answers.extend(case.checks.iter().map(|check| timeout_pin(&check.question())));
    }
    let mut once = HashSet::new();
    answers.retain(|pin| once.insert(pin.clone()));
    let own_example = result.example.as_ref().map(|example| example.case.clone()).filter(|id| library.is_own(id));
    let absent_example = old.example.clone().filter(|id| !library.has(id) || !result.skipped.is_empty());
    Entry { answers, example: own_example.or(absent_example), ..old }
}
