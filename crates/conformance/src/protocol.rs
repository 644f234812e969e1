//! The messages of adapter protocol 1, one JSON object to a line. Moving them is left to `process`.

use crate::notation::brief;
use crate::{Answers, Outcome, Question, Rate};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::io::{self, Read};

/// The origin of every URL in the cases and in generated inputs.
pub const ORIGIN: &str = "https://example.com";

/// The agent of a check that names none.
pub const DEFAULT_AGENT: &str = "examplebot";

/// What an adapter may list in `supports`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// It reports the Crawl-delay.
    CrawlDelay,
    /// It reports the Request-rate.
    RequestRate,
    /// It reports Sitemap values.
    Sitemaps,
    /// Its callers must normalise URLs, so it is given them normalised.
    CallerNormalises,
    /// It answers `tags`.
    Tags,
    /// It takes META names and contents, not HTML.
    NoHtml,
    /// It reads pages, but no X-Robots-Tag headers.
    NoHeaders,
    /// It answers `fetch`.
    Fetch,
    /// It fetches with its caller's HTTP client, so redirects and compression are not its doing.
    CallerClient,
    /// It does not answer `check`.
    NoCheck,
    /// It is a whole crawler, judged by the requests that it makes.
    Crawler,
}

#[doc(hidden)]
impl Feature {
    /// The name in `supports`.
    pub fn id(self) -> &'static str {
        match self {
            Feature::CrawlDelay => "crawl-delay",
            Feature::RequestRate => "request-rate",
            Feature::Sitemaps => "sitemaps",
            Feature::CallerNormalises => "caller-normalises",
            Feature::Tags => "tags",
            Feature::NoHtml => "no-html",
            Feature::NoHeaders => "no-headers",
            Feature::Fetch => "fetch",
            Feature::CallerClient => "caller-client",
            Feature::NoCheck => "no-check",
            Feature::Crawler => "crawler",
        }
    }
}

/// What an adapter says of its parser.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    /// The parser's name.
    pub name: String,
    /// Its version.
    #[serde(default)]
    pub version: String,
    /// What it runs on, such as `node 20`, where that can change its answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub runtime: Option<String>,
    /// The [`Feature`]s by name. Unknown ones are kept and ignored.
    #[serde(default)]
    pub supports: Vec<String>,
    /// The page directives that it knows, if not all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub directives: Option<Vec<String>>,
    /// What a reader of its score must know: what the parser asks of callers, or which build it is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

impl About {
    /// Whether `supports` lists `feature`. A slip such as `crawl_delay` or `Sitemap` counts too, or
    /// its cases would be skipped unnoticed.
    pub fn has(&self, feature: Feature) -> bool {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            let singular = if let [rest @ .., b's' | b'S'] = name.as_bytes() { rest } else { name.as_bytes() };
            singular.iter().filter(|byte| byte.is_ascii_alphabetic()).map(u8::to_ascii_lowercase)
        }
        self.supports.iter().any(|listed| letters(listed).eq(letters(feature.id())))
    }

    /// Whether it can be asked about a robots.txt, be that over HTTP.
    pub fn reads_files(&self) -> bool {
        !self.has(Feature::NoCheck) || self.has(Feature::Fetch)
    }

    /// Whether each file must be served to it: it is a crawler, or it answers `fetch` and not `check`.
    pub fn is_served(&self) -> bool {
        self.has(Feature::Crawler) || self.has(Feature::NoCheck) && self.has(Feature::Fetch)
    }

    /// Whether its answer to a `check` holds this extra. An answer to `fetch` holds only verdicts.
    pub fn reports(&self, extra: Feature) -> bool {
        self.has(extra) && !self.has(Feature::NoCheck)
    }

    /// Lists `feature`.
    pub fn declare(&mut self, feature: Feature) {
        if !self.has(feature) {
            self.supports.push(feature.id().to_owned());
        }
    }

    /// What it answers to a `check` besides the verdicts.
    pub fn extra_questions(&self) -> impl Iterator<Item = Question> + Clone + use<> {
        let extras = [(Feature::CrawlDelay, Question::Delay), (Feature::Sitemaps, Question::Sitemaps)];
        extras.map(|(feature, question)| self.reports(feature).then_some(question)).into_iter().flatten()
    }

    /// The sentences to show beside its score, safe to print.
    pub fn remarks(&self) -> Vec<String> {
        let normalised = "It leaves URL normalising to its caller, so it was given normalised URLs.";
        let notes = self.notes.iter().take(10).map(|note| brief(note, 300));
        notes.chain(self.has(Feature::CallerNormalises).then(|| normalised.to_owned())).collect()
    }

    /// The name and version, safe to print.
    pub fn label(&self) -> String {
        brief(format!("{} {}", self.name, self.version).trim(), 100)
    }
}

