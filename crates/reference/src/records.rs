//! Reads a line as a key and a value (RFC 9309 §2.2, §2.2.4). Which group a record belongs to is
//! left to `groups`.

use crate::dialect::{Standard, Switch, Switches};
use crate::lines::{Lines, RawLine};
use crate::vectors::first_word;
use bstr::ByteSlice;

/// What kind of line this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A `User-agent` line.
    UserAgent,
    /// An `Allow` rule.
    Allow,
    /// A `Disallow` rule.
    Disallow,
    /// A `Crawl-delay` record.
    CrawlDelay,
    /// A `Sitemap` record.
    Sitemap,
    /// An unknown record, a comment, a blank line or text that does not parse.
    Other,
}

/// One line of a robots.txt, as slices of the file.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// The line without its end.
    pub whole: &'a [u8],
    /// What kind of line it is.
    pub key: Key,
    /// The trimmed value; for [`Key::Other`], all that stands before the comment.
    pub value: &'a [u8],
}

/// Every line of `text` as RFC 9309 reads it, with no parsing limit. For tools that look at a
/// file's structure.
pub fn read_lines(text: &[u8]) -> impl Iterator<Item = Line<'_>> {
    records(text, Standard)
}

#[inline(always)]
pub(crate) fn records<S: Switches>(text: &[u8], dialect: S) -> impl Iterator<Item = Line<'_>> {
    Lines::new(text, dialect).map(
        #[inline(always)]
        move |RawLine { whole, content }| {
            let content = trim_start(trim_end(content, dialect), dialect);
            let (key, value) = key_and_value(content, dialect).unwrap_or((Key::Other, content));
            Line { whole, key, value }
        },
    )
}

#[inline(always)]
fn key_and_value<S: Switches>(content: &[u8], dialect: S) -> Option<(Key, &[u8])> {
    let (key, rest) = standard_key(content).or_else(|| misspelt_key(content, dialect))?;
    let colon = if dialect.on(Switch::SpaceBeforeColonRefused) { rest } else { trim_start(rest, dialect) };
    let value = match colon {
        [b':', value @ ..] => value,
        _ => value_without_colon(content, rest, dialect)?,
    };
    Some((key, trim_start(value, dialect)))
}

#[inline(always)]
fn standard_key(content: &[u8]) -> Option<(Key, &[u8])> {
    // From the commonest, which the processor then predicts.
    if let Some(rest) = after(content, b"disallow") {
        Some((Key::Disallow, rest))
    } else if let Some(rest) = after(content, b"user-agent") {
        Some((Key::UserAgent, rest))
    } else if let Some(rest) = after(content, b"allow") {
        Some((Key::Allow, rest))
    } else if let Some(rest) = after(content, b"sitemap") {
        Some((Key::Sitemap, rest))
    } else {
        Some((Key::CrawlDelay, after(content, b"crawl-delay")?))
    }
}

/// What follows the lower-case `word` at the start of `content`, in any case.
#[inline(always)]
fn after<'a>(content: &'a [u8], word: &[u8]) -> Option<&'a [u8]> {
    let (head, rest) = content.split_at_checked(word.len())?;
    let tail = word.len().saturating_sub(8);
    (begins_alike(head, word) && (tail == 0 || begins_alike(&head[tail..], &word[tail..]))).then_some(rest)
}

/// Compares up to eight bytes with those of a key. Of these only the letters have bit 6, and bit 5
/// is their case.
#[inline(always)]
fn begins_alike(text: &[u8], key: &[u8]) -> bool {
    let wanted = first_word(key);
    first_word(text) | (wanted & 0x4040_4040_4040_4040) >> 1 == wanted
}

#[inline(always)]
fn misspelt_key<S: Switches>(content: &[u8], dialect: S) -> Option<(Key, &[u8])> {
    const SPELLINGS: [(Key, &[&str]); 4] = [
        (Key::UserAgent, &["useragent", "user agent"]),
        (Key::Disallow, &["dissallow", "dissalow", "disalow", "diasllow", "disallaw"]),
        (Key::CrawlDelay, &["crawldelay", "crawl delay"]),
        (Key::Sitemap, &["site-map", "site map"]),
    ];
    if !dialect.on(Switch::MisspeltKeys) || content.is_empty() {
        return None;
    }
    SPELLINGS
        .iter()
        .find_map(|(key, words)| Some((*key, words.iter().find_map(|word| after(content, word.as_bytes()))?)))
}

/// The value of a line whose key is followed by `rest` and not by a colon.
#[inline(always)]
fn value_without_colon<'a, S: Switches>(content: &'a [u8], rest: &'a [u8], dialect: S) -> Option<&'a [u8]> {
    if dialect.on(Switch::SpaceForColon) && matches!(rest, [b' ' | b'\t', ..]) {
        return Some(rest);
    }
    if let Some((_, value)) = dialect.on(Switch::KeysByPrefix).then(|| rest.split_once_str(":")).flatten() {
        return Some(value);
    }
    let gap = second_word_gap(content, dialect)?;
    let key_length = content.len() - rest.len();
    (gap == key_length || gap > key_length && dialect.on(Switch::KeysByPrefix)).then(|| &content[gap..])
}

/// Where the first word ends, if the dialect takes this line of two words for a record.
#[inline(always)]
fn second_word_gap<S: Switches>(content: &[u8], dialect: S) -> Option<usize> {
    if !dialect.on(Switch::TwoWordsNeedNoColon) || content.contains(&b':') {
        return None;
    }
    let gap = content.find_byteset(" \t")?;
    trim_start(&content[gap..], Standard).find_byteset(" \t").is_none().then_some(gap)
}

/// The value of a [`Key::Other`] line whose key is the lower-case `key`.
pub(crate) fn other_value<'a, S: Switches>(content: &'a [u8], key: &[u8], dialect: S) -> Option<&'a [u8]> {
    let value = trim_start(after(content, key)?, dialect).strip_prefix(b":")?;
    Some(trim_start(value, dialect))
}

/// Whether a [`Key::Other`] line has the shape of a record.
pub(crate) fn is_record<S: Switches>(content: &[u8], dialect: S) -> bool {
    content.contains(&b':') || second_word_gap(content, dialect).is_some()
}

#[inline(always)]
pub(crate) fn is_space<S: Switches>(byte: u8, dialect: S) -> bool {
    matches!(byte, b' ' | b'\t') || dialect.on(Switch::ControlsTrimmed) && matches!(byte, 0x0B..=0x0D)
}

#[inline(always)]
fn is_unicode_space<S: Switches>(character: char, dialect: S) -> bool {
    if character.is_ascii() { is_space(character as u8, dialect) } else { character.is_whitespace() }
}

#[inline(always)]
fn trim_start<S: Switches>(mut text: &[u8], dialect: S) -> &[u8] {
    while text.first().is_some_and(|&first| is_space(first, dialect)) {
        text = &text[1..];
    }
    if dialect.on(Switch::UnicodeSpacesTrimmed) && text.first().is_some_and(|byte| !byte.is_ascii()) {
        return text.trim_start_with(|character| is_unicode_space(character, dialect));
    }
    text
}

#[inline(always)]
pub(crate) fn trim_end<S: Switches>(mut text: &[u8], dialect: S) -> &[u8] {
    while text.last().is_some_and(|&last| is_space(last, dialect)) {
        text = &text[..text.len() - 1];
    }
    if dialect.on(Switch::UnicodeSpacesTrimmed) && text.last().is_some_and(|byte| !byte.is_ascii()) {
        return text.trim_end_with(|character| is_unicode_space(character, dialect));
    }
    text
}
