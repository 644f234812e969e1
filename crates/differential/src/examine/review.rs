//! Gathers one parser's hits into findings, and says which are new.

use super::asking::{Class, Difference, Halt};
use super::faults::UNSTEADY;
use super::investigate::Origin;
use super::{Examiner, lock};
use crate::findings::{Finding, Got, Kind, Witness};
use crate::ledger::{Heading, Hit, Tally};
use robots_conformance::About;
use robots_conformance::fault::Fault;
use robots_conformance::literal::Language;
use robots_conformance::oracle::Oracle;
use robots_conformance::probing::{infer_dialect, without_refuted};
use robots_conformance::shrink::relatives;
use robots_reference::Dialect;
use std::collections::{BTreeSet, HashSet};

/// A smaller witness of an open question is shown as it is, and a larger one is about a limit.
const WORTH_SHRINKING: std::ops::Range<usize> = 100..100_000;
/// With this many witnesses, of which this many showed only once, the next run would find others.
const TOO_FAULTY: [usize; 2] = [20, 5];

/// A finding of one run.
#[derive(Clone, Debug)]
pub struct Reviewed {
    /// The finding.
    pub finding: Finding,
    /// How many answers it accounts for.
    pub hits: u64,
    /// Whether the known failures or the corpus have it.
    pub is_known: bool,
    /// For a new one, the fault behind it. Several causes may share one.
    pub fault: Option<Fault>,
}

impl Reviewed {
    pub(super) fn absorb(&mut self, other: Reviewed) {
        self.hits += other.hits;
        self.finding.witnesses.extend(other.finding.witnesses);
    }

    /// Whether this fails the run.
    pub fn is_new_fault(&self) -> bool {
        !self.is_known && self.finding.kind == Kind::Fault
    }
}

/// What a run says of one parser.
#[derive(Clone, Debug)]
pub struct Review {
    /// The parser.
    pub about: About,
    /// The language of its author.
    pub language: Language,
    /// Its baseline, if it had one.
    pub baseline: Option<About>,
    /// New faults, then known ones, then mended ones, then open choices.
    pub findings: Vec<Reviewed>,
    /// The counts.
    pub tally: Tally,
    /// The ids of accepted findings that no longer show.
    pub no_longer_shown: BTreeSet<String>,
    /// Whether its faults take so many forms that accepting them all is hopeless.
    pub is_too_faulty: bool,
}

impl Review {
    /// The id of the fault that a new `witness` shows, or else its own name.
    pub fn fault_id(&self, witness: &Witness) -> String {
        let has_it = |one: &&Reviewed| one.finding.witnesses.iter().any(|own| own.identity() == witness.identity());
        self.findings
            .iter()
            .filter(has_it)
            .find_map(|one| one.fault.as_ref())
            .map_or_else(|| witness.name(), |fault| fault.id.clone())
    }

    /// The findings that fail the run.
    pub fn new_faults(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|reviewed| reviewed.is_new_fault()).map(|reviewed| &reviewed.finding)
    }
}

impl Examiner {
    /// The findings in `tally`. A parser that can no longer be asked costs only their polish.
    pub fn review(&mut self, mut tally: Tally) -> Review {
        let about = self.about().clone();
        let time_to_explain = self.clock.time_to_explain();
        self.clock = self.clock.for_extras();
        self.widen(&mut tally);
        let mut dialects = None;
        let mut singles = Vec::new();
        for (heading, hit) in &tally.hits {
            let Some((is_raw, mut witness)) = hit.witness.clone() else { continue };
            let known_as = self.known_as(heading).unwrap_or_default();
            if is_raw
                && known_as.is_none()
                && (if heading.is_fault() { 0 } else { WORTH_SHRINKING.start }..WORTH_SHRINKING.end)
                    .contains(&witness.size())
            {
                let _ = self.shrink_again(&mut witness);
            }
            let (kind, cause, question) = match heading {
                Heading::Cause(id) => (Kind::Fault, Some(id.clone()), None),
                Heading::Fault(_) => (Kind::Fault, self.cause_of_change(&witness, 0, &mut dialects), None),
                Heading::Mended(_) => (Kind::Mended, self.cause_of_change(&witness, 1, &mut dialects), None),
                Heading::Unsteady => (Kind::Fault, None, None),
                Heading::Choice(id) => (Kind::Open, Some(id.clone()), None),
                Heading::Open(clause) => (Kind::Open, None, Some(clause.clone())),
            };
            let name = known_as
                .clone()
                .or(cause.clone())
                .or(question.clone())
                .or((*heading == Heading::Unsteady).then(|| UNSTEADY.into()));
            let (parser, parser_version) = (about.name.clone(), about.version.clone());
            let id = name.unwrap_or_else(|| witness.name());
            let finding = Finding {
                id,
                parser,
                parser_version,
                kind,
                cause,
                question,
                exact: true,
                witnesses: vec![witness],
                ..Finding::default()
            };
            singles.push(Reviewed { finding, hits: hit.differences, is_known: known_as.is_some(), fault: None });
        }
        singles.sort_by_cached_key(|Reviewed { finding, .. }| (finding.witness().size(), finding.witness().name()));
        let mut findings: Vec<Reviewed> = Vec::new();
        for single in singles {
            let name = |one: &Reviewed| (one.finding.kind, one.is_known, one.finding.id.clone());
            match findings.iter_mut().find(|other| name(other) == name(&single)) {
                Some(other) => other.absorb(single),
                None => findings.push(single),
            }
        }
        findings.sort_by_cached_key(|one| (one.finding.clause().level, one.finding.id.clone()));
        let deadline = std::time::Instant::now() + time_to_explain;
        let mut findings =
            [Kind::Fault, Kind::Mended].into_iter().fold(findings, |all, kind| self.explain(all, kind, deadline));
        findings.sort_by_key(|one| (one.finding.kind, one.is_known));
        let forms = || tally.hits.iter().filter(|(heading, _)| matches!(heading, Heading::Fault(_)));
        let is_too_faulty = self.baseline.is_none()
            && forms().count() >= TOO_FAULTY[0]
            && forms().filter(|(_, hit)| hit.inputs == 1).count() >= TOO_FAULTY[1];
        let mut no_longer_shown = lock(&self.accepted).mended.clone();
        no_longer_shown.retain(|id| !findings.iter().any(|one| one.is_known && one.finding.id == *id));
        let baseline = self.baseline.as_ref().map(|baseline| baseline.about().clone());
        Review {
            about,
            language: Language::of(&self.parser),
            baseline,
            findings,
            tally,
            no_longer_shown,
            is_too_faulty,
        }
    }

