//! Rules out wildcard patterns without searching for them: a piece occurs in a path only if all its
//! pairs of neighbouring bytes do. The pairs are kept as a Bloom filter of 64 bits.

/// The pairs that a pattern needs.
#[inline(always)]
pub(crate) fn needed_pairs(pattern: &[u8]) -> u64 {
    let mut bits = 0;
    for (&first, &second) in pattern.iter().zip(pattern.get(1..).unwrap_or_default()) {
        bits |= if (first == b'*') | (second == b'*') { 0 } else { bit(first, second) };
    }
    bits
}

/// The pairs that a path has.
#[inline(always)]
pub(crate) fn present_pairs(path: &[u8]) -> u64 {
    let mut bits = 0;
    for (&first, &second) in path.iter().zip(path.get(1..).unwrap_or_default()) {
        bits |= bit(first, second);
    }
    bits
}

#[inline(always)]
fn bit(first: u8, second: u8) -> u64 {
    1_u64.wrapping_shl(u32::from(first) * 5 + u32::from(second))
}
