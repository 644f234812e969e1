//! Runs a case on cost: asks it at growing sizes, and judges the answers up to its full size.

use super::asking::answers;
use super::growth::{Step, measure};
use super::marking::mark;
use super::{Runner, in_place, unhindered};
use crate::cases::{Case, CaseInput, Check};
use crate::process::Limits;
use crate::results::{CaseResult, Miss, Status};
use crate::{Answer, Outcome, Query, Question, Result};
use robots_reference::Robots;
use std::collections::BTreeMap;
use std::time::Duration;

impl Runner {
    pub(super) fn run_on_cost(&mut self, case: &Case) -> Result<CaseResult> {
        let obstacles = self.obstacles(case, self.weakest);
        if unhindered(case, &obstacles).is_empty() {
            return Ok(mark(case, in_place(Vec::new(), &obstacles), &self.adapter));
        }
        let (mut full, mut smaller) = (None, BTreeMap::new());
        // A parser behind a socket works where its CPU time cannot be seen, and is waited for longer.
        let mut unseen = Duration::ZERO;
        let timeout = self.adapter.timeout().unwrap_or(Limits::default().timeout);
        let mut cost = measure(case.sizes(), timeout, |size, patience| {
            let scaled = case.scaled(size);
            let checks = unhindered(&scaled, &obstacles);
            let query = query(&scaled, &checks);
            let (cpu_before, wall_before) = (self.adapter.cpu_time(), self.adapter.waited());
            let patience = Some(patience + if size <= 0 { unseen * 4 } else { Duration::ZERO });
            let outcome = self.adapter.ask_within(&query.request(), patience.filter(|&patience| patience < timeout))?;
            let (cpu, wall) = (self.adapter.cpu_time().saturating_sub(cpu_before), self.adapter.waited() - wall_before);
            let step = match outcome {
                Outcome::Answered(_) => Step::Took(cpu),
                Outcome::TimedOut if size > 0 && patience > Some(cpu * 2) => return Ok(Step::Failed),
                Outcome::TimedOut => return Ok(Step::TimedOut),
                _ => Step::Failed,
            };
            unseen = wall.saturating_sub(cpu);
            let got: Vec<_> = (0..checks.len()).map(|place| outcome.answer(Question::Url(place))).collect();
            if size == 0 && matches!(step, Step::Took(_)) {
                full = Some(got);
            } else if size < 0 {
                let mut result = mark(&scaled, in_place(got, &obstacles), &self.adapter);
                result.misses.retain(|miss| miss.fails && still_holds(&scaled.checks[miss.check], &query));
                smaller.extend(result.misses.into_iter().map(|miss| (miss.check, (miss, size))));
            }
            Ok(step)
        })?;
        let checks = unhindered(case, &obstacles);
        let got = match full {
            Some(got) => got,
            None if cost.too_slow => vec![Answer::TimedOut; checks.len()],
            // Any wrong answer at the smaller sizes is added below.
            None if cost.stopped_short => checks.iter().map(|check| check.expected.clone()).collect(),
            None => answers(&mut self.adapter, &case.input, &checks)?,
        };
        cost.too_slow = got.contains(&Answer::TimedOut);
        let mut result = mark(case, in_place(got, &obstacles), &self.adapter);

        // A failure at a smaller size counts where the full size shows none of its own.
        for (index, (miss, size)) in smaller {
            let is_judged = result.skipped.iter().all(|(check, _)| *check != index);
            if is_judged && !result.failures().any(|other| other.check == index && other.got != Answer::TimedOut) {
                let (question, halvings) = (case.checks[index].question(), u8::try_from(-size).ok());
                result.misses.retain(|other| other.check != index);
                result.misses.push(Miss { question, halvings, ..miss });
                result.status = Status::Failed;
            }
        }
        result.misses.sort_by_key(|miss| (miss.got == Answer::TimedOut, miss.check));
        Ok(CaseResult { cost: Some(cost), ..result })
    }
}

/// The format lets a case on cost have only a file, one agent and URLs.
fn query(case: &Case, checks: &[&Check]) -> Query {
    let robots = if let CaseInput::Robots(robots) = &case.input { robots.bytes() } else { Vec::new() };
    Query {
        robots,
        agent: checks[0].agent.clone(),
        urls: checks.iter().filter_map(|check| check.url.clone()).collect(),
    }
}

/// Whether a check's expected answer is right at another size. `39` and `40` may halve to the same.
fn still_holds(check: &Check, query: &Query) -> bool {
    let allows = |url: &String| Robots::parse(&query.robots, &query.agent).allows(url);
    check.url.as_ref().map(allows).map(Answer::verdict).as_ref() == Some(&check.expected)
}
