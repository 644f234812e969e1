//! Turns checks into requests, and says which checks cannot fairly be asked. Judging the answers is
//! left to `marking`.

use crate::cases::{CaseInput, Chain, Check, Place, Response};
use crate::judge::knows_any;
use crate::notation::Text;
use crate::oracle::Oracle;
use crate::protocol::Request;
use crate::results::ONLY_FOR_CRAWLERS;
use crate::{About, Adapter, Answer, Feature, Level, Outcome, Page, Query, Question, Result};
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
        CaseInput::Fetch(responses) => ask_by_agent(checks, |agent, urls| adapter.ask_scenario(responses, agent, urls)),
    }
}

/// Why a check cannot fairly be asked of this parser.
pub(super) fn obstacle(about: &About, input: &CaseInput, check: &Check) -> Option<&'static str> {
    let is_crawler = about.has(Feature::Crawler);
    let is_elsewhere = |url: &String| Place::of(url).is_none_or(|place| place.origin != 0);
    Some(match (input, &check.expected) {
        _ if !input.suits(about) => "the parser does not declare this operation",
        (_, Answer::Delay(_)) if !about.reports(Feature::CrawlDelay) => "the parser does not declare `crawl-delay`",
        (_, Answer::Rate(_)) if !about.reports(Feature::RequestRate) => "the parser does not declare `request-rate`",
        (_, Answer::Sitemaps(_)) if !about.reports(Feature::Sitemaps) => "the parser does not declare `sitemaps`",
        // That `noindex` leaves the links alone is worth asking.
        (_, Answer::Directives(expected)) if !is_crawler && !knows_any(expected, about) => {
            "the parser does not know these directives"
        }
        (CaseInput::Page(page), _) if page.html.is_some() && about.has(Feature::NoHtml) => "the parser reads no HTML",
        (CaseInput::Page(page), _) if !page.headers.is_empty() && about.has(Feature::NoHeaders) => {
            "the parser reads no X-Robots-Tag headers"
        }
        (CaseInput::Fetch(responses), _) if about.has(Feature::CallerClient) && responses.iter().any(tests_client) => {
            "this would test the adapter's HTTP client"
        }
        (CaseInput::Fetch(responses), _)
            if !is_crawler && check.url.as_ref().is_some_and(|url| is_page(responses, url)) =>
        {
            ONLY_FOR_CRAWLERS
        }
        (CaseInput::Robots(_), _) if about.is_served() && check.url.as_ref().is_some_and(is_elsewhere) => {
            "the URL's host or port cannot be served on loopback"
        }
        (CaseInput::Robots(robots), _) if opens_when_normalised(about, robots, check) => {
            "normalising the URL for this parser would leave the answer open"
        }
        _ => return None,
    })
}

fn is_page(responses: &[Response], url: &str) -> bool {
    let has_url = |chain: &Chain<'_>| Place::of(url).is_some_and(|place| chain.places.contains(&place));
    Chain::all(responses).iter().any(|chain| chain.is_page() && has_url(chain))
}

fn tests_client(response: &Response) -> bool {
    response.redirect.is_some() || response.gzip || response.framing.is_some() || response.needs_token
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
            CaseInput::Robots(_) => about.reads_files(),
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
