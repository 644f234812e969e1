//! Rewrites of a file or a page that keep its meaning. A parser that fails one is told so once,
//! however many cases show it.

mod pages;

use crate::cases::{CaseInput, Clause, PageInput};
use crate::notation::Text;
use crate::{About, Feature, Level};
use pages::Markup;
use robots_reference::{Key, Line, read_lines};

/// The topic under which variants are reported.
pub const TOPIC: &str = "variants";

/// Larger files test limits, which a rewrite would move.
const LARGEST_FILE: usize = 2000;

/// One way to write the same file or page.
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
    Page(Markup),
}

macro_rules! variants {
    ($($id:literal $clause:literal $fact:literal $rewrite:expr,)*) => {
        &[$(Variant { id: $id, fact: $fact, clause: $clause, rewrite: $rewrite },)*]
    };
}

impl Variant {
    /// The variants of files.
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

    const OF_PAGES: &[Variant] = variants![
        "page-on-one-line" "tags-html" "A whole page on one line has the same directives." Rewrite::Page(Markup::OneLine),
        "page-with-crlf" "tags-html" "CRLF line ends change no directive." Rewrite::Page(Markup::Crlf),
        "page-with-content-first" "tags-html" "The order of attributes changes no directive." Rewrite::Page(Markup::ContentFirst),
        "page-with-other-attributes" "tags-html" "Other attributes of a META tag change no directive." Rewrite::Page(Markup::OtherAttributes),
        "page-with-single-quotes" "tags-html" "Single quotes change no directive." Rewrite::Page(Markup::SingleQuotes),
        "page-with-no-quotes" "tags-html" "Leaving out optional quotes changes no directive." Rewrite::Page(Markup::NoQuotes),
        "page-with-upper-case-markup" "tags-html" "Names of elements and attributes in upper case change no directive." Rewrite::Page(Markup::UpperCase),
        "page-with-wide-spaces" "tags-html" "White space around attributes changes no directive." Rewrite::Page(Markup::WideSpaces),
        "page-with-self-closing-tags" "tags-html" "A slash at the end of a META tag changes no directive." Rewrite::Page(Markup::SelfClosing),
    ];

    /// Every variant.
    pub fn of_files_and_pages() -> impl Iterator<Item = &'static Variant> {
        Variant::ALL.iter().chain(Variant::OF_PAGES)
    }

    /// The variant called `id`.
    pub fn named(id: &str) -> Option<&'static Variant> {
        Variant::of_files_and_pages().find(|variant| variant.id == id)
    }

    /// The clause by which the meaning is kept.
    pub fn clause(&self) -> &'static Clause {
        Clause::named(self.clause).expect("each variant cites a clause")
    }

    /// The level of that clause.
    pub fn level(&self) -> Level {
        self.clause().level
    }

    /// Whether the parser reads what this rewrites.
    pub fn suits(&self, about: &About) -> bool {
        match self.rewrite {
            Rewrite::Page(_) => about.has(Feature::Tags) && !about.has(Feature::NoHtml),
            _ => about.reads_files(),
        }
    }

    /// The rewritten file or page, if `input` is of this variant's kind and its meaning is sure.
    pub(crate) fn rewrite(&self, input: &CaseInput) -> Option<Vec<u8>> {
        match (self.rewrite, input) {
            (Rewrite::Page(markup), CaseInput::Page(page)) => markup.page(&page.meta),
            // A repeat tests a size, which no rewrite bears on.
            (_, CaseInput::Robots(robots)) if robots.runs().all(|run| run.count <= 1) => self.apply(&robots.bytes()),
            _ => None,
        }
    }

    /// The rewritten file, or `None` for one that is not plain enough to be sure of its meaning.
    pub fn apply(&self, robots: &[u8]) -> Option<Vec<u8>> {
        let is_plain = |text: &str| {
            text.chars().all(|character| character == '\n' || !character.is_control() && character != '\u{FEFF}')
        };
        let is_sure =
            robots.len() <= LARGEST_FILE && robots.ends_with(b"\n") && std::str::from_utf8(robots).is_ok_and(is_plain);
        if !is_sure || matches!(self.rewrite, Rewrite::Page(_)) {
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

impl CaseInput {
    /// The input with another text for its file, or for its page.
    pub(crate) fn rewritten(&self, text: Text) -> CaseInput {
        match self {
            CaseInput::Page(page) => {
                CaseInput::Page(PageInput { html: Some(text), meta: Vec::new(), headers: page.headers.clone() })
            }
            _ => CaseInput::Robots(text),
        }
    }
}
