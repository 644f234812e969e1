//! Merges one parser's hits into findings, and says which are new.

use super::{Finding, Kind};
use crate::{Entrant, Key, Signature, Tally, Witness};
use robots_conformance::causes::Cause;
use robots_conformance::files::Version;
use robots_reference::read_lines;

/// A finding of one run.
#[derive(Clone, Debug)]
pub struct Reviewed {
    /// The finding.
    pub finding: Finding,
    /// How many answers it accounts for.
    pub hits: u64,
    /// Whether the known failures or stored findings have it.
    pub is_known: bool,
}

impl Reviewed {
    /// Whether this fails the run.
    pub fn is_new_fault(&self) -> bool {
        !self.is_known && self.finding.kind == Kind::Fault
    }
}

/// The parser's findings: new faults, then known ones, then open choices. Each cause of its dialect
/// is among them, since its probe showed it.
pub fn review(entrant: &Entrant, tally: &Tally) -> Vec<Reviewed> {
    let reviewed = |id: &str, kind, witness: &Witness, hits, is_known| {
        let (parser, parser_version) = (entrant.about.name.clone(), entrant.about.version.clone());
        let finding = Finding {
            version: Version,
            id: id.to_owned(),
            parser,
            parser_version,
            kind,
            cause: None,
            question: None,
            witnesses: vec![witness.clone()],
        };
        Reviewed { finding, hits, is_known }
    };
    let mut all = Vec::new();
    for (&switch, witness) in &entrant.cause_witnesses {
        let key = Key::Cause(switch.id().to_owned());
        let kind = if Cause::of(switch).is_open() { Kind::Open } else { Kind::Fault };
        let mut cause = reviewed(
            switch.id(),
            kind,
            witness,
            tally.hits.get(&key).map_or(0, |hit| hit.differences),
            entrant.known_as(&key).is_some(),
        );
        cause.finding.cause = Some(switch.id().to_owned());
        all.push(cause);
    }

    let mut faults = Vec::new();
    for (key, hit) in &tally.hits {
        let known = if let Key::Fault(signature) = key { entrant.known_fault(signature) } else { None };
        match (key, hit.witness.as_ref().or(known.and_then(|known| known.witness.as_ref()))) {
            (Key::Open(clause), Some(witness)) => {
                let mut open = reviewed(clause, Kind::Open, witness, hit.differences, false);
                open.finding.question = Some(clause.clone());
                all.push(open);
            }
            (Key::Fault(signature), Some(witness)) => {
                faults.push((signature, witness, hit.differences, entrant.known_as(key)))
            }
            _ => {}
        }
    }
    faults.sort_by_key(|(signature, witness, ..)| (signature.weight(), witness.size()));
    let mut merged: Vec<(Vec<&Signature>, Reviewed)> = Vec::new();
    for (signature, witness, hits, known_as) in faults {
        let takes_it = |(first, earlier): &&mut (Vec<&Signature>, Reviewed)| match known_as {
            Some(name) => earlier.is_known && earlier.finding.id == name,
            None => {
                !earlier.is_known
                    && (first.iter().any(|first| first.absorbs(signature))
                        || earlier.finding.witnesses.iter().any(|kept| reach_alike(kept, witness)))
            }
        };
        match merged.iter_mut().find(takes_it) {
            Some((signatures, earlier)) => {
                earlier.hits += hits;
                if !signatures.iter().any(|kept| kept.covers(signature)) {
                    signatures.push(signature);
                    earlier.finding.witnesses.push(witness.clone());
                }
            }
            None => merged.push((
                vec![signature],
                reviewed(known_as.unwrap_or(&signature.name()), Kind::Fault, witness, hits, known_as.is_some()),
            )),
        }
    }
    // A wrong verdict is the easiest kind of witness to read.
    for (signatures, fault) in &mut merged {
        let Finding { id, witnesses, .. } = &mut fault.finding;
        if !fault.is_known
            && let Some((first, _)) = signatures.iter().zip(&*witnesses).min_by_key(|(_, witness)| witness.asks)
        {
            *id = first.name();
        }
        witnesses.sort_by_key(|witness| witness.asks);
    }
    all.extend(merged.into_iter().map(|(_, fault)| fault));
    all.sort_by_key(|reviewed| (reviewed.finding.kind, reviewed.is_known));
    all
}

/// A fault at the Nth line or byte shows in whatever stands there, so two wrong answers that shrink
/// to the same large size are one fault.
fn reach_alike(a: &Witness, b: &Witness) -> bool {
    const LEAST: [usize; 2] = [10, 200];
    const SLACK: [usize; 2] = [2, 40];
    let reach = |witness: &Witness| {
        let robots = witness.robots.bytes();
        [read_lines(&robots).count(), robots.len()]
    };
    let is_answer = |witness: &Witness| !["crashed", "rejected", "timed out"].contains(&witness.got.as_str());
    let (reach_a, reach_b) = (reach(a), reach(b));
    is_answer(a)
        && is_answer(b)
        && (0..2).any(|unit| reach_a[unit] >= LEAST[unit] && reach_a[unit].abs_diff(reach_b[unit]) <= SLACK[unit])
}
