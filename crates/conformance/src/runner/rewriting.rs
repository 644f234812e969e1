//! Runs a variant: rewrites each case that the parser passes, and reports the smallest that then
//! fails.

use super::Runner;
use super::asking::answers;
use super::marking::mark;
use crate::cases::{Case, Check, Library};
use crate::files::fingerprint;
use crate::notation::Text;
use crate::protocol::DEFAULT_AGENT;
use crate::results::{BELOW_LEVEL, CaseResult, Example, Miss, Status};
use crate::variants::{TOPIC, Variant};
use crate::{Answer, Feature, Level, Result};
use std::collections::BTreeMap;

/// An eighth of all fingerprints, which are in hex.
const SAMPLE_BELOW: &str = "2";

/// A rewritten case that fails, with the checks that it passed as written.
struct Broken {
    case: Case,
    result: CaseResult,
    bytes: Vec<u8>,
}

impl Runner {
    pub(super) fn run_variant(&mut self, library: &Library, variant: &Variant) -> Result<CaseResult> {
        let mut result = CaseResult {
            id: variant.id.into(),
            topic: TOPIC.into(),
            status: Status::Skipped,
            judged: BTreeMap::new(),
            skipped: Vec::new(),
            misses: Vec::new(),
            example: None,
            cost: None,
        };
        if variant.level() > self.weakest {
            return Ok(CaseResult { skipped: vec![(0, BELOW_LEVEL.into())], ..result });
        }
        let (mut was_tried, mut broken) = (false, Vec::new());
        let suits = variant.suits(self.about());
        // Each file costs such a parser a server and several requests. The sample is the same in every run.
        let is_served = self.about().is_served();
        let is_sampled =
            |case: &Case| fingerprint(format!("{} {}", variant.id, case.id).as_bytes()).as_str() < SAMPLE_BELOW;
        for case in library.cases().iter().filter(|case| suits && !case.cost && (!is_served || is_sampled(case))) {
            let Some(bytes) = variant.rewrite(&case.input) else { continue };
            let input = case.input.rewritten(Text::from_bytes(&bytes));
            let mut checks = self.passed_checks(case)?;
            // Each other agent would cost a crawl.
            checks.retain(|check| check.agent == DEFAULT_AGENT || !self.about().has(Feature::Crawler));
            was_tried |= !checks.is_empty();
            let got = answers(&mut self.adapter, &input, &checks.iter().collect::<Vec<_>>())?;
            let case = Case { input, checks, clause: Some(variant.clause()), ..case.clone() };
            let result = mark(&case, got.into_iter().map(Ok).collect(), &self.adapter);
            broken.extend((result.status == Status::Failed).then_some(Broken { case, result, bytes }));
        }
        if !was_tried {
            return Ok(CaseResult {
                skipped: vec![(0, "no case could be rewritten for this parser".into())],
                ..result
            });
        }
        result.judged.insert(variant.level(), 1);
        let of = broken.len();
        // A user's own case comes last, so that the pinned answer is the same with and without it.
        let plainness = |Broken { case, bytes, .. }: &Broken| {
            (library.is_own(&case.id), case.level, case.checks[0].url.is_none(), bytes.len())
        };
        let Some(Broken { case, result: mut example, bytes }) = broken.into_iter().min_by_key(plainness) else {
            return Ok(CaseResult { status: Status::Passed, ..result });
        };
        example.misses = example.failures().take(1).cloned().collect();
        let original =
            |miss: &Miss| library.get(&case.id)?.checks.iter().position(|check| check.question() == miss.question);
        let as_variant = |miss: Miss| Miss { level: variant.level(), check: original(&miss).unwrap_or(0), ..miss };
        result.misses = example.misses.into_iter().map(as_variant).collect();
        result.example = Some(Example { case: case.id, robots: Text::from_bytes(&bytes), of });
        Ok(CaseResult { status: Status::Failed, ..result })
    }

    /// The settled checks that the parser passes as written, as only those say anything about a
    /// rewrite. The chosen level plays no part, or a variant's result would depend on it.
    fn passed_checks(&mut self, case: &Case) -> Result<Vec<Check>> {
        if !self.passed.contains_key(&case.id) {
            let asked = self.ask_case(case, Level::Convention)?;
            self.note_passes(case, &mark(case, asked, &self.adapter));
        }
        // A variant counts towards a clause of the RFC, which declaring Request-rate must not put at risk.
        let counts = |check: &&Check| check.level != Level::Open && !matches!(check.expected, Answer::Rate(_));
        Ok(self.passed[&case.id].iter().map(|&index| &case.checks[index]).filter(counts).cloned().collect())
    }

    /// Remembers which checks passed, if `result` covers all that a variant would ask.
    pub(super) fn note_passes(&mut self, case: &Case, result: &CaseResult) {
        let is_left_out =
            |(index, why): &(usize, String)| why == BELOW_LEVEL && case.checks[*index].level != Level::Open;
        if !result.skipped.iter().any(is_left_out) {
            let is_clean = |index: &usize| {
                result.misses.iter().all(|miss| miss.check != *index)
                    && result.skipped.iter().all(|(check, _)| check != index)
            };
            self.passed.insert(case.id.clone(), (0..case.checks.len()).filter(is_clean).collect());
        }
    }
}
