//! Asks one request, and says what each answer amounts to.

use super::Examiner;
use crate::findings::{Asks, Witness};
use robots_conformance::cases::Clause;
use robots_conformance::judge::agrees;
use robots_conformance::oracle::Oracle;
use robots_conformance::protocol::Request;
use robots_conformance::{Answer, Error, Outcome, Query, Question};
use robots_reference::Switch;
use std::mem::discriminant;
use std::time::Duration;

/// Why examining stopped short.
pub(super) enum Halt {
    OutOfTime,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Failed(error)
    }
}

/// The parser's outcome or answer, and the baseline's.
#[derive(Clone, Debug)]
pub(super) struct Both<T> {
    pub got: T,
    pub before: Option<T>,
}

impl Both<Outcome> {
    pub fn answer(&self, question: Question) -> Both<Answer> {
        Both { got: self.got.answer(question), before: self.before.as_ref().map(|before| before.answer(question)) }
    }

    pub fn are_both_unanswered(&self) -> bool {
        [Some(&self.got), self.before.as_ref()].iter().all(|side| !matches!(side, None | Some(Outcome::Answered(_))))
    }

    pub fn timed_out(&self) -> [bool; 2] {
        [self.got == Outcome::TimedOut, self.before == Some(Outcome::TimedOut)]
    }
}

impl Both<Answer> {
    fn iter(&self) -> impl Iterator<Item = &Answer> {
        [&self.got].into_iter().chain(&self.before)
    }

    pub fn timed_out(&self) -> [bool; 2] {
        [self.got == Answer::TimedOut, self.before == Some(Answer::TimedOut)]
    }

    /// The same verdicts, or else outcomes of the same kind from the same place.
    pub fn are_like(&self, others: &Both<Answer>) -> bool {
        self.iter().zip(others.iter()).all(|(a, b)| discriminant(a) == discriminant(b) && a.site() == b.site())
    }
}

/// What a difference amounts to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Class {
    /// The parser is wrong, and neither its causes nor its baseline account for that.
    Fault,
    /// Its baseline is wrong, and it is not.
    Mended,
    /// It is wrong through these causes.
    Caused(Vec<Switch>),
    /// It differs on an open question through this cause.
    Choice(Switch),
    /// It differs otherwise on the open question with this id.
    Open(&'static str),
}

/// A difference, as far as it must stay the same from one experiment to the next.
#[derive(Clone, Debug)]
pub(super) struct Difference {
    pub asks: Asks,
    pub class: Class,
    pub answers: Both<Answer>,
    /// A request that is sent just before each.
    pub earlier: Option<Query>,
}

impl Difference {
    pub fn is_hang(&self) -> bool {
        self.answers.timed_out().contains(&true)
    }

    pub fn witness(&self, request: Request<'static>) -> Witness {
        let Both { got, before } = &self.answers;
        let (earlier, before) = (self.earlier.clone(), before.as_ref().map(Into::into));
        Witness { earlier, request, asks: self.asks, got: got.into(), site: got.site(), before }
    }
}

/// How long the parser and the baseline each get. `None` is the whole timeout.
pub(super) type Patience = [Option<Duration>; 2];

impl Examiner {
    /// Ample for an ordinary answer, even from a script.
    pub(super) fn short_patience(&self, request: &Request<'_>) -> Duration {
        let ample = Duration::from_millis(40) + Duration::from_micros(4) * request.size() as u32 + self.plain_time * 10;
        self.parser.timeout().map_or(ample, |timeout| ample.min(timeout / 4))
    }

    /// Enough for all but a hang, and yet far from the timeout.
    pub(super) fn long_patience(&self, request: &Request<'_>) -> Duration {
        self.short_patience(request).max(self.parser.timeout().unwrap_or_default() / 10)
    }

