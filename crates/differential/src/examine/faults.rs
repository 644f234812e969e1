//! Has the new findings of a run explained, and joins those of one fault. This only sorts what is shown:
//! each witness is accepted, or not, for itself.

use super::Examiner;
use super::review::Reviewed;
use crate::findings::Kind;
use robots_conformance::explain::{Explainer, Failure};
use std::time::Instant;

/// The id of the finding for wrong answers that did not come again.
pub const UNSTEADY: &str = "unsteady";

impl Examiner {
    /// `findings`, with those of `kind` that are new in the order in which to fix them.
    pub(super) fn explain(&mut self, findings: Vec<Reviewed>, kind: Kind, deadline: Instant) -> Vec<Reviewed> {
        // Against a baseline, more shrinking could end on an old fault.
        let explainer =
            Explainer { dialect: self.dialect, deadline, shrinks: self.baseline.is_none(), history: &|_| Vec::new() };
        let Some(adapter) = self.adapters().nth(usize::from(kind == Kind::Mended)) else { return findings };
        let (mut rest, mut news, mut failures) = (Vec::new(), Vec::new(), Vec::new());
        for one in findings {
            let is_new = one.finding.kind == kind && !one.is_known && one.finding.id != UNSTEADY;
            let witness = one.finding.witness();
            let stored = witness.before.as_ref().filter(|_| kind == Kind::Mended).unwrap_or(&witness.got);
            match is_new.then(|| witness.sample(adapter, stored).ok()).flatten() {
                Some(sample) => {
                    failures.push(Failure::of(sample));
                    news.push(one);
                }
                None => rest.push(one),
            }
        }
        let Ok(faults) = explainer.explain(adapter, &failures) else { return [news, rest].concat() };
        let mut sorted: Vec<Reviewed> = Vec::new();
        for (fault, members) in faults {
            let start = sorted.len();
            for one in members.into_iter().map(|at| news[at].clone()) {
                // A cause is accepted by its own name.
                let joins = |other: &&mut Reviewed| other.finding.cause.is_none() && one.finding.cause.is_none();
                match sorted[start..].iter_mut().find(joins) {
                    Some(other) => other.absorb(one),
                    None => sorted.push(Reviewed { fault: Some(fault.clone()), ..one }),
                }
            }
        }
        [sorted, rest].concat()
    }
}
