//! Narrows the rules that can match a path, for a file that is asked often. It decides nothing:
//! each candidate still goes through `matching` and `ranking`.
//!
//! Patterns are sorted by their literal prefix, and each points to the nearest earlier one whose
//! prefix begins its own. Every prefix of a path is then on one chain, which starts at the path's
//! place in that order.

use crate::dialect::Switches;
use crate::matching::{literal_prefix, matches_after_prefix, shared_length};
use crate::normalise::{Pattern, patterns};
use crate::ranking::Claim;
use crate::selection::{Rule, offset_in};

const NO_PARENT: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// The byte pairs that the text after the first star needs.
    pairs: u64,
    start: u32,
    length: u32,
    prefix: u32,
    parent: u32,
    position: u32,
    is_respelt: bool,
    anchored: bool,
    allows: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Index {
    /// The first eight bytes of each entry's prefix: most of a search needs no more.
    heads: Box<[u64]>,
    entries: Box<[Entry]>,
    /// The patterns that differ from their text in the file.
    respelt: Box<[u8]>,
}

impl Entry {
    #[inline(always)]
    fn text<'a>(&self, file: &'a [u8], respelt: &'a [u8]) -> &'a [u8] {
        &(if self.is_respelt { respelt } else { file })[self.start as usize..][..self.length as usize]
    }

    #[inline(always)]
    fn prefix<'a>(&self, file: &'a [u8], respelt: &'a [u8]) -> &'a [u8] {
        &self.text(file, respelt)[..self.prefix as usize]
    }
}

impl Index {
    pub fn new<S: Switches>(file: &[u8], rules: &[Rule], dialect: S) -> Index {
        let mut respelt = Vec::new();
        let mut entries = Vec::with_capacity(rules.len());
        for (position, rule) in (0..).zip(rules) {
            let written = rule.pattern(file);
            patterns(written, rule.allows(), dialect, |Pattern { text, anchored, allows }| {
                let is_respelt = text.as_ptr() != written.as_ptr();
                let start = if is_respelt { respelt.len() } else { offset_in(file, text) } as u32;
                if is_respelt {
                    respelt.extend_from_slice(text);
                }
                let prefix = literal_prefix(text).len();
                let pairs = text[prefix..].split(|&byte| byte == b'*').fold(0, |all, piece| all | byte_pairs(piece));
                let (length, prefix) = (text.len() as u32, prefix as u32);
                entries.push(Entry {
                    pairs,
                    start,
                    length,
                    prefix,
                    parent: NO_PARENT,
                    position,
                    is_respelt,
                    anchored,
                    allows,
                });
            });
        }
        let prefix = |entry: &Entry| entry.prefix(file, &respelt);
        // Among equal prefixes the longest pattern comes last, so that a chain meets it first.
        entries.sort_by(|a, b| prefix(a).cmp(prefix(b)).then(a.length.cmp(&b.length)));
        for at in 1..entries.len() {
            let shared = shared_length(prefix(&entries[at - 1]), prefix(&entries[at]));
            entries[at].parent = first_within(&entries, at as u32 - 1, shared);
        }
        let heads = entries.iter().map(|entry| head(prefix(entry))).collect();
        Index { heads, entries: entries.into(), respelt: respelt.into() }
    }

    #[inline(always)]
    pub fn strongest_claim<S: Switches>(&self, file: &[u8], path: &[u8], dialect: S) -> Option<Claim> {
        let nearest = self.place_of(file, path).checked_sub(1)?;
        let shared = shared_length(self.entries[nearest].prefix(file, &self.respelt), path);
        let mut at = first_within(&self.entries, nearest as u32, shared);
        let mut strongest = None;
        let mut path_pairs = None;
        while let Some(entry) = self.entries.get(at as usize) {
            at = entry.parent;
            if path_pairs.is_some_and(|pairs: u64| entry.pairs & !pairs != 0) {
                continue;
            }
            let pattern =
                Pattern { text: entry.text(file, &self.respelt), anchored: entry.anchored, allows: entry.allows };
            let claim = Some(Claim::new(pattern, entry.position, dialect));
            if claim <= strongest {
                continue;
            }
            if matches_after_prefix(pattern, entry.prefix as usize, path, dialect) {
                strongest = claim;
            } else if path_pairs.is_none() && self.entries.get(at as usize).is_some_and(|next| next.pairs != 0) {
                path_pairs = Some(byte_pairs(path));
            }
        }
        strongest
    }

    /// How many entries have a prefix that sorts at or before `path`.
    #[inline(always)]
    fn place_of(&self, file: &[u8], path: &[u8]) -> usize {
        let head = head(path);
        let end = self.heads.partition_point(|&other| other <= head);
        if end == 0 || self.heads[end - 1] != head {
            return end;
        }
        let start = self.heads.partition_point(|&other| other < head);
        start + self.entries[start..end].partition_point(|entry| entry.prefix(file, &self.respelt) <= path)
    }
}

/// The first entry on the chain from `at` whose prefix is no longer than `length`.
#[inline(always)]
fn first_within(entries: &[Entry], mut at: u32, length: usize) -> u32 {
    while let Some(entry) = entries.get(at as usize)
        && entry.prefix as usize > length
    {
        at = entry.parent;
    }
    at
}

#[inline(always)]
fn head(text: &[u8]) -> u64 {
    match text.first_chunk() {
        Some(chunk) => u64::from_be_bytes(*chunk),
        None => (0..8).rev().zip(text).fold(0, |head, (place, &byte)| head | u64::from(byte) << (place * 8)),
    }
}

/// A Bloom filter of neighbouring bytes: a piece occurs in a path only if all its pairs do.
#[inline(always)]
fn byte_pairs(text: &[u8]) -> u64 {
    text.windows(2).fold(0, |bits, pair| bits | 1 << (pair[0].wrapping_mul(5).wrapping_add(pair[1]) % 64))
}
