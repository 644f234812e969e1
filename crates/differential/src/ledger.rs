//! Counts what a run saw. Ledgers add up to the same whole in any order, so threads and shards need
//! no order either.

use crate::{Signature, Witness};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a difference is put down to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Key {
    /// The cause with this id.
    Cause(String),
    /// No cause, on an input that depends on the open clause with this id.
    Open(String),
    /// No cause, where the answer is settled.
    Fault(Signature),
}

/// Where in a real file a difference showed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Example {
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

/// All the differences under one [`Key`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hit {
    /// How many answers differed.
    pub differences: u64,
    /// In how many inputs.
    pub inputs: u64,
    /// A shrunken input, where no cause has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub witness: Option<Witness>,
    /// Witnesses of a lower rank win, and then smaller ones.
    #[serde(default)]
    pub(crate) rank: u64,
    /// The smallest named file that showed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub example: Option<Example>,
}

impl Hit {
    pub(crate) fn add(&mut self, other: Hit) {
        self.differences += other.differences;
        self.inputs += other.inputs;
        self.example = self.example.take().into_iter().chain(other.example).min();
        let is_better =
            |new: &Witness| self.witness.as_ref().is_none_or(|old| (other.rank, new.size()) < (self.rank, old.size()));
        if other.witness.as_ref().is_some_and(is_better) {
            (self.witness, self.rank) = (other.witness, other.rank);
        }
    }
}

/// What one parser did.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// Answers compared with the reference's.
    pub compared: u64,
    /// Requests that it could not express, or that were withheld for a known hang.
    pub skipped: u64,
    /// Differences that no cause explains and that were not shrunk, for want of time.
    pub unexamined: u64,
    /// Inputs with any difference.
    pub inputs_affected: u64,
    /// The rest, by what they are put down to.
    #[serde(with = "pairs")]
    pub hits: BTreeMap<Key, Hit>,
}

/// What a run saw.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    /// Inputs examined.
    pub inputs: u64,
    /// Each parser's tally, by name.
    pub parsers: BTreeMap<String, Tally>,
    /// Nanoseconds spent waiting for parsers, and in all, summed over threads.
    #[serde(default)]
    pub nanoseconds: [u64; 2],
}

impl Tally {
    pub(crate) fn witnessed(&self) -> Vec<Key> {
        self.hits.iter().filter(|(_, hit)| hit.witness.is_some()).map(|(key, _)| key.clone()).collect()
    }

    pub(crate) fn add(&mut self, other: Tally) {
        self.compared += other.compared;
        self.skipped += other.skipped;
        self.unexamined += other.unexamined;
        self.inputs_affected += other.inputs_affected;
        other.hits.into_iter().for_each(|(key, hit)| self.hits.entry(key).or_default().add(hit));
    }
}

impl Ledger {
    /// Adds what another thread or shard saw.
    pub fn add(&mut self, other: Ledger) {
        self.inputs += other.inputs;
        self.nanoseconds = [0, 1].map(|part| self.nanoseconds[part] + other.nanoseconds[part]);
        other.parsers.into_iter().for_each(|(name, tally)| self.parsers.entry(name).or_default().add(tally));
    }

    /// Answers compared, over all parsers.
    pub fn compared(&self) -> u64 {
        self.parsers.values().map(|tally| tally.compared).sum()
    }

    /// The share of the time that was not spent waiting for a parser.
    pub fn own_share(&self) -> f64 {
        1.0 - self.nanoseconds[0] as f64 / self.nanoseconds[1].max(1) as f64
    }
}

/// A map as a list of pairs, since JSON keys must be strings.
mod pairs {
    use super::{BTreeMap, Deserialize, Hit, Key};

    pub fn serialize<S: serde::Serializer>(map: &BTreeMap<Key, Hit>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(map)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<Key, Hit>, D::Error> {
        Vec::deserialize(deserializer).map(BTreeMap::from_iter)
    }
}
