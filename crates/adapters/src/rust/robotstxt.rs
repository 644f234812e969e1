use crate::{by_url, text};
use robots_conformance::Adapter;

pub fn adapt(adapter: Adapter) -> Adapter {
    adapter.version("0.3.0").check(|query| {
        let text = text(query);
        by_url(query, |url| robotstxt::DefaultMatcher::default().one_agent_allowed_by_robots(&text, &query.agent, url))
    })
}
