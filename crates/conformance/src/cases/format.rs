//! A case file as it is written, and the rules that its types cannot state.

use super::{Case, CaseInput, Check, Clause, Level, PageInput, Response, scenario};
use crate::files::Version;
use crate::notation::Text;
use crate::protocol::{DEFAULT_AGENT, absolute};
use crate::yaml::{Document, from_scalar};
use crate::{Answer, Rate, Result};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A case file. `cases/schema.json` describes each field.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseFile {
    /// The format's version.
    pub version: Version,
    /// The topic of its cases.
    pub topic: String,
    /// Its cases.
    pub cases: Vec<CaseText>,
}

/// A [`Case`] as it is written.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseText {
    /// See [`Case::id`].
    pub id: String,
    /// See [`Case::fact`].
    pub fact: String,
    /// See [`Case::level`].
    pub level: Level,
    /// The id of a [`Clause`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clause: Option<String>,
    /// See [`Case::sources`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<String>,
    /// See [`Case::note`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// See [`Case::cost`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cost: bool,
    /// The agent of checks that name none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<Text>,
    /// See [`CaseInput::Robots`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub robots: Option<Text>,
    /// See [`CaseInput::Page`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<PageInput>,
    /// See [`CaseInput::Fetch`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fetch: Option<Vec<Response>>,
    /// See [`Case::checks`].
    pub checks: Vec<CheckText>,
}

/// A [`Check`] as it is written: exactly one expectation.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CheckText {
    /// A URL that may be fetched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allow: Option<Text>,
    /// A URL that may not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disallow: Option<Text>,
    /// The Crawl-delay.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delay: Option<Delay>,
    /// The Request-rate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rate: Option<RateText>,
    /// The Sitemap values.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sitemaps: Option<Vec<Text>>,
    /// The page directives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub directives: Option<Vec<String>>,
    /// See [`Check::agent`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<Text>,
    /// See [`Check::level`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// `allow` or `disallow`; see [`Check::google`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub google: Option<String>,
}

/// Seconds, or `none`.
#[derive(Clone, Copy, Debug)]
pub struct Delay(pub Option<f64>);

impl Serialize for Delay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some(seconds) => serializer.serialize_f64(seconds),
            None => serializer.serialize_str("none"),
        }
    }
}

impl<'de> Deserialize<'de> for Delay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Delay, D::Error> {
        from_scalar(deserializer, "seconds or `none`", |text| match text.parse::<f64>() {
            Ok(seconds) if seconds.is_finite() => Ok(Delay(Some(seconds))),
            _ if text.eq_ignore_ascii_case("none") => Ok(Delay(None)),
            _ => Err(format!("`{text}` is no delay; write seconds, such as 1.5, or `none`")),
        })
    }
}

/// Requests and seconds, as `3/20`, or `none`.
#[derive(Clone, Copy, Debug)]
pub struct RateText(pub Option<Rate>);

impl Serialize for RateText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some(Rate { requests, seconds }) => serializer.collect_str(&format_args!("{requests}/{seconds}")),
            None => serializer.serialize_str("none"),
        }
    }
}

impl<'de> Deserialize<'de> for RateText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<RateText, D::Error> {
        from_scalar(deserializer, "requests/seconds or `none`", |text| {
            let number =
                |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0);
            match text.split_once('/').and_then(|(requests, seconds)| number(requests).zip(number(seconds))) {
                Some((requests, seconds)) => Ok(RateText(Some(Rate { requests, seconds }))),
                None if text.eq_ignore_ascii_case("none") => Ok(RateText(None)),
                None => Err(format!("`{text}` is no rate; write requests and seconds, such as 3/20, or `none`")),
            }
        })
    }
}

/// The most that the URLs, agents and sitemaps of one file may expand to. Bodies expand only when used.
const MAX_CHECK_BYTES: usize = 64 << 20;

pub(super) fn read_cases(document: &Document<'_>) -> Result<Vec<Case>> {
    let CaseFile { topic, cases, .. } = document.parse()?;
    let topic = name(&topic, "topic").map_err(|why| document.error_at(&[], why))?;
    if cases.is_empty() {
        return Err(document.error_at(&[], "no cases; add one under `cases`"));
    }
    let mut room = MAX_CHECK_BYTES;
    let read = |(index, text): (usize, CaseText)| {
        let place = ("cases", index);
        let refuse = |why| document.error_at(&[place], why);
        let id = name(&text.id, "id").map_err(refuse)?;
        let input = input(&text).map_err(refuse)?;
        let checks = text.checks.iter().enumerate().map(|(index, check)| {
            read_check(check, &text, &input, &mut room)
                .map_err(|why| document.error_at(&[place, ("checks", index)], why))
        });
        let checks = checks.collect::<Result<Vec<_>>>()?;
        if checks.is_empty() {
            return Err(refuse("no checks; add one, such as `- allow: /a`".into()));
        }
        let is_one_request = checks.iter().all(|check| check.url.is_some() && check.agent == checks[0].agent);
        if text.cost && !(text.robots.is_some() && is_one_request) {
            return Err(refuse("a case on cost takes `robots`, one agent, and only `allow` and `disallow`".into()));
        }
        let clause = clause(&text).map_err(refuse)?;
        let CaseText { fact, level, sources, note, cost, .. } = text;
        Ok(Case { id, topic: topic.clone(), fact, level, clause, sources, note, cost, input, checks })
    };
    cases.into_iter().enumerate().map(read).collect()
}

