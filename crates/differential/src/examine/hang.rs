//! Hangs. Each costs a whole timeout, so one is waited out once, and its like get only a moment.
//!
//! How far a slow match shrinks depends on the machine. So where a hang needs its many stars or its
//! long rule, and one of three plain inputs of that kind hangs too, that input is the witness.

use super::asking::{Difference, Halt};
use super::{Examiner, lock};
use crate::findings::Witness;
use bstr::ByteSlice;
use robots_conformance::Query;
use robots_conformance::protocol::Request;
use robots_reference::{Key, read_lines};
use std::borrow::Cow;

/// From this many stars in one rule, a parser that is slow on stars is likely to show it.
const MANY_STARS: usize = 8;
/// From this product of the lengths of a rule and a URL, such a parser is slow too.
const LARGE_AREA: usize = 100_000;

/// Whether a rule would take a matcher long that is worse than linear.
fn is_dear_rule(line: &robots_reference::Line<'_>, query: &Query) -> bool {
    matches!(line.key, Key::Allow | Key::Disallow)
        && (line.value.find_iter("*").nth(MANY_STARS - 1).is_some()
            || query.urls.iter().any(|url| url.len() * line.value.len() >= LARGE_AREA))
}

pub(super) fn is_dear(request: &Request<'_>) -> bool {
    matches!(request, Request::Check(query) if read_lines(&query.robots).any(|line| is_dear_rule(&line, query)))
}

/// The query without its dear rules, but with every character of them in short rules, so that a hang
/// on one of those stays.
fn tamed(query: &Query) -> Query {
    let mut robots = Vec::new();
    for line in read_lines(&query.robots) {
        if is_dear_rule(&line, query) {
            let pieces = line.value.chunks(4).collect::<std::collections::BTreeSet<_>>();
            robots.extend(pieces.into_iter().flat_map(|piece| [b"Disallow: /", piece, b"\n"].concat()));
        } else {
            let start = line.whole.as_ptr().addr() - query.robots.as_ptr().addr();
            robots.extend(query.robots[start..].iter().take(line.whole.len() + 1));
        }
    }
    Query { robots, ..query.clone() }
}

/// Exponential time on the first; on the others, the square or the cube of their length.
fn plain_dear_queries() -> [Query; 3] {
    let a = |count| "a".repeat(count);
    [("*a".repeat(32), a(128)), ("*a".repeat(2048), a(16_384)), (format!("{0}*{0}", a(16_384)), a(49_152))].map(
        |(pattern, path)| Query::on_paths(format!("User-agent: *\nDisallow: /{pattern}b\n"), &[&format!("/{path}")]),
    )
}

impl Examiner {
    /// Puts the witness of a timeout into `best`, and says whether it is a hang and not only slow.
    pub(super) fn hang_witness(
        &mut self,
        request: &Request<'_>,
        difference: &Difference,
        best: &mut Witness,
    ) -> Result<bool, Halt> {
        let is_from_size = match request {
            Request::Check(query) if is_dear(request) => {
                self.shows(&tamed(query).request(), difference, [Some(self.long_patience(request)); 2])?.is_none()
            }
            _ => false,
        };
        if is_from_size {
            for plain in plain_dear_queries().map(|query| difference.witness(Request::Check(Cow::Owned(query)))) {
                if self.hangs(&plain, difference)? {
                    *best = plain;
                    return Ok(true);
                }
            }
        }
        let whole = best.clone();
        let ended = self.reduce(request, difference, best);
        // What is unconfirmed must not be left behind as the witness.
        let shrunken = std::mem::replace(best, whole);
        ended?;
        if self.hangs(&shrunken, difference)? {
            *best = shrunken;
            return Ok(true);
        }
        self.hangs(best, difference)
    }

    /// Whether one side outlasts the whole timeout, while the other is nowhere near it.
    pub(super) fn hangs(&mut self, witness: &Witness, difference: &Difference) -> Result<bool, Halt> {
        if let Some(hangs) = lock(&self.slowness).hangs.get(&witness.identity()) {
            return Ok(*hangs);
        }
        let patience = difference.answers.timed_out().map(|hung| (!hung).then(|| self.long_patience(&witness.request)));
        let hangs = self.shows(&witness.request, difference, patience)?.is_some();
        lock(&self.slowness).hangs.insert(witness.identity(), hangs);
        Ok(hangs)
    }
}
