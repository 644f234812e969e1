use crate::{by_url, text};
use robots_conformance::Adapter;
use robotstxt_with_cache::{DefaultCachingMatcher, DefaultMatcher};

pub fn adapt(adapter: Adapter) -> Adapter {
    adapter.version("0.4.0").check(|query| {
        let mut matcher = DefaultCachingMatcher::new(DefaultMatcher::default());
        matcher.parse(&text(query));
        by_url(query, |url| matcher.one_agent_allowed_by_robots(&query.agent, url))
    })
}
