//! Third-party parsers behind the suite's questions: Rust crates built in, and scripts for other
//! languages. An adapter calls its parser as that parser's documentation says, and repairs nothing.
//! What that documentation asks of callers goes into a note, which is shown with the parser's score.
//!
//! ```
//! use robots_conformance::{Answer, Query, Question};
//!
//! let mut robotxt = robots_adapters::Bundled::named("robotxt")?.adapter().expect("it is built in");
//! let outcome = robotxt.ask_query(&Query::on_paths("User-agent: *\nDisallow: /a\n", &["/a"]))?;
//! assert_eq!(outcome.answer(Question::Url(0)), Answer::Disallow);
//! # Ok::<(), robots_conformance::Error>(())
//! ```

mod bundled;
mod crawlers;
#[cfg(feature = "heavy")]
mod heavy;
mod install;
mod own;
mod pins;
mod reference;
mod rust;
mod scripts;

pub use bundled::Bundled;
pub use crawlers::BundledCrawler;
pub use install::{default_home, install};
pub use own::{launch_node, launch_python};
pub use scripts::packages_folder;

use robots_conformance::{Answers, Query, path_and_query};

const TAKES_PATHS: &str = "It takes the path and query, not the URL.";
const TAKES_TEXT: &str = "It takes text, so bytes that are not UTF-8 are replaced.";
const TAKES_ENCODED_URLS: &str = "Its documentation requires URLs that are percent-encoded as in RFC 3986.";

/// The file for a parser that takes text.
fn text(query: &Query) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(&query.robots)
}

/// The verdicts of a parser that takes URLs.
fn by_url(query: &Query, allows: impl FnMut(&String) -> bool) -> Answers {
    query.urls.iter().map(allows).collect::<Vec<_>>().into()
}

/// The verdicts of a parser that takes paths.
fn by_path(query: &Query, mut allows: impl FnMut(&str) -> bool) -> Answers {
    by_url(query, |url| allows(&path_and_query(url)))
}
