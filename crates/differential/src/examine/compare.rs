//! Goes through one input, and puts each difference under a heading.

use super::asking::{Both, Class, Difference, Halt};
use super::hang::is_dear;
use super::investigate::{Finish, LARGE_REQUEST, Origin, Visit};
use super::{Examiner, lock};
use crate::findings::{Asks, Witness, hash};
use crate::ledger::{Heading, Hit, Sighting, Tally};
use crate::named_file::NamedFile;
use robots_conformance::causes::Cause;
use robots_conformance::oracle::Oracle;
use robots_conformance::protocol::Request;
use robots_conformance::{Answer, Feature, Outcome, Query, Question, Result};

/// Of generated inputs that are dear to match, a slow parser is asked one in this many.
const DEAR_INPUTS_PER_TRY: u64 = 8;

/// A run with less time left than this many timeouts does not spend it on waiting for a slow match.
const TIMEOUTS_PER_RUN: u32 = 4;

impl Examiner {
    /// Examines the requests of one input. The tally holds what was found before any error.
    pub(crate) fn examine(&mut self, requests: &[Request<'_>], origin: Origin<'_>) -> (Tally, Result<()>) {
        let waited =
            |examiner: &mut Examiner| examiner.adapters().map(|adapter| adapter.waited()).sum::<std::time::Duration>();
        let before = waited(self);
        let mut visit = Visit { origin, tally: Tally::default(), previous: Query::default(), is_steady: false };
        let ended = requests.iter().try_for_each(|request| {
            let suits = match request {
                Request::Tags(page) => {
                    self.reads_pages()
                        && (page.headers.is_empty() || !self.abouts().any(|about| about.has(Feature::NoHeaders)))
                }
                Request::Check(query) => self.reads_files() && !query.urls.is_empty(),
                Request::Fetch(_) => false,
            };
            if suits { self.compare(&self.about().given(request), &mut visit) } else { Ok(()) }
        });
        let mut tally = visit.tally;
        tally.hits.values_mut().for_each(|hit| hit.inputs = u64::from(hit.differences > 0));
        tally.inputs_affected = u64::from(!tally.hits.is_empty() || tally.unshrunk > 0);
        let sightings = tally.hits.iter().filter_map(|(heading, hit)| Some((heading.clone(), hit.sighting.clone()?)));
        tally.files.extend(Some(sightings.collect::<Vec<_>>()).filter(|sightings| !sightings.is_empty()));
        tally.waited = waited(self) - before;
        (tally, if let Err(Halt::Failed(error)) = ended { Err(error) } else { Ok(()) })
    }

    fn compare(&mut self, request: &Request<'_>, visit: &mut Visit<'_>) -> Result<(), Halt> {
        std::mem::swap(&mut visit.previous, &mut self.last);
        visit.is_steady = false;
        let Some(outcomes) = self.ask_first(request, visit.origin)? else {
            visit.tally.skipped += 1;
            return Ok(());
        };
        let is_answer = |outcome: &Outcome| matches!(outcome, Outcome::Answered(_));
        visit.tally.unanswered += u64::from(outcomes.are_both_unanswered());
        // Where a side gave no answers at all, any URL may be to blame, and must not mask the others.
        let urls = if let Request::Check(query) = request { query.urls.len() } else { 0 };
        if urls > 1 && ![&outcomes.got].into_iter().chain(&outcomes.before).all(is_answer) {
            for url in 0..urls {
                let alone = request.narrowed(Question::Url(url), false);
                let patience = outcomes.timed_out().contains(&true).then(|| self.patience(&alone));
                let outcomes = self.ask(&alone, [patience; 2])?;
                self.weigh(&alone, &outcomes, visit)?;
                let is_shared_error = matches!(outcomes.got, Outcome::Rejected(_)) && self.baseline.is_some();
                if !is_answer(&outcomes.got) && !is_shared_error {
                    return Ok(());
                }
            }
            if is_answer(&outcomes.got) {
                return Ok(());
            }
        }
        self.weigh(request, &outcomes, visit)
    }

    fn patience(&self, request: &Request<'_>) -> std::time::Duration {
        if is_dear(request) { self.short_patience(request) } else { self.long_patience(request) }
    }

    pub(super) fn is_short_run(&self) -> bool {
        self.clock.time_left().is_some_and(|left| Some(left / TIMEOUTS_PER_RUN) < self.parser.timeout())
    }

    /// The outcomes, unless the request is slow in a way that has been seen.
    fn ask_first(&mut self, request: &Request<'_>, origin: Origin<'_>) -> Result<Option<Both<Outcome>>, Halt> {
        let is_slow = lock(&self.slowness).is_slow;
        let can_be_stopped = self.parser.timeout().is_some();
        let is_spared = || !can_be_stopped || origin == Origin::Generated && hash(request) % DEAR_INPUTS_PER_TRY != 0;
        if is_slow && is_dear(request) && is_spared() {
            return Ok(None);
        }
        let postpones =
            self.is_short_run() && origin == Origin::Generated && self.baseline.is_none() && is_dear(request);
        let patience = (is_slow || postpones || self.baseline.is_some()).then(|| self.patience(request));
        let mut outcomes = self.ask(request, [patience; 2])?;
        if postpones && outcomes.got == Outcome::TimedOut {
            let mut slowness = lock(&self.slowness);
            if !slowness.hangs.values().any(|hangs| *hangs) {
                slowness.is_slow = true;
                slowness.postponed.push(request.clone().into_owned());
                return Ok(None);
            }
        }
        let hung_side = outcomes.timed_out().iter().position(|hung| *hung);
        if let Some(side) = hung_side.filter(|_| self.baseline.is_some() && outcomes.timed_out() != [true; 2]) {
            let has_hung_alone = lock(&self.slowness).has_hung_alone[side];
            if has_hung_alone && (side == 0 || !self.has_fault(request, &outcomes)) {
                return Ok(None);
            }
            // It may have missed by a hair what the other just made.
            outcomes = self.ask(request, [patience.map(|patience| patience * 5); 2])?;
        }
        lock(&self.slowness).is_slow |= outcomes.timed_out().contains(&true);
        Ok((outcomes.timed_out() != [true; 2]).then_some(outcomes))
    }

    fn questions(&self, request: &Request<'_>, outcome: &Outcome) -> Vec<Question> {
        let (Request::Check(query), Outcome::Answered(_)) = (request, outcome) else {
            return vec![Asks::Verdict.question(request)];
        };
        let is_shared = |extra: &Question| self.abouts().all(|about| about.extra_questions().any(|own| own == *extra));
        (0..query.urls.len()).map(Question::Url).chain(self.about().extra_questions().filter(is_shared)).collect()
    }

    fn has_fault(&mut self, request: &Request<'_>, outcomes: &Both<Outcome>) -> bool {
        let mut oracle = Oracle::new(request);
        let mut questions = self.questions(request, &outcomes.got).into_iter();
        questions.any(|question| self.judge(&mut oracle, question, &outcomes.answer(question)) == Some(Class::Fault))
    }

    fn weigh(&mut self, request: &Request<'_>, outcomes: &Both<Outcome>, visit: &mut Visit<'_>) -> Result<(), Halt> {
        let mut oracle = Oracle::new(request);
        for question in self.questions(request, &outcomes.got) {
            let answers = outcomes.answer(question);
            visit.tally.compared +=
                u64::from(!matches!(answers.got, Answer::Unsupported(_)) && !outcomes.are_both_unanswered());
            let Some(class) = self.judge(&mut oracle, question, &answers) else { continue };
            let difference = Difference { asks: Asks::of(question), class, answers, earlier: None };
            let (heading, witness) = match &difference.class {
                Class::Fault | Class::Mended => match self.investigate(request, question, difference.clone(), visit)? {
                    Finish::Shown(heading, witness) => (heading, Some((false, *witness))),
                    Finish::Counted => continue,
                    Finish::OnlySlow(request, outcomes) => {
                        self.weigh(&request, &outcomes, visit)?;
                        continue;
                    }
                },
                Class::Caused(causes) => {
                    // Each fault that is needed must be accepted, though only the first is counted.
                    for cause in causes[1..].iter().filter(|cause| !Cause::of(**cause).is_open()) {
                        let heading = Heading::Cause(cause.id().into());
                        let witness = self.if_smallest(&heading, request, question, &difference);
                        visit.tally.hit(heading, Hit { witness, ..Hit::default() });
                    }
                    (Heading::Cause(causes[0].id().into()), None)
                }
                Class::Choice(cause) => (Heading::Choice(cause.id().into()), None),
                Class::Open(clause) => (Heading::Open((*clause).into()), None),
            };
            let witness = witness.or_else(|| self.if_smallest(&heading, request, question, &difference));
            let earlier = visit.tally.hits.get(&heading).and_then(|hit| hit.sighting.as_ref());
            let sighting = match visit.origin {
                Origin::File(file) if earlier.is_none_or(|earlier| earlier.unusual) => {
                    Some(sighting(file, request, question, &difference, oracle.expected(question)))
                }
                _ => None,
            };
            visit.tally.hit(heading, Hit { differences: 1, inputs: 0, witness, sighting });
        }
        Ok(())
    }

    /// The input as a witness that has yet to be shrunk, unless there has been a smaller one.
    fn if_smallest(
        &mut self,
        heading: &Heading,
        request: &Request<'_>,
        question: Question,
        difference: &Difference,
    ) -> Option<(bool, Witness)> {
        let size = match (request, question) {
            (Request::Check(query), Question::Url(index)) => query.robots.len() + query.urls[index].len(),
            _ => request.size(),
        };
        self.smallest
            .get(heading)
            .is_none_or(|smallest| size < *smallest || size == *smallest && size < LARGE_REQUEST)
            .then(|| {
                self.smallest.insert(heading.clone(), size);
                (true, difference.witness(request.narrowed(question, false)))
            })
    }

    /// Waits out one of the requests that were put off, unless the run is red anyway.
    pub(crate) fn examine_postponed(&mut self) -> Option<(Tally, Result<()>)> {
        let mut slowness = lock(&self.slowness);
        let request = slowness.postponed.pop().filter(|_| !self.clock.is_red())?;
        slowness.is_slow = slowness.hangs.values().any(|hangs| *hangs);
        drop(slowness);
        Some(self.examine(&[request], Origin::Saved))
    }

    /// Asks the probes. Each cause of the dialect is a finding, since its probe has shown it. A baseline
    /// is asked them all, as inputs like any other.
    pub(crate) fn examine_probes(&mut self) -> (Tally, Result<()>) {
        let mut tally = Tally::default();
        let (dialect, has_baseline) = (self.dialect, self.baseline.is_some());
        let causes = Cause::all().iter().filter(|cause| has_baseline || dialect.has(cause.switch));
        for (switch, probe) in causes.filter_map(|cause| Some((cause.switch, cause.probe()?))) {
            if has_baseline && self.clock.is_late() {
                break;
            }
            self.begin_batch();
            let (mut found, ended) = self.examine(&[probe.request()], Origin::Saved);
            for (heading, hit) in &mut found.hits {
                let is_its_own = matches!(heading, Heading::Cause(id) | Heading::Choice(id) if id == switch.id());
                hit.witness.iter_mut().for_each(|(is_raw, _)| *is_raw &= !is_its_own);
            }
            tally.add(found);
            if ended.is_err() {
                return (tally, ended);
            }
        }
        (tally, Ok(()))
    }
}

fn sighting(
    file: &NamedFile,
    request: &Request<'_>,
    question: Question,
    difference: &Difference,
    expected: Answer,
) -> Sighting {
    let (bytes, without_file) = match request {
        Request::Check(query) => {
            (query.robots.len(), Query { robots: Vec::new(), agent: query.agent.clone(), urls: query.urls.clone() })
        }
        _ => Default::default(),
    };
    let asked = difference.witness(without_file.request().narrowed(question, false)).asked();
    Sighting {
        unusual: matches!(question, Question::Url(index) if file.is_unusual(&without_file.urls[index])),
        bytes,
        file: file.name.clone(),
        asked,
        expected: expected.to_string(),
        got: difference.answers.got.to_string(),
    }
}
