//! Maps the outcome of fetching `/robots.txt` to a policy (RFC 9309 §2.3.1). The request itself,
//! and how long to cache its result, are the caller's.
//!
//! ```
//! use robots_reference::fetch::{Fetched, Policy};
//!
//! assert_eq!(Fetched::Response { status: 503, body: b"" }.policy(), Policy::DisallowAll);
//! ```

use crate::Robots;
#[cfg(feature = "dialects")]
use crate::{Dialect, Switch};

/// How many redirects in a row a crawler should follow, across hosts too.
pub const REDIRECTS_TO_FOLLOW: usize = 5;

/// How a fetch ended, after redirects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fetched<'a> {
    /// A whole response.
    Response {
        /// The HTTP status.
        status: u16,
        /// The body, decompressed.
        body: &'a [u8],
    },
    /// More than [`REDIRECTS_TO_FOLLOW`] redirects, as in a loop.
    TooManyRedirects,
    /// No whole response: a failed lookup, a reset, a timeout, a body cut short.
    NetworkError,
}

/// What a crawler may do on the authority that it first asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy<'a> {
    /// Follow the rules of this file.
    Rules(&'a [u8]),
    /// The file is unavailable.
    AllowAll,
    /// The file is unreachable.
    DisallowAll,
}

impl<'a> Fetched<'a> {
    /// The policy that follows from this outcome.
    pub fn policy(self) -> Policy<'a> {
        match self {
            Fetched::Response { status: 200..=299, body } => Policy::Rules(body),
            Fetched::Response { status: 300..=499, .. } | Fetched::TooManyRedirects => Policy::AllowAll,
            Fetched::Response { .. } | Fetched::NetworkError => Policy::DisallowAll,
        }
    }

    /// The policy of a crawler of `dialect`.
    #[cfg(feature = "dialects")]
    pub fn policy_with(self, dialect: Dialect) -> Policy<'a> {
        match self {
            Fetched::Response { status: 429, .. } if dialect.has(Switch::TooManyRequestsBlocks) => Policy::DisallowAll,
            _ => self.policy(),
        }
    }
}

impl<'a> Policy<'a> {
    /// The policy as rules for `agent`.
    pub fn robots(self, agent: &str) -> Robots<'a> {
        Robots::parse(self.text(), agent)
    }

    /// The policy as a robots.txt.
    pub fn text(self) -> &'a [u8] {
        match self {
            Policy::Rules(text) => text,
            Policy::AllowAll => b"",
            Policy::DisallowAll => b"User-agent: *\nDisallow: /\n",
        }
    }
}
