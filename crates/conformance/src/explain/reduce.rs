//! Turns a failure into an example: as small as it gets, at the same level, as well-formed as the fault
//! allows, and still of the same fault.

use super::edits::{Edit, PLAIN, SIZE, rules_alone};
use super::lab::{LARGE, Lab, doubt};
use crate::fault::Sample;
use crate::oracle::{Oracle, plain_page};
use crate::protocol::{DEFAULT_AGENT, Request};
use crate::shrink::shrink;
use crate::{Answer, Level};
use bstr::ByteSlice;
use robots_reference::{Key, read_lines};
use std::borrow::Cow;

/// Bounds the work on an input whose size is the fault.
const MOST_BYTES_ASKED: usize = 500_000;
/// A try that needs a new process or runs into a hang counts as this many bytes.
const DEAR_TRY: usize = MOST_BYTES_ASKED / 60;
const MOST_DETOURS: usize = 3;
/// An example that keeps more lines, or a longer line, is about size.
const SMALL: [usize; 2] = [8, 36];

/// A failing input, and the edits that mend it.
pub(super) struct Example {
    pub sample: Sample,
    pub mends: Vec<&'static Edit>,
    pub kind: &'static str,
    /// The level of the failure that it comes from.
    pub level: Level,
}

impl Example {
    pub fn about_size(sample: Sample) -> Example {
        Example { sample, mends: Vec::new(), kind: SIZE, level: Level::Open }
    }
}

/// What a reader would take for a second fault, or for a softer one: the clauses below `must` that an
/// input brings into play, and what is odd in it. Shrinking may drop these, and never adds one.
pub(super) fn blemishes(sample: &Sample) -> Vec<&'static str> {
    let request = sample.request();
    let mut oracle = Oracle::new(&request);
    let soft = oracle.clauses(sample.question()).into_iter().take_while(|clause| clause.level != Level::Must);
    let mut found: Vec<_> = soft.filter(|_| sample.page.is_none()).map(|clause| clause.id.as_str()).collect();
    found.extend(oracle.open_question(sample.question()).map(|clause| clause.id.as_str()));
    found.extend((sample.query.agent != DEFAULT_AGENT).then_some("agent"));
    found.extend((sample.query.agent.len() == 1).then_some("letter"));
    found.extend(sample.url().is_some_and(|url| url.ends_with('#')).then_some("no fragment"));
    for line in read_lines(&sample.query.robots) {
        found.extend(match (line.key, line.value) {
            (Key::UserAgent, [.., b'/']) => &["no version"][..],
            (Key::Other, []) => &[],
            (Key::Other, [b':', ..] | [.., b':']) => &["unknown", "half a record"],
            (Key::Other, text) if text.contains(&b':') => &["unknown"],
            (Key::Other, _) => &["unknown", "no record"],
            _ => &[],
        });
    }
    // The shrinker takes the commas of a date for those of a list.
    let has_date = |text: &[u8]| text.to_ascii_lowercase().contains_str("unavailable_after");
    let is_dated = sample.page.iter().any(|page| has_date(&page.html) || has_date(page.headers.concat().as_bytes()));
    found.extend((is_dated && !has_date(sample.expected.to_string().as_bytes())).then_some("no date"));
    found.sort_unstable();
    found.dedup();
    found
}

pub(super) fn are_within(blemishes: &[&str], others: &[&str]) -> bool {
    blemishes.iter().all(|blemish| others.contains(blemish))
}

fn is_about_size(sample: &Sample) -> bool {
    let lines: Vec<_> = read_lines(&sample.query.robots).map(|line| line.whole.len()).collect();
    let paths = sample.query.urls.iter().map(|url| crate::protocol::relative(url).len());
    let longest = lines.iter().copied().chain(paths).max().unwrap_or(0);
    // What the oracle takes for open could not be shrunk, so its size says little.
    sample.size() > LARGE || doubt(sample).is_none() && (lines.len() > SMALL[0] || longest > SMALL[1])
}

