//! The crates behind the `heavy` feature, one to a file.

pub mod halldyll_robots;
pub mod robotparser;
pub mod robotstxt_rs;
pub mod spider;

use url::Url;

fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime starts").block_on(work)
}

fn parse_urls(urls: &[String]) -> Result<Vec<Url>, String> {
    urls.iter().map(|url| Url::parse(url).map_err(|error| error.to_string())).collect()
}
