//! Tests on 8 or 16 bytes at once. Lines and URLs are so short that calling `memchr` for each would
//! cost more than the search itself.

use wide::u8x16;

/// One bit for each CR or LF, and one for each `#`, among up to 64 bytes of `text` from `at`. A text
/// of under 16 bytes gives none.
#[inline(always)]
pub(crate) fn line_marks(text: &[u8], at: usize) -> (u64, u64) {
    let Some(last) = text.len().checked_sub(16) else { return (0, 0) };
    // Near the end of the text the window moves back, and in a short text its parts overlap.
    let start = at.min(last.saturating_sub(48));
    let (mut ends, mut hashes) = (0, 0);
    for place in [0, 16, 32, 48] {
        let place = last.min(place);
        let bytes = u8x16::new(text[start + place..].first_chunk().copied().unwrap_or_default());
        ends |= bits(is(bytes, b'\n') | is(bytes, b'\r')) << place;
        hashes |= bits(is(bytes, b'#')) << place;
    }
    (ends >> (at - start), hashes >> (at - start))
}

/// Whether `text` holds only letters, digits, `&'()+,-./:;=?@_` and, if `with_stars`, stars.
#[inline(always)]
pub(crate) fn is_all_common(text: &[u8], with_stars: bool) -> bool {
    let lanes = if let Some((first, last)) = text.first_chunk::<16>().zip(text.last_chunk::<16>()) {
        let mut lanes = common(*first, with_stars) & common(*last, with_stars);
        let mut middle = &text[16..text.len().max(17) - 1];
        while let Some((chunk, rest)) = middle.split_first_chunk() {
            lanes &= common(*chunk, with_stars);
            middle = rest;
        }
        lanes
    } else {
        let filler = u64::from_le_bytes([b'a'; 8]).checked_shl(8 * text.len() as u32).unwrap_or(0);
        let words = [first_word(text) | filler, first_word(&text[text.len().saturating_sub(8)..]) | filler];
        common((u128::from(words[0]) << 64 | u128::from(words[1])).to_le_bytes(), with_stars)
    };
    bits(lanes) == 0xFFFF
}

#[inline(always)]
fn common(bytes: [u8; 16], with_stars: bool) -> u8x16 {
    let bytes = u8x16::new(bytes);
    let angle = is(bytes | u8x16::splat(2), b'>');
    let gaps = if with_stars { angle } else { angle | is(bytes, b'*') };
    (within(bytes, b'&', b'Z') & is(gaps, 0)) | within(bytes, b'a', b'z') | is(bytes, b'_')
}

/// Where `wanted` first occurs.
#[inline(always)]
pub(crate) fn find_byte(wanted: u8, text: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let in_word = |word: u64| {
        let differences = word ^ (ONES * u64::from(wanted));
        (differences.wrapping_sub(ONES) & !differences & ONES << 7).trailing_zeros() as usize / 8
    };
    if let Some((first, last)) = text.first_chunk::<16>().zip(text.last_chunk::<16>()) {
        let places = |chunk: &[u8; 16]| bits(is(u8x16::new(*chunk), wanted));
        if text.len() > 32 {
            return memchr::memchr(wanted, text);
        }
        let found = places(first) | places(last) << (text.len() - 16);
        return (found != 0).then_some(found.trailing_zeros() as usize);
    }
    let tail = text.len().saturating_sub(8);
    let (early, late) = (in_word(first_word(text)), tail + in_word(first_word(&text[tail..])));
    Some(if early < 8 { early } else { late }).filter(|&at| at < text.len())
}

/// How many bytes two texts share at their start.
#[inline(always)]
pub(crate) fn shared_length(a: &[u8], b: &[u8]) -> usize {
    let (most, mut at) = (a.len().min(b.len()), 0);
    loop {
        let different = first_word(&a[at..]) ^ first_word(&b[at..]);
        if different != 0 || at + 8 >= most {
            return most.min(at + different.trailing_zeros() as usize / 8);
        }
        at += 8;
    }
}

/// The first eight bytes, the first of them lowest, with zeros where the text has ended.
#[inline(always)]
pub(crate) fn first_word(text: &[u8]) -> u64 {
    match (text.first_chunk::<8>(), text.first_chunk::<4>().zip(text.last_chunk::<4>()), text.len()) {
        (Some(word), ..) => u64::from_le_bytes(*word),
        (_, Some((first, last)), length) => {
            u64::from(u32::from_le_bytes(*first)) | u64::from(u32::from_le_bytes(*last)) << (8 * (length - 4))
        }
        (.., 0) => 0,
        (.., length) => {
            let (middle, last) = (length / 2, length - 1);
            u64::from(text[0]) | u64::from(text[middle]) << (8 * middle) | u64::from(text[last]) << (8 * last)
        }
    }
}

/// One bit for each lane that a comparison has set.
#[inline(always)]
fn bits(lanes: u8x16) -> u64 {
    u64::from(lanes.move_mask() as u16)
}

#[inline(always)]
fn is(bytes: u8x16, wanted: u8) -> u8x16 {
    bytes.cmp_eq(u8x16::splat(wanted))
}

#[inline(always)]
fn within(bytes: u8x16, first: u8, last: u8) -> u8x16 {
    is((bytes - u8x16::splat(first)).saturating_sub(u8x16::splat(last - first)), 0)
}