impl Lab<'_> {
    /// `sample` as it is, with what mends it.
    pub fn examine(&mut self, sample: Sample) -> Example {
        if is_about_size(&sample) {
            return Example::about_size(sample);
        }
        let mut mends = self.mends(&sample, false);
        if mends.is_empty() {
            mends = self.mends(&sample, true);
        }
        if !sample.got.is_answer() {
            // Any line can end in an error, be it in another group or a rule that loses.
            mends.sort_by_key(|edit| edit.is_blunt());
        }
        Example { kind: mends.first().map_or(PLAIN, |edit| edit.kind), sample, mends, level: Level::Open }
    }

    /// The example to which `failure` shrinks.
    ///
    /// Shrinking can stumble on another fault. What mends that does not mend `failure`, and is then
    /// applied to every try of a new attempt.
    pub fn reduce(&mut self, failure: &Sample) -> Example {
        let (mut start, mut detours) = (failure.clone(), Vec::new());
        loop {
            let shrunken = self.shrunken(failure, &start, &detours);
            let example = self.examine(shrunken);
            let edit = example.mends.first().filter(|edit| !detours.contains(*edit) && detours.len() < MOST_DETOURS);
            let edited = edit.and_then(|edit| self.edited(&start, edit)).filter(|edited| doubt(edited).is_none());
            match edited.and_then(|edited| self.ask(edited)) {
                Some(edited) if self.fails_like(&edited, failure) => start = edited,
                _ => return example,
            }
            detours.extend(edit);
        }
    }

    /// Shrinking waits only a moment for each try, so its result may be no hang at all.
    pub fn reduce_hang(&mut self, failure: Sample) -> Example {
        let example = self.reduce(&failure);
        if self.repeats(&example.sample, false) == Some(true) { example } else { self.examine(failure) }
    }

    /// The smallest input that fails like `failure` after `detours`. That is `start` if none is smaller.
    fn shrunken(&mut self, failure: &Sample, start: &Sample, detours: &[&'static Edit]) -> Sample {
        let mut search = Search {
            best: start.clone(),
            blemishes: blemishes(start),
            detours,
            bytes: 0,
            tries_ahead: self.tries_ahead,
        };
        let mut from = failure.request().into_owned();
        if let Some(page) = failure.page.as_ref().filter(|page| !page.is_plain()) {
            // The shrinker knows no markup.
            from = Request::Tags(Cow::Owned(plain_page(page)));
            if search.offer(self, &from) != Some(true) {
                return search.best;
            }
        }
        for is_first in [true, false] {
            let alone = if let Request::Check(query) = &from { rules_alone(query) } else { Vec::new() };
            let mut alone = alone.into_iter().filter(|query| query.request().size() < from.size());
            match alone.find(|query| search.offer(self, &query.request()) == Some(true)) {
                Some(query) => from = query.request().into_owned(),
                None if is_first => {}
                None => break,
            }
            shrink(&from.clone(), &mut |candidate| {
                let holds = search.offer(self, candidate)?;
                if holds {
                    from = candidate.clone().into_owned();
                }
                Some(holds)
            });
        }
        search.best
    }
}

struct Search<'a> {
    best: Sample,
    blemishes: Vec<&'static str>,
    detours: &'a [&'static Edit],
    bytes: usize,
    tries_ahead: usize,
}

impl Search<'_> {
    /// Takes `candidate` if it fails too. `None` ends the search.
    fn offer(&mut self, lab: &mut Lab<'_>, candidate: &Request<'_>) -> Option<bool> {
        self.bytes += candidate.size();
        if self.bytes > MOST_BYTES_ASKED && self.bytes > self.best.size() * 12 {
            return None;
        }
        let sample = lab.prepare(&self.best, candidate);
        let Some(sample) = self.detours.iter().try_fold(sample, |sample, edit| lab.edited(&sample, edit)) else {
            return Some(false);
        };
        let (blemishes, is_excused) = {
            let request = sample.request();
            (blemishes(&sample), Oracle::new(&request).excuse(sample.question(), &sample.got).is_some())
        };
        if is_excused || !are_within(&blemishes, &self.blemishes) {
            return Some(false);
        }
        if lab.awaits(&sample) {
            self.tries_ahead = self.tries_ahead.checked_sub(1)?;
        }
        let sample = lab.ask(sample)?;
        self.bytes += if lab.restarts() || sample.got == Answer::TimedOut { DEAR_TRY } else { 0 };
        let holds = lab.fails_like(&sample, &self.best);
        if holds {
            (self.best, self.blemishes) = (sample, blemishes);
        }
        Some(holds)
    }
}
