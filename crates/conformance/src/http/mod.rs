//! The one HTTP server, for fetch cases and for crawlers. It listens on 127.0.0.1 and nowhere else.

mod fetcher;
mod ports;
mod server;
mod site;
mod wire;

pub(crate) use fetcher::serve_fetcher;
pub(crate) use ports::lap;
pub use server::{Hit, Server, describe_hits};
pub use site::{OWN_ORIGIN, Site, Stop, without_delays};
