//! One concrete input, and what a parser made of it. It keeps its meaning when the generator changes.

use robots_conformance::cases::{Clause, PageInput};
use robots_conformance::fault::Sample;
use robots_conformance::notation::{Text, brief, encode};
use robots_conformance::oracle::Oracle;
use robots_conformance::protocol::{Request, absolute, relative};
use robots_conformance::{Adapter, Answer, Page, Query, Question, Result};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// What a witness asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Asks {
    /// The verdict on its last URL.
    Verdict,
    /// The Crawl-delay.
    Delay,
    /// The sitemaps.
    Sitemaps,
    /// The directives of a page.
    Directives,
}

impl Asks {
    pub(crate) fn of(question: Question) -> Asks {
        match question {
            Question::Url(_) => Asks::Verdict,
            Question::Delay => Asks::Delay,
            Question::Sitemaps => Asks::Sitemaps,
            Question::Directives => Asks::Directives,
            Question::Rate => unreachable!("`About::extra_questions` leaves rates out"),
        }
    }

    pub(crate) fn question(self, request: &Request<'_>) -> Question {
        match (self, request) {
            (Asks::Verdict, Request::Check(query)) => Question::Url(query.urls.len() - 1),
            (Asks::Delay, _) => Question::Delay,
            (Asks::Sitemaps, _) => Question::Sitemaps,
            _ => Question::Directives,
        }
    }
}

/// An outcome as it is stored: without the parser's message, which holds paths and line numbers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[allow(missing_docs, reason = "each is the outcome of that name")]
pub enum Got {
    Rejected,
    Crashed,
    TimedOut,
    Unsupported,
    /// An answer, as it is printed.
    Answer(String),
}

impl From<&Answer> for Got {
    fn from(answer: &Answer) -> Got {
        match answer {
            Answer::Rejected(_) => Got::Rejected,
            Answer::Crashed(_) => Got::Crashed,
            Answer::TimedOut => Got::TimedOut,
            Answer::Unsupported(_) => Got::Unsupported,
            answer => Got::Answer(answer.to_string()),
        }
    }
}

impl From<String> for Got {
    fn from(words: String) -> Got {
        let others = [Got::Rejected, Got::Crashed, Got::TimedOut, Got::Unsupported];
        others.into_iter().find(|other| other.to_string() == words).unwrap_or(Got::Answer(words))
    }
}

impl From<Got> for String {
    fn from(got: Got) -> String {
        got.to_string()
    }
}

impl std::fmt::Display for Got {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Got::Rejected => "rejected",
            Got::Crashed => "crashed",
            Got::TimedOut => "timed out",
            Got::Unsupported => "unsupported",
            Got::Answer(words) => words,
        })
    }
}

/// An input and the parser's outcome.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "WitnessText", into = "WitnessText")]
pub struct Witness {
    /// A request that must come just before, where the parser remembers it.
    pub earlier: Option<Query>,
    /// The request that shows it.
    pub request: Request<'static>,
    /// What is asked.
    pub asks: Asks,
    /// The parser's outcome.
    pub got: Got,
    /// Its [`site`](Answer::site), if it is no answer.
    pub site: Option<String>,
    /// The baseline's outcome, if there was one.
    pub before: Option<Got>,
}

impl Witness {
    /// The file and its questions, unless it is a page.
    pub fn query(&self) -> Option<&Query> {
        if let Request::Check(query) = &self.request { Some(query) } else { None }
    }

    /// The question that it asks of its request.
    pub fn question(&self) -> Question {
        self.asks.question(&self.request)
    }

    /// The reference's answer.
    pub fn expected(&self) -> Answer {
        Oracle::new(&self.request).expected(self.question())
    }

