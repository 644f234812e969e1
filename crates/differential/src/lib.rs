//! A differential fuzzer for robots.txt parsers that gets past known faults and reports only new
//! ones, shrunk. It serves `cargo test`, cargo-fuzz and the `fuzz` command, and links no libFuzzer.
//!
//! A seeded quick fuzz beside the cases, on stable Rust:
//!
//! ```no_run
//! use robots_conformance::{Adapter, Suite};
//! use robots_differential::QuickFuzz;
//!
//! # fn allows(_: &[u8], _: &str, _: &str) -> bool { true }
//! Suite::new(Adapter::from_fn("my-parser", allows)).fuzz(1, 2_000).run();
//! ```
//!
//! [`Target`] is the same engine for cargo-fuzz.
//!
//! A parser's dialect is inferred by probing. A difference that the reference reproduces in that
//! dialect is counted under its cause. Any other is shrunk, described by a [`Signature`], and merged
//! with its like; the [`oracle`] says whether it is a fault or an open question.

pub mod campaign;
mod entrant;
mod examine;
pub mod explain;
pub mod findings;
pub mod generate;
mod hang;
mod ledger;
mod metamorphic;
pub mod oracle;
#[cfg(feature = "tags")]
pub mod pages;
mod quick;
pub mod self_checks;
mod shrink;
mod signature;
mod target;
mod units;
mod witness;

pub use entrant::{Entrant, Knowledge};
pub use examine::{Comparison, Difference};
pub use generate::Input;
pub use ledger::{Example, Hit, Key, Ledger, Tally};
pub use metamorphic::broken_by_rewrite;
pub use quick::{CORPUS, NEW_FINDINGS, QuickFuzz, fuzz_alone, stored_findings};
pub use robots_conformance::Adapter;
pub use signature::Signature;
pub use target::Target;
pub use witness::{Asks, Witness};
