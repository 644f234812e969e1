//! Turns checks into requests, and says which checks cannot fairly be asked. Judging the answers is
//! left to `marking`.

use crate::cases::{CaseInput, Check, Response};
use crate::judge::knows_any;
use crate::notation::Text;
use crate::oracle::Oracle;
use crate::protocol::Request;
use crate::{About, Adapter, Answer, Error, Feature, Level, Outcome, Page, Query, Question, Result};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// One answer for each of `checks`.
pub(super) fn answers(adapter: &mut Adapter, input: &CaseInput, checks: &[&Check]) -> Result<Vec<Answer>> {
    match input {
        _ if checks.is_empty() => Ok(Vec::new()),
        CaseInput::Robots(robots) => ask_by_agent(checks, |agent, urls| {
            adapter.ask_query(&Query { robots: robots.bytes(), agent: agent.to_owned(), urls })
        }),
        CaseInput::Page(input) => ask_by_agent(checks, |agent, _| {
            let (headers, meta) = (input.headers.clone(), input.meta.clone());
            adapter.ask(&Request::Tags(Cow::Owned(Page { html: input.html(), headers, agent: agent.to_owned(), meta })))
        }),
        CaseInput::Fetch(responses) => ask_fetcher(adapter, responses, checks),
    }
}

#[cfg(feature = "fetch")]
fn ask_fetcher(adapter: &mut Adapter, responses: &[Response], checks: &[&Check]) -> Result<Vec<Answer>> {
    ask_by_agent(checks, |agent, urls| {
        // A new port each time, so that no cache of the parser's holds an earlier scenario.
        let server = crate::scenario_server::Server::start(responses)
            .map_err(|error| Error::Setup(format!("cannot listen on loopback: {error}")))?;
        let urls = urls.iter().map(|url| server.url(crate::protocol::relative(url))).collect();
        adapter.ask(&Request::Fetch(Cow::Owned(crate::Fetch {
            robots_url: server.url("/robots.txt"),
            agent: agent.to_owned(),
            urls,
        })))
    })
}

#[cfg(not(feature = "fetch"))]
fn ask_fetcher(_: &mut Adapter, _: &[Response], _: &[&Check]) -> Result<Vec<Answer>> {
    Err(Error::Setup("testing a fetcher needs the `fetch` feature of robots-conformance; add it in Cargo.toml".into()))
}

/// Why a check cannot fairly be asked of this parser.
pub(super) fn obstacle(about: &About, input: &CaseInput, check: &Check) -> Option<&'static str> {
    let tests_client = |response: &Response| response.redirect.is_some() || response.gzip;
    Some(match (input, &check.expected) {
        _ if !input.suits(about) => "the parser does not declare this operation",
        (_, Answer::Delay(_)) if !about.has(Feature::CrawlDelay) => "the parser does not declare `crawl-delay`",
        (_, Answer::Rate(_)) if !about.has(Feature::RequestRate) => "the parser does not declare `request-rate`",
        (_, Answer::Sitemaps(_)) if !about.has(Feature::Sitemaps) => "the parser does not declare `sitemaps`",
        (_, Answer::Directives(expected)) if !knows_any(expected, about) => "the parser does not know these directives",
        (CaseInput::Page(page), _) if page.html.is_some() && about.has(Feature::NoHtml) => "the parser reads no HTML",
        (CaseInput::Page(page), _) if !page.headers.is_empty() && about.has(Feature::NoHeaders) => {
            "the parser reads no X-Robots-Tag headers"
        }
        (CaseInput::Fetch(responses), _) if about.has(Feature::CallerClient) && responses.iter().any(tests_client) => {
            "this would test the adapter's HTTP client"
        }
        (CaseInput::Robots(robots), _) if opens_when_normalised(about, robots, check) => {
            "normalising the URL for this parser would leave the answer open"
        }
        _ => return None,
    })
}

/// A rule with `%7E` must match a URL with `%7E`, but need not match the `~` that such a parser is given.
fn opens_when_normalised(about: &About, robots: &Text, check: &Check) -> bool {
    let Some(url) = check.url.as_ref().filter(|url| check.level != Level::Open && url.contains('%')) else {
        return false;
    };
    let is_open = |query: &Query| Oracle::of_query(query).open_question(Question::Url(0)).is_some();
    about.has(Feature::CallerNormalises) && {
        let written = Query { robots: robots.bytes(), agent: check.agent.clone(), urls: vec![url.clone()] };
        is_open(&about.given_query(&written)) && !is_open(&written)
    }
}

impl CaseInput {
    /// Whether the parser declares the operation that this input needs.
    pub fn suits(&self, about: &About) -> bool {
        match self {
            CaseInput::Robots(_) => !about.has(Feature::NoCheck),
            CaseInput::Page(_) => about.has(Feature::Tags),
            CaseInput::Fetch(_) => about.has(Feature::Fetch),
        }
    }
}

/// Sends one request for each agent. Where that gives no answers, each check is asked alone, so
/// that one URL's failure is not charged to the others; a hang is too dear to repeat.
fn ask_by_agent(checks: &[&Check], mut ask: impl FnMut(&str, Vec<String>) -> Result<Outcome>) -> Result<Vec<Answer>> {
    let mut by_agent = BTreeMap::<&str, Vec<usize>>::new();
    for (index, check) in checks.iter().enumerate() {
        by_agent.entry(&check.agent).or_default().push(index);
    }
    let url = |index: usize| checks[index].url_to_ask();
    let mut answers = vec![Answer::TimedOut; checks.len()];
    for (agent, indexes) in by_agent {
        let outcome = ask(agent, indexes.iter().map(|&index| url(index)).collect())?;
        for (place, &index) in indexes.iter().enumerate() {
            answers[index] = if indexes.len() == 1 || matches!(outcome, Outcome::Answered(_) | Outcome::TimedOut) {
                outcome.answer(checks[index].expected.question(place))
            } else {
                ask(agent, vec![url(index)])?.answer(checks[index].expected.question(0))
            };
        }
    }
    Ok(answers)
}
