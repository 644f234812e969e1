//! Makes a failing input small and canonical. What must stay true of it is the caller's to say.

mod draft;
mod lines;
mod text;

use draft::Draft;
use robots_conformance::Query;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

const MOST_ROUNDS: usize = 8;
const MOST_TRIES: usize = 6000;
/// Bounds the work on a large input that will not shrink.
const MOST_BYTES_TRIED: usize = 200 << 20;

/// Whether a candidate still shows the fault; `None` ends the search.
type Holds<'a> = &'a mut dyn FnMut(&Query) -> Option<bool>;

/// The simplest input found that still `holds`. Its last URL is the one that is judged.
pub(crate) fn shrink(query: &Query, holds: Holds<'_>) -> Query {
    let mut search =
        Search { best: Draft::new(query), holds, tried: HashSet::new(), tries: 0, bytes: 0, gains: 0, rounds: 0 };
    while search.rounds < MOST_ROUNDS {
        let before = search.gains;
        if search.round().is_none() || search.gains == before && search.rounds > 0 {
            break;
        }
        search.rounds += 1;
    }
    search.best.query()
}

struct Search<'a> {
    best: Draft,
    holds: Holds<'a>,
    tried: HashSet<u64>,
    tries: usize,
    bytes: usize,
    gains: usize,
    rounds: usize,
}

impl Search<'_> {
    fn round(&mut self) -> Option<()> {
        // Cuts can turn one kind of line into another.
        self.best = Draft::new(&self.best.query());
        self.drop_earlier_urls()?;
        self.tidy_all()?;
        self.drop_lines()?;
        self.plain_lines()?;
        self.shorten_text()?;
        self.plain_text()
    }

    /// Keeps the edited draft if it is new and still holds. No input is tried twice, so passes
    /// that undo each other come to an end.
    fn attempt(&mut self, edit: impl FnOnce(&mut Draft)) -> Option<bool> {
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        if candidate == self.best {
            return Some(false);
        }
        let query = candidate.query();
        self.bytes += query.robots.len();
        if self.tries >= MOST_TRIES || self.bytes >= MOST_BYTES_TRIED {
            return None;
        }
        if !self.tried.insert(BuildHasherDefault::<DefaultHasher>::default().hash_one(&query)) {
            return Some(false);
        }
        self.tries += 1;
        let holds = (self.holds)(&query)?;
        if holds {
            self.best = candidate;
            self.gains += 1;
        }
        Some(holds)
    }

    /// Offers `step` the halves of a list, then its quarters, down to single items. A step that
    /// shortens the list is offered the same place again. Of each size, only `at_each_end` parts are
    /// offered at the start and as many at the end.
    fn by_halves(
        &mut self,
        at_each_end: usize,
        length: impl Fn(&Draft) -> usize,
        mut step: impl FnMut(&mut Self, std::ops::Range<usize>) -> Option<()>,
    ) -> Option<()> {
        let mut size = length(&self.best).next_power_of_two();
        while size > 0 {
            let mut at = 0;
            while at < length(&self.best) {
                let before = length(&self.best);
                step(self, at..before.min(at + size))?;
                if length(&self.best) >= before {
                    at += size;
                    if at / size == at_each_end {
                        at = at.max(before.saturating_sub(at));
                    }
                }
            }
            size /= 2;
        }
        Some(())
    }

    fn drop_earlier_urls(&mut self) -> Option<()> {
        self.by_halves(
            usize::MAX,
            |draft| draft.earlier.len(),
            |search, range| search.attempt(|draft| drop(draft.earlier.drain(range))).map(drop),
        )
    }
}
