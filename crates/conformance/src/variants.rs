//! Rewrites of a file that keep its meaning. A parser that fails one is told so once, however many
//! cases show it.

use crate::Level;
use crate::cases::Clause;
use robots_reference::{Key, Line, read_lines};

/// The topic under which variants are reported.
pub const TOPIC: &str = "variants";

/// Larger files test limits, which a rewrite would move.
const LARGEST_FILE: usize = 2000;

/// One way to write the same file.
#[derive(Debug)]
pub struct Variant {
    /// Its name, which no case may have.
    pub id: &'static str,
    /// The fact that it tests.
    pub fact: &'static str,
    clause: &'static str,
    rewrite: Rewrite,
}

#[derive(Clone, Copy, Debug)]
enum Rewrite {
    /// These line ends, in turn.
    LineEnds(&'static [&'static str]),
    KeyCase(fn(&mut [u8])),
    /// What stands before the key, between key and value, and after the value.
    Spacing(&'static str, &'static str, &'static str),
    TrailingComment,
    Bom,
    NoFinalNewline,
}

macro_rules! variants {
    ($($id:literal $clause:literal $fact:literal $rewrite:expr,)*) => {
        &[$(Variant { id: $id, fact: $fact, clause: $clause, rewrite: $rewrite },)*]
    };
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Variant] = variants![
        "with-crlf" "2.2-line-ends" "CRLF line ends change no answer." Rewrite::LineEnds(&["\r\n"]),
        "with-cr" "2.2-line-ends" "CR line ends change no answer." Rewrite::LineEnds(&["\r"]),
        "with-blank-lines" "2.2-blank-lines" "A blank line after every line changes no answer." Rewrite::LineEnds(&["\n\n", "\n \t\n"]),
        "with-comment-lines" "2.2-blank-lines" "A comment line after every line changes no answer." Rewrite::LineEnds(&["\n# Disallow: /\n"]),
        "with-comments" "2.2.3-comment" "A comment after every value changes no answer." Rewrite::TrailingComment,
        "with-upper-case-keys" "2.2-key-case" "Keys in upper case change no answer." Rewrite::KeyCase(<[u8]>::make_ascii_uppercase),
        "with-lower-case-keys" "2.2-key-case" "Keys in lower case change no answer." Rewrite::KeyCase(<[u8]>::make_ascii_lowercase),
        "with-no-spaces" "2.2-whitespace" "Leaving out all optional white space changes no answer." Rewrite::Spacing("", ":", ""),
        "with-wide-spaces" "2.2-whitespace" "Spaces and tabs around keys and values change no answer." Rewrite::Spacing(" \t", " \t:\t ", "\t "),
        "with-bom" "bom" "A byte order mark changes no answer." Rewrite::Bom,
        "with-no-final-newline" "no-final-newline" "Leaving out the last line end changes no answer." Rewrite::NoFinalNewline,
    ];

    /// The variant called `id`.
    pub fn named(id: &str) -> Option<&'static Variant> {
        Variant::ALL.iter().find(|variant| variant.id == id)
    }

    /// The clause by which the meaning is kept.
    pub fn clause(&self) -> &'static Clause {
        Clause::named(self.clause).expect("each variant cites a clause")
    }

    /// The level of that clause.
    pub fn level(&self) -> Level {
        self.clause().level
    }

    /// The rewritten file, or `None` for one that is not plain enough to be sure of its meaning.
    pub fn apply(&self, robots: &[u8]) -> Option<Vec<u8>> {
        let is_plain = |text: &str| {
            text.chars().all(|character| character == '\n' || !character.is_control() && character != '\u{FEFF}')
        };
        if robots.len() > LARGEST_FILE || !robots.ends_with(b"\n") || !str::from_utf8(robots).is_ok_and(is_plain) {
            return None;
        }
        let mut out = Vec::with_capacity(robots.len() * 2);
        if matches!(self.rewrite, Rewrite::Bom) {
            out.extend_from_slice("\u{FEFF}".as_bytes());
        }
        for (number, line) in read_lines(robots).enumerate() {
            self.write_line(line, &mut out);
            let end = if let Rewrite::LineEnds(ends) = self.rewrite { ends[number % ends.len()] } else { "\n" };
            out.extend_from_slice(end.as_bytes());
        }
        if matches!(self.rewrite, Rewrite::NoFinalNewline) {
            out.pop();
        }
        (out != robots).then_some(out)
    }

    fn write_line(&self, line: Line<'_>, out: &mut Vec<u8>) {
        let start = out.len();
        let colon = line.whole.iter().position(|&byte| byte == b':').filter(|_| line.key != Key::Other);
        match (self.rewrite, colon) {
            (Rewrite::Spacing(before, between, after), Some(colon)) => {
                let key = line.whole[..colon].trim_ascii();
                out.extend([before.as_bytes(), key, between.as_bytes(), line.value, after.as_bytes()].concat());
            }
            (Rewrite::KeyCase(recase), Some(colon)) => {
                out.extend_from_slice(line.whole);
                recase(&mut out[start..start + colon]);
            }
            // Whether `#` cuts a Sitemap value is open.
            (Rewrite::TrailingComment, Some(_)) if line.key != Key::Sitemap => {
                out.extend([line.whole, b" # note"].concat())
            }
            _ => out.extend_from_slice(line.whole),
        }
    }
}
