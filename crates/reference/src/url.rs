//! Finds the part of a URL that rules are matched against. Its spelling is left to `normalise`.

use crate::dialect::{Standard, Switch, Switches};

/// The path and query of an absolute URL or a path, exactly as written. An empty path is `/`.
///
/// ```
/// assert_eq!(robots_reference::path_and_query("https://example.com?q=é#top"), "/?q=é");
/// ```
pub fn path_and_query(url: &str) -> std::borrow::Cow<'_, str> {
    let part = cut_tail(after_authority(url), Standard);
    if part.starts_with('/') { part.into() } else { format!("/{part}").into() }
}

#[inline(always)]
pub(crate) fn after_authority(url: &str) -> &str {
    let bytes = url.as_bytes();
    if bytes.first() == Some(&b'/') {
        return url;
    }
    let part_end = |from: usize| {
        let length = bytes[from..].iter().position(|byte| matches!(byte, b'/' | b'?' | b'#'));
        length.map_or(bytes.len(), |length| from + length)
    };
    let slashes = part_end(0);
    if bytes[..slashes].ends_with(b":") && bytes[slashes..].starts_with(b"//") {
        &url[part_end(slashes + 2)..]
    } else {
        url
    }
}

/// Drops the fragment, and the query where the dialect does.
pub(crate) fn cut_tail<S: Switches>(mut part: &str, dialect: S) -> &str {
    let before = |part, delimiter| memchr::memchr(delimiter, str::as_bytes(part)).map_or(part, |at| &part[..at]);
    if !dialect.on(Switch::FragmentKept) {
        part = before(part, b'#');
    }
    if dialect.on(Switch::QueryDropped)
        || dialect.on(Switch::EmptyQueryDropped) && before(part, b'?').len() + 1 == part.len()
    {
        part = before(part, b'?');
    }
    part
}
