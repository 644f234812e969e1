//! How the language of a snippet writes values and statements.

use robots_conformance::Answer;
use robots_conformance::literal::Language;
use robots_conformance::notation::{Run, Text};
use serde::Deserialize;

/// A longer file is written with its repeats folded.
const LONGEST_LITERAL: usize = 200;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Syntax {
    Rust,
    Python,
    JavaScript,
    Perl,
    Ruby,
}

impl Syntax {
    /// Its name on a Markdown fence.
    pub fn name(self) -> &'static str {
        ["rust", "python", "javascript", "perl", "ruby"][self as usize]
    }

    pub fn string(self, text: &str) -> String {
        match self {
            Syntax::Rust => Language::Rust.string(text),
            Syntax::Python => Language::Python.string(text),
            Syntax::JavaScript => Language::JavaScript.string(text),
            Syntax::Perl | Syntax::Ruby => self.runs(&Text::folded(text.as_bytes())),
        }
    }

    /// In Rust, this is a reference.
    pub fn bytes(self, file: &Text) -> String {
        match self {
            Syntax::Rust => {
                let vector = Language::Rust.bytes(file);
                vector.strip_suffix(".to_vec()").map_or_else(|| format!("&{vector}"), str::to_owned)
            }
            Syntax::Python => Language::Python.bytes(file),
            Syntax::JavaScript => Language::JavaScript.bytes(file),
            Syntax::Perl => self.runs(file),
            Syntax::Ruby => self.runs(file) + ".b",
        }
    }

    /// `file` as a string, in which bytes that are no UTF-8 are replaced.
    pub fn decoded(self, file: &Text) -> String {
        let (bytes, is_long) = (self.bytes(file), file.size_at_most() > LONGEST_LITERAL);
        match self {
            Syntax::Rust if is_long => format!("&String::from_utf8_lossy({bytes}).into_owned()"),
            Syntax::Python if is_long => format!("({bytes}).decode(errors=\"replace\")"),
            Syntax::JavaScript if is_long => format!("{bytes}.toString()"),
            _ => self.string(&String::from_utf8_lossy(&file.bytes())),
        }
    }

    /// A string of Perl or Ruby, with each sigil escaped that would begin an interpolation.
    fn runs(self, text: &Text) -> String {
        let (plus, times) = if self == Syntax::Perl { (" . ", "x") } else { (" + ", "*") };
        let escaped = |part: &Vec<u8>| {
            let text = part.escape_ascii().to_string().replace("\\'", "'");
            match self {
                Syntax::Perl => text.replace('$', "\\$").replace('@', "\\@"),
                _ => text.replace("#{", "\\#{").replace("#$", "\\#$").replace("#@", "\\#@"),
            }
        };
        let run = |Run { count, parts }: &Run| {
            let parts: Vec<_> = parts.iter().map(|part| format!("\"{}\"", escaped(part))).collect();
            match (&parts[..], self) {
                ([only], _) if *count == 1 => only.clone(),
                ([only], _) => format!("{only} {times} {count}"),
                (_, Syntax::Perl) => format!("join(\"\", map {{ join($_, {}) }} 0 .. {count} - 1)", parts.join(", ")),
                _ => format!("Array.new({count}) {{ |i| [{}].join(i.to_s) }}.join", parts.join(", ")),
            }
        };
        match &text.runs().map(|one| (run(one), one.count)).collect::<Vec<_>>()[..] {
            [] => "\"\"".into(),
            [(only, 1)] => only.clone(),
            runs => format!("({})", runs.iter().map(|(run, _)| &**run).collect::<Vec<_>>().join(plus)),
        }
    }

    /// The URL of `path` on the server whose address is in the variable `site`.
    pub fn on_site(self, path: &str) -> String {
        match self {
            Syntax::Rust => {
                format!("&format!({:?})", format!("{{site}}{}", path.replace('{', "{{").replace('}', "}}")))
            }
            Syntax::Perl => format!("$site . {}", self.string(path)),
            _ => format!("site + {}", self.string(path)),
        }
    }

    pub fn boolean(self, is_true: bool) -> String {
        match self {
            Syntax::Python => if is_true { "True" } else { "False" }.into(),
            Syntax::Perl => u8::from(is_true).to_string(),
            _ => is_true.to_string(),
        }
    }

    /// A verdict, a delay or a rate, as the language prints it.
    pub fn printed(self, answer: &Answer) -> String {
        let value = match answer {
            Answer::Delay(seconds) => seconds.map(|seconds| format!("{:?}", seconds as f32)),
            Answer::Rate(rate) => rate.map(|rate| format!("({}, {})", rate.requests, rate.seconds)),
            verdict => return self.boolean(*verdict == Answer::Allow),
        };
        match (value, self) {
            (Some(value), Syntax::Rust) => format!("Some({value})"),
            (Some(value), _) => value,
            (None, _) => ["None", "None", "undefined", "", "nil"][self as usize].into(),
        }
    }

    /// Evaluates `expression` and drops its value.
    pub fn statement(self, expression: &str) -> String {
        format!("{expression}{}", if matches!(self, Syntax::Python | Syntax::Ruby) { "" } else { ";" })
    }

    /// Prints `label: value, expected right`, with the value of `expression`.
    pub fn report(self, name: &str, expression: &str, label: &str, right: &str) -> String {
        let line = |value: &str| format!("{label}: {value}, expected {right}");
        match self {
            Syntax::Rust => format!("let {name} = {expression};\nprintln!(\"{}\");", line(&format!("{{{name}:?}}"))),
            Syntax::Python => format!("{name} = {expression}\nprint(f\"{}\")", line(&format!("{{{name}}}"))),
            Syntax::JavaScript => {
                format!("const {name} = {expression};\nconsole.log(`{}`);", line(&format!("${{{name}}}")))
            }
            Syntax::Perl => format!("my ${name} = {expression};\nprint \"{}\\n\";", line(&format!("${name}"))),
            Syntax::Ruby => format!("{name} = {expression}\nputs \"{}\"", line(&format!("#{{{name}.inspect}}"))),
        }
    }

    /// `statements`, whose variables may be declared again after them.
    pub fn scope(self, statements: &str) -> String {
        if matches!(self, Syntax::Python | Syntax::Ruby) { statements.into() } else { block(statements) }
    }

    pub fn program(self, imports: &str, statements: &str) -> String {
        match self {
            Syntax::Rust => format!("{imports}\n\nfn main() {}", block(statements)),
            _ => format!("{imports}\n\n{statements}"),
        }
    }
}

fn block(statements: &str) -> String {
    format!("{{\n    {}\n}}", statements.replace('\n', "\n    "))
}
