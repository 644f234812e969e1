//! One parser's figures, in the form that is saved and merged.

use robots_differential::Sighting;
use robots_differential::findings::Kind;
use serde::{Deserialize, Serialize};

/// One parser's figures. It is held against the reference, or else against the survey's baseline.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ParserSurvey {
    /// The parser's name.
    pub name: String,
    /// Its version.
    pub version: String,
    /// Answers compared.
    pub compared: u64,
    /// Files with any disagreement.
    pub files_affected: u64,
    /// Those files, by what they show. Release 0.1.0 saved none.
    #[serde(default)]
    pub totals: Option<Totals>,
    /// Answers that differ.
    pub disagreements: u64,
    /// Those of them that neither a cause nor a known finding accounts for.
    pub unexplained: u64,
    /// The disagreements by cause, the most widespread first.
    pub causes: Vec<Row>,
}

/// Counts of files.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Totals {
    /// Those with a wrong answer on a URL in a usual spelling.
    pub wrong: u64,
    /// Those with wrong answers on unusual spellings alone.
    pub unusual: u64,
    /// Those with another choice on an open question, on a usual spelling.
    pub open: u64,
}

/// The disagreements that are put down to one thing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Row {
    /// The id of a cause, of a finding, of a new fault, or of the open clause on which they depend.
    pub id: String,
    /// Whether the parser is at fault, its baseline, or neither.
    pub kind: Kind,
    /// Whether `id` is a cause or a known finding.
    pub explained: bool,
    /// Files affected.
    pub files: u64,
    /// Those that are affected on a URL in a usual spelling. Release 0.1.0 saved none.
    #[serde(default)]
    pub usual_files: Option<u64>,
    /// Answers that differ.
    pub disagreements: u64,
    /// The smallest of those files, on a usual spelling if there is one.
    pub example: Option<Sighting>,
}

/// What names a [`Row`]: its id, its kind, and whether it is explained.
pub(crate) type RowKey = (String, Kind, bool);

impl ParserSurvey {
    pub(crate) fn add(&mut self, other: ParserSurvey) {
        self.compared += other.compared;
        self.files_affected += other.files_affected;
        self.disagreements += other.disagreements;
        self.unexplained += other.unexplained;
        self.totals = self.totals.zip(other.totals).map(|(a, b)| Totals {
            wrong: a.wrong + b.wrong,
            unusual: a.unusual + b.unusual,
            open: a.open + b.open,
        });
        for new in other.causes {
            let row = self.row(&(new.id, new.kind, new.explained));
            row.files += new.files;
            row.usual_files = row.usual_files.zip(new.usual_files).map(|(a, b)| a + b);
            row.add_answers(new.disagreements, new.example);
        }
        if self.totals.is_none() {
            self.causes.iter_mut().for_each(|row| row.usual_files = None);
        }
    }

    /// Counts `answers` that differ.
    pub(crate) fn count_answers(&mut self, key: &RowKey, answers: u64, example: Option<Sighting>) {
        self.disagreements += answers;
        self.unexplained += if key.2 { 0 } else { answers };
        self.row(key).add_answers(answers, example);
    }

    /// Counts `files` that each showed these rows, with whether the spelling was unusual.
    pub(crate) fn count_files(&mut self, mut shown: Vec<(RowKey, bool)>, files: u64) {
        shown.sort();
        shown.dedup_by(|later, first| later.0 == first.0);
        let has = |kind, is_unusual| shown.iter().any(|(key, spelling)| (key.1, *spelling) == (kind, is_unusual));
        let totals = self.totals.get_or_insert_default();
        totals.wrong += files * u64::from(has(Kind::Fault, false));
        totals.unusual += files * u64::from(has(Kind::Fault, true) && !has(Kind::Fault, false));
        totals.open += files * u64::from(has(Kind::Open, false));
        for (key, is_unusual) in &shown {
            let row = self.row(key);
            row.files += files;
            *row.usual_files.get_or_insert(0) += files * u64::from(!is_unusual);
        }
    }

    fn row(&mut self, (id, kind, explained): &RowKey) -> &mut Row {
        let is_it = |row: &Row| (&row.id, &row.kind, &row.explained) == (id, kind, explained);
        let place = self.causes.iter().position(is_it).unwrap_or(self.causes.len());
        if place == self.causes.len() {
            let (id, kind, explained) = (id.clone(), *kind, *explained);
            self.causes.push(Row { id, kind, explained, usual_files: Some(0), ..Row::default() });
        }
        &mut self.causes[place]
    }
}

impl Row {
    /// The files that are affected on usual spellings or, if that was not saved, on any.
    pub fn headline(&self) -> u64 {
        self.usual_files.unwrap_or(self.files)
    }

    /// The other files.
    pub fn unusual_files(&self) -> u64 {
        self.files.saturating_sub(self.headline())
    }

    fn add_answers(&mut self, answers: u64, example: Option<Sighting>) {
        self.disagreements += answers;
        self.example = self.example.take().into_iter().chain(example).min();
    }
}
