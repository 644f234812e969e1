//! A fetcher with its own HTTP client.

use robots_reference::Robots;

fn main() {
    robots_conformance::test_fetch("my-crawler", |robots_url, agent, url| {
        match ureq::get(robots_url)
            .header("User-Agent", agent)
            .call()
            .and_then(|mut response| response.body_mut().read_to_vec())
        {
            Ok(body) => Robots::parse(&body, agent).allows(url),
            Err(error) => matches!(error, ureq::Error::StatusCode(400..500) | ureq::Error::TooManyRedirects),
        }
    });
}
