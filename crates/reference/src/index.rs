//! Narrows the rules that can match a path, for a file that is asked often. It decides nothing:
//! each candidate still goes through `matching` and `ranking`.
//!
//! Patterns are sorted by their literal prefix, and each points to the nearest earlier one whose
//! prefix begins its own. Every prefix of a path is then on one chain, which starts at the path's
//! place in that order.

use crate::dialect::Switches;
use crate::matching::{literal_prefix, matches_after_prefix};
use crate::normalise::{Pattern, patterns};
use crate::ranking::Claim;
use crate::selection::{Rule, offset_in};
use crate::sieve::{needed_pairs, present_pairs};
use crate::vectors::{first_word, shared_length};

const NO_PARENT: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct IndexEntry {
    /// The byte pairs that the text after the first star needs.
    pairs: u64,
    claim: Claim,
    start: u32,
    length: u32,
    prefix: u32,
    parent: u32,
    is_respelt: bool,
    anchored: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Index {
    /// The first eight bytes of each entry's prefix: most of a search needs no more.
    heads: Box<[u64]>,
    entries: Box<[IndexEntry]>,
    /// The patterns that differ from their text in the file.
    respelt: Box<[u8]>,
}

impl IndexEntry {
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
            patterns(written, rule.allows(), dialect, |pattern @ Pattern { text, anchored, .. }| {
                let is_respelt = text.as_ptr() != written.as_ptr();
                let start = if is_respelt { respelt.len() } else { offset_in(file, text) } as u32;
                if is_respelt {
                    respelt.extend_from_slice(text);
                }
                let prefix = literal_prefix(text).len();
                let pairs = needed_pairs(&text[prefix..]);
                let (length, prefix) = (text.len() as u32, prefix as u32);
                let claim = Claim::new(pattern, position, dialect);
                entries.push(IndexEntry {
                    pairs,
                    claim,
                    start,
                    length,
                    prefix,
                    parent: NO_PARENT,
                    is_respelt,
                    anchored,
                });
            });
        }
        let prefix = |entry: &IndexEntry| entry.prefix(file, &respelt);
        // Among equal prefixes the strongest claim comes last, so that a chain meets it first.
        entries.sort_by(|a, b| prefix(a).cmp(prefix(b)).then(a.claim.cmp(&b.claim)));
        for at in 1..entries.len() {
            let shared = shared_length(prefix(&entries[at - 1]), prefix(&entries[at]));
            entries[at].parent = first_within(&entries, at as u32 - 1, shared);
        }
        let heads = entries.iter().map(|entry| head(prefix(entry))).collect();
        Index { heads, entries: entries.into(), respelt: respelt.into() }
    }

    #[inline(always)]
    pub fn strongest_claim<S: Switches>(&self, file: &[u8], path: &[u8], dialect: S) -> Claim {
        let mut strongest = Claim::NONE;
        // Unknown until a second wildcard makes them worth finding.
        let (mut path_pairs, mut knows_pairs) = (u64::MAX, false);
        let mut at = self.longest_prefix_of(file, path);
        while let Some(entry) = self.entries.get(at as usize) {
            at = entry.parent;
            if entry.length == entry.prefix && !entry.anchored {
                strongest = strongest.max(entry.claim);
            } else if entry.pairs & !path_pairs == 0 && entry.claim > strongest {
                if matches_after_prefix(
                    entry.text(file, &self.respelt),
                    entry.anchored,
                    entry.prefix as usize,
                    path,
                    dialect,
                ) {
                    strongest = entry.claim;
                } else if !knows_pairs && self.entries.get(at as usize).is_some_and(|next| next.pairs != 0) {
                    (path_pairs, knows_pairs) = (present_pairs(path), true);
                }
            }
        }
        strongest
    }

    #[inline(always)]
    fn heads_up_to(&self, head: u64) -> usize {
        // A few comparisons side by side end sooner than a search, where each waits for the last.
        if self.heads.len() <= 12 {
            self.heads.iter().map(|&other| usize::from(other <= head)).sum()
        } else {
            self.heads.partition_point(|&other| other <= head)
        }
    }

    /// The last entry whose prefix begins `path`.
    #[inline(always)]
    fn longest_prefix_of(&self, file: &[u8], path: &[u8]) -> u32 {
        let head = head(path);
        let Some(mut nearest) = self.heads_up_to(head).checked_sub(1) else { return NO_PARENT };
        let mut shared = (self.heads[nearest] ^ head).leading_zeros() as usize / 8;
        if shared == 8 {
            if nearest > 0 && self.heads[nearest - 1] == head {
                let first = self.heads.partition_point(|&other| other < head);
                nearest = first
                    + self.entries[first + 1..=nearest].partition_point(
                        #[inline(always)]
                        |entry| sorts_first(entry.prefix(file, &self.respelt), path),
                    );
            }
            shared = shared_length(self.entries[nearest].prefix(file, &self.respelt), path);
        }
        first_within(&self.entries, nearest as u32, shared.min(path.len()))
    }
}

/// Whether `a <= b`, without a call of `memcmp`.
#[inline(always)]
fn sorts_first(a: &[u8], b: &[u8]) -> bool {
    let shared = shared_length(a, b);
    a.get(shared) <= b.get(shared)
}

/// The first entry on the chain from `at` whose prefix is no longer than `length`.
#[inline(always)]
fn first_within(entries: &[IndexEntry], mut at: u32, length: usize) -> u32 {
    while let Some(entry) = entries.get(at as usize).filter(|entry| entry.prefix as usize > length) {
        at = entry.parent;
    }
    at
}

#[inline(always)]
fn head(text: &[u8]) -> u64 {
    first_word(text).swap_bytes()
}
