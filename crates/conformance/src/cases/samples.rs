//! A case's checks as the questions that a parser gets.

use super::{Case, CaseInput, Check};
use crate::fault::{Sample, Scenario};
use crate::protocol::{Request, absolute};
use crate::{Answer, Page, Query};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// Past this, a file is kept as its case writes it too.
const LONGEST_UNFOLDED: usize = 400;

impl Check {
    /// Some parsers learn the site only from a URL, so every check has one.
    pub(crate) fn url_to_ask(&self) -> String {
        self.url.clone().unwrap_or_else(|| absolute("/"))
    }
}

impl Case {
    /// The check at `index` with the parser's answer, after the URLs that its request asks before it.
    pub fn sample(&self, index: usize, got: Answer) -> Sample {
        let check = &self.checks[index];
        let urls = self.checks[..=index].iter().filter(|other| other.agent == check.agent).map(Check::url_to_ask);
        let mut query = Query { robots: Vec::new(), agent: check.agent.clone(), urls: urls.collect() };
        let sample = |request: Request<'_>| Sample::new(&request, check.expected.clone(), got);
        match &self.input {
            CaseInput::Robots(robots) => {
                query.robots = robots.bytes();
                Sample {
                    written: (query.robots.len() > LONGEST_UNFOLDED).then(|| robots.clone()),
                    ..sample(query.request())
                }
            }
            CaseInput::Page(page) => {
                let asked = Page {
                    html: page.html(),
                    headers: page.headers.clone(),
                    agent: query.agent,
                    meta: page.meta.clone(),
                };
                let written = page.html.clone().filter(|_| asked.html.len() > LONGEST_UNFOLDED);
                Sample { written, ..sample(Request::Tags(Cow::Owned(asked))) }
            }
            CaseInput::Fetch(_) => {
                let scenario =
                    Scenario { case: self.id.clone(), fact: self.fact.clone(), responses: self.input.describe() };
                Sample { scenario: Some(scenario), ..sample(query.with_urls(vec![check.url_to_ask()]).request()) }
            }
        }
    }

    /// The request of each agent, if the case is a file of at most `size` bytes.
    pub(crate) fn queries(&self, size: usize) -> Vec<Query> {
        let CaseInput::Robots(robots) = &self.input else { return Vec::new() };
        let mut by_agent = BTreeMap::<&str, Vec<String>>::new();
        for check in self.checks.iter().filter(|_| robots.size_at_most() <= size && !self.cost) {
            by_agent.entry(&check.agent).or_default().push(check.url_to_ask());
        }
        by_agent.into_iter().map(|(agent, urls)| Query { robots: robots.bytes(), agent: agent.into(), urls }).collect()
    }
}
