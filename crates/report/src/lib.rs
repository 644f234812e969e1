//! Turns results into things that people read: a scoreboard, one HTML page, Markdown, JUnit, badges,
//! snapshots and the difference between two runs. It runs no parser and writes no file. Text from
//! cases and parsers stays text in every format.
//!
//! ```
//! use robots_conformance::results::Results;
//!
//! assert!(robots_report::scoreboard::markdown(&Results::default(), &Default::default()).contains("| Parser |"));
//! ```

pub mod badge;
mod clause_score;
pub mod compare;
pub mod export;
pub mod faults;
pub mod html;
pub mod junit;
pub mod manual;
mod markdown;
pub mod scoreboard;
pub mod snapshot;
pub mod survey;
mod table;

pub use table::Table;
