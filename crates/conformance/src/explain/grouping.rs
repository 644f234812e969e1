//! Gathers examples into faults. This only sorts what is shown, and never decides pass or fail.

use super::edits::PLAIN;
use super::reduce::Example;
use crate::Question;
use std::mem::discriminant;

/// Examples that seem to have one fault, the one to show first, and the failures that led to them.
pub(super) struct Group {
    pub examples: Vec<Example>,
    pub failures: Vec<usize>,
}

impl Group {
    pub fn first(&self) -> &Example {
        &self.examples[0]
    }

    fn ends_like(&self, other: &Group) -> bool {
        let (a, b) = (&self.first().sample, &other.first().sample);
        a.page.is_some() == b.page.is_some() && (a.got.is_answer() && b.got.is_answer() || a.got == b.got)
    }

    /// The one extra, such as the delay, that all its examples ask.
    fn extra(&self) -> Option<Question> {
        let question = self.first().sample.question();
        let is_extra = matches!(question, Question::Delay | Question::Rate | Question::Sitemaps);
        self.examples.iter().all(|example| is_extra && example.sample.question() == question).then_some(question)
    }
}

/// Joins each group to the first one before it that it `belongs` to.
pub(super) fn join(groups: Vec<Group>, mut belongs: impl FnMut(&Group, &Group) -> bool) -> Vec<Group> {
    let mut joined: Vec<Group> = Vec::new();
    for group in groups {
        match joined.iter_mut().find(|earlier| belongs(&group, earlier)) {
            Some(earlier) => {
                earlier.examples.extend(group.examples);
                earlier.failures.extend(group.failures);
            }
            None => joined.push(group),
        }
    }
    joined
}

/// Two failures are one fault if the same kind of edit mends their examples.
pub(super) fn group(examples: Vec<(Example, Vec<usize>)>) -> Vec<Group> {
    let singles = examples.into_iter().map(|(example, failures)| Group { examples: vec![example], failures });
    let groups = join(singles.collect(), |a, b| {
        let asks = |group: &Group| discriminant(&group.first().sample.question());
        a.ends_like(b) && a.first().kind == b.first().kind && (a.first().kind != PLAIN || asks(a) == asks(b))
    });
    // A fault that no verdict shows lies in the code for that extra, whatever brings it out.
    join(groups, |a, b| a.ends_like(b) && a.extra().is_some() && a.extra() == b.extra())
}
