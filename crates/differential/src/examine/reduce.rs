//! Turns a difference into its witness, without letting it become another on the way.

use super::Examiner;
use super::asking::{Class, Difference, Halt};
use crate::findings::{Witness, hash};
use robots_conformance::oracle::Oracle;
use robots_conformance::protocol::Request;
use robots_conformance::shrink::{Padding, shrink};
use robots_conformance::{Answer, Level, Query, Question};
use robots_reference::{Key, read_lines};
use std::borrow::Cow;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Every try is slow near the point where a hang begins, and so is one that needs a new process.
const TIME_FOR_SLOW_TRIES: Duration = Duration::from_secs(3);

const LARGE_RULE: usize = 64;

/// What an input leans on besides the firmest clauses: softer ones, and the parser's known causes.
/// Shrinking may drop these, and never add one.
#[derive(Default)]
struct Leanings {
    soft_clauses: Vec<&'static str>,
    is_misread: bool,
}

impl Leanings {
    fn are_within(&self, other: &Leanings) -> bool {
        self.is_misread <= other.is_misread && self.soft_clauses.iter().all(|id| other.soft_clauses.contains(id))
    }
}

fn has_large_rule(query: &Query) -> bool {
    read_lines(&query.robots)
        .any(|line| matches!(line.key, Key::Allow | Key::Disallow) && line.value.len() > LARGE_RULE)
}

fn padded<'a>(request: &'a Request<'_>, paddings: &[Padding]) -> Request<'a> {
    match request {
        Request::Check(query) if !paddings.is_empty() => Request::Check(Cow::Owned(Padding::apply(paddings, query))),
        _ => request.borrowed(),
    }
}

