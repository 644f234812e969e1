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
//! options. The modules are for tools built on the suite.

mod adapter;
pub mod cases;
pub mod causes;
pub mod conclusion;
pub mod errands;
mod error;
pub mod explain;
pub mod fault;
pub mod files;
mod harness;
#[cfg(feature = "fetch")]
pub mod http;
pub mod judge;
pub mod known;
pub mod literal;
pub mod notation;
pub mod oracle;
mod outcome;
mod panics;
mod parser;
pub mod probing;
pub mod process;
pub mod protocol;
mod requests;
pub mod results;
mod runner;
mod self_check;
mod serve;
pub mod show;
pub mod shrink;
pub mod snapshot;
pub mod speed;
pub mod units;
pub mod variants;
mod yaml;

pub use adapter::Adapter;
pub use cases::Level;
pub use error::{Error, Result};
#[cfg(feature = "fetch")]
pub use harness::test_fetch;
#[cfg(feature = "tags")]
pub use harness::test_tags;
pub use harness::{Suite, test};
pub use outcome::{Answer, Answers, Outcome, Question, Rate};
pub use panics::contain_panics;
pub use parser::{Parser, Reply};
pub use protocol::{About, Feature, Fetch, Meta, Page, Query};
pub use robots_reference::path_and_query;
pub use runner::{Runner, Selection};
pub use self_check::self_check;
pub use serve::{serve, serve_lines};
