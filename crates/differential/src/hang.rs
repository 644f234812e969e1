//! Hangs cost a whole timeout each, so each kind is sat out once. After that, inputs that could show
//! it get only a moment.

use crate::{Asks, Signature, Witness};
use bstr::ByteSlice;
use robots_conformance::{Answer, Query};
use robots_reference::{Key, read_lines};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// From this many stars in one rule, a parser that is slow on stars is likely to show it.
const MANY_STARS: usize = 8;

/// From this product of the lengths of a rule and a URL, such a parser is slow too.
const LARGE_AREA: usize = 100_000;

/// A known way to hang a parser.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hang {
    pub signature: Signature,
    sizes: Sizes,
    marks: Vec<u8>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Sizes {
    file: usize,
    url: usize,
    rule: usize,
    stars: usize,
}

impl Sizes {
    fn of(query: &Query) -> Sizes {
        let url = query.urls.iter().map(String::len).max().unwrap_or(0);
        let (mut rule, mut stars) = (0, 0);
        for line in read_lines(&query.robots).filter(|line| matches!(line.key, Key::Allow | Key::Disallow)) {
            (rule, stars) = (rule.max(line.value.len()), stars.max(line.value.find_iter("*").count()));
        }
        Sizes { file: query.robots.len(), url, rule, stars }
    }

    /// Whether a matcher that is worse than linear would take long.
    fn is_dear(&self) -> bool {
        self.stars >= MANY_STARS || self.rule * self.url >= LARGE_AREA
    }
}

impl Hang {
    pub fn new(witness: &Witness) -> Hang {
        let query = witness.query();
        let is_mark = |byte: &u8| !byte.is_ascii_alphabetic() && !b"\n :-".contains(byte);
        let mut marks: Vec<u8> = query.robots.iter().copied().filter(is_mark).collect();
        marks.sort_unstable();
        marks.dedup();
        Hang { signature: Signature::new(&query, witness.asks, &Answer::TimedOut), sizes: Sizes::of(&query), marks }
    }

    /// Whether a hang on `query` would be filed under this one.
    pub fn covers(&self, query: &Query) -> bool {
        self.signature == Signature::new(query, Asks::Verdict, &Answer::TimedOut)
    }

    /// Whether `query` is likely to hang too, and so is kept from a parser that cannot be stopped.
    pub fn resembles(&self, query: &Query) -> bool {
        let (known, sizes) = (&self.sizes, Sizes::of(query));
        if known.stars >= MANY_STARS {
            return sizes.is_dear();
        }
        // Time grows steeply with size, so inputs well below the witness are slow too.
        sizes.file >= known.file / 4
            && sizes.url >= known.url / 4
            && sizes.stars >= known.stars
            && self.marks.iter().all(|mark| query.robots.contains(mark))
    }
}

/// Ample for an ordinary answer to `query`, even from a script.
pub(crate) fn short_patience(query: &Query) -> Duration {
    let bytes = query.robots.len() + query.urls.iter().map(String::len).sum::<usize>();
    Duration::from_millis(40) + Duration::from_micros(4) * bytes as u32
}

/// For a query that is dear to match, ever more stars in their plainest form. Where one of these hangs
/// it is the better witness, as shrinking byte by byte would take too many waits to get there.
pub(crate) fn star_ladder(query: &Query) -> impl Iterator<Item = Query> {
    let rungs = if Sizes::of(query).is_dear() { 8 } else { 0 };
    (0..rungs).map(|rung| MANY_STARS << rung).map(|stars| {
        let robots = format!("User-agent: *\nDisallow: /{}b\n", "*a".repeat(stars));
        Query::on_paths(robots, &[&format!("/{}", "a".repeat(4 * stars))])
    })
}
