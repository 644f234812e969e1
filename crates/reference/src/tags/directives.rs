//! Adds up the directives that address one agent.

use super::html::meta_tags;
use super::syntax::{Item, items};
use jiff::fmt::{rfc2822, strtime};
use jiff::{Timestamp, civil, tz::TimeZone};
use std::collections::BTreeSet;

const FLAGS: [&str; 12] = [
    "indexifembedded",
    "noarchive",
    "nocache",
    "nofollow",
    "noimageindex",
    "noindex",
    "noodp",
    "nopagereadaloud",
    "nositelinkssearchbox",
    "nosnippet",
    "notranslate",
    "noydir",
];
/// From the strictest.
const PREVIEW_SIZES: [&str; 3] = ["none", "standard", "large"];

/// The directives in force on one page for one agent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Directives {
    flags: BTreeSet<&'static str>,
    max_snippet: Option<u64>,
    max_video_preview: Option<u64>,
    max_image_preview: Option<usize>,
    unavailable_after: Option<Timestamp>,
}

impl Directives {
    /// Reads a page's HTML and the values of its X-Robots-Tag lines. Pass each line apart: joined,
    /// a general line would fall under the previous line's bot.
    pub fn of_page(html: &[u8], headers: impl IntoIterator<Item = impl AsRef<str>>, agent: &str) -> Directives {
        let is_agent = |name: &str| name.eq_ignore_ascii_case(agent);
        let mut directives = Directives::default();
        for (name, content) in meta_tags(html) {
            if name.trim_ascii().eq_ignore_ascii_case("robots") || is_agent(name.trim_ascii()) {
                items(&content, false).iter().for_each(|item| directives.add(item));
            }
        }
        for header in headers {
            let items = items(header.as_ref(), true);
            items.iter().filter(|item| item.bot.as_deref().is_none_or(is_agent)).for_each(|item| directives.add(item));
        }
        if directives.has("nosnippet") {
            directives.max_snippet = None;
        }
        if !directives.has("noindex") {
            directives.flags.remove("indexifembedded");
        }
        directives
    }

    fn add(&mut self, Item { name, value, .. }: &Item) {
        fn tighten<T: Ord + Copy>(limit: &mut Option<T>, other: Option<T>) {
            *limit = limit.iter().copied().chain(other).min();
        }
        // -1 means no limit, and so is skipped like a value that does not parse.
        let number = value.parse::<u64>().ok();
        match name.as_str() {
            "max-snippet" if number == Some(0) => self.flags.extend(["nosnippet"]),
            "max-snippet" => tighten(&mut self.max_snippet, number),
            "max-video-preview" => tighten(&mut self.max_video_preview, number),
            "max-image-preview" => {
                tighten(&mut self.max_image_preview, PREVIEW_SIZES.iter().position(|size| size == value))
            }
            "unavailable_after" => tighten(&mut self.unavailable_after, parse_date(value)),
            _ if !value.is_empty() => {}
            "none" => self.flags.extend(["noindex", "nofollow"]),
            name => self.flags.extend(FLAGS.into_iter().find(|flag| *flag == name)),
        }
    }

    /// Whether a directive without a value, such as `noindex`, is in force.
    pub fn has(&self, flag: &str) -> bool {
        self.flags.contains(flag)
    }

    /// Every directive in force: lower case, sorted, `none` expanded, the defaults left out, values
    /// as `max-snippet:20` and dates as `unavailable_after:2030-01-31t12:00:00z`.
    pub fn list(&self) -> Vec<String> {
        let mut list: Vec<String> = self.flags.iter().map(|flag| (*flag).to_owned()).collect();
        list.extend(self.max_snippet.map(|length| format!("max-snippet:{length}")));
        list.extend(self.max_video_preview.map(|seconds| format!("max-video-preview:{seconds}")));
        list.extend(self.max_image_preview.map(|size| format!("max-image-preview:{}", PREVIEW_SIZES[size])));
        list.extend(self.unavailable_after.map(|date| format!("unavailable_after:{date}").to_ascii_lowercase()));
        list.sort();
        list
    }
}

/// Reads an `unavailable_after` date in the form of ISO 8601, RFC 822 or RFC 850. One without a
/// zone is UTC.
pub fn parse_date(text: &str) -> Option<Timestamp> {
    let utc = |time: civil::DateTime| TimeZone::UTC.to_timestamp(time).ok();
    let rfc_822 = |text: &str| {
        Some(rfc2822::DateTimeParser::new().relaxed_weekday(true).parse_zoned_datetime(text).ok()?.timestamp())
    };
    // RFC 850 is RFC 822 with the weekday spelt out and hyphens in the date.
    let rfc_850 = || {
        let (weekday, rest) = text.split_once(',')?;
        strtime::parse("%A", weekday).ok()?;
        rfc_822(&rest.replacen('-', " ", 2))
    };
    text.parse().ok().or_else(|| utc(text.parse().ok()?)).or_else(|| rfc_822(text)).or_else(rfc_850)
}
