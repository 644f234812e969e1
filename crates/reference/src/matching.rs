//! Says whether one normalised pattern matches one normalised path (RFC 9309 §2.2.2, §2.2.3).
//!
//! The text between stars is sought left to right, each piece at its first occurrence. That leaves
//! the most room for the later pieces, so nothing is ever tried twice.

use crate::dialect::{Switch, Switches};
use crate::normalise::{Pattern, is_plain};

#[inline(always)]
pub(crate) fn matches<S: Switches>(pattern: Pattern<'_>, path: &[u8], dialect: S) -> bool {
    let prefix = literal_prefix(pattern.text);
    path.starts_with(prefix) && matches_after_prefix(pattern, prefix.len(), path, dialect)
}

/// All that stands before the first star.
#[inline(always)]
pub(crate) fn literal_prefix(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr(b'*', text).unwrap_or(text.len())]
}

/// For a path that is known to begin with the pattern's literal prefix.
#[inline(always)]
pub(crate) fn matches_after_prefix<S: Switches>(pattern: Pattern<'_>, prefix: usize, path: &[u8], dialect: S) -> bool {
    let (mut starred, mut rest) = (&pattern.text[prefix..], &path[prefix..]);
    let mut must_end = pattern.anchored && !starred.ends_with(b"*");
    if must_end && dialect.on(Switch::AnchorMissesNonAscii) && !path.is_ascii() {
        return false;
    }
    let seeks_last_piece = dialect.on(Switch::AnchorTakesFirstOccurrence) || dialect.on(Switch::StarStopsAtFirstByte);
    if must_end
        && !seeks_last_piece
        && let Some(star) = starred.iter().rposition(|&byte| byte == b'*')
    {
        let Some(before) = rest.strip_suffix(&starred[star + 1..]) else { return false };
        (starred, rest, must_end) = (&starred[..star], before, false);
    }
    for piece in starred.split(|&byte| byte == b'*').filter(|piece| !piece.is_empty()) {
        let Some(at) = find(rest, piece, dialect) else { return false };
        rest = &rest[at + piece.len()..];
    }
    !must_end || rest.is_empty()
}

#[inline(always)]
fn find<S: Switches>(path: &[u8], piece: &[u8], dialect: S) -> Option<usize> {
    /// Up to here, trying each place costs less than preparing a search that is linear at worst.
    const SHORT_PATH: usize = 256;
    let is_at = |&at: &usize| path[at..].starts_with(piece);
    if dialect.on(Switch::StarStopsAtFirstByte) {
        memchr::memchr(piece[0], path).filter(is_at)
    } else if path.starts_with(&piece[..1]) && is_at(&0) {
        Some(0)
    } else if path.len() <= SHORT_PATH {
        memchr::memchr_iter(piece[0], path).find(is_at)
    } else {
        memchr::memmem::find(path, piece)
    }
}

/// How many bytes two texts share at their start.
#[inline(always)]
pub(crate) fn shared_length(a: &[u8], b: &[u8]) -> usize {
    let mut shared = 0;
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        let different = u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b);
        if different != 0 {
            return shared + different.trailing_zeros() as usize / 8;
        }
        shared += 8;
    }
    shared + a[shared..].iter().zip(&b[shared..]).take_while(|(a, b)| a == b).count()
}

/// A quick test, on a rule as written, that spares most rules their normalising: they part from
/// the path at a plain byte, before any wildcard or escape.
#[inline(always)]
pub(crate) fn plainly_misses(written: &[u8], path: &[u8]) -> bool {
    let shared = shared_length(written, path);
    written.get(shared).is_some_and(|&byte| is_plain(byte))
        && !written[shared.saturating_sub(2)..shared].contains(&b'%')
}