    /// The open question on which the answer depends, or else the clause that decides it.
    pub fn clause(&self) -> &'static Clause {
        let mut oracle = Oracle::new(&self.request);
        let named = match self.got {
            Got::Crashed | Got::TimedOut => Clause::named("3-untrusted"),
            Got::Rejected | Got::Unsupported if self.query().is_some() => Clause::named("2.3.1.5-every-line"),
            _ => oracle.open_question(self.question()),
        };
        named.unwrap_or_else(|| oracle.clauses(self.question())[0])
    }

    /// The witness with the answer that `adapter` gives now. If it gave `stored` and that is a hang, it is
    /// not waited out again.
    pub fn sample(&self, adapter: &mut Adapter, stored: &Got) -> Result<Sample> {
        let mut sample = Sample::new(&self.request, self.expected(), Answer::TimedOut);
        sample.earlier.extend(self.earlier.clone());
        if *stored != Got::TimedOut {
            self.earlier.iter().try_for_each(|earlier| adapter.ask_query(earlier).map(drop))?;
            sample.got = adapter.ask(&self.request)?.answer(self.question());
        }
        Ok(sample)
    }

    /// The same for two witnesses only if their inputs and outcomes are. It is never stored.
    pub(crate) fn identity(&self) -> u64 {
        // Any edit of the parser moves a panic's line, and any rewording changes an error.
        let site = self.site.as_deref().filter(|_| self.got == Got::Crashed).and_then(|site| site.split(':').next());
        hash((&self.earlier, &self.request, self.asks, &self.got, site))
    }

    /// Smaller is simpler.
    pub(crate) fn size(&self) -> usize {
        self.earlier.iter().map(|earlier| earlier.request().size()).sum::<usize>() + self.request.size()
    }

    /// The file or page, on one line.
    pub fn input(&self) -> String {
        let own = match &self.request {
            Request::Tags(page) => robots_conformance::cases::CaseInput::Page(page_input(page)).describe().join("; "),
            _ => self.query().map(|query| encode(&query.robots)).unwrap_or_default(),
        };
        self.earlier.iter().map(|earlier| format!("{} then ", encode(&earlier.robots))).chain([own]).collect()
    }

    /// The agent and what is asked, on one line.
    pub fn asked(&self) -> String {
        let WitnessText { agent, after, url, .. } = self.clone().into();
        let urls: Vec<_> = after.iter().chain(&url).map(|url| brief(&url.one_line(), 200)).collect();
        let what = match self.asks {
            Asks::Verdict => &urls.join(" then "),
            Asks::Delay => "delay",
            Asks::Sitemaps => "sitemaps",
            Asks::Directives => "directives",
        };
        format!("{} {what}", brief(&agent.one_line(), 100))
    }
}

pub(crate) fn hash(value: impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

pub(super) fn page_input(page: &Page) -> PageInput {
    PageInput { html: None, meta: page.meta.clone(), headers: page.headers.clone() }
}

/// A [`Witness`] as it is written, in the byte notation.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WitnessText {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    earlier: Option<QueryText>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    robots: Option<Text>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    page: Option<PageInput>,
    agent: Text,
    /// URLs that must be asked first, where the answer depends on them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    after: Vec<Text>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    url: Option<Text>,
    asks: Asks,
    got: Got,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    site: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    before: Option<Got>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct QueryText {
    robots: Text,
    agent: Text,
    urls: Vec<Text>,
}

fn string(text: &Text) -> String {
    String::from_utf8_lossy(&text.bytes()).into_owned()
}

impl From<&Query> for QueryText {
    fn from(Query { robots, agent, urls }: &Query) -> QueryText {
        let urls = urls.iter().map(|url| Text::from_bytes(relative(url).as_bytes())).collect();
        QueryText { robots: Text::from_bytes(robots), agent: Text::from_bytes(agent.as_bytes()), urls }
    }
}

impl From<QueryText> for Query {
    fn from(QueryText { robots, agent, urls }: QueryText) -> Query {
        Query {
            robots: robots.bytes(),
            agent: string(&agent),
            urls: urls.iter().map(|url| absolute(&string(url))).collect(),
        }
    }
}

impl From<Witness> for WitnessText {
    fn from(Witness { earlier, request, asks, got, site, before }: Witness) -> WitnessText {
        let (robots, page, agent, mut after) = match &request {
            Request::Tags(page) => (None, Some(page_input(page)), Text::from_bytes(page.agent.as_bytes()), Vec::new()),
            Request::Check(query) => {
                let QueryText { robots, agent, urls } = (&**query).into();
                (Some(robots), None, agent, urls)
            }
            Request::Fetch(_) => Default::default(),
        };
        let (earlier, url) = (earlier.as_ref().map(Into::into), after.pop());
        WitnessText { earlier, robots, page, agent, after, url, asks, got, site, before }
    }
}

impl TryFrom<WitnessText> for Witness {
    type Error = &'static str;

    fn try_from(text: WitnessText) -> Result<Witness, &'static str> {
        let WitnessText { earlier, robots, page, agent, mut after, url, asks, got, site, before } = text;
        let request = match (robots, url, page, asks == Asks::Directives) {
            (Some(robots), Some(url), None, false) => {
                after.push(url);
                Request::Check(Cow::Owned(QueryText { robots, agent, urls: after }.into()))
            }
            (None, None, Some(page), true) => Request::Tags(Cow::Owned(Page {
                html: page.html(),
                agent: string(&agent),
                headers: page.headers,
                meta: page.meta,
            })),
            _ => return Err("give a witness `robots` and `url`, or else `page` and `asks: directives`"),
        };
        Ok(Witness { earlier: earlier.map(Into::into), request, asks, got, site, before })
    }
}
