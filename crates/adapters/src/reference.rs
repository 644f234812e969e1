//! Our own parser, with all three operations. It does no I/O, so its fetcher is here.

use robots_conformance::oracle::Oracle;
use robots_conformance::{Adapter, Feature, Fetch};
use robots_reference::fetch::{Fetched, REDIRECTS_TO_FOLLOW};
use robots_reference::tags::Directives;
use robots_reference::{DEFAULT_LIMIT, Dialect, Robots};
use std::io::Read;

pub fn rfc9309(adapter: Adapter) -> Adapter {
    adapt(adapter, Dialect::RFC9309)
}

pub fn google(adapter: Adapter) -> Adapter {
    adapt(adapter, Dialect::GOOGLE)
        .note("It models Google's parser on URLs as they come, which Google's README rules out.")
}

fn adapt(adapter: Adapter, dialect: Dialect) -> Adapter {
    adapter
        .version(env!("CARGO_PKG_VERSION"))
        .declare(Feature::CrawlDelay)
        .declare(Feature::RequestRate)
        .declare(Feature::Sitemaps)
        .check(move |query| Oracle::of_query(query).answers(dialect))
        .tags(|page| Directives::of_page(&page.html, &page.headers, &page.agent).list())
        .fetch(move |request| fetch(request, dialect))
}

fn fetch(request: &Fetch, dialect: Dialect) -> Vec<bool> {
    let mut body = Vec::new();
    let mut get = || {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(REDIRECTS_TO_FOLLOW as u32)
            .user_agent(&request.agent)
            .proxy(None);
        let mut response = config.build().new_agent().get(&request.robots_url).call()?;
        // One byte more tells the parser whether the limit cut a line.
        response.body_mut().as_reader().take(DEFAULT_LIMIT as u64 + 1).read_to_end(&mut body)?;
        Ok(response.status().as_u16())
    };
    let fetched = match get() {
        Ok(status) => Fetched::Response { status, body: &body },
        Err(ureq::Error::TooManyRedirects) => Fetched::TooManyRedirects,
        // ureq does not export the type that tells a redirect without a target.
        Err(ureq::Error::Protocol(error)) if error.to_string().contains("location") => Fetched::TooManyRedirects,
        Err(_) => Fetched::NetworkError,
    };
    let robots = Robots::parse_with(fetched.policy_with(dialect).text(), &request.agent, dialect);
    request.urls.iter().map(|url| robots.allows(url)).collect()
}
