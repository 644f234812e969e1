//! Loads YAML strictly and within limits, and finds the line of a value for error messages.

use crate::{Error, Result};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use std::cell::Cell;
use std::fmt;
use std::path::Path;

/// The largest YAML file that is read, and the most that its aliases may expand to.
pub const MAX_YAML_BYTES: usize = 8 << 20;
/// The scanner's time grows with the square of the depth of brackets.
const MAX_OPEN_BRACKETS: usize = 1000;

/// A YAML text and the name that errors give it.
pub struct Document<'a> {
    name: String,
    text: std::borrow::Cow<'a, str>,
}

impl<'a> Document<'a> {
    pub(crate) fn embedded(name: &str, text: &'a str) -> Document<'a> {
        Document { name: name.to_owned(), text: text.into() }
    }

    /// Reads a user's file.
    pub fn open(path: &Path) -> Result<Document<'a>> {
        Document::new(&path.display().to_string(), crate::files::read_text(path, MAX_YAML_BYTES)?)
    }

    /// Takes a user's text, refusing deep nesting and aliases that expand past the limit.
    pub fn new(name: &str, text: String) -> Result<Document<'a>> {
        // YAML ends a line at a lone CR too, and `str::lines` does not.
        let text = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n");
        let mut open = 0_usize;
        for (line, number) in text.lines().zip(1..) {
            for byte in line.bytes() {
                open = (open + usize::from(matches!(byte, b'[' | b'{')))
                    .saturating_sub(usize::from(matches!(byte, b']' | b'}')));
                if open > MAX_OPEN_BRACKETS {
                    return Err(Error::Setup(format!(
                        "{name}:{number}: nested past the limit of {MAX_OPEN_BRACKETS} open brackets; in text, write one as \\x5B"
                    )));
                }
            }
        }
        let document = Document { name: name.to_owned(), text: text.into() };
        let walk = |text| Budget(&Cell::new(MAX_YAML_BYTES)).deserialize(serde_yaml::Deserializer::from_str(text));
        // Brackets in quotes can hide depth from the count above, but not from a walk of the file's start.
        let ends = (1..).map(|step| 1024 << (3 * step)).take_while(|&end| end < document.text.len());
        let start = |end: usize| (0..=end).rev().find_map(|end| document.text.get(..end));
        let mut early_errors = ends.filter_map(|end| walk(start(end)?).err());
        if let Some(error) = early_errors
            .find(|error| error.to_string().starts_with("recursion limit"))
            .or_else(|| walk(&document.text).err())
        {
            return Err(document.error(&error));
        }
        Ok(document)
    }

    /// The text as it was read.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it holds only comments and white space.
    pub(crate) fn is_empty(&self) -> bool {
        self.text.lines().all(|line| matches!(line.trim_start().chars().next(), None | Some('#')))
    }

    /// The document as a `T`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        serde_yaml::from_str(&self.text).map_err(|error| self.error(&error))
    }

    fn error(&self, error: &serde_yaml::Error) -> Error {
        let line = error.location().map_or(1, |location| location.line());
        let has = |character| self.text.lines().nth(line - 1).is_some_and(|text| text.contains(character));
        let remedy = match () {
            () if self.is_empty() => "; the file is empty",
            () if has("\t") => "; this line has a tab, and YAML is indented with spaces",
            () if has("\u{A0}") => "; this line has a no-break space, so type its spaces again",
            () if has("```") => "; remove the Markdown fence",
            () => "",
        };
        Error::Setup(format!("{}:{line}: {}{remedy}", self.name, crate::notation::brief(&error.to_string(), 600)))
    }

    /// `file:line` of an item in nested lists, as in `[("cases", 3), ("checks", 0)]`.
    pub fn place(&self, path: &[(&str, usize)]) -> String {
        let stop = Seek { path, at_list: false }.deserialize(serde_yaml::Deserializer::from_str(&self.text));
        format!("{}:{}", self.name, stop.err().and_then(|error| error.location()).map_or(1, |location| location.line()))
    }

    /// An error at the [`place`](Self::place) of an item.
    pub fn error_at(&self, path: &[(&str, usize)], message: impl fmt::Display) -> Error {
        Error::Setup(format!("{}: {message}", self.place(path)))
    }
}

/// `value` as YAML.
pub fn to_yaml(value: &impl serde::Serialize) -> Result<String> {
    serde_yaml::to_string(value).map_err(|error| Error::Setup(format!("cannot write YAML: {error}")))
}

/// Deserialises a scalar by `parse`, from inside the visitor so that an error gets the scalar's line.
pub(crate) fn from_scalar<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    expected: &'static str,
    parse: fn(&str) -> Result<T, String>,
) -> Result<T, D::Error> {
    struct Scalar<T>(&'static str, fn(&str) -> Result<T, String>);
    impl<T> Visitor<'_> for Scalar<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            self.1(text).map_err(E::custom)
        }
    }
    deserializer.deserialize_str(Scalar(expected, parse))
}

/// Walks a document with its aliases expanded, until the bytes left run out.
#[derive(Clone, Copy)]
struct Budget<'a>(&'a Cell<usize>);

impl Budget<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        let too_large = || {
            E::custom(format!("aliases expand past the limit of {} MiB; write the values out", MAX_YAML_BYTES >> 20))
        };
        self.0.set(self.0.get().checked_sub(bytes + 1).ok_or_else(too_large)?);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Budget<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! spend_on_scalars {
    ($($method:ident($($kind:ty)?)),*) => {
        $(fn $method<E: de::Error>(self $(, _: $kind)?) -> Result<(), E> { self.spend(0) })*
    };
}

impl<'de> Visitor<'de> for Budget<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("YAML without tags (put quotes around text that begins with `!`)")
    }

    spend_on_scalars!(
        visit_unit(),
        visit_none(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128),
        visit_f64(f64)
    );

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.spend(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        self.spend(0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        self.spend(0)
    }
}

/// Fails on reaching the item at `path`: the library tells positions only in errors.
#[derive(Clone, Copy)]
struct Seek<'a> {
    path: &'a [(&'a str, usize)],
    at_list: bool,
}

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the item")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(((wanted, _), key)) = self.path.first().zip(entries.next_key::<String>()?) {
            if key == *wanted {
                return entries.next_value_seed(Seek { at_list: true, ..self });
            }
            entries.next_value::<IgnoredAny>()?;
        }
        Err(de::Error::custom("here"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let (true, [(_, index), path @ ..]) = (self.at_list, self.path) {
            for _ in 0..*index {
                items.next_element::<IgnoredAny>()?;
            }
            items.next_element_seed(Seek { path, at_list: false })?;
        }
        Err(de::Error::custom("here"))
    }
}
