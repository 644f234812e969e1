//! What is explained: one wrong answer, and what is known of it beforehand.

use crate::Level;
use crate::cases::Clause;
use crate::fault::Sample;
use crate::oracle::Oracle;

/// One wrong answer.
#[derive(Clone, Debug)]
pub struct Failure {
    /// What was asked, with the URLs that came before it in its request.
    pub sample: Sample,
    /// How firmly the answer is settled.
    pub level: Level,
    /// The id of its case, if it has one.
    pub case: Option<String>,
    /// The clause that its case cites.
    pub clause: Option<&'static Clause>,
    /// Whether that is a case on cost, whose hang is not shrunk.
    pub is_on_cost: bool,
}

impl Failure {
    /// A failure of no case, at the level of the clauses that it rests on.
    pub fn of(sample: Sample) -> Failure {
        let level = Oracle::new(&sample.request()).clauses(sample.question())[0].level;
        Failure { sample, level, case: None, clause: None, is_on_cost: false }
    }
}
