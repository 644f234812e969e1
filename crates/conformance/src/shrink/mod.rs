//! Makes a failing input small and canonical, so that the inputs of one fault end in few places.
//! What must stay true of it is the caller's to say.

mod characters;
mod draft;
mod frames;
mod guesses;
mod lines;
mod padding;
mod page;
mod text;

pub(crate) use draft::{Draft, Piece};
pub use frames::relatives;
pub use padding::Padding;
pub use page::{DIRECTIVES, DirectiveList};

use crate::Query;
use crate::protocol::Request;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

const MOST_ROUNDS: usize = 8;
const MOST_TRIES: usize = 6000;
/// Bounds the work on a large input that will not shrink.
const MOST_BYTES_TRIED: usize = 200 << 20;

/// Whether a candidate still shows the fault; `None` ends the search.
type Holds<'a> = &'a mut dyn FnMut(&Request<'_>) -> Option<bool>;

/// Offers `holds` ever plainer requests. The last one that it takes is the plainest. Of a file's URLs,
/// the last is the one that is judged.
pub fn shrink(request: &Request<'_>, holds: Holds<'_>) {
    match request {
        Request::Check(query) => shrink_query(query, holds),
        Request::Tags(page) => page::shrink(page, holds),
        Request::Fetch(_) => None,
    };
}

fn shrink_query(query: &Query, holds: Holds<'_>) -> Option<()> {
    let mut search = Search { best: Draft::new(query), holds, tried: HashSet::new(), bytes: 0, gains: 0, rounds: 0 };
    while search.rounds < MOST_ROUNDS {
        let before = search.gains;
        search.round()?;
        if search.gains == before && search.rounds > 0 {
            break;
        }
        search.rounds += 1;
    }
    Some(())
}

struct Search<'a> {
    best: Draft,
    holds: Holds<'a>,
    tried: HashSet<u64>,
    bytes: usize,
    gains: usize,
    rounds: usize,
}

impl Search<'_> {
    fn round(&mut self) -> Option<()> {
        self.drop_earlier_urls()?;
        self.keep_what_matches()?;
        self.forget_text()?;
        self.tidy_all()?;
        self.drop_lines()?;
        self.plain_lines()?;
        self.plain_heads()?;
        self.forget_text()?;
        self.aim_at_rules()?;
        self.shorten_text()?;
        self.plain_characters()?;
        self.order_lines()?;
        if self.rounds > 0 {
            self.reframe()?;
        }
        // Cuts can turn one kind of line into another.
        self.best = Draft::new(&self.best.query());
        Some(())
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
        if self.tried.len() >= MOST_TRIES || self.bytes >= MOST_BYTES_TRIED {
            return None;
        }
        let is_new = self.tried.insert(BuildHasherDefault::<DefaultHasher>::default().hash_one(&query));
        let holds = is_new && (self.holds)(&query.request())?;
        if holds {
            self.best = candidate;
            self.gains += 1;
        }
        Some(holds)
    }

    /// Keeps `edit` only if `control` holds too.
    fn attempt_with_control(
        &mut self,
        edit: impl FnOnce(&mut Draft),
        control: impl FnOnce(&mut Draft),
    ) -> Option<bool> {
        let (before, gains) = (self.best.clone(), self.gains);
        let mut edited = before.clone();
        edit(&mut edited);
        if edited == before || !self.attempt(control)? {
            return Some(false);
        }
        if self.attempt(|draft| *draft = edited)? {
            return Some(true);
        }
        // The last request that holds must be the best one.
        (self.best, self.gains) = (before, gains);
        (self.holds)(&self.best.query().request()).map(|_| false)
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
