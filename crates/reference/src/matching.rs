//! Says whether one normalised pattern matches one normalised path (RFC 9309 §2.2.2, §2.2.3).
//!
//! The text between stars is sought left to right, each piece at its first occurrence. That leaves
//! the most room for the later pieces, so nothing is ever tried twice.

use crate::dialect::{Switch, Switches};
use crate::normalise::{Pattern, is_plain};
use crate::vectors::{find_byte, shared_length};

#[inline(always)]
pub(crate) fn matches<S: Switches>(pattern: Pattern<'_>, path: &[u8], dialect: S) -> bool {
    let prefix = literal_prefix(pattern.text);
    begins_with(path, prefix) && matches_after_prefix(pattern.text, pattern.anchored, prefix.len(), path, dialect)
}

/// All that stands before the first star.
#[inline(always)]
pub(crate) fn literal_prefix(text: &[u8]) -> &[u8] {
    &text[..find_byte(b'*', text).unwrap_or(text.len())]
}

/// For a path that is known to begin with the pattern's literal prefix.
#[inline(always)]
pub(crate) fn matches_after_prefix<S: Switches>(
    pattern: &[u8],
    anchored: bool,
    prefix: usize,
    path: &[u8],
    dialect: S,
) -> bool {
    let (mut starred, mut rest) = (&pattern[prefix..], &path[prefix..]);
    let mut must_end = anchored && !starred.ends_with(b"*");
    let seeks_last_piece = dialect.on(Switch::AnchorTakesFirstOccurrence) || dialect.on(Switch::StarStopsAtFirstByte);
    let last_star = || starred.iter().rposition(|&byte| byte == b'*');
    if let Some(star) = (must_end && !seeks_last_piece).then(last_star).flatten() {
        let Some(before) = rest.strip_suffix(&starred[star + 1..]) else { return false };
        (starred, rest, must_end) = (&starred[..star], before, false);
    }
    while let [_star, after @ ..] = starred {
        let piece = literal_prefix(after);
        let Some(at) = find(rest, piece, dialect) else { return false };
        (starred, rest) = (&after[piece.len()..], &rest[at + piece.len()..]);
    }
    !must_end || rest.is_empty()
}

#[inline(always)]
fn find<S: Switches>(path: &[u8], piece: &[u8], dialect: S) -> Option<usize> {
    /// After this many false starts, a search that is linear at worst is worth preparing.
    const TRIES: usize = 3;
    let Some(&first) = piece.first() else { return Some(0) };
    let mut from = 0;
    for _ in 0..TRIES {
        let at = from + find_byte(first, &path[from..])?;
        if begins_with(&path[at..], piece) {
            return Some(at);
        } else if dialect.on(Switch::StarStopsAtFirstByte) {
            return None;
        }
        from = at + 1;
    }
    memchr::memmem::find(&path[from..], piece).map(|at| from + at)
}

#[inline(always)]
fn begins_with(text: &[u8], start: &[u8]) -> bool {
    shared_length(text, start) == start.len()
}

/// A quick test, on a rule as written, that spares most rules their normalising: they part from
/// the path at a plain byte, before any wildcard or escape.
#[inline(always)]
pub(crate) fn plainly_misses(written: &[u8], path: &[u8]) -> bool {
    let shared = shared_length(written, path);
    let may_be_escape = |back: usize| written.get(shared.wrapping_sub(back)) == Some(&b'%');
    written.get(shared).is_some_and(|&byte| is_plain(byte)) && !may_be_escape(1) && !may_be_escape(2)
}
