//! Findings: what a run's hits come to once they are merged, and how they are stored and shown.

mod finding;
mod review;

pub use finding::{Finding, Kind};
pub use review::{Reviewed, review};