    pub(super) fn ask(&mut self, request: &Request<'_>, patience: Patience) -> Result<Both<Outcome>, Halt> {
        if let Request::Check(query) = request {
            self.last.robots.clone_from(&query.robots);
            self.last.agent.clone_from(&query.agent);
            self.last.urls.clone_from(&query.urls);
        }
        let clock = &self.clock;
        let ask = |adapter: &mut robots_conformance::Adapter, patience: Option<Duration>| {
            let is_over = || clock.time_to_stop() == Some(Duration::ZERO);
            if is_over() {
                return Err(Halt::OutOfTime);
            }
            let time_to_stop = clock.time_to_stop().filter(|time| Some(*time) < patience.or(adapter.timeout()));
            match adapter.ask_within(request, time_to_stop.or(patience))? {
                Outcome::TimedOut if time_to_stop.is_some() => Err(Halt::OutOfTime),
                outcome => Ok(outcome),
            }
        };
        let got = ask(&mut self.parser, patience[0])?;
        let outcomes =
            Both { got, before: self.baseline.as_mut().map(|baseline| ask(baseline, patience[1])).transpose()? };
        // A timeout makes one forget its requests, so the other must too.
        if self.baseline.is_some() && outcomes.timed_out().contains(&true) {
            self.restart();
        }
        Ok(outcomes)
    }

    pub(super) fn ask_after(
        &mut self,
        earlier: Option<&Query>,
        request: &Request<'_>,
        patience: Patience,
    ) -> Result<Both<Outcome>, Halt> {
        if self.shrinks_with_restarts.is_some() {
            self.restart();
        }
        earlier.map(|earlier| self.ask(&earlier.request(), patience)).transpose()?;
        self.ask(request, patience)
    }

    /// What `answers` amount to, unless they are right or both the same.
    pub(super) fn judge(
        &mut self,
        oracle: &mut Oracle<'_>,
        question: Question,
        answers: &Both<Answer>,
    ) -> Option<Class> {
        let (about, Both { got, before }) = (self.parser.about(), answers);
        if before.as_ref().is_some_and(|before| agrees(before, got, false, about)) {
            return None;
        }
        let expected = oracle.expected(question);
        // For an answer other than the reference's, its excuse.
        let mut weigh = |answer| (!agrees(&expected, answer, false, about)).then(|| oracle.excuse(question, answer));
        let open = |clause: &'static Clause| Some(Class::Open(&clause.id));
        match (weigh(got), before.as_ref().map(weigh)) {
            (Some(excuse), None) => {
                match (excuse, oracle.causes(self.dialect, question, got, about, &mut self.batch.recent_causes)) {
                    (Some(clause), causes) => causes.first().map(|cause| Class::Choice(*cause)).or(open(clause)),
                    (None, causes) if causes.is_empty() => Some(Class::Fault),
                    (None, causes) => Some(Class::Caused(causes)),
                }
            }
            (Some(None), _) => Some(Class::Fault),
            (_, Some(Some(None))) => Some(Class::Mended),
            (Some(Some(clause)), _) | (_, Some(Some(Some(clause)))) => open(clause),
            _ => None,
        }
    }

    /// Whether `request` may show `difference`. The reference is far cheaper than a parser, and often
    /// rules a request out alone.
    pub(super) fn may_show(&mut self, oracle: &mut Oracle<'_>, question: Question, difference: &Difference) -> bool {
        match &difference.answers.got {
            _ if difference.answers.iter().all(|answer| matches!(answer, Answer::Allow | Answer::Disallow)) => {
                self.judge(oracle, question, &difference.answers).as_ref() == Some(&difference.class)
            }
            got => difference.class != Class::Fault || oracle.excuse(question, got).is_none(),
        }
    }

    /// The difference on `request`, if it is like `original`.
    pub(super) fn shows(
        &mut self,
        request: &Request<'_>,
        original: &Difference,
        patience: Patience,
    ) -> Result<Option<Difference>, Halt> {
        let question = original.asks.question(request);
        let answers = self.ask_after(original.earlier.as_ref(), request, patience)?.answer(question);
        let is_same = answers.are_like(&original.answers)
            && self.judge(&mut Oracle::new(request), question, &answers).as_ref() == Some(&original.class);
        Ok(is_same.then(|| Difference { answers, ..original.clone() }))
    }
}
