//! Counts what a run saw. Tallies add up to the same whole in any order, so threads need no order either.

use crate::findings::Witness;
use robots_conformance::{About, Error, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;

/// What a difference is put down to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Heading {
    /// A wrong settled answer that the cause with this id reproduces.
    Cause(String),
    /// Any other fault, by the identity of the witness to which it shrinks.
    Fault(u64),
    /// A wrong answer that did not come again, neither alone nor after the same request.
    Unsteady,
    /// A fault of the baseline alone, by the identity of its witness.
    Mended(u64),
    /// Another answer to an open question, which the cause with this id reproduces.
    Choice(String),
    /// Any other answer to the open question with this id.
    Open(String),
}

impl Heading {
    /// Whether it fails a run, unless it is accepted.
    pub fn is_fault(&self) -> bool {
        matches!(self, Heading::Cause(_) | Heading::Fault(_) | Heading::Unsteady)
    }
}

/// Where in a real file a difference showed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sighting {
    /// Whether the URL is spelt as no site or crawler would. It comes first, so that any other is a better example.
    #[serde(default)]
    pub unusual: bool,
    /// The file's size.
    pub bytes: usize,
    /// Its path or URL.
    pub file: String,
    /// The agent and the question.
    pub asked: String,
    /// The reference's answer.
    pub expected: String,
    /// The parser's.
    pub got: String,
}

/// All the differences under one [`Heading`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hit {
    /// How many answers differed.
    pub differences: u64,
    /// In how many inputs.
    pub inputs: u64,
    /// The smallest input that showed it, and whether that has yet to be shrunk.
    pub witness: Option<(bool, Witness)>,
    /// The smallest named file that showed it.
    pub sighting: Option<Sighting>,
}

impl Hit {
    fn add(&mut self, other: Hit) {
        self.differences += other.differences;
        self.inputs += other.inputs;
        self.sighting = self.sighting.take().into_iter().chain(other.sighting).min();
        self.witness = match (self.witness.take(), other.witness) {
            (Some(a), Some(b)) => Some(std::cmp::min_by(a, b, |(a_is_raw, a), (b_is_raw, b)| {
                (a_is_raw, a.size()).cmp(&(b_is_raw, b.size())).then_with(|| a.identity().cmp(&b.identity()))
            })),
            (a, b) => a.or(b),
        };
    }
}

/// What one parser did.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// Answers compared.
    pub compared: u64,
    /// Requests that were withheld or given up on, as they are slow in a way that is known.
    pub skipped: u64,
    /// Requests that neither the parser nor its baseline answered.
    pub unanswered: u64,
    /// Faults that were not shrunk, since the run was red already.
    pub unshrunk: u64,
    /// Inputs with any difference.
    pub inputs_affected: u64,
    /// The rest, by what they are put down to.
    #[serde(with = "pairs")]
    pub hits: BTreeMap<Heading, Hit>,
    /// For each real file with a difference, what it showed. A survey takes these as they come.
    pub files: Vec<Vec<(Heading, Sighting)>>,
    /// The time spent waiting for the parser.
    pub waited: Duration,
}

impl Tally {
    /// Why a green run would mean nothing, if so.
    pub fn check_coverage(&self, parser: &About) -> Result<()> {
        let (label, Tally { compared, unanswered, .. }) = (parser.label(), self);
        Err(Error::Broken(match compared {
            _ if unanswered > compared => format!(
                "{label} and its baseline both gave no answer to {unanswered} requests, and only {compared} answers were \
                 compared; run `test` on it to see why"
            ),
            0 => format!("no answer of {label} was compared, so this run shows nothing"),
            _ => return Ok(()),
        }))
    }

    pub(crate) fn add(&mut self, other: Tally) {
        self.compared += other.compared;
        self.skipped += other.skipped;
        self.unanswered += other.unanswered;
        self.unshrunk += other.unshrunk;
        self.inputs_affected += other.inputs_affected;
        self.waited += other.waited;
        self.files.extend(other.files);
        other.hits.into_iter().for_each(|(heading, hit)| self.hit(heading, hit));
    }

    /// Records a fault whose shrinking was cut short.
    pub(crate) fn unfinished(&mut self, witness: Witness) {
        let heading = Heading::Fault(witness.identity());
        self.hit(heading, Hit { differences: 1, witness: Some((false, witness)), ..Hit::default() });
    }

    pub(crate) fn hit(&mut self, heading: Heading, hit: Hit) {
        self.hits.entry(heading).or_default().add(hit);
    }
}

/// What a run saw.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    /// Inputs examined.
    pub inputs: u64,
    /// Each parser's tally, in the campaign's order.
    pub tallies: Vec<Tally>,
    /// The time spent, summed over threads.
    pub spent: Duration,
}

impl Ledger {
    /// Answers compared, over all parsers.
    pub fn compared(&self) -> u64 {
        self.tallies.iter().map(|tally| tally.compared).sum()
    }

    /// The share of the time that was not spent waiting for a parser.
    pub fn own_share(&self) -> f64 {
        let waited: Duration = self.tallies.iter().map(|tally| tally.waited).sum();
        (1.0 - waited.as_secs_f64() / self.spent.as_secs_f64().max(1e-9)).max(0.0)
    }
}

/// A map as a list of pairs, since JSON keys must be strings.
mod pairs {
    use super::{BTreeMap, Deserialize, Heading, Hit};

    pub fn serialize<S: serde::Serializer>(map: &BTreeMap<Heading, Hit>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(map)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<Heading, Hit>, D::Error> {
        Vec::deserialize(deserializer).map(BTreeMap::from_iter)
    }
}