/// An adapter's first line.
#[derive(Serialize, Deserialize)]
pub(crate) struct Hello {
    pub protocol: u64,
    /// Whether it reads what [`Request::raw_line`] writes. Only this very program, started again, is believed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub takes_raw_files: bool,
    #[serde(flatten)]
    pub about: About,
}

/// A `check` request: one file, one agent, many URLs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Query {
    /// The robots.txt.
    #[serde(with = "base64_bytes")]
    pub robots: Vec<u8>,
    /// A bare product token.
    pub agent: String,
    /// Absolute URLs.
    pub urls: Vec<String>,
}

#[doc(hidden)]
impl Query {
    /// The query as a request.
    pub fn request(&self) -> Request<'_> {
        Request::Check(Cow::Borrowed(self))
    }

    /// A query for [`DEFAULT_AGENT`] on paths under [`ORIGIN`].
    pub fn on_paths(robots: impl Into<Vec<u8>>, paths: &[&str]) -> Query {
        Query {
            robots: robots.into(),
            agent: DEFAULT_AGENT.into(),
            urls: paths.iter().map(|path| absolute(path)).collect(),
        }
    }
}

/// `url`, under [`ORIGIN`] if it is a path.
pub fn absolute(url: &str) -> String {
    if url.starts_with('/') { [ORIGIN, url].concat() } else { url.to_owned() }
}

/// `url` without [`ORIGIN`], where that leaves a path.
pub fn relative(url: &str) -> &str {
    url.strip_prefix(ORIGIN).filter(|path| path.starts_with('/')).unwrap_or(url)
}

/// The scheme and authority of an absolute `url`, and the rest as it is written.
pub fn split_origin(url: &str) -> (&str, &str) {
    let authority = url.find("://").map_or(0, |at| at + 3);
    url.split_at(url[authority..].find(['/', '?', '#']).map_or(url.len(), |length| authority + length))
}

/// A `tags` request: one page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Page {
    /// The page.
    #[serde(with = "base64_bytes")]
    pub html: Vec<u8>,
    /// The value of each X-Robots-Tag line.
    #[serde(default)]
    pub headers: Vec<String>,
    /// A bare product token.
    pub agent: String,
    /// The page's META tags, for a parser that reads no HTML.
    #[serde(default)]
    pub meta: Vec<Meta>,
}

/// One META tag.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meta {
    /// Its `name` attribute.
    pub name: String,
    /// Its `content` attribute.
    pub content: String,
}

#[doc(hidden)]
impl Meta {
    /// A page whose head holds `tags` and nothing else of note.
    pub fn page(tags: &[Meta]) -> Vec<u8> {
        let quote = |text: &str| text.replace('&', "&amp;").replace('"', "&quot;");
        let tag = |tag: &Meta| format!("<meta name=\"{}\" content=\"{}\">\n", quote(&tag.name), quote(&tag.content));
        let head: String = tags.iter().map(tag).collect();
        format!("<!DOCTYPE html>\n<html><head><title>Page</title>\n{head}</head><body></body></html>\n").into_bytes()
    }
}

/// A `fetch` request: get the file, then judge the URLs.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fetch {
    /// Where the robots.txt is, on loopback.
    pub robots_url: String,
    /// A bare product token.
    pub agent: String,
    /// Absolute URLs on the same origin.
    pub urls: Vec<String>,
}