fn name(text: &str, what: &str) -> Result<String, String> {
    let is_word =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if text.len() > 100 || !text.split('-').all(is_word) {
        return Err(format!(
            "bad {what} `{}`; use up to 100 letters, digits and single hyphens",
            crate::notation::brief(text, 100)
        ));
    }
    Ok(text.to_ascii_lowercase())
}

fn clause(text: &CaseText) -> Result<Option<&'static Clause>, String> {
    match &text.clause {
        Some(id) => Clause::named(id)
            .map(Some)
            .ok_or_else(|| format!("unknown clause `{id}`; docs/clauses.md lists them, or give `sources` instead")),
        None if text.sources.is_empty() => Err("no source; give a `clause` or `sources`".into()),
        None => Ok(None),
    }
}

fn input(text: &CaseText) -> Result<CaseInput, String> {
    match (&text.robots, &text.page, &text.fetch) {
        (Some(robots), None, None) => Ok(CaseInput::Robots(robots.clone())),
        (None, Some(page), None) if page.html.is_some() && !page.meta.is_empty() => {
            Err("give a page `html` or `meta`, not both".into())
        }
        (None, Some(page), None) => Ok(CaseInput::Page(page.clone())),
        (None, None, Some(responses)) => scenario::validate(responses).map(|()| CaseInput::Fetch(responses.clone())),
        _ => Err("give exactly one of `robots`, `page` and `fetch`; an empty file is `robots: ''`".into()),
    }
}

fn read_check(text: &CheckText, case: &CaseText, input: &CaseInput, room: &mut usize) -> Result<Check, String> {
    let mut string = |text: &Text| {
        *room = room
            .checked_sub(text.size_at_most())
            .ok_or(format!("the checks expand past {} MiB; lower the repeat counts", MAX_CHECK_BYTES >> 20))?;
        String::from_utf8(text.bytes())
            .map_err(|_| format!("`{}` is not UTF-8; percent-encode the byte", text.one_line()))
    };
    let (url, expected) = match (&text.allow, &text.disallow, text.delay, text.rate, &text.sitemaps, &text.directives) {
        (Some(url), None, None, None, None, None) => (Some(string(url)?), Answer::Allow),
        (None, Some(url), None, None, None, None) => (Some(string(url)?), Answer::Disallow),
        (None, None, Some(delay), None, None, None) => (None, Answer::Delay(delay.0)),
        (None, None, None, Some(rate), None, None) => (None, Answer::Rate(rate.0)),
        (None, None, None, None, Some(list), None) => {
            (None, Answer::Sitemaps(list.iter().map(&mut string).collect::<Result<_, _>>()?))
        }
        (None, None, None, None, None, Some(list)) => (None, Answer::Directives(list.clone())),
        _ => return Err("give exactly one of `allow`, `disallow`, `delay`, `rate`, `sitemaps` and `directives`".into()),
    };
    let fits = match input {
        CaseInput::Robots(_) => text.directives.is_none(),
        CaseInput::Page(_) => text.directives.is_some(),
        CaseInput::Fetch(responses) => url.as_ref().is_some_and(|url| scenario::has_origin_of(responses, url)),
    };
    if !fits {
        return Err(
            "this check does not fit its case: `page` takes `directives`, `fetch` takes paths or URLs with a `port` of its responses, and `robots` the rest"
                .into(),
        );
    }
    if let Some(url) = url.as_ref().filter(|url| !url.starts_with('/') && !url.contains("://")) {
        return Err(format!("`{url}` is neither a path nor an absolute URL; begin it with `/`"));
    }
    let google = match text.google.as_deref().map(str::to_ascii_lowercase).as_deref() {
        None => None,
        Some(verdict @ ("allow" | "disallow")) if url.is_some() => Some(Answer::verdict(verdict == "allow")),
        Some(_) => return Err("`google` takes `allow` or `disallow`, on a check of a URL".into()),
    };
    let agent = text.agent.as_ref().or(case.agent.as_ref()).map_or(Ok(DEFAULT_AGENT.to_owned()), string)?;
    let (level, written_url) = (text.level.unwrap_or(case.level), text.allow.clone().or(text.disallow.clone()));
    Ok(Check { agent, url: url.as_deref().map(absolute), expected, level, google, written_url })
}
