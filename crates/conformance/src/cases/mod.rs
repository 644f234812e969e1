//! The case model: what is asked, what is expected, and on whose authority.

mod append;
mod clause;
mod describe;
mod format;
mod library;
mod samples;
mod scaling;
mod scenario;

pub use clause::{Clause, Level};
pub(crate) use describe::describe_tags;
pub use format::{CaseFile, CaseText, CheckText, Delay, RateText};
pub use library::Library;
pub use scenario::{
    Chain, Framing, Location, NetworkFault, Place, ROBOTS_PATH, Redirect, Response, governing, scenario_allows,
};

use crate::notation::Text;
use crate::protocol::{DEFAULT_AGENT, relative};
use crate::{Answer, Meta};
use serde::{Deserialize, Serialize};

/// One input and the checks on it.
#[derive(Clone, Debug)]
pub struct Case {
    /// Its permanent name.
    pub id: String,
    /// The topic of its file.
    pub topic: String,
    /// The fact that it tests, in one line.
    pub fact: String,
    /// The level of its checks, unless one has its own.
    pub level: Level,
    /// The clause that it cites.
    pub clause: Option<&'static Clause>,
    /// Bug reports and other sources.
    pub sources: Vec<String>,
    /// A dispute, or the mistake that it catches.
    pub note: Option<String>,
    /// Whether it is a case on cost: asked at growing sizes, and scored apart from the levels.
    pub cost: bool,
    /// What the parser is given.
    pub input: CaseInput,
    /// What it is asked.
    pub checks: Vec<Check>,
}

impl Case {
    /// The name of its test: `topic::id`.
    pub fn name(&self) -> String {
        format!("{}::{}", self.topic, self.id)
    }
}

/// What a parser is given.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CaseInput {
    /// A robots.txt.
    Robots(Text),
    /// A page and its headers.
    Page(PageInput),
    /// The responses of a server, in order.
    Fetch(Vec<Response>),
}

/// A page, as HTML or as META tags.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageInput {
    /// The HTML, where the fact is about HTML.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub html: Option<Text>,
    /// Otherwise its META tags.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub meta: Vec<Meta>,
    /// The value of each X-Robots-Tag line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub headers: Vec<String>,
}

impl PageInput {
    /// The page's bytes.
    pub fn html(&self) -> Vec<u8> {
        self.html.as_ref().map_or_else(|| Meta::page(&self.meta), Text::bytes)
    }
}

/// One question and its right answer.
#[derive(Clone, Debug)]
pub struct Check {
    /// The product token.
    pub agent: String,
    /// For a verdict, the absolute URL.
    pub url: Option<String>,
    /// The answer that the source gives, or on an open question the reference's choice.
    pub expected: Answer,
    /// How firmly.
    pub level: Level,
    /// Google's verdict, where it differs.
    pub google: Option<Answer>,
    /// The URL with its repeats, which a case on cost scales.
    written_url: Option<Text>,
}

impl Check {
    /// What is asked, in short and stable words: `/a`, `otherbot /a`, `delay`.
    pub fn question(&self) -> String {
        let what = match (&self.url, &self.expected) {
            (Some(url), _) => crate::notation::encode(relative(url).as_bytes()),
            (None, Answer::Delay(_)) => "delay".into(),
            (None, Answer::Rate(_)) => "rate".into(),
            (None, Answer::Sitemaps(_)) => "sitemaps".into(),
            (None, _) => "directives".into(),
        };
        let what = crate::notation::brief(&what, 160);
        if self.agent == DEFAULT_AGENT { what } else { format!("{} {what}", crate::notation::brief(&self.agent, 60)) }
    }
}
