//! Gives rules and URLs one spelling, so that `matching` can compare octets (RFC 9309 §2.2.2,
//! §2.2.3).
//!
//! Escapes of unreserved characters are decoded; other escapes get upper-case hex; bytes that no
//! URI may hold are encoded; reserved characters stay as written. A `*` or `$` without a special
//! meaning is encoded, which is how `%2A` and `%24` come to match them.

use crate::dialect::{Dialect, Switch, Switches};
use crate::url::{after_authority, cut_tail};
use crate::vectors::is_all_common;
use std::borrow::Cow;

/// A normalised rule. Each `*` in `text` is a wildcard.
#[derive(Clone, Copy)]
pub(crate) struct Pattern<'a> {
    pub text: &'a [u8],
    pub anchored: bool,
    pub allows: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Rule,
    Url,
}

#[inline(always)]
pub(crate) fn path<S: Switches>(url: &str, dialect: S) -> Cow<'_, [u8]> {
    let part = after_authority(url);
    if part.starts_with('/') && is_normal(part.as_bytes(), Side::Url, dialect) {
        return Cow::Borrowed(part.as_bytes());
    }
    Cow::Owned(respelt_path(part, dialect))
}

#[inline(never)]
fn respelt_path<S: Switches>(part: &str, dialect: S) -> Vec<u8> {
    let part = cut_tail(part, dialect).as_bytes();
    let mut path = Vec::with_capacity(part.len() + 16);
    if !part.starts_with(b"/") {
        path.push(b'/');
    }
    respell(part, Side::Url, dialect, &mut path);
    path
}

/// `url` as a careful caller hands it to a parser that normalises nothing: no fragment, non-ASCII
/// encoded, unreserved escapes decoded, hex in upper case (RFC 3986 §6.2.2).
///
/// ```
/// assert_eq!(robots_reference::normalise_url("https://example.com/%7eé#top"), "https://example.com/~%C3%A9");
/// ```
pub fn normalise_url(url: &str) -> String {
    let origin = &url[..url.len() - after_authority(url).len()];
    format!("{origin}{}", String::from_utf8_lossy(&path(url, Dialect::RFC9309.with(Switch::RawSpecialsKept))))
}

/// Calls `found` with each pattern that a rule stands for: none for an empty rule, and more than
/// one only in some dialects.
#[inline(always)]
pub(crate) fn patterns<S: Switches>(written: &[u8], allows: bool, dialect: S, mut found: impl FnMut(Pattern<'_>)) {
    let Some(&first) = written.first() else {
        if !allows && dialect.on(Switch::EmptyDisallowAllowsAll) {
            found(Pattern { text: b"/", anchored: false, allows: true });
        } else if !allows && dialect.on(Switch::EmptyDisallowBlocksAll) {
            found(Pattern { text: b"", anchored: false, allows });
        }
        return;
    };
    let first_dollar = if dialect.on(Switch::InnerDollarAnchors) { memchr::memchr(b'$', written) } else { None };
    let (body, anchored) = match (first_dollar, written.strip_suffix(b"$")) {
        (Some(dollar), _) => {
            if !written[dollar..].iter().all(|byte| matches!(byte, b'*' | b'$')) {
                return;
            }
            (&written[..dollar], true)
        }
        (_, Some(body)) if !dialect.on(Switch::DollarLiteral) => (body, true),
        _ => (written, false),
    };
    let needs_slash = match first {
        b'/' => false,
        b'*' => dialect.on(Switch::SlashAddedBeforeStar),
        _ => dialect.on(Switch::SlashAdded),
    };
    let mut respelt = Vec::new();
    let text = if !needs_slash && is_normal(body, Side::Rule, dialect) {
        body
    } else {
        respelt.extend(needs_slash.then_some(b'/'));
        if dialect.on(Switch::BadBytesReplaced) {
            respell(String::from_utf8_lossy(body).as_bytes(), Side::Rule, dialect, &mut respelt);
        } else {
            respell(body, Side::Rule, dialect, &mut respelt);
        }
        &respelt
    };
    found(Pattern { text, anchored, allows });

    if anchored && dialect.on(Switch::DollarAlsoLiteral) {
        found(Pattern { text: &[text, b"%24"].concat(), anchored: false, allows });
    }
    if allows && dialect.on(Switch::IndexAllowsFolder) {
        if let Some(slash) = memchr::memrchr(b'/', text).filter(|&slash| text[slash..].starts_with(b"/index.htm")) {
            found(Pattern { text: &text[..=slash], anchored: true, allows });
        }
    }
}

/// Whether `byte` stands for itself, in a rule and in a URL, in the default dialect.
#[inline(always)]
pub(crate) const fn is_plain(byte: u8) -> bool {
    const PLAIN: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte < 128 {
            table[byte as usize] = matches!(byte, b'!' | b'&'..=b')' | b'+'..=b';' | b'=' | b'?'..=b'[' | b']' | b'_' | b'a'..=b'z' | b'~');
            byte += 1;
        }
        table
    };
    PLAIN[byte as usize]
}

