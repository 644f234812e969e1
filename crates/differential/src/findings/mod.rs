//! Findings, and the files in which they are kept. Nothing here asks a parser.

mod corpus;
mod finding;
mod witness;

pub use corpus::{CORPUS, Corpus, NEW_FINDINGS};
pub use finding::{Finding, Kind};
pub(crate) use witness::hash;
pub use witness::{Asks, Got, Witness};