/// One request.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
pub enum Request<'a> {
    /// See [`Query`].
    Check(Cow<'a, Query>),
    /// See [`Page`].
    Tags(Cow<'a, Page>),
    /// See [`Fetch`].
    Fetch(Cow<'a, Fetch>),
}

#[derive(Default, Serialize, Deserialize)]
struct ReplyLine {
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed: Option<Vec<bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crawl_delay: Option<Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    request_rate: Option<Option<Rate>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sitemaps: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    directives: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rejected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crashed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unsupported: Option<String>,
}

/// Whether `line` has the form of an answer, to whatever request.
pub(crate) fn is_answer(line: &[u8]) -> bool {
    serde_json::from_slice::<ReplyLine>(line).is_ok_and(|reply| reply.allowed.is_some() || reply.directives.is_some())
}

impl Request<'_> {
    /// How many verdicts an answer holds; `None` for `tags`.
    pub(crate) fn url_count(&self) -> Option<usize> {
        match self {
            Request::Check(query) => Some(query.urls.len()),
            Request::Fetch(fetch) => Some(fetch.urls.len()),
            Request::Tags(_) => None,
        }
    }

    /// The request as it is sent.
    pub(crate) fn line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).expect("a request holds only strings and lists");
        line.push(b'\n');
        line
    }

    /// The file's length and a space, the line without the file, and then the file as it is. In a debug
    /// build, base64 within JSON takes longer than most parsers do.
    pub(crate) fn raw_line(&self) -> Vec<u8> {
        let Request::Check(query) = self else { return self.line() };
        let rest = Query { robots: Vec::new(), agent: query.agent.clone(), urls: query.urls.clone() };
        [format!("{} ", query.robots.len()).as_bytes(), &rest.request().line(), &query.robots].concat()
    }

    /// Reads what [`line`](Self::line) or [`raw_line`](Self::raw_line) wrote, given its first line.
    pub(crate) fn read(line: &[u8], rest: &mut dyn Read) -> io::Result<Request<'static>> {
        let (length, json) = line.split_at(line.iter().take_while(|byte| byte.is_ascii_digit()).count());
        let mut request: Request<'static> = serde_json::from_slice(json)?;
        if let (Request::Check(query), Ok(length)) = (&mut request, String::from_utf8_lossy(length).parse()) {
            rest.take(length).read_to_end(&mut query.to_mut().robots)?;
        }
        Ok(request)
    }

    /// Reads an adapter's reply to this request. The error says how the line breaks the protocol.
    pub fn read_reply(&self, line: &[u8]) -> Result<Outcome, String> {
        let reply: ReplyLine = serde_json::from_slice(line).map_err(|error| not_protocol(line, &error))?;
        let failures = [
            reply.crashed.map(Outcome::Crashed),
            reply.rejected.map(Outcome::Rejected),
            reply.unsupported.map(Outcome::Unsupported),
        ];
        if let Some(failure) = failures.into_iter().flatten().next() {
            return Ok(failure);
        }
        match (self.url_count(), &reply.allowed, &reply.directives) {
            (Some(_), None, _) => return Err(not_protocol(line, &"no `allowed`")),
            (None, _, None) => return Err(not_protocol(line, &"no `directives`")),
            (Some(urls), Some(allowed), _) if urls != allowed.len() => {
                return Err(format!(
                    "the adapter gave {} verdicts for {urls} URLs; `allowed` needs one for each",
                    allowed.len()
                ));
            }
            _ => {}
        }
        Ok(Outcome::Answered(Answers {
            allowed: reply.allowed.unwrap_or_default(),
            crawl_delay: reply.crawl_delay.flatten(),
            request_rate: reply.request_rate.flatten(),
            sitemaps: reply.sitemaps.unwrap_or_default(),
            directives: reply.directives.unwrap_or_default(),
            ..Answers::default()
        }))
    }

    pub(crate) fn reply(&self, outcome: Outcome, about: &About) -> impl Serialize + use<> {
        let empty = ReplyLine::default();
        match (outcome, self) {
            (Outcome::Answered(answers), Request::Check(_)) => ReplyLine {
                allowed: Some(answers.allowed),
                crawl_delay: about.has(Feature::CrawlDelay).then_some(answers.crawl_delay),
                request_rate: about.has(Feature::RequestRate).then_some(answers.request_rate),
                sitemaps: about.has(Feature::Sitemaps).then_some(answers.sitemaps),
                ..empty
            },
            (Outcome::Answered(answers), Request::Fetch(_)) => ReplyLine { allowed: Some(answers.allowed), ..empty },
            (Outcome::Answered(answers), Request::Tags(_)) => {
                ReplyLine { directives: Some(answers.directives), ..empty }
            }
            (Outcome::Rejected(why), _) => ReplyLine { rejected: Some(why), ..empty },
            (Outcome::Crashed(why), _) => ReplyLine { crashed: Some(why), ..empty },
            (Outcome::TimedOut, _) => ReplyLine { crashed: Some("timed out".into()), ..empty },
            (Outcome::Unsupported(why), _) => ReplyLine { unsupported: Some(why), ..empty },
        }
    }
}

pub(crate) fn not_protocol(line: &[u8], why: &dyn std::fmt::Display) -> String {
    let shown = brief(String::from_utf8_lossy(&line[..line.len().min(400)]).trim_end(), 100);
    let why = brief(&why.to_string(), 150);
    format!("the adapter printed `{shown}`, which is not protocol 1 ({why}); print anything else to standard error")
}

/// Bytes as base64 in JSON, for `#[serde(with)]`.
pub mod base64_bytes {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use serde::{Deserializer, Serializer};

    /// Writes standard, padded base64.
    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    /// Reads standard, padded base64.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        crate::yaml::from_scalar(deserializer, "base64", |text| {
            BASE64_STANDARD.decode(text).map_err(|error| format!("bad base64: {error}"))
        })
    }
}
