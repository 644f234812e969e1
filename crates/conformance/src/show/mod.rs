//! Failures and summaries as plain text for a terminal. Everything from a file or a parser is made
//! printable first.

mod failure;
mod fault;
mod listing;
mod paste;
mod run;
mod sample;
mod summary;

pub use failure::failure;
pub use fault::{fault, heading};
pub use listing::{listing, numbered_lines, reason};
pub use sample::{before, difference, numbered_input, sample};
pub use summary::written;

/// `1 case`, `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
