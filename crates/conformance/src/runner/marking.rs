//! Holds the answers to a case against the expected ones, and decides which misses are failures.

use crate::cases::{Case, CaseInput, Check, Response, governing};
use crate::judge::{agrees, may_be_refused};
use crate::results::{CaseResult, Miss, Status};
use crate::{Adapter, Answer, Level};
use std::collections::BTreeMap;

/// The answer to one check, or why it was not asked.
pub(super) type Asked = Result<Answer, &'static str>;

/// The result of `case`, from one item for each of its checks, which `adapter` has just been asked.
pub(super) fn mark(case: &Case, answers: Vec<Asked>, adapter: &Adapter) -> CaseResult {
    let (mut judged, mut skipped, mut misses) = (BTreeMap::new(), Vec::new(), Vec::new());
    for (index, (check, asked)) in case.checks.iter().zip(answers).enumerate() {
        let is_open = check.level == Level::Open;
        let may_refuse = is_open || check.url.as_deref().is_some_and(may_be_refused);
        let got = match asked {
            Err(why) => Err(why.to_owned()),
            Ok(Answer::NotAsked(why)) => Err(why),
            Ok(Answer::Unsupported(why)) if may_refuse => Err(why),
            Ok(got) => Ok(got),
        };
        let Ok(got) = got.map_err(|why| skipped.push((index, why))) else { continue };
        *judged.entry(check.level).or_default() += 1;
        if !agrees(&check.expected, &got, is_open, adapter.about()) {
            let fails = match got {
                // An error in place of a file grants the caller nothing, which is all the RFC asks.
                Answer::Rejected(_) => !may_refuse && !is_unreachable(&case.input, check),
                _ => got.is_breakdown() || !is_open,
            };
            misses.push(Miss {
                check: index,
                question: check.question(),
                level: check.level,
                expected: check.expected.clone(),
                got,
                fails,
                cause: None,
                clause: case.clause.map(|clause| clause.id.clone()),
                halvings: None,
                requests: if fails { adapter.requests(&check.agent) } else { Vec::new() },
            });
        }
    }
    let worst = misses.iter().map(|miss| if miss.fails { Status::Failed } else { Status::Differs }).max();
    let status = worst.unwrap_or(if judged.is_empty() { Status::Skipped } else { Status::Passed });
    let (id, topic) = (case.id.clone(), case.topic.clone());
    CaseResult { id, topic, status, judged, skipped, misses, example: None, cost: None }
}

fn is_unreachable(input: &CaseInput, check: &Check) -> bool {
    let (CaseInput::Fetch(responses), Some(url)) = (input, &check.url) else { return false };
    governing(responses, url).last().is_some_and(Response::is_failure)
}