#[inline(always)]
fn is_unreserved(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_' | b'~')
}

/// A quick test that `respell` would change nothing. It may say no when in doubt.
#[inline(always)]
fn is_normal<S: Switches>(text: &[u8], side: Side, dialect: S) -> bool {
    let keeps_stars = side == Side::Rule && !dialect.on(Switch::StarLiteral);
    if !S::STANDARD {
        let is_fixed = |&byte: &u8| is_unreserved(byte) || byte == b'/' || keeps_stars && byte == b'*';
        return !dialect.on(Switch::PathCaseIgnored) && text.iter().all(is_fixed);
    }
    is_all_common(text, keeps_stars)
}

fn respell<S: Switches>(mut text: &[u8], side: Side, dialect: S, out: &mut Vec<u8>) {
    let by_side = |rule, url| dialect.on(if side == Side::Rule { rule } else { url });
    let mut in_query = false;
    out.reserve(text.len());
    while let [byte, rest @ ..] = text {
        if let Some(octet) = escaped_octet(text) {
            if is_unreserved(octet) && !by_side(Switch::RuleEscapesKept, Switch::UrlEscapesKept)
                || octet == b'/' && dialect.on(Switch::EscapedSlashDecoded)
                || octet == b'=' && dialect.on(Switch::ReservedEncoded)
            {
                out.push(octet);
            } else if by_side(Switch::RuleHexCaseKept, Switch::UrlHexCaseKept) {
                out.extend_from_slice(&text[..3]);
            } else {
                push_escape(octet, out);
            }
            text = &text[3..];
            continue;
        }
        in_query |= *byte == b'?';
        if is_encoded(*byte, side, in_query, dialect) {
            push_escape(*byte, out);
        } else {
            out.push(*byte);
        }
        text = rest;
    }
    if dialect.on(Switch::BadEscapesReplaced) {
        *out = with_bad_escapes_replaced(out);
    }
    if dialect.on(Switch::PathCaseIgnored) {
        out.make_ascii_lowercase();
    }
}

fn with_bad_escapes_replaced(mut text: &[u8]) -> Vec<u8> {
    let (mut out, mut run) = (Vec::with_capacity(text.len()), Vec::new());
    loop {
        while let Some(octet @ 0x80..) = escaped_octet(text) {
            run.push(octet);
            text = &text[3..];
        }
        String::from_utf8_lossy(&run).bytes().for_each(|octet| push_escape(octet, &mut out));
        run.clear();
        let [byte, rest @ ..] = text else { return out };
        out.push(*byte);
        text = rest;
    }
}

#[inline(always)]
fn is_encoded<S: Switches>(byte: u8, side: Side, in_query: bool, dialect: S) -> bool {
    let is_rule = side == Side::Rule;
    let kept = |rule, url| dialect.on(if is_rule { rule } else { url });
    match byte {
        b'[' | b']' if is_rule && dialect.on(Switch::RuleBracketsEncoded) => true,
        b'\'' if !is_rule && in_query && dialect.on(Switch::QueryApostropheEncoded) => true,
        _ if is_plain(byte) => {
            dialect.on(Switch::ReservedEncoded) && !is_unreserved(byte) && !matches!(byte, b'/' | b'=')
        }
        b'%' | b'#' => false,
        b'*' if dialect.on(Switch::StarLiteral) => true,
        b'*' if is_rule => false,
        b'*' | b'$' => !dialect.on(Switch::RawSpecialsKept),
        0x80.. => !kept(Switch::RuleNonAsciiKept, Switch::UrlNonAsciiKept),
        b'{' | b'}' => !kept(Switch::RuleBracesKept, Switch::UrlUnsafeKept),
        b'|' | b'^' | b'\\' => !kept(Switch::RulePipesKept, Switch::UrlUnsafeKept),
        _ => !kept(Switch::RuleSpacesKept, Switch::UrlUnsafeKept),
    }
}

/// The octet that a percent-escape at the start of `text` stands for.
#[inline(always)]
pub fn escaped_octet(text: &[u8]) -> Option<u8> {
    let [b'%', high, low, ..] = *text else { return None };
    Some((char::from(high).to_digit(16)? * 16 + char::from(low).to_digit(16)?) as u8)
}

/// Appends the percent-escape of `octet`, with upper-case hex.
#[inline(always)]
pub fn push_escape(octet: u8, out: &mut Vec<u8>) {
    const HEX: &[u8; 16] = b"0123456789ABCDEF";
    out.extend_from_slice(&[b'%', HEX[usize::from(octet / 16)], HEX[usize::from(octet % 16)]]);
}
