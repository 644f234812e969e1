//! The one way to write bytes as text, in cases, failures, snapshots and findings.
//!
//! | Written | Means |
//! |---|---|
//! | `\n`, `\r`, `\t`, `\\` | LF, CR, tab, backslash |
//! | `\xE9` | one byte |
//! | `\{3:ab\}` | `ababab`; repeats do not nest |
//! | `\i` | inside a repeat, its count from 0 |
//!
//! Anything else is its own UTF-8.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt::Write;

/// The most bytes that one text may stand for.
pub const MAX_BYTES: usize = 16 << 20;

const LONGEST_UNIT: usize = 128;
const SHORTEST_RUN: usize = 48;

/// Bytes, kept as written so that a repeat takes no room until it is used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text {
    written: String,
    runs: Vec<Run>,
}

/// `count` times the parts, joined by the count so far.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// How often it is written.
    pub count: usize,
    /// What lies between the places of `\i`.
    pub parts: Vec<Vec<u8>>,
}

impl Run {
    fn new(count: usize) -> Run {
        Run { count, parts: vec![Vec::new()] }
    }

    fn size_at_most(&self) -> usize {
        let counters = (self.parts.len() - 1) * self.count.to_string().len();
        self.count.saturating_mul((self.parts.iter().map(Vec::len).sum::<usize>() + counters).max(1))
    }
}

impl Text {
    /// Reads the notation. The error says what is wrong and how to write it.
    pub fn parse(written: &str) -> Result<Text, String> {
        let mut runs = Vec::new();
        let (mut run, mut in_repeat) = (Run::new(1), false);
        let mut rest = written;
        loop {
            let (plain, escape) = rest.split_once('\\').map_or((rest, None), |(plain, escape)| (plain, Some(escape)));
            let mut part = run.parts.pop().unwrap_or_default();
            part.extend_from_slice(plain.as_bytes());
            let Some(escape) = escape else {
                run.parts.push(part);
                break;
            };
            let byte = escaped_byte(escape);
            part.extend(byte.map(|(byte, _)| byte));
            run.parts.push(part);
            rest = match (byte, escape.as_bytes().first()) {
                (Some((_, width)), _) => &escape[width..],
                (_, Some(b'i')) if in_repeat => {
                    run.parts.push(Vec::new());
                    &escape[1..]
                }
                (_, Some(b'{')) if !in_repeat => {
                    let (count, body) = escape[1..].split_once(':').ok_or_else(|| bad_escape(escape))?;
                    if count.is_empty() || !count.bytes().all(|byte| byte.is_ascii_digit()) {
                        return Err(bad_escape(escape));
                    }
                    runs.push(std::mem::replace(&mut run, Run::new(count.parse().unwrap_or(usize::MAX))));
                    in_repeat = true;
                    body
                }
                (_, Some(b'{')) => return Err("repeats do not nest; close the first with `\\}`".into()),
                (_, Some(b'}')) if in_repeat => {
                    runs.push(std::mem::replace(&mut run, Run::new(1)));
                    in_repeat = false;
                    &escape[1..]
                }
                _ => return Err(bad_escape(escape)),
            };
        }
        if in_repeat {
            return Err("a repeat is never closed; end it with `\\}`".into());
        }
        runs.push(run);
        let text = Text { written: written.to_owned(), runs };
        if text.size_at_most() > MAX_BYTES {
            return Err(format!("this stands for more than {} MiB; lower the repeat count", MAX_BYTES >> 20));
        }
        Ok(text)
    }

    /// `bytes`, written on several lines where they have them.
    pub fn from_bytes(bytes: &[u8]) -> Text {
        Text { written: encode_with(bytes, "\n"), runs: vec![Run { count: 1, parts: vec![bytes.to_vec()] }] }
    }

    /// `bytes`, with their long repeats as runs.
    pub fn folded(bytes: &[u8]) -> Text {
        Text::parse(&encode(bytes)).unwrap_or_else(|_| Text::from_bytes(bytes))
    }

    /// The bytes that this stands for.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.size_at_most());
        for run in &self.runs {
            match &run.parts[..] {
                [only] => bytes.extend_from_slice(&only.repeat(run.count)),
                parts => {
                    (0..run.count).for_each(|count| bytes.extend_from_slice(&parts.join(count.to_string().as_bytes())))
                }
            }
        }
        bytes
    }

    /// The text as it was written.
    pub fn written(&self) -> &str {
        &self.written
    }

    /// The text as it was written, on one line.
    pub fn one_line(&self) -> String {
        printable(&self.written.replace('\n', "\\n"))
    }

    /// A bound on the number of bytes, found without expanding them.
    pub fn size_at_most(&self) -> usize {
        self.runs.iter().fold(0, |size, run| size.saturating_add(run.size_at_most()))
    }

    /// The text with each repeat doubled `times` times, or halved and rounded up if that is negative.
    pub(crate) fn scaled(&self, times: i32) -> Text {
        let (mut written, mut runs) = (String::new(), self.runs.clone());
        for run in &mut runs {
            let mut body = String::new();
            for (index, part) in run.parts.iter().enumerate() {
                body += if index > 0 { "\\i" } else { "" };
                escape(part, "\\n", &mut body);
            }
            if run.count > 1 || run.parts.len() > 1 {
                run.count = (run.count as f64 * 2_f64.powi(times)).ceil() as usize;
                let _ = write!(written, "\\{{{}:{body}\\}}", run.count);
            } else {
                written += &body.repeat(run.count);
            }
        }
        Text { written, runs }
    }

    /// The text as plain stretches and repeats.
    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| run.parts != [b""])
    }
}

