//! Takes one fault from the input on which it showed to a witness that shows it again.

use super::asking::{Both, Class, Difference, Halt};
use super::{Examiner, lock};
use crate::findings::Witness;
use crate::ledger::{Heading, Tally};
use crate::named_file::NamedFile;
use robots_conformance::protocol::Request;
use robots_conformance::{Outcome, Query, Question};

/// Against a baseline no shrinking is needed to decide, so only this many of a batch get it.
const SHRINKS_PER_BATCH: [usize; 2] = [8, 2];
/// A new process for each step makes shrinking slow, so a run that is red does it only this often.
const SHRINKS_WITH_RESTARTS: usize = 2;
/// A larger request is asked again for one of its differences, and not for each.
pub(super) const LARGE_REQUEST: usize = 2000;

/// Where an input comes from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin<'a> {
    Generated,
    Saved,
    File(&'a NamedFile),
}

/// One input on its way through the engine.
pub(super) struct Visit<'a> {
    pub origin: Origin<'a>,
    pub tally: Tally,
    /// The request before this one.
    pub previous: Query,
    /// Whether a difference on this request has shown again when asked alone.
    pub is_steady: bool,
}

/// How an investigation ends.
pub(super) enum Finish {
    Shown(Heading, Box<Witness>),
    /// It needs no witness, as the run is red anyway or the timeout was no hang.
    Counted,
    /// The request was answered when given the whole timeout.
    OnlySlow(Request<'static>, Box<Both<Outcome>>),
}

impl Examiner {
    /// Asks again, then shrinks.
    pub(super) fn investigate(
        &mut self,
        request: &Request<'_>,
        question: Question,
        mut difference: Difference,
        visit: &mut Visit<'_>,
    ) -> Result<Finish, Halt> {
        let is_fault = difference.class == Class::Fault;
        let kind = usize::from(!is_fault);
        if self.baseline.is_some() && self.batch.shrunk[kind] >= SHRINKS_PER_BATCH[kind]
            || self.shrinks_with_restarts >= Some(SHRINKS_WITH_RESTARTS) && self.clock.is_red()
        {
            visit.tally.unshrunk += u64::from(is_fault);
            return Ok(Finish::Counted);
        }
        self.shrinks_with_restarts.iter_mut().for_each(|count| *count += 1);
        let (whole, original) = (request, difference.clone());
        let Some(request) = self.isolate(request, question, &mut difference, visit)? else {
            let witness = difference.witness(request.narrowed(question, true)).into();
            return Ok(if is_fault { Finish::Shown(Heading::Unsteady, witness) } else { Finish::Counted });
        };
        // Shrinking a fault can be dropped only if it cannot turn out to be a known one.
        let is_news = is_fault && !difference.is_hang() && (self.baseline.is_some() || !self.may_be_known);
        let is_first = is_news && !self.clock.is_red();
        if is_news {
            self.clock.turn_red();
        }
        let mut best = difference.witness(request.clone());
        let ended = match difference.is_hang() {
            true => self.hang_witness(&request, &difference, &mut best),
            false => self
                .reduce(&request, &difference, &mut best)
                .and_then(|()| self.reduce_earlier(&difference, &mut best))
                .map(|()| true),
        };
        if is_fault && !difference.is_hang() && matches!(ended, Ok(true)) && self.leans_on_history(&best, &difference) {
            self.shrinks_with_restarts = Some(0);
            self.begin_batch();
            visit.is_steady = false;
            let again = self.investigate(whole, question, original.clone(), visit);
            // A run that is red must have something to show, however late it is.
            if again.is_err() && is_first {
                let earlier = Some(visit.previous.clone()).filter(|earlier| !earlier.urls.is_empty());
                let witness = Difference { earlier, ..original }.witness(whole.narrowed(question, true));
                visit.tally.unfinished(witness);
            }
            return again;
        }
        let heading = if is_fault { Heading::Fault(best.identity()) } else { Heading::Mended(best.identity()) };
        match ended {
            Ok(true) => {
                self.batch.shrunk[kind] += 1;
                let alone = &mut lock(&self.slowness).has_hung_alone;
                *alone = [0, 1].map(|side| alone[side] || difference.answers.timed_out()[side]);
                Ok(Finish::Shown(heading, best.into()))
            }
            // It was only slow, unless it hangs after the request before it.
            Ok(false) => {
                difference.earlier = Some(visit.previous.clone()).filter(|earlier| !earlier.urls.is_empty());
                let outcomes = self.ask_after(difference.earlier.as_ref(), &request, [None; 2])?;
                if outcomes.timed_out() == [false; 2] {
                    return Ok(Finish::OnlySlow(request, outcomes.into()));
                }
                let witness = difference.witness(request);
                let is_hang = is_fault && witness.earlier.is_some() && self.hangs(&witness, &difference)?;
                visit.tally.skipped += u64::from(!is_hang);
                Ok(if is_hang {
                    Finish::Shown(Heading::Fault(witness.identity()), witness.into())
                } else {
                    Finish::Counted
                })
            }
            Err(halt) => {
                match is_first {
                    true => visit.tally.unfinished(best),
                    false => visit.tally.unshrunk += u64::from(is_fault),
                }
                Err(halt)
            }
        }
    }

    /// Whether a witness fails to show in a fresh process, since shrinking lived off what older requests
    /// had left behind.
    fn leans_on_history(&mut self, witness: &Witness, difference: &Difference) -> bool {
        if self.shrinks_with_restarts.is_some()
            || self.parser.launch().is_none()
            || !self.confirmed.insert(witness.identity())
        {
            return false;
        }
        self.restart();
        let difference = Difference { earlier: witness.earlier.clone(), ..difference.clone() };
        matches!(self.shows(&witness.request, &difference, [None; 2]), Ok(None))
    }

    /// The least that shows the difference again: its URL alone, the URLs before it too, or else the
    /// request before it as well.
    fn isolate(
        &mut self,
        request: &Request<'_>,
        question: Question,
        difference: &mut Difference,
        visit: &mut Visit<'_>,
    ) -> Result<Option<Request<'static>>, Halt> {
        let tries = [(false, None), (true, None), (false, Some(&visit.previous)), (true, Some(&visit.previous))];
        if difference.is_hang() {
            return Ok(Some(request.narrowed(question, true)));
        } else if visit.is_steady && request.size() > LARGE_REQUEST {
            return Ok(Some(request.narrowed(question, false)));
        }
        for (keeps_earlier_urls, earlier) in
            tries.into_iter().filter(|(_, earlier)| earlier.is_none_or(|earlier| !earlier.urls.is_empty()))
        {
            let narrow = request.narrowed(question, keeps_earlier_urls);
            difference.earlier = earlier.cloned();
            if self.shows(&narrow, difference, [None; 2])?.is_some() {
                visit.is_steady = !keeps_earlier_urls && earlier.is_none();
                return Ok(Some(narrow));
            }
        }
        difference.earlier = None;
        Ok(None)
    }
}