impl Examiner {
    /// Shrinks `request` into `best`, which holds what was reached even after a halt.
    ///
    /// A padding that mends the result but not `request` shows that shrinking has stumbled on another
    /// fault. It then starts again, with that padding kept on.
    pub(super) fn reduce(
        &mut self,
        request: &Request<'_>,
        difference: &Difference,
        best: &mut Witness,
    ) -> Result<(), Halt> {
        let mut kept = Vec::new();
        'again: loop {
            self.shrink_padded(request, difference, &kept, best)?;
            if best.site.is_some() && best.query().is_some_and(has_large_rule) {
                return self.shrink_large_rule(difference, best);
            }
            if difference.class != Class::Fault
                || self.baseline.is_some()
                || self.end_of_slow_tries(difference).is_some()
            {
                return Ok(());
            }
            for padding in self.what_mends(best, difference)? {
                let more = [&kept[..], &[padding]].concat();
                if !kept.contains(&padding) && self.survives(request, difference, &more)? == Some(true) {
                    kept = more;
                    continue 'again;
                }
            }
            return Ok(());
        }
    }

    /// An error at a limit on a rule's size shrinks to countless rules of just that size. So if a plain
    /// large rule gives the same error, that is shrunk instead.
    fn shrink_large_rule(&mut self, difference: &Difference, best: &mut Witness) -> Result<(), Halt> {
        for pattern in ["*a".repeat(256), "*a".repeat(4096), "a".repeat(60_000), "é".repeat(30_000)] {
            let plain = Query::on_paths(format!("User-agent: *\nDisallow: /{pattern}$\n"), &["/"]);
            if self.shows(&plain.request(), difference, [Some(self.long_patience(&plain.request())); 2])?.is_some() {
                return self.shrink_padded(&plain.request(), difference, &[], best);
            }
        }
        Ok(())
    }

    fn what_mends(&mut self, witness: &Witness, difference: &Difference) -> Result<Vec<Padding>, Halt> {
        if let Some(mends) = self.batch.mends.get(&witness.identity()) {
            return Ok(mends.clone());
        }
        let mut mends = Vec::new();
        for padding in Padding::ALL.into_iter().filter(|_| witness.query().is_some()) {
            mends.extend((self.survives(&witness.request, difference, &[padding])? == Some(false)).then_some(padding));
        }
        self.batch.mends.insert(witness.identity(), mends.clone());
        Ok(mends)
    }

    /// Whether the difference stays under `paddings`, or is mended. It is `None` if they make another of it.
    fn survives(
        &mut self,
        request: &Request<'_>,
        difference: &Difference,
        paddings: &[Padding],
    ) -> Result<Option<bool>, Halt> {
        let question = difference.asks.question(request);
        let (expected, request) = (Oracle::new(request).expected(question), padded(request, paddings));
        let mut oracle = Oracle::new(&request);
        if oracle.expected(question) != expected || !self.may_show(&mut oracle, question, difference) {
            return Ok(None);
        }
        let answers = self
            .ask_after(difference.earlier.as_ref(), &request, [Some(self.long_patience(&request)); 2])?
            .answer(question);
        Ok(match self.judge(&mut oracle, question, &answers) {
            Some(class) => (class == difference.class && answers.are_like(&difference.answers)).then_some(true),
            None => Some(false),
        })
    }

    fn shrink_padded(
        &mut self,
        request: &Request<'_>,
        original: &Difference,
        paddings: &[Padding],
        best: &mut Witness,
    ) -> Result<(), Halt> {
        let start = padded(request, paddings);
        let mut leanings = self.leanings(&mut Oracle::new(&start), original.asks.question(&start), original);
        *best = original.witness(start.into_owned());
        let kind = |answer: &Answer| (std::mem::discriminant(answer), answer.site());
        let goal = hash((
            original.asks,
            &original.class,
            kind(&original.answers.got),
            original.answers.before.as_ref().map(kind),
            &original.earlier,
            paddings,
        ));
        let end = self.end_of_slow_tries(original);
        let (mut steps, mut halt) = (Vec::new(), None);
        shrink(request, &mut |candidate| {
            let candidate = padded(candidate, paddings);
            let candidate = self.about().given(&candidate);
            let (mut oracle, question) = (Oracle::new(&candidate), original.asks.question(&candidate));
            if !self.may_show(&mut oracle, question, original) {
                return Some(false);
            }
            let new_leanings = self.leanings(&mut oracle, question, original);
            if !new_leanings.are_within(&leanings) {
                return Some(false);
            }
            let step = hash((goal, &candidate));
            if let Some(end) = self.batch.ends.get(&step) {
                best.clone_from(end);
                return None;
            }
            let patience =
                if original.is_hang() { self.short_patience(&candidate) } else { self.long_patience(&candidate) };
            let shown = self.shows(&candidate, original, [Some(patience); 2]).map_err(|why| halt = Some(why)).ok()?;
            if let Some(shown) = &shown {
                (*best, leanings) = (shown.witness(candidate.clone().into_owned()), new_leanings);
                steps.push(step);
            }
            end.is_none_or(|end| Instant::now() < end).then_some(shown.is_some())
        });
        if let Some(halt) = halt {
            return Err(halt);
        }
        let end = Arc::new(best.clone());
        self.batch.ends.extend(steps.into_iter().map(|step| (step, Arc::clone(&end))));
        Ok(())
    }

    /// Shrinks the request that must come first, in the same way.
    pub(super) fn reduce_earlier(&mut self, difference: &Difference, best: &mut Witness) -> Result<(), Halt> {
        let (Some(earlier), mut halt) = (&difference.earlier, None) else { return Ok(()) };
        let end = self.end_of_slow_tries(difference);
        shrink(&earlier.request(), &mut |candidate| {
            let Request::Check(earlier) = candidate else { return None };
            let tried = Difference { earlier: Some((**earlier).clone()), ..difference.clone() };
            let patience = [Some(self.long_patience(candidate)); 2];
            let shows = self.shows(&best.request, &tried, patience).map_err(|why| halt = Some(why)).ok()?.is_some();
            if shows {
                best.earlier = tried.earlier;
            }
            end.is_none_or(|end| Instant::now() < end).then_some(shows)
        });
        halt.map_or(Ok(()), Err)
    }

    fn end_of_slow_tries(&self, difference: &Difference) -> Option<Instant> {
        (difference.is_hang() || self.shrinks_with_restarts.is_some()).then(|| Instant::now() + TIME_FOR_SLOW_TRIES)
    }

    /// A crash or a hang fails at every level, so it leans on nothing.
    fn leanings(&self, oracle: &mut Oracle<'_>, question: Question, difference: &Difference) -> Leanings {
        if difference.answers.got.is_breakdown() || question == Question::Directives {
            return Leanings::default();
        }
        let soft = oracle.clauses(question).into_iter().take_while(|clause| clause.level != Level::Must);
        Leanings {
            soft_clauses: soft.map(|clause| clause.id.as_str()).collect(),
            is_misread: oracle.is_misread(self.dialect, question),
        }
    }
}
