//! Cuts a file into lines and drops their comments (RFC 9309 §2.2, §2.2.3, §2.5). What a line
//! says is left to `records`.

use crate::dialect::{Switch, Switches};
use memchr::{memchr, memchr2, memchr3, memrchr2};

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
    rest: &'a [u8],
    dialect: S,
}

impl<'a, S: Switches> Lines<'a, S> {
    #[inline]
    pub fn new(text: &'a [u8], dialect: S) -> Self {
        let shared = text.iter().zip(BOM).take_while(|(a, b)| a == b).count();
        let is_skipped =
            if shared == BOM.len() { !dialect.on(Switch::BomKept) } else { dialect.on(Switch::PartialBomSkipped) };
        Lines { rest: if is_skipped { &text[shared..] } else { text }, dialect }
    }

    /// Where the next line's content stops, where the line ends, and where the one after begins.
    #[inline(always)]
    fn bounds(&self) -> (usize, usize, usize) {
        let rest = self.rest;
        let mut content = memchr3(b'\n', b'\r', b'#', rest).unwrap_or(rest.len());
        let mut end = content;
        loop {
            let goes_on = match rest[end..] {
                [b'#', ..] => true,
                [b'\r', next, ..] => next != b'\n' && self.dialect.on(Switch::CrNotALineEnd),
                _ => false,
            };
            if !goes_on {
                break;
            }
            end = memchr2(b'\n', b'\r', &rest[end + 1..]).map_or(rest.len(), |at| end + 1 + at);
        }
        if self.dialect.on(Switch::CrNotALineEnd) {
            content = memchr(b'#', &rest[..end]).unwrap_or(end);
        }
        if let Some((end, width)) = self.foreign_line_end(&rest[..end]) {
            return (content.min(end), end, end + width);
        }
        let width = 1 + usize::from(rest[end..].starts_with(b"\r\n"));
        (content, end, rest.len().min(end + width))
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
        if self.rest.is_empty() {
            return None;
        }
        let (mut content, end, next) = self.bounds();
        if self.dialect.on(Switch::LongLinesCut) {
            content = content.min(GOOGLE_LINE_LIMIT);
        }
        if self.dialect.on(Switch::NulStartsComment) {
            content = memchr(0, &self.rest[..content]).unwrap_or(content);
        }
        let line = RawLine { whole: &self.rest[..end], content: &self.rest[..content] };
        self.rest = &self.rest[next..];
        Some(line)
    }
}
