//! What must hold of our own code on any input. The fuzz targets and seeded tests both call these.

use robots_conformance::Query;
use robots_conformance::cases::Library;
use robots_conformance::files::Document;
use robots_conformance::known::KnownFailures;
use robots_conformance::notation::{Text, encode};
use robots_conformance::protocol::Request;
use robots_reference::{Dialect, Robots, Switch, normalise_url, product_token};
use std::borrow::Cow;

/// More than the checks after which the reference builds its index.
const REPEATS: usize = 40;

/// Runs the reference in the default dialect, and in the one whose bits are `switches`.
///
/// # Panics
/// If it panics, or if its ways of answering disagree.
pub fn reference(switches: u128, robots: &[u8], agent: &str, url: &str) {
    let chosen = Switch::ALL.iter().enumerate().filter(|(bit, _)| switches >> bit & 1 == 1).map(|(_, switch)| *switch);
    for dialect in [Dialect::RFC9309, chosen.collect()] {
        let parsed = Robots::parse_with(robots, agent, dialect);
        let scanned = parsed.decide(url);
        assert!((0..REPEATS).all(|_| parsed.allows(url) == scanned.allowed), "the index gives another verdict");
        assert_eq!(parsed.into_owned().decide(url), scanned, "the index names another line");
    }
    let header = String::from_utf8_lossy(robots);
    assert!(product_token(&header).is_none_or(|token| header.contains(token)));
    assert!(normalise_url(url).len() <= 3 * url.len() + 1);
    #[cfg(feature = "tags")]
    assert!(robots_reference::tags::Directives::of_page(robots, [url], agent).list().is_sorted());
}

/// Gives `bytes` to each reader of files and replies.
///
/// # Panics
/// If one panics, or if the notation does not give back what it was given.
pub fn readers(bytes: &[u8]) {
    for written in [encode(bytes), Text::from_bytes(bytes).written().to_owned()] {
        assert_eq!(Text::parse(&written).map(|text| text.bytes()).as_deref(), Ok(bytes));
    }
    let text = String::from_utf8_lossy(bytes);
    if let Ok(parsed) = Text::parse(&text) {
        assert!(parsed.bytes().len() <= parsed.size_at_most());
    }
    if let Ok(document) = Document::new("input", text.into_owned()) {
        for error in
            [KnownFailures::read(&document).err(), Library::default().add(&document).err()].into_iter().flatten()
        {
            assert!(error.to_string().starts_with("input:"), "an error names no file: {error}");
        }
    }
    if let Ok(outcome) = Request::Check(Cow::Owned(Query::on_paths("", &["/a", "/b"]))).read_reply(bytes) {
        assert!(!outcome.answer(robots_conformance::Question::Url(1)).with_message().contains('\x1B'));
    }
}
