//! A fault as it is saved and shown. Finding it is left to `explain`, and printing it to `show`.

use crate::notation::Text;
use crate::protocol::Request;
use crate::{Answer, Level, Page, Query, Question};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// One thing to fix in one parser, however many checks show it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fault {
    /// Its name among the parser's faults: its cause, or else what mends it.
    pub id: String,
    /// What goes wrong and when, in one sentence. Backticks mark code.
    pub title: String,
    /// The firmest level at which it fails.
    pub level: Level,
    /// The id of the clause that the example breaks. A user's own case may cite none.
    pub clause: Option<String>,
    /// The id of the cause that predicts all of its failures, and none that the parser passes.
    pub cause: Option<String>,
    /// The causes that do so together, where no one does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<String>,
    /// The ids of the cases that it fails, the plainest first.
    pub cases: Vec<String>,
    /// A smallest input that fails.
    #[serde(flatten)]
    pub example: Sample,
    /// The nearest input that passes, if one was found.
    pub twin: Option<Sample>,
}

/// One question, its right answer and the parser's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sample {
    /// The file, the agent and the URLs, of which the last is judged. A page has only the agent here,
    /// and a scenario no file.
    #[serde(flatten)]
    pub query: Query,
    /// The file or page with its repeats folded, where it is large.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written: Option<Text>,
    /// The page, if its directives are asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub page: Option<Page>,
    /// What the server does, if a fetcher is asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenario: Option<Scenario>,
    /// The requests that must come first, where the parser remembers them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Query>,
    /// The right answer. Its kind tells what is asked.
    pub expected: Answer,
    /// The parser's.
    pub got: Answer,
    /// The HTTP requests that the parser made, a line each, if it was served.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub requests: Vec<String>,
}

/// A case on fetching, as far as a reader needs it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scenario {
    /// The case's id.
    pub case: String,
    /// The fact that it tests.
    pub fact: String,
    /// Its responses, in words.
    pub responses: Vec<String>,
}

impl Sample {
    /// A file or a page, with its answers.
    pub fn new(request: &Request<'_>, expected: Answer, got: Answer) -> Sample {
        let of_agent = |agent: &str| Query { agent: agent.to_owned(), ..Query::default() };
        let (query, page) = match request {
            Request::Check(query) => ((**query).clone(), None),
            Request::Tags(page) => (of_agent(&page.agent), Some((**page).clone())),
            Request::Fetch(fetch) => (of_agent(&fetch.agent).with_urls(fetch.urls.clone()), None),
        };
        Sample { query, written: None, page, scenario: None, earlier: Vec::new(), expected, got, requests: Vec::new() }
    }

    /// The same question with nothing asked before it.
    pub fn alone(&self) -> Sample {
        let mut alone = Sample { earlier: Vec::new(), ..self.clone() };
        alone.query.urls.drain(..alone.query.urls.len().saturating_sub(1));
        alone
    }

    /// The request that asks it. A scenario has none without its server.
    pub fn request(&self) -> Request<'_> {
        self.page.as_ref().map_or_else(|| self.query.request(), |page| Request::Tags(Cow::Borrowed(page)))
    }

    /// What it asks of its request.
    pub fn question(&self) -> Question {
        self.expected.question(self.query.urls.len().saturating_sub(1))
    }

    /// The URL that is judged, if a verdict is asked.
    pub fn url(&self) -> Option<&str> {
        self.query.urls.last().filter(|_| matches!(self.question(), Question::Url(_))).map(String::as_str)
    }

    /// Its file in the byte notation, with repeats folded.
    pub fn text(&self) -> Text {
        self.written
            .clone()
            .unwrap_or_else(|| Text::folded(self.page.as_ref().map_or(&self.query.robots, |page| &page.html)))
    }

    /// Its bytes. Smaller is simpler.
    pub fn size(&self) -> usize {
        self.request().size() + self.earlier.iter().map(|earlier| earlier.request().size()).sum::<usize>()
    }
}
