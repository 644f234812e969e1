//! Takes each failure to an example, with as few experiments as will do.

use super::edits::{Edit, SIZE, condensed};
use super::failure::Failure;
use super::lab::{LARGE, Lab, doubt};
use super::reduce::Example;
use super::state::Memory;
use crate::fault::Sample;
use crate::oracle::Oracle;
use crate::{Answer, Feature};
use std::collections::{BTreeMap, HashMap};
use std::mem::discriminant;

/// Each failure of a parser that remembers its requests costs a new process. So the more have turned out to
/// depend on that, the fewer of the rest are asked.
const STATEFUL_PER_GAP: usize = 16;

/// Failures, by their places in the list, sorted by what is known of them.
#[derive(Default)]
pub(super) struct Sorted {
    pub examples: Vec<(Example, Vec<usize>)>,
    pub stateful: BTreeMap<Memory, Vec<usize>>,
    /// Those that only their own case can ask or judge, and those for which no time was left.
    pub unexamined: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Place {
    Example(usize),
    Stateful(Memory),
    Unexamined,
}

struct Sorter<'a, 'b> {
    lab: &'a mut Lab<'b>,
    shrinks: bool,
    sorted: Sorted,
    /// For each set of edits, an outcome that just these mended, and its example.
    mended_by: Vec<(Vec<&'static Edit>, Answer, usize)>,
}

/// Sorts `failures` in the given `order`. It gives up, with `None`, on seeing that the parser remembers
/// its requests while the lab does not restart it.
pub(super) fn sort(lab: &mut Lab<'_>, failures: &[Failure], order: &[usize], shrinks: bool) -> Option<Sorted> {
    let mut sorter = Sorter { lab, shrinks, sorted: Sorted::default(), mended_by: Vec::new() };
    // The checks of a case that fail in the same way go together.
    let mut places = HashMap::new();
    for (turn, &index) in order.iter().enumerate() {
        let failure @ Failure { case, sample, .. } = &failures[index];
        let key = (case.as_ref().ok_or(index), discriminant(&sample.expected), discriminant(&sample.got));
        let stateful = sorter.sorted.stateful.get(&Memory::EarlierRequest).map_or(0, Vec::len);
        let place = *places.entry(key).or_insert_with(|| match turn % (1 + stateful / STATEFUL_PER_GAP) {
            0 => sorter.place(failure).unwrap_or(Place::Unexamined),
            _ => Place::Stateful(Memory::EarlierRequest),
        });
        let sorted = &mut sorter.sorted;
        match place {
            Place::Stateful(Memory::EarlierRequest) if shrinks && !sorter.lab.restarts() => return None,
            Place::Stateful(memory) => sorted.stateful.entry(memory).or_default().push(index),
            Place::Example(at) => sorted.examples[at].1.push(index),
            Place::Unexamined => sorted.unexamined.push(index),
        }
    }
    Some(sorter.sorted)
}

fn end_alike(a: &Answer, b: &Answer) -> bool {
    a.is_answer() && b.is_answer() || a == b && a.site() == b.site()
}

impl Sorter<'_, '_> {
    fn place(&mut self, failure: &Failure) -> Option<Place> {
        let whole = &failure.sample;
        let mut sample = whole.alone();
        let by_reference = Oracle::new(&sample.request()).expected(sample.question());
        if whole.scenario.is_some() || !self.lab.is_right(&Sample { got: by_reference, ..sample.clone() }) {
            return None;
        }
        let crashes_there =
            |example: &Example| sample.got.is_breakdown() && end_alike(&example.sample.got, &sample.got);
        if let Some(at) = self.sorted.examples.iter().position(|(example, _)| crashes_there(example)) {
            return Some(Place::Example(at));
        }
        if !self.shrinks {
            return Some(match (whole.earlier.len(), whole.query.urls.len()) {
                (1.., _) => Place::Stateful(Memory::EarlierRequest),
                (_, 2..) => Place::Stateful(Memory::EarlierUrl),
                _ => self.add(failure, |lab| lab.examine(sample))?,
            });
        }
        if sample.got == Answer::TimedOut && self.lab.about().has(Feature::Crawler) {
            // Each try would cost a whole timeout.
            return None;
        }
        if sample.got == Answer::TimedOut {
            return self.add(failure, |lab| {
                if failure.is_on_cost { Example::about_size(sample) } else { lab.reduce_hang(sample) }
            });
        }
        if let Some(memory) = self.lab.memory(whole)? {
            return Some(Place::Stateful(memory));
        }
        if sample.size() > LARGE && sample.page.is_none() {
            let small = self.lab.prepare(&sample, &condensed(&sample.query).request());
            let small = Some(small).filter(|small| small.expected == sample.expected && doubt(small).is_none());
            let small = small.and_then(|small| self.lab.ask(small));
            sample = small.filter(|small| self.lab.fails_like(small, &sample)).unwrap_or(sample);
        }
        let is_dear = sample.size() > LARGE || self.lab.restarts();
        if let Some(at) = is_dear.then(|| self.mended_like_another(&sample)).flatten() {
            return Some(Place::Example(at));
        }
        let postponed = self.lab.postponed;
        let mends = if is_dear { Vec::new() } else { self.lab.mends(&sample, false) };
        if self.lab.postponed > postponed {
            return None;
        }
        let seen = self.mended_by.iter().find(|(others, got, _)| *others == mends && end_alike(got, &sample.got));
        if let Some((.., at)) = seen.filter(|_| !mends.is_empty()) {
            return Some(Place::Example(*at));
        }
        self.mended_by.push((mends, sample.got.clone(), self.sorted.examples.len()));
        self.add(failure, |lab| lab.reduce(&sample))
    }

    /// An example whose first edit mends `sample` too, or else for a large one an example about size.
    fn mended_like_another(&mut self, sample: &Sample) -> Option<usize> {
        let alike = || {
            self.sorted
                .examples
                .iter()
                .enumerate()
                .filter(|(_, (example, _))| end_alike(&example.sample.got, &sample.got))
        };
        let about_size = alike().find(|(_, (example, _))| example.kind == SIZE && sample.size() > LARGE);
        let mut edits = alike().filter_map(|(at, (example, _))| Some((at, *example.mends.first()?)));
        let mended = edits.find(|(_, edit)| self.lab.mended(sample, edit).is_some());
        mended.map(|(at, _)| at).or(about_size.map(|(at, _)| at))
    }

    /// Adds the example, unless the experiments ended before it was complete.
    fn add(&mut self, failure: &Failure, make: impl FnOnce(&mut Lab<'_>) -> Example) -> Option<Place> {
        let example = Example { level: failure.level, ..make(self.lab) };
        if self.lab.is_over() {
            self.mended_by.retain(|(.., at)| *at < self.sorted.examples.len());
            return None;
        }
        self.sorted.examples.push((example, Vec::new()));
        Some(Place::Example(self.sorted.examples.len() - 1))
    }
}
