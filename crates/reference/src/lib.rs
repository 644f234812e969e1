//! An RFC 9309 robots.txt parser, for crawlers that want the standard's answer and for tools that
//! judge other parsers. It takes bytes, never fails, and does no I/O: fetching and caching are
//! the caller's.
//!
//! ```
//! use robots_reference::{Reason, Robots};
//!
//! let robots = Robots::parse(b"User-agent: *\nDisallow: /*.pdf$\n", "examplebot");
//! assert!(robots.allows("/index.html"));
//! assert!(!robots.allows("https://example.com/v1.2/a.pdf"));
//! assert_eq!(robots.decide("/a.pdf").reason, Reason::Rule { line: 2 });
//! ```
//!
//! The modules form a pipeline that reads beside the RFC: `lines`, `records`, `groups`,
//! `selection`, `normalise`, `matching`, `ranking`. With the feature `dialects`, a `Dialect` makes
//! some stages answer as another parser does; each `Switch` lives in the one stage that it alters.

#[cfg_attr(not(feature = "dialects"), allow(dead_code, reason = "the stages name the switches in any build"))]
mod dialect;
pub mod fetch;
mod groups;
mod index;
mod lines;
mod matching;
mod normalise;
mod product_token;
mod ranking;
mod rate;
mod records;
mod robots;
mod selection;
mod sieve;
#[cfg(feature = "tags")]
pub mod tags;
mod url;
mod vectors;

#[cfg(feature = "dialects")]
pub use dialect::{Dialect, Switch};
pub use product_token::product_token;
pub use rate::RequestRate;
pub use robots::{DEFAULT_LIMIT, Decision, Reason, Robots};
pub use url::path_and_query;

// For the other crates of this project; these may change in any release.
#[doc(hidden)]
pub use {
    normalise::{escaped_octet, normalise_url, push_escape},
    product_token::user_agent_value,
    records::{Key, Line, read_lines},
};
