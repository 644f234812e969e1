//! Decides whether two answers are the same in all that a source settles, and which errors are fair.

use crate::{About, Answer};
use std::collections::BTreeSet;

/// What a restriction makes moot, so that reporting it or not is no difference.
const IMPLIED: [(&str, &[&str]); 3] = [
    (
        "noindex",
        &[
            "max-image-preview",
            "max-snippet",
            "max-video-preview",
            "noarchive",
            "nocache",
            "noimageindex",
            "noodp",
            "nosnippet",
            "notranslate",
            "noydir",
            "unavailable_after",
        ],
    ),
    ("nosnippet", &["max-snippet"]),
    ("noarchive", &["nocache"]),
];

/// Whether `got` agrees with `expected`. The order and repeats of sitemaps are open, so they count
/// only if `is_open`; directives count only if the parser knows them.
pub fn agrees(expected: &Answer, got: &Answer, is_open: bool, about: &About) -> bool {
    match (expected, got) {
        (Answer::Sitemaps(expected), Answer::Sitemaps(got)) if !is_open => {
            expected.iter().collect::<BTreeSet<_>>() == got.iter().collect()
        }
        (Answer::Directives(expected), Answer::Directives(got)) => {
            comparable(expected, expected, about) == comparable(got, expected, about)
        }
        _ => expected == got,
    }
}

/// ASCII that no URI may hold raw.
pub fn is_unsafe(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | 0x7F | b'"' | b'<' | b'>' | b'\\' | b'^' | b'`' | b'{' | b'|' | b'}')
}

/// Whether `url` holds ASCII that no URI may, or a `%` that begins no escape.
pub fn has_stray_character(url: &str) -> bool {
    let is_stray = |(at, _): (usize, &str)| robots_reference::escaped_octet(&url.as_bytes()[at..]).is_none();
    url.bytes().any(is_unsafe) || url.match_indices('%').any(is_stray)
}

/// Whether a parser may return an error for `url`, which RFC 3986 makes no URI. Raw non-ASCII is no
/// such ground, as RFC 9309 has it encoded.
pub fn may_be_refused(url: &str) -> bool {
    let has_bracket = url.splitn(4, '/').nth(3).is_some_and(|after_host| after_host.contains(['[', ']']));
    has_stray_character(url) || has_bracket || url.matches('#').count() > 1
}

/// Whether the parser knows any of what a check on directives expects.
pub(crate) fn knows_any(expected: &[String], about: &About) -> bool {
    expected.is_empty() || !comparable(expected, expected, about).is_empty()
}

/// The name of a directive on which `got` is wrong, and whether it ought to be in force.
pub fn wrong_directive(expected: &[String], got: &[String], about: &About) -> Option<(String, bool)> {
    let (right, got) = (comparable(expected, expected, about), comparable(got, expected, about));
    let wrong = right.symmetric_difference(&got).next()?;
    Some((wrong.split(':').next()?.to_owned(), right.contains(wrong)))
}

fn comparable(directives: &[String], expected: &[String], about: &About) -> BTreeSet<String> {
    let is_known = |name: &str| {
        about.directives.as_ref().is_none_or(|known| known.iter().any(|known| known.eq_ignore_ascii_case(name)))
    };
    let is_moot = |name: &str| {
        IMPLIED
            .iter()
            .any(|(by, implied)| implied.contains(&name) && is_known(by) && expected.iter().any(|other| other == by))
    };
    let mut kept = BTreeSet::new();
    for directive in directives {
        let directive = directive.trim().to_ascii_lowercase();
        let spellings = match directive
            .split_once(':')
            .map_or((directive.as_str(), ""), |(name, value)| (name.trim(), value.trim()))
        {
            ("all" | "index" | "follow", _) | ("max-snippet" | "max-video-preview", "-1") => vec![],
            ("none", _) => vec![("noindex", String::new()), ("nofollow", String::new())],
            ("max-snippet", "0") => vec![("nosnippet", String::new())],
            #[cfg(feature = "tags")]
            (name @ "unavailable_after", date) => {
                vec![(name, robots_reference::tags::parse_date(date).map_or(date.into(), |date| date.to_string()))]
            }
            (name, value) => vec![(name, value.to_owned())],
        };
        kept.extend(
            spellings
                .into_iter()
                .filter(|(name, _)| is_known(name) && !is_moot(name))
                .map(|(name, value)| format!("{name}:{value}")),
        );
    }
    kept
}
