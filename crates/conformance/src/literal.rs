//! Writes bytes and strings as expressions of an author's language.

use crate::Adapter;
use crate::notation::{Run, Text};
use std::path::Path;

/// The language in which a test to paste is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the language of that name")]
pub enum Language {
    Rust,
    Python,
    JavaScript,
    /// Any other, for which the test is plain text.
    Other,
}

impl Language {
    /// The language of an adapter, as far as its command line tells.
    pub fn of(adapter: &Adapter) -> Language {
        // A crawler has no function that a test could call.
        if adapter.about().is_served() {
            return Language::Other;
        }
        let Some(launch) = adapter.launch().filter(|launch| !launch.is_own()) else { return Language::Rust };
        let of_word = |word: &Path| {
            let name = word.file_stem()?.to_str()?.trim_end_matches(|mark: char| !mark.is_alphabetic());
            Some(match (name, word.extension().and_then(|ending| ending.to_str())) {
                ("python" | "py" | "pypy", _) | (_, Some("py")) => Language::Python,
                ("node" | "deno" | "bun", _) | (_, Some("js" | "mjs" | "cjs" | "ts")) => Language::JavaScript,
                ("cargo", _) => Language::Rust,
                _ => word.iter().any(|folder| folder == "target").then_some(Language::Rust)?,
            })
        };
        let mut words = [&launch.program].into_iter().chain(&launch.args).filter(|word| word.len() < 400);
        words.find_map(|word| of_word(word.as_ref())).unwrap_or(Language::Other)
    }

    /// Its name, if it is known.
    pub fn name(self) -> Option<&'static str> {
        [Some("Rust"), Some("Python"), Some("JavaScript"), None][self as usize]
    }

    /// An expression for `text`: a `&str` in Rust.
    pub fn string(self, text: &str) -> String {
        match self {
            _ if text.len() > 200 => {
                let bytes = self.bytes(&Text::folded(text.as_bytes()));
                match self {
                    Language::Rust => format!("&String::from_utf8({bytes}).unwrap()"),
                    Language::Python => format!("({bytes}).decode()"),
                    Language::JavaScript => format!("{bytes}.toString()"),
                    Language::Other => bytes,
                }
            }
            Language::Rust => format!("{text:?}"),
            _ => serde_json::Value::from(text).to_string().chars().map(|mark| self.visible(mark)).collect(),
        }
    }

    /// JSON leaves characters raw that nobody could see or paste, such as a byte order mark.
    fn visible(self, character: char) -> String {
        match (self, u32::from(character)) {
            (_, ..0x7F) => character.into(),
            _ if character.escape_debug().len() == 1 => character.into(),
            (_, code @ ..=0xFFFF) => format!("\\u{code:04x}"),
            (Language::Python, code) => format!("\\U{code:08x}"),
            _ => character.escape_unicode().to_string(),
        }
    }

    /// An expression for `text`: a `Vec<u8>` in Rust, `bytes` in Python and a `Buffer` in JavaScript.
    pub fn bytes(self, text: &Text) -> String {
        let quoted = |part: &Vec<u8>| format!("\"{}\"", part.escape_ascii().to_string().replace("\\'", "'"));
        let run = |Run { count, parts }: &Run| {
            let each =
                |write: &dyn Fn(String) -> String| parts.iter().map(quoted).map(write).collect::<Vec<_>>().join(", ");
            match (self, &parts[..], count) {
                (Language::Rust, [only], 1) => format!("b{}.to_vec()", quoted(only)),
                (Language::Rust, [only], _) => format!("b{}.repeat({count})", quoted(only)),
                (Language::Rust, ..) => format!(
                    "(0..{count}).flat_map(|i| [{}].join(i.to_string().as_bytes())).collect::<Vec<u8>>()",
                    each(&|part| format!("&b{part}[..]"))
                ),
                (Language::Python, [only], 1) => format!("b{}", quoted(only)),
                (Language::Python, [only], _) => format!("b{} * {count}", quoted(only)),
                (Language::Python, ..) => {
                    format!(
                        "b\"\".join((b\"%d\" % i).join([{}]) for i in range({count}))",
                        each(&|part| format!("b{part}"))
                    )
                }
                (_, [only], 1) => quoted(only),
                (_, [only], _) => format!("{}.repeat({count})", quoted(only)),
                _ => {
                    format!("Array.from({{ length: {count} }}, (_, i) => [{}].join(i)).join(\"\")", each(&|part| part))
                }
            }
        };
        let mut runs: Vec<_> = text.runs().map(run).collect();
        runs.extend(runs.is_empty().then(|| run(&Run { count: 1, parts: vec![Vec::new()] })));
        match (self, &runs[..]) {
            (Language::Rust, [only]) => only.clone(),
            (Language::Rust, _) => format!("[{}].concat()", runs.join(", ")),
            (Language::Python, _) => runs.join(" + "),
            (Language::JavaScript, _) => format!("Buffer.from({}, \"latin1\")", runs.join(" + ")),
            (Language::Other, _) => text.one_line(),
        }
    }
}
