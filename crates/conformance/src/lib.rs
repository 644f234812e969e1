//! Tests a robots.txt parser against RFC 9309 from `cargo test`, and says what is wrong, by which
//! clause, and what to fix first. It compiles no other parser; fuzzing is in `robots-differential`.
//!
//! ```toml
//! [dev-dependencies]
//! robots-conformance = "0.1"
//!
//! [[test]]
//! name = "conformance"
//! harness = false
//! ```
//!
//! ```no_run
//! # mod my_parser { pub fn allows(_: &[u8], _: &str, _: &str) -> bool { true } }
//! // tests/conformance.rs
//! fn main() {
//!     robots_conformance::test("my-parser", |robots, agent, url| my_parser::allows(robots, agent, url));
//! }
//! ```
//!
//! [`Parser`] is for parsers that parse once or know delays and sitemaps, and [`Suite`] has the
//! options. What this page does not show serves the sibling crates, and may change in any release.

mod adapter;
mod error;
mod harness;
mod outcome;
mod panics;
mod parser;
mod requests;
mod runner;
mod self_check;
mod serve;
mod yaml;

pub use adapter::Adapter;
#[doc(inline)]
pub use cases::Level;
#[cfg(feature = "fetch")]
pub use harness::test_fetch;
#[cfg(feature = "tags")]
pub use harness::test_tags;
pub use harness::{Suite, test};
pub use outcome::{Answers, Rate};
pub use parser::{Parser, Reply};
#[doc(inline)]
pub use protocol::{Feature, Fetch, Meta, Page, Query};
pub use robots_reference::path_and_query;

// For the sibling crates.
#[doc(hidden)]
pub mod cases;
#[doc(hidden)]
pub mod causes;
#[doc(hidden)]
pub mod conclusion;
#[doc(hidden)]
pub mod errands;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod fault;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
#[cfg(feature = "fetch")]
pub mod http;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod known;
#[doc(hidden)]
pub mod literal;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod oracle;
#[doc(hidden)]
pub mod probing;
#[doc(hidden)]
pub mod process;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod results;
#[doc(hidden)]
pub mod show;
#[doc(hidden)]
pub mod shrink;
#[doc(hidden)]
pub mod snapshot;
#[doc(hidden)]
pub mod speed;
#[doc(hidden)]
pub mod units;
#[doc(hidden)]
pub mod variants;

#[doc(hidden)]
pub use {
    error::{Error, Result},
    outcome::{Answer, Outcome, Question},
    panics::contain_panics,
    protocol::About,
    runner::{Runner, Selection},
    self_check::self_check,
    serve::{serve, serve_lines},
};
