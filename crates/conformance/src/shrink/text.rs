//! The shrinking pass that cuts the text of rules, tokens, comments and the URL.
//!
//! A rule and the URL that hits it rarely shrink apart, so each cut is first tried
//! in all of them together.

use super::Search;
use super::draft::{Draft, Piece};
use super::lines::PLAIN_VALUES;
use crate::protocol::DEFAULT_AGENT;
use crate::units::{Unit, units};
use robots_reference::Key;
use std::ops::Range;

/// A text that is still long after the large cuts is there for its length, and one small cut is as
/// good as another.
const CUTS_AT_EACH_END: usize = 32;
/// A longer key is there for its white space.
const LONGEST_PLAIN_HEAD: usize = 15;

/// Texts that are compared with each other.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum UnitKind {
    Paths,
    Tokens,
    Others,
}

/// One text of a draft.
#[derive(Clone, Copy)]
pub(super) enum Field {
    Path,
    Agent,
    Head(usize),
    Value(usize),
    Tail(usize),
}

impl UnitKind {
    fn of(line: &Piece) -> UnitKind {
        match line.key {
            Key::Allow | Key::Disallow => UnitKind::Paths,
            Key::UserAgent => UnitKind::Tokens,
            _ => UnitKind::Others,
        }
    }

    /// What a character is compared by.
    pub fn fold(self, character: char) -> char {
        if self == UnitKind::Tokens { character.to_ascii_lowercase() } else { character }
    }
}

impl Draft {
    pub(super) fn text(&self, field: Field) -> &[u8] {
        match field {
            Field::Path => &self.path,
            Field::Agent => &self.agent,
            Field::Head(line) => &self.lines[line].head,
            Field::Value(line) => &self.lines[line].value,
            Field::Tail(line) => &self.lines[line].tail,
        }
    }

    pub(super) fn family(&self, field: Field) -> UnitKind {
        match field {
            Field::Path => UnitKind::Paths,
            Field::Agent => UnitKind::Tokens,
            Field::Value(line) => UnitKind::of(&self.lines[line]),
            Field::Head(_) | Field::Tail(_) => UnitKind::Others,
        }
    }

    /// Sets a field, in every copy of its line.
    pub(super) fn set(&mut self, field: Field, text: Vec<u8>) {
        match field {
            Field::Path => self.path = text,
            Field::Agent => self.agent = text,
            Field::Head(index) | Field::Value(index) | Field::Tail(index) => {
                let old = self.lines[index].clone();
                self.edit_lines(
                    |line| *line == *old,
                    |line| match field {
                        Field::Head(_) => line.head.clone_from(&text),
                        Field::Tail(_) => line.tail.clone_from(&text),
                        _ => line.value.clone_from(&text),
                    },
                );
            }
        }
    }

    pub(super) fn edit_family(&mut self, family: UnitKind, edit: impl Fn(&[u8]) -> Vec<u8>) {
        match family {
            UnitKind::Paths => self.path = edit(&self.path),
            UnitKind::Tokens if self.is_agent_named() => self.agent = edit(&self.agent),
            _ => {}
        }
        self.edit_lines(
            |line| UnitKind::of(line) == family && line.value != b"*",
            |line| line.value = edit(&line.value),
        );
    }

    fn is_agent_named(&self) -> bool {
        self.agent != DEFAULT_AGENT.as_bytes()
            || self.lines.iter().any(|line| line.key == Key::UserAgent && line.value.len() > 1)
    }

    /// The fields worth shrinking, the longest first.
    pub(super) fn fields(&self) -> Vec<Field> {
        let mut fields = vec![Field::Path];
        fields.extend(self.is_agent_named().then_some(Field::Agent));
        for line in self.distinct_lines() {
            let index = self.lines.iter().position(|other| *other == line).unwrap_or(0);
            let is_plain = PLAIN_VALUES.iter().any(|(key, value)| *key == line.key && value.as_bytes() == line.value);
            fields.extend((line.head.len() > LONGEST_PLAIN_HEAD).then_some(Field::Head(index)));
            fields.extend((!is_plain).then_some(Field::Value(index)));
            fields.push(Field::Tail(index));
        }
        fields.sort_by_key(|&field| std::cmp::Reverse(self.text(field).len()));
        fields
    }
}

fn join<'a>(units: impl IntoIterator<Item = &'a Unit<'a>>) -> Vec<u8> {
    units.into_iter().flat_map(|unit| unit.written).copied().collect()
}

/// `text` without the characters `cut`, sought first where they stood in their own text.
fn without(text: &[u8], cut: &[char], near: usize, family: UnitKind) -> Vec<u8> {
    let all: Vec<_> = units(text).collect();
    let is_at = |&at: &usize| {
        all.get(at..at + cut.len())
            .is_some_and(|part| part.iter().zip(cut).all(|(unit, wanted)| family.fold(unit.means) == *wanted))
    };
    let first = usize::from(family == UnitKind::Paths);
    match (near.max(first)..all.len()).chain((first..near).rev()).find(is_at) {
        Some(at) => join(all[..at].iter().chain(&all[at + cut.len()..])),
        None => text.into(),
    }
}

impl Search<'_> {
    pub(super) fn shorten_text(&mut self) -> Option<()> {
        for field in self.best.fields() {
            self.by_halves(
                CUTS_AT_EACH_END,
                |draft| units(draft.text(field)).count(),
                |search, range| search.cut(field, range),
            )?;
            // A star and what follows it go together, wherever they stand.
            let mut at = 1;
            while (at + 2..=64).contains(&units(self.best.text(field)).count()) {
                let before = self.gains;
                self.cut(field, at..at + 2)?;
                at += usize::from(self.gains == before || units(self.best.text(field)).count() <= at);
            }
        }
        Some(())
    }

    fn cut(&mut self, field: Field, range: Range<usize>) -> Option<()> {
        let (text, family) = (self.best.text(field).to_vec(), self.best.family(field));
        let all: Vec<_> = units(&text).collect();
        // Losing the leading slash or the whole value would make another fault's input.
        let range = range
            .start
            .max(usize::from(family != UnitKind::Others && (range.len() == all.len() || text.starts_with(b"/"))))
            ..range.end;
        if range.is_empty() {
            return Some(());
        }
        let shorter = join(all[..range.start].iter().chain(&all[range.end..]));
        let cut: Vec<_> =
            all[range.clone()].iter().filter(|unit| unit.written != b"*").map(|unit| family.fold(unit.means)).collect();
        let together = |draft: &mut Draft| {
            draft.edit_family(family, |other| {
                if other == text { shorter.clone() } else { without(other, &cut, range.start, family) }
            })
        };
        let _ = family != UnitKind::Others && self.attempt(together)?
            || self.attempt(|draft| draft.set(field, shorter.clone()))?
            // Where an offset matters, the padding takes up what the cut frees.
            || self.attempt(|draft| {
                let size = |draft: &Draft| draft.lines.iter().map(|line| line.size()).sum::<usize>();
                let before = size(draft);
                if let Some(padding) = draft.lines.iter().position(|line| line.value.starts_with(b"#aaaa")).filter(|_| family != UnitKind::Others) {
                    together(draft);
                    let longer = [&draft.lines[padding].value[..], &vec![b'a'; before - size(draft)]].concat();
                    draft.set(Field::Value(padding), longer);
                }
            })?;
        Some(())
    }
}