/// The byte that the text after a backslash stands for, and how much of that text it takes.
fn escaped_byte(escape: &str) -> Option<(u8, usize)> {
    match *escape.as_bytes() {
        [b'n', ..] => Some((b'\n', 1)),
        [b'r', ..] => Some((b'\r', 1)),
        [b't', ..] => Some((b'\t', 1)),
        [b'\\', ..] => Some((b'\\', 1)),
        [b'x', high, low, ..] => Some((robots_reference::escaped_octet(&[b'%', high, low])?, 3)),
        _ => None,
    }
}

fn bad_escape(escape: &str) -> String {
    let shown: String = escape.chars().take_while(|character| !character.is_whitespace()).take(4).collect();
    format!("bad escape `\\{shown}`; write \\n, \\r, \\t, \\\\, \\xHH or \\{{COUNT:text\\}}")
}

/// `bytes` on one line, with long repeats folded. [`Text::parse`] reads it back.
pub fn encode(bytes: &[u8]) -> String {
    encode_with(bytes, "\\n")
}

fn encode_with(bytes: &[u8], newline: &str) -> String {
    let mut out = String::new();
    let (mut written, mut at) = (0, 0);
    while at < bytes.len() {
        let Some((unit, count)) = run_at(&bytes[at..]) else {
            at += 1;
            continue;
        };
        escape(&bytes[written..at], newline, &mut out);
        let _ = write!(out, "\\{{{count}:");
        escape(&bytes[at..at + unit], "\\n", &mut out);
        out.push_str("\\}");
        at += unit * count;
        written = at;
    }
    escape(&bytes[written..], newline, &mut out);
    out
}

/// The length and count of a unit that repeats from the start of `bytes`, often enough to fold.
fn run_at(bytes: &[u8]) -> Option<(usize, usize)> {
    if bytes[0] == b'\n' && bytes.get(1) != Some(&b'\n') {
        // A run of lines reads better from the line's start.
        return None;
    }
    (1..=LONGEST_UNIT.min(bytes.len() / 4)).filter(|&unit| bytes[unit] == bytes[0]).find_map(|unit| {
        let count = bytes.chunks_exact(unit).take_while(|chunk| *chunk == &bytes[..unit]).count();
        (count >= 4 && unit * count >= SHORTEST_RUN).then_some((unit, count))
    })
}

fn escape(bytes: &[u8], newline: &str, out: &mut String) {
    let mut previous = '\n';
    for chunk in bytes.utf8_chunks() {
        let mut characters = chunk.valid().chars().peekable();
        while let Some(character) = characters.next() {
            let at_edge = previous == '\n' || characters.peek().is_none_or(|next| *next == '\n');
            match character {
                '\n' => out.push_str(newline),
                '\r' => out.push_str("\\r"),
                '\t' => out.push_str("\\t"),
                '\\' => out.push_str("\\\\"),
                ' ' if !at_edge => out.push(' '),
                _ if character.is_ascii_graphic() || character.is_alphanumeric() => out.push(character),
                _ => push_hex(character.encode_utf8(&mut [0; 4]).as_bytes(), out),
            }
            previous = character;
        }
        push_hex(chunk.invalid(), out);
    }
}

fn push_hex(bytes: &[u8], out: &mut String) {
    for byte in bytes {
        let _ = write!(out, "\\x{byte:02X}");
    }
}

/// `text` without anything that a terminal would act on. Line feeds stay.
pub fn printable(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for character in text.chars() {
        let is_hidden = matches!(character, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}');
        if character != '\n' && character.is_control() || is_hidden {
            push_hex(character.encode_utf8(&mut [0; 4]).as_bytes(), &mut out);
        } else {
            out.push(character);
        }
    }
    out
}

/// `text` without anything that a CI service would take for a command in its log: `::` as the first
/// thing on a line, and `##[` or `##vso[` anywhere. Whatever prints, prints through this.
pub fn inert(text: &str) -> String {
    let line = |line: &str| {
        let start = line.trim_start_matches(|character: char| character.is_whitespace() || character == '\u{FEFF}');
        if start.starts_with("::") { line.replacen(':', "\\x3A", 1) } else { line.to_owned() }
    };
    let text: String = text.split_inclusive(['\n', '\r']).map(line).collect();
    text.replace("##[", "##\\x5B").replace("##vso[", "##vso\\x5B")
}

/// [`printable`] text on one line, cut to about `most` characters.
pub fn brief(text: &str, most: usize) -> String {
    let length = text.chars().count();
    let kept: String = if length <= most {
        text.to_owned()
    } else {
        text.chars().take(most * 2 / 3).chain(['…']).chain(text.chars().skip(length - most / 3)).collect()
    };
    printable(&kept.replace('\n', "\\n"))
}

/// The lines of two short lists, with `-` and `+` before those that differ. Of longer lists, only the first of these.
pub fn diff(old: &[String], new: &[String]) -> String {
    const MOST_LINES: usize = 20;
    let operations = similar::capture_diff_slices(similar::Algorithm::Myers, old, new);
    let changes = operations.iter().flat_map(|operation| operation.iter_changes(old, new));
    let is_short = old.len() + new.len() <= MOST_LINES;
    let lines = changes.filter(|change| is_short || change.tag() != similar::ChangeTag::Equal).take(MOST_LINES);
    lines.map(|change| format!("{} {}\n", change.tag(), brief(&change.value(), 240))).collect()
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.written)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Text, D::Error> {
        crate::yaml::from_scalar(deserializer, "text in the byte notation", Text::parse)
    }
}
