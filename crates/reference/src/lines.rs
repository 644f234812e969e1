//! Cuts a file into lines and drops their comments (RFC 9309 §2.2, §2.2.3, §2.5). What a line
//! says is left to `records`.

use crate::dialect::{Switch, Switches};
use crate::vectors::line_marks;
use memchr::{memchr, memchr2, memrchr2};

const BOM: &[u8] = b"\xEF\xBB\xBF";
const GOOGLE_LINE_LIMIT: usize = 16_663;
/// Offsets are stored in 31 bits.
const HARD_LIMIT: usize = i32::MAX as usize;

/// The whole lines among the first `limit` bytes: half a rule may block far more than was meant.
#[inline]
pub(crate) fn within_limit<S: Switches>(text: &[u8], limit: usize, dialect: S) -> &[u8] {
    let limit = if dialect.on(Switch::NoSizeLimit) { HARD_LIMIT } else { limit.min(HARD_LIMIT) };
    match text.get(..=limit) {
        Some(head) => &text[..memrchr2(b'\n', b'\r', head).unwrap_or(0)],
        None => text,
    }
}

/// The number, from 1, of the line that holds `offset`.
pub(crate) fn line_number(text: &[u8], offset: usize) -> usize {
    let ends = memchr::memchr2_iter(b'\n', b'\r', &text[..offset]);
    1 + ends.filter(|&at| !text[at..].starts_with(b"\r\n")).count()
}

pub(crate) struct RawLine<'a> {
    /// The line without its end.
    pub whole: &'a [u8],
    /// The line up to its comment.
    pub content: &'a [u8],
}

pub(crate) struct Lines<'a, S> {
    text: &'a [u8],
    at: usize,
    dialect: S,
}

impl<'a, S: Switches> Lines<'a, S> {
    #[inline(always)]
    pub fn new(text: &'a [u8], dialect: S) -> Self {
        let shared = text.iter().zip(BOM).take_while(|(a, b)| a == b).count();
        let is_skipped =
            if shared == BOM.len() { !dialect.on(Switch::BomKept) } else { dialect.on(Switch::PartialBomSkipped) };
        Lines { text, at: if is_skipped { shared } else { 0 }, dialect }
    }

    /// Where in `rest` the line's content stops, where the line ends, and how wide its end is.
    #[inline(always)]
    fn bounds(&self, rest: &[u8]) -> (usize, usize, usize) {
        let next_end = |from: usize| memchr2(b'\n', b'\r', &rest[from..]).map_or(rest.len(), |at| from + at);
        let comment = |end: usize| memchr(b'#', &rest[..end]).unwrap_or(end);
        let (mut content, mut end) = match line_marks(self.text, self.at) {
            (ends @ 1.., hashes) => ((ends | hashes).trailing_zeros() as usize, ends.trailing_zeros() as usize),
            (_, hashes @ 1..) => (hashes.trailing_zeros() as usize, next_end(0)),
            _ => {
                let end = next_end(0);
                (comment(end), end)
            }
        };
        let is_lone_cr = |end: usize| matches!(rest[end..], [b'\r', next, ..] if next != b'\n');
        if self.dialect.on(Switch::CrNotALineEnd) && is_lone_cr(end) {
            while is_lone_cr(end) {
                end = next_end(end + 1);
            }
            content = comment(end);
        }
        match self.foreign_line_end(&rest[..end]) {
            Some((end, width)) => (content.min(end), end, width),
            None => (content, end, 1 + usize::from(rest[end..].starts_with(b"\r\n"))),
        }
    }

    /// The place and width of the first line end that only this dialect knows.
    #[inline(always)]
    fn foreign_line_end(&self, line: &[u8]) -> Option<(usize, usize)> {
        let nul = self.dialect.on(Switch::NulEndsLine);
        if !self.dialect.on(Switch::UnicodeLineBreaks) {
            return nul.then(|| memchr(0, line)).flatten().map(|at| (at, 1));
        }
        (0..line.len()).find_map(|at| match line[at..] {
            [0, ..] if nul => Some((at, 1)),
            [0x0B | 0x0C | 0x1C..=0x1E, ..] => Some((at, 1)),
            [0xC2, 0x85, ..] => Some((at, 2)),
            [0xE2, 0x80, 0xA8 | 0xA9, ..] => Some((at, 3)),
            _ => None,
        })
    }
}

impl<'a, S: Switches> Iterator for Lines<'a, S> {
    type Item = RawLine<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<RawLine<'a>> {
        let rest = self.text.get(self.at..).filter(|rest| !rest.is_empty())?;
        let (mut content, end, width) = self.bounds(rest);
        if self.dialect.on(Switch::LongLinesCut) {
            content = content.min(GOOGLE_LINE_LIMIT);
        }
        if self.dialect.on(Switch::NulStartsComment) {
            content = memchr(0, &rest[..content]).unwrap_or(content);
        }
        self.at += end + width;
        Some(RawLine { whole: &rest[..end], content: &rest[..content] })
    }
}