    /// Adds the other forms of each new fault that experiment finds, so that they are accepted with it.
    fn widen(&mut self, tally: &mut Tally) {
        let mut asked = HashSet::new();
        let faults =
            tally.hits.iter().filter(|(heading, _)| self.baseline.is_none() && matches!(heading, Heading::Fault(_)));
        let faults: Vec<_> = faults
            .filter_map(|(heading, hit)| Some((heading.clone(), hit.witness.as_ref()?.1.query()?.clone())))
            .collect();
        for (heading, query) in faults {
            let is_new = self.known_as(&heading) == Ok(None);
            for relative in relatives(&query).into_iter().filter(|relative| is_new && asked.insert(relative.clone())) {
                self.begin_batch();
                let (found, ended) = self.examine(&[relative.request()], Origin::Saved);
                for (heading, hit) in found.hits.into_iter().filter(|(heading, _)| heading.is_fault()) {
                    tally.hits.entry(heading).or_insert(Hit { differences: 0, inputs: 0, ..hit });
                }
                if ended.is_err() {
                    return;
                }
            }
        }
    }

    /// Shrinks a witness whose heading was plain without that, as far as time allows.
    fn shrink_again(&mut self, witness: &mut Witness) -> Result<(), Halt> {
        let (request, question) = (witness.request.clone(), witness.question());
        let answers = self.ask(&request, [Some(self.long_patience(&request)); 2])?.answer(question);
        match self.judge(&mut Oracle::new(&request), question, &answers) {
            Some(class @ (Class::Caused(_) | Class::Choice(_) | Class::Open(_))) => {
                self.reduce(&request, &Difference { asks: witness.asks, class, answers, earlier: None }, witness)
            }
            _ => Ok(()),
        }
    }

    /// The cause that the wrong `side` has and the other has not, if one reproduces the witness.
    fn cause_of_change(
        &mut self,
        witness: &Witness,
        side: usize,
        dialects: &mut Option<Vec<Dialect>>,
    ) -> Option<String> {
        let has_time = |clock: &crate::clock::Clock| clock.time_to_stop() != Some(std::time::Duration::ZERO);
        let wrong = [Some(&witness.got), witness.before.as_ref()][side];
        if self.baseline.is_none() || !matches!(wrong, Some(Got::Answer(_) | Got::Rejected)) {
            return None;
        }
        let clock = self.clock.clone();
        let dialects = dialects.get_or_insert_with(|| {
            let probed = self.adapters().map(|adapter| {
                let probed = infer_dialect(adapter, |_| has_time(&clock)).ok()?;
                without_refuted(adapter, probed, |_| has_time(&clock)).ok()
            });
            probed.collect::<Option<Vec<_>>>().filter(|_| has_time(&clock)).unwrap_or(vec![Dialect::RFC9309; 2])
        });
        let (mut oracle, question) = (Oracle::new(&witness.request), witness.question());
        let predicted = oracle.answer(dialects[side], question);
        let causes = oracle.causes(dialects[side], question, &predicted, self.about(), &mut Vec::new());
        let cause = causes.into_iter().find(|cause| !dialects[1 - side].has(*cause));
        cause.filter(|_| Some(&Got::from(&predicted)) == wrong).map(|cause| cause.id().into())
    }
}
