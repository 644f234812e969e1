//! Decides whether a survey is green, be it one run or a sum of several.

use crate::Survey;
use crate::sources::no_files;
use robots_conformance::notation::brief;
use robots_conformance::show::count;
use robots_conformance::{Error, Result};
use std::collections::{BTreeMap, BTreeSet};

const MOST_SHARDS_NAMED: usize = 10;
const MOST_SITES_NAMED: usize = 5;

impl Survey {
    /// `Ok` if the survey is green, and else an error that gives every reason why it is not.
    pub fn verdict(&self) -> Result<()> {
        let mut reasons = Vec::new();
        if self.has_new_fault() {
            reasons.push(match self.baseline {
                Some(_) => "the parser is wrong where its baseline is not; `--list wrong` shows where".into(),
                None => "a fault has neither a cause nor a known finding".into(),
            });
        }
        let problems = self.passed_over.problems.len() + self.passed_over.more_problems as usize;
        if problems > 0 {
            reasons.push(format!("not all of the input was surveyed; see the {} above", count(problems, "problem")));
        }
        if !self.complete {
            reasons.push("it is incomplete".into());
            reasons.extend(self.missing_shards());
        }
        if self.found_no_files() && reasons.is_empty() && self.passed_over.lost() == 0 {
            return Err(match self.passed_over.other_sites {
                0 => no_files(),
                _ => Error::Setup(
                    "no file is of a site in the list of URLs; name each file after its host, or list paths".into(),
                ),
            });
        }
        reasons.extend(self.shortfalls());
        if reasons.is_empty() {
            Ok(())
        } else {
            Err(Error::Broken(format!("the survey fails: {}", reasons.join("; "))))
        }
    }

    /// One line for each problem, and for each doubt that the figures alone would hide.
    pub fn warnings(&self) -> Vec<String> {
        let counts = &self.passed_over;
        let unasked: Vec<_> = self.unasked_sites.iter().take(MOST_SITES_NAMED).map(|site| brief(site, 100)).collect();
        let doubts = [
            (
                !unasked.is_empty() && self.missing_shards().is_empty(),
                format!(
                    "the list's URLs on {} were not asked, since no file is of that host: {}",
                    count(self.unasked_sites.len(), "site"),
                    unasked.join(", ")
                ),
            ),
            (counts.more_problems > 0, format!("{} more problems are not listed", counts.more_problems)),
            (counts.lost() > 0 && !self.has_lost_too_many(), self.loss()),
            (
                counts.not_text > 0,
                format!(
                    "not text, and parsed all the same: {} of {} files; if they are packed, unpack them first",
                    counts.not_text, self.files
                ),
            ),
            (
                self.shards.iter().any(|part| part.input.is_none()),
                "shards saved by release 0.1.0 do not record their input, so it is assumed to be the same".into(),
            ),
        ];
        let doubts = doubts.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt));
        counts.problems.iter().map(|problem| brief(problem, 1000)).chain(doubts).collect()
    }

    /// The ways in which too little was compared.
    pub(crate) fn shortfalls(&self) -> Vec<String> {
        let idle = self.parsers.iter().filter(|parser| self.files > 0 && parser.compared == 0).map(|parser| {
            format!("no answer of {} was compared, so this survey shows nothing of it", brief(&parser.name, 100))
        });
        let others = [
            self.parsers.is_empty().then(|| "no parser was asked".to_owned()),
            self.found_no_files().then(|| "found no robots.txt to survey".to_owned()),
            self.has_lost_too_many().then(|| self.loss()),
        ];
        idle.chain(others.into_iter().flatten()).collect()
    }

    /// A single shard may be empty; a whole input may not.
    fn found_no_files(&self) -> bool {
        self.files == 0 && self.missing_shards().is_empty()
    }

    /// Every large crawl has a few bad records, which must not keep it red for good.
    fn has_lost_too_many(&self) -> bool {
        self.passed_over.lost() > (self.files / 100).max(10).min(self.files)
    }

    fn loss(&self) -> String {
        let lost = self.passed_over.lost();
        format!("{lost} of {} files and records could not be parsed, being damaged or too large", lost + self.files)
    }

    /// Whether some run that these figures come from did not reach its end.
    pub fn was_cut_short(&self) -> bool {
        self.shards.iter().any(|part| !part.finished.unwrap_or(self.complete))
    }

    /// A sentence for each input of which these figures lack a shard.
    pub fn missing_shards(&self) -> Vec<String> {
        let mut inputs = BTreeMap::<_, BTreeSet<usize>>::new();
        for part in &self.shards {
            inputs.entry((part.input.as_deref(), part.shard.count)).or_default().insert(part.shard.index);
        }
        let describe = |(&(input, count), present): (&(Option<&str>, usize), &BTreeSet<usize>)| {
            let mut missing = (1..=count).filter(|index| !present.contains(index));
            let named: Vec<_> =
                missing.by_ref().take(MOST_SHARDS_NAMED).map(|index| format!("{index}/{count}")).collect();
            let more = if missing.next().is_some() { " and more" } else { "" };
            let of = match inputs.len() {
                1 => String::new(),
                all => format!(" of one of {all} different inputs ({})", brief(input.unwrap_or("saved by 0.1.0"), 40)),
            };
            format!("{} of {count} shards{of}, without {}{more}", present.len(), named.join(", "))
        };
        let partial = inputs.iter().filter(|((_, count), present)| present.len() < *count);
        partial.map(|input| format!("the figures cover {}", describe(input))).collect()
    }
}
