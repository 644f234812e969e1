//! Turns what a campaign sees into a survey, and keeps a file's name only if it is to be listed.

use crate::figures::RowKey;
use crate::{ParserSurvey, Sources, Survey, Totals};
use robots_differential::findings::Kind;
use robots_differential::{Examiner, Heading, Hit, Ledger, Review, Sighting};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One file behind one row of one parser.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Listed {
    /// The parser's name.
    pub parser: String,
    /// The row's kind.
    pub kind: Kind,
    /// The row's id.
    pub id: String,
    /// The file, and one answer that differs.
    #[serde(flatten)]
    pub sighting: Sighting,
}

/// The figures that can be listed besides those of rows.
const TOTALS: [&str; 4] = ["all", "wrong", "unusual", "open"];

/// Counts the files of a campaign.
#[derive(Default)]
pub struct Counter {
    figure: Option<String>,
    /// By parser, how many files showed each set of headings. Several headings may turn out to be one
    /// fault, and a file must then count once.
    files: BTreeMap<(usize, Vec<(Heading, bool)>), u64>,
    kept: Vec<(usize, Heading, Sighting)>,
}

impl Counter {
    /// One that lists the files behind `figure`: `all`, `wrong`, `unusual`, `open`, or the id of a row.
    pub fn listing(figure: Option<String>) -> Counter {
        Counter { figure, ..Counter::default() }
    }

    /// Takes the files that `ledger` has gathered since the last call.
    pub fn take(&mut self, ledger: &mut Ledger) {
        for (parser, tally) in ledger.tallies.iter_mut().enumerate() {
            for file in std::mem::take(&mut tally.files) {
                let shown = file.iter().map(|(heading, sighting)| (heading.clone(), sighting.unusual)).collect();
                *self.files.entry((parser, shown)).or_default() += 1;
                let is_wrong = file.iter().any(|(heading, sighting)| heading.is_fault() && !sighting.unusual);
                let is_wanted = |(heading, sighting): &(Heading, Sighting)| match self.figure.as_deref() {
                    None => false,
                    Some("wrong") => heading.is_fault() && !sighting.unusual,
                    Some("unusual") => heading.is_fault() && !is_wrong,
                    Some("open") => !heading.is_fault() && !sighting.unusual,
                    // A new fault gets its id only at the end.
                    Some(_) => true,
                };
                let wanted = file.into_iter().filter(is_wanted);
                self.kept.extend(wanted.map(|(heading, sighting)| (parser, heading, sighting)));
            }
        }
    }

    /// The figures of the run that read `sources`.
    pub fn survey(
        mut self,
        ledger: &mut Ledger,
        examiners: &mut [Examiner],
        reviews: &[Review],
        sources: Sources,
        complete: bool,
    ) -> Survey {
        self.take(ledger);
        let (mut parsers, mut keys) = (Vec::new(), BTreeMap::new());
        for (place, (examiner, tally)) in examiners.iter_mut().zip(&ledger.tallies).enumerate() {
            let mut parser = ParserSurvey {
                name: examiner.about().name.clone(),
                version: examiner.about().version.clone(),
                compared: tally.compared,
                files_affected: tally.inputs_affected,
                totals: Some(Totals::default()),
                disagreements: tally.unshrunk,
                unexplained: tally.unshrunk,
                causes: Vec::new(),
            };
            for (heading, hit) in tally.hits.iter().filter(|(_, hit)| hit.differences > 0) {
                let key = row_key(examiner, &reviews[place], heading, hit);
                parser.count_answers(&key, hit.differences, hit.sighting.clone());
                keys.insert((place, heading), key);
            }
            parsers.push(parser);
        }
        for ((place, shown), files) in &self.files {
            let shown = shown.iter().map(|(heading, is_unusual)| (keys[&(*place, heading)].clone(), *is_unusual));
            parsers[*place].count_files(shown.collect(), *files);
        }
        let listed = self.figure.as_deref().map(|figure| {
            let entry = |(place, heading, sighting): (usize, Heading, Sighting)| {
                let (id, kind, _) = keys[&(place, &heading)].clone();
                Listed { parser: parsers[place].name.clone(), kind, id, sighting }
            };
            self.kept.into_iter().map(entry).filter(|one| TOTALS.contains(&figure) || one.id == figure).collect()
        });
        Survey { figure: self.figure, listed, ..Survey::of(sources, ledger.inputs, parsers, complete) }.totalled()
    }
}

fn row_key(examiner: &mut Examiner, review: &Review, heading: &Heading, hit: &Hit) -> RowKey {
    match heading {
        Heading::Cause(id) => (id.clone(), Kind::Fault, true),
        Heading::Choice(id) => (id.clone(), Kind::Open, true),
        Heading::Open(clause) => (clause.clone(), Kind::Open, false),
        _ => match examiner.known_as(heading).unwrap_or_default() {
            Some(finding) => (finding, Kind::Fault, true),
            None => (hit.witness.iter().map(|(_, witness)| review.fault_id(witness)).collect(), Kind::Fault, false),
        },
    }
}
