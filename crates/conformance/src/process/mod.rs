//! Runs parsers in processes that can be killed, so that a hang, an abort or a memory blow-up is an
//! outcome and not the end of the run.

mod child;
mod connection;
mod conversation;
mod family;
mod interrupt;
mod launch;
mod meter;
mod parallel;
mod stderr;
mod system;
mod watch;

pub use child::{Child, Failure, MAX_LINE_BYTES};
pub(crate) use connection::Connection;
pub use connection::check_dropped_adapters;
pub use interrupt::{interrupt, is_interrupted};
pub use launch::{Launch, is_own_worker};
pub use meter::Limits;
pub use parallel::in_parallel;
pub use watch::{Ending, Progress, watch};
