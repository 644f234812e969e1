//! Shrinking passes on whole lines.

use super::Search;
use super::draft::{Draft, Line};
use robots_conformance::protocol::{DEFAULT_AGENT, ORIGIN};
use robots_reference::Key;
use std::ops::Range;
use std::rc::Rc;

/// Below this, padding is no simpler than the lines that it would replace.
const SHORTEST_PADDING: usize = 40;
/// A file that keeps more lines than this may need them only as a count.
const LONG_FILE: usize = 8;
/// Up to this many lines, runs of lines are tried at every place.
const FEW_LINES: usize = 40;

fn tidy(line: &mut Line) {
    *line = Line::plain(line.key, &line.value);
}

/// The plainest line of its kind, which addresses nobody and matches nothing.
fn filler(line: &Line) -> Line {
    match line.key {
        Key::UserAgent => Line::plain(Key::UserAgent, b"z"),
        Key::Allow | Key::Disallow => Line::plain(line.key, b"/z"),
        Key::CrawlDelay => Line::plain(Key::CrawlDelay, b"1"),
        Key::Sitemap => Line::plain(Key::Sitemap, b"http://a.bc/z"),
        Key::Other => Line::plain(Key::Other, if line.value.is_empty() { b"" } else { b"#" }),
    }
}

impl Search<'_> {
    pub(super) fn tidy_all(&mut self) -> Option<()> {
        self.attempt(|draft| draft.bom = false)?;
        self.attempt(|draft| draft.path = b"/".into())?;
        self.attempt(|draft| ORIGIN.clone_into(&mut draft.origin))?;
        if !self.attempt(|draft| draft.edit_lines(|_| true, tidy))? {
            self.attempt(|draft| draft.edit_lines(|_| true, |line| line.end = b"\n".into()))?;
            self.attempt(|draft| {
                draft.edit_lines(
                    |_| true,
                    |line| *line = Line { end: line.end.clone(), ..Line::plain(line.key, &line.value) },
                )
            })?;
        }
        Some(())
    }

    pub(super) fn drop_lines(&mut self) -> Option<()> {
        // Whole groups, so that a rule is not left to the group above.
        let groups = |draft: &Draft| -> Vec<usize> {
            let is_agent = |index: usize| draft.lines[index].key == Key::UserAgent;
            (0..draft.lines.len())
                .filter(|&index| is_agent(index) && (index == 0 || !is_agent(index - 1)))
                .chain([draft.lines.len()])
                .collect()
        };
        self.by_halves(
            usize::MAX,
            |draft| groups(draft).len() - 1,
            |search, range| {
                let starts = groups(&search.best);
                search.simplify_lines(starts[range.start]..starts[range.end])
            },
        )?;
        self.by_halves(usize::MAX, |draft| draft.lines.len(), Self::simplify_lines)?;
        for size in [2, 3] {
            let mut at = 0;
            while at + size <= self.best.lines.len() && self.best.lines.len() <= FEW_LINES {
                at += usize::from(!self.attempt(|draft| drop(draft.lines.drain(at..at + size)))?);
            }
        }
        Some(())
    }

    /// Drops lines; or else keeps only their size, in case the fault needs an offset; or else only
    /// their number; or else their number and kinds.
    fn simplify_lines(&mut self, range: Range<usize>) -> Option<()> {
        let lines = &self.best.lines[range.clone()];
        let size: usize = lines.iter().map(|line| line.size()).sum();
        let is_padding = |line: &Line| line.size() >= SHORTEST_PADDING && line.value.starts_with(b"#a");
        let may_pad = size >= SHORTEST_PADDING && !(lines.len() == 1 && is_padding(&lines[0]))
            || self.best.lines.iter().any(|line| is_padding(line)) && size > 2;
        let is_long = self.best.lines.len() > LONG_FILE && self.rounds > 0;
        let padding = || Rc::new(Line::plain(Key::Other, &[b"#".to_vec(), vec![b'a'; size - 2]].concat()));
        let _ = self.attempt(|draft| drop(draft.lines.drain(range.clone())))?
            || may_pad
                && self.attempt(|draft| {
                    draft.lines.splice(range.clone(), [padding()]);
                    join_padding(draft);
                })?
            || is_long
                && self.attempt(|draft| draft.lines[range.clone()].fill(Rc::new(Line::plain(Key::Other, b""))))?
            || range.len() > 1
                && self
                    .attempt(|draft| draft.lines[range].iter_mut().for_each(|line| *line = Rc::new(filler(line))))?;
        Some(())
    }

    pub(super) fn plain_lines(&mut self) -> Option<()> {
        let agent = self.best.agent.clone();
        let names_agent = |line: &Line| {
            line.key == Key::UserAgent
                && line.value.get(..agent.len()).is_some_and(|token| token.eq_ignore_ascii_case(&agent))
        };
        self.attempt(|draft| draft.edit_lines(names_agent, |line| line.value = b"*".into()))?;
        self.attempt(|draft| draft.agent = DEFAULT_AGENT.into())?;
        self.attempt(|draft| {
            draft.edit_lines(|line| line.key == Key::Allow, |line| *line = Line::plain(Key::Disallow, &line.value))
        })?;
        for old in self.best.distinct_lines() {
            let plain = Line::plain(old.key, &old.value);
            let with_value = |value: &[u8]| Line {
                head: if old.value.is_empty() { Line::plain(old.key, value).head } else { old.head.clone() },
                value: value.into(),
                ..(*old).clone()
            };
            let is_plainest = old.value == b"*" || old.is_rule() && old.value == b"/";
            let candidates = [
                old.is_rule().then(|| with_value(b"/")),
                (!is_plainest).then(|| with_value(&filler(&old).value)),
                (old.key == Key::Other && old.value.len() > 1).then(|| with_value(b"a:")),
                matches!(old.key, Key::CrawlDelay | Key::Sitemap).then(|| Line::plain(Key::Other, b"a:")),
                Some(plain.clone()),
                Some(Line { end: plain.end, ..(*old).clone() }),
                Some(Line { head: plain.head, ..(*old).clone() }),
                Some(Line { tail: Vec::new(), ..(*old).clone() }),
            ];
            for new in candidates.into_iter().flatten() {
                if self.attempt(|draft| draft.edit_lines(|line| *line == *old, |line| line.clone_from(&new)))? {
                    break;
                }
            }
        }
        Some(())
    }
}

fn join_padding(draft: &mut Draft) {
    draft.lines.dedup_by(|next, first| {
        let joins = first.key == Key::Other
            && next.key == Key::Other
            && first.value.starts_with(b"#a")
            && next.value.starts_with(b"#a");
        if joins {
            let length = first.value.len() + next.size();
            Rc::make_mut(first).value.resize(length, b'a');
        }
        joins
    });
}

impl Draft {
    /// One of each line, as an edit goes to all its copies at once.
    pub(super) fn distinct_lines(&self) -> Vec<Rc<Line>> {
        let mut seen = std::collections::HashSet::new();
        self.lines.iter().filter(|line| seen.insert(*line)).cloned().collect()
    }
}
