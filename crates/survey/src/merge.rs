//! Adds up saved surveys, and refuses those that would count a file twice.

use crate::{Part, Shard, Survey};
use robots_conformance::notation::brief;
use robots_conformance::{Error, Result};
use siphasher::sip::SipHasher13;
use std::collections::BTreeSet;
use std::path::Path;

impl Survey {
    /// The sum of the surveys saved at `paths`, which must be of the same parsers. It is complete
    /// only if it has every shard of each input.
    pub fn merged(paths: &[impl AsRef<Path>]) -> Result<Survey> {
        let mut sum: Option<Survey> = None;
        for path in paths {
            let name = brief(&path.as_ref().to_string_lossy(), 300);
            let refuse = |why| Error::Setup(format!("{name} {why}"));
            let mut survey = Survey::open(path.as_ref())?;
            survey.identify_parts();
            let earlier = sum.as_ref().map_or(&[][..], |sum| &sum.shards);
            check_parts(earlier, &survey.shards).map_err(refuse)?;
            // A sum would hide these, and what was red must stay so.
            for shortfall in survey.shortfalls() {
                survey.passed_over.problem(&name, shortfall);
            }
            match &mut sum {
                Some(sum) => sum.add(survey).map_err(refuse)?,
                None => sum = Some(survey),
            }
        }
        let mut sum = sum.ok_or_else(|| Error::Setup("give at least one saved survey".into()))?.totalled();
        sum.complete = sum.missing_shards().is_empty() && !sum.was_cut_short();
        Ok(sum)
    }

    /// Fills in what release 0.1.0 did not save. A whole survey of that release is known by its
    /// figures, which a copy shares.
    fn identify_parts(&mut self) {
        let figures = SipHasher13::new().hash(&serde_json::to_vec(self).unwrap_or_default());
        for (place, part) in self.shards.iter_mut().enumerate() {
            part.finished.get_or_insert(self.complete);
            if part.shard.count == 1 {
                part.input.get_or_insert_with(|| format!("figures-{figures:016x}-{place}"));
            }
        }
    }

    fn add(&mut self, other: Survey) -> Result<(), String> {
        let labels = |survey: &Survey| {
            survey.parsers.iter().map(|parser| (parser.name.clone(), parser.version.clone())).collect::<BTreeSet<_>>()
        };
        if labels(self) != labels(&other) {
            return Err("is a survey of other parsers or versions; run every shard with the same ones".into());
        }
        let baseline = |survey: &Survey| survey.baseline.as_ref().map(|one| (one.name.clone(), one.version.clone()));
        if (baseline(self), &self.asked, &self.figure) != (baseline(&other), &other.asked, &other.figure) {
            return Err("has another --baseline, --agent, --urls or --list; run every shard with the same ones".into());
        }
        self.files += other.files;
        self.sources.extend(other.sources);
        self.shards.extend(other.shards);
        self.passed_over.add(other.passed_over);
        self.unasked_sites.retain(|site| other.unasked_sites.contains(site));
        for more in other.parsers {
            if let Some(parser) = self.parsers.iter_mut().find(|parser| parser.name == more.name) {
                parser.add(more);
            }
        }
        if let Some((own, more)) = self.baseline.as_mut().zip(other.baseline) {
            own.both_failed += more.both_failed;
        }
        append(&mut self.listed, other.listed);
        append(&mut self.changes, other.changes);
        append(&mut self.unanswered, other.unanswered);
        Ok(())
    }
}

fn append<T>(list: &mut Option<Vec<T>>, more: Option<Vec<T>>) {
    if let Some(more) = more {
        list.get_or_insert_default().extend(more);
    }
}

/// Why `new` cannot be added to `earlier`, if it cannot.
fn check_parts(earlier: &[Part], new: &[Part]) -> Result<(), String> {
    if new.is_empty() || new.iter().any(|part| !(1..=part.shard.count).contains(&part.shard.index)) {
        return Err("does not say which shards it covers; give a file saved by `survey --format json`".into());
    }
    for (place, part) in new.iter().enumerate() {
        let Shard { index, count } = part.shard;
        for other in earlier.iter().chain(&new[..place]).filter(|other| other.input == part.input) {
            if other.shard == part.shard {
                return Err(format!(
                    "holds shard {index}/{count} of files for which that is merged already; give each survey once"
                ));
            } else if other.shard.count != count {
                return Err(format!(
                    "holds shard {index}/{count}, which overlaps shard {}/{}; run every shard with the same N",
                    other.shard.index, other.shard.count
                ));
            }
        }
    }
    Ok(())
}
