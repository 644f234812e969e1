//! Makes a fault of some failures, and puts faults in the order in which to fix them.

use super::edits::SIZE;
use super::failure::Failure;
use super::naming::symptom;
use crate::cases::Clause;
use crate::fault::{Fault, Sample};
use crate::oracle::Oracle;
use crate::{Answer, Level};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

/// A fault, and the places of its failures in the list that was explained.
pub type Explained = (Fault, Vec<usize>);

/// The fault of `members`, with their level and cases and the clause that `example` breaks.
pub(super) fn fault<'a>(
    id: String,
    title: String,
    example: Sample,
    members: impl Iterator<Item = &'a Failure> + Clone,
) -> Fault {
    let level = members.clone().map(|failure| failure.level).min().unwrap_or(Level::Open);
    let cited = members.clone().filter(|failure| failure.level == level).filter_map(|failure| failure.clause);
    let cited: Vec<_> = cited.filter(|clause| clause.level != Level::Open).collect();
    let count = |clause: &&Clause| cited.iter().filter(|other| other.id == clause.id).count();
    let mut in_play = Oracle::new(&example.request()).clauses(example.question());
    in_play.retain(|clause| clause.level == level);
    let clause = match &example.got {
        Answer::Crashed(_) | Answer::TimedOut => Clause::named("3-untrusted"),
        _ if example.scenario.is_some() || example.written.is_some() => cited.first().copied(),
        Answer::Rejected(_) if id.ends_with(SIZE) => Clause::named("2.5-limit"),
        _ => {
            // A case may cite a clause for something that shrinking took out.
            let commonest = cited.iter().copied().rev().max_by_key(count);
            let is_shared = |clause: &&Clause| count(clause) * 2 > cited.len().max(2);
            let fits = in_play.iter().copied().find(|clause| count(clause) > 0);
            fits.or(commonest.filter(is_shared)).or(in_play.first().copied()).or(commonest)
        }
    };
    let mut seen = HashSet::new();
    let cases = members.filter_map(|failure| failure.case.clone()).filter(|case| seen.insert(case.clone())).collect();
    Fault {
        id,
        title,
        level,
        clause: clause.map(|clause| clause.id.clone()),
        cause: None,
        causes: Vec::new(),
        cases,
        example,
        twin: None,
    }
}

/// Failures on which no experiment was run, as one fault for each clause and symptom.
pub(super) fn by_clause(members: Vec<usize>, failures: &[Failure]) -> Vec<Explained> {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for at in members {
        let Failure { sample, clause, case, .. } = &failures[at];
        let heading = clause.map(|clause| clause.id.clone()).or(case.clone()).ok_or(at);
        groups.entry((heading, symptom(sample))).or_default().push(at);
    }
    let explained = |((heading, (word, symptom)), members): ((Result<String, usize>, _), Vec<usize>)| {
        let first = &failures[members[0]];
        let id = format!("{word}-on-{}", heading.unwrap_or("input".into()));
        let title = match &first.sample.scenario {
            Some(scenario) => format!("{symptom}, as this does not hold: {}", scenario.fact),
            None => format!("{symptom} on this input."),
        };
        (fault(id, title, first.sample.alone(), members.iter().map(|&at| &failures[at])), members)
    };
    groups.into_iter().map(explained).collect()
}

/// By level, then by reach, and each with an id of its own.
pub(super) fn in_order(mut faults: Vec<Explained>, failures: &[Failure]) -> Vec<Explained> {
    faults.sort_by_cached_key(|(fault, members)| {
        let is_on_cost = members.iter().all(|&at| failures[at].is_on_cost);
        (fault.level, is_on_cost, Reverse((fault.cases.len(), members.len())), fault.id.clone())
    });
    let mut ids = BTreeMap::<String, usize>::new();
    for (fault, _) in &mut faults {
        let count = ids.entry(fault.id.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            fault.id = format!("{}-{count}", fault.id);
        }
    }
    faults
}
