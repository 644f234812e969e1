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
//! With a baseline, such as the parser's last release, a run is red only for a regression. Without one
//! it is red for any fault that is not proved known: the parser's causes reproduce it, or it shrinks to
//! the same input and outcome as an accepted finding.

#[doc(hidden)]
pub mod campaign;
mod clock;
mod examine;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod findings;
#[doc(hidden)]
pub mod generate;
mod ledger;
mod named_file;
mod quick;
#[doc(hidden)]
pub mod self_checks;
mod show;
mod target;

#[doc(hidden)]
pub use clock::Clock;
#[doc(hidden)]
pub use examine::{Examiner, Knowledge, Review, Reviewed, UNSTEADY};
#[doc(inline)]
pub use generate::Input;
#[doc(hidden)]
pub use ledger::{Heading, Hit, Ledger, Sighting, Tally};
pub use quick::QuickFuzz;
#[doc(hidden)]
pub use quick::fuzz_alone;
pub use robots_conformance::Adapter;
pub use target::Target;
