//! The parsed file: runs the stages in order and answers for one agent.

use crate::dialect::{Dialect, Standard, Switch, Switches};
use crate::groups::read_groups;
use crate::index::Index;
use crate::lines::{line_number, within_limit};
use crate::matching::{matches, plainly_misses};
use crate::normalise;
use crate::ranking::Claim;
use crate::rate::{self, RequestRate};
use crate::records::{Key, records};
use crate::selection::Rule;
use crate::sieve::{needed_pairs, present_pairs};
use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};

/// The least parsing limit that RFC 9309 §2.5 permits: 500 KiB.
pub const DEFAULT_LIMIT: usize = 512_000;

/// About as many scans of the rules as building the index costs.
const SCANS_BEFORE_INDEX: u8 = 16;

/// After this many patterns were searched for in vain, a scan sieves the rest.
const SEARCHES_BEFORE_SIEVE: usize = 8;

/// A verdict and its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// Whether the agent may fetch the URL.
    pub allowed: bool,
    /// What decided.
    pub reason: Reason,
}

/// What decided a verdict. Lines count from 1 and end at CR, LF or CRLF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The longest matching rule.
    Rule {
        /// The rule's line.
        line: usize,
    },
    /// A group applies, but none of its rules matches.
    NoMatch {
        /// The first user-agent line that applies.
        line: usize,
    },
    /// No group names the agent or `*`.
    NoGroup,
    /// The URL is `/robots.txt`, which is always allowed.
    RobotsTxt,
}

/// One agent's view of a robots.txt. It borrows the file; see [`Robots::into_owned`].
#[derive(Debug)]
pub struct Robots<'a> {
    text: Cow<'a, [u8]>,
    dialect: Dialect,
    rules: Vec<Rule>,
    delay: Option<f64>,
    first_agent_line: Option<usize>,
    agent_length: usize,
    scans: AtomicU8,
    index: OnceLock<Index>,
}

impl<'a> Robots<'a> {
    /// Reads `text` as RFC 9309 says, for the crawler whose product token is `agent`.
    /// [`product_token`](crate::product_token) finds the token in a User-Agent header.
    #[inline]
    pub fn parse(text: &'a [u8], agent: &str) -> Robots<'a> {
        Robots::parse_up_to(text, agent, DEFAULT_LIMIT)
    }

    /// As [`parse`](Self::parse), but reads `limit` bytes, 2 GiB at most. A line cut by the limit is dropped.
    pub fn parse_up_to(text: &'a [u8], agent: &str, limit: usize) -> Robots<'a> {
        Robots::read(text, agent, limit, Standard)
    }

    /// Reads `text` as a parser of `dialect` does.
    #[cfg(feature = "dialects")]
    pub fn parse_with(text: &'a [u8], agent: &str, dialect: Dialect) -> Robots<'a> {
        match dialect {
            Dialect::RFC9309 => Robots::parse(text, agent),
            _ => Robots { dialect, ..Robots::read(text, agent, DEFAULT_LIMIT, dialect) },
        }
    }

    fn read<S: Switches>(text: &'a [u8], agent: &str, limit: usize, dialect: S) -> Robots<'a> {
        let text = within_limit(text, limit, dialect);
        let selection = read_groups(text, agent.as_bytes(), dialect, |_, _| {});
        Robots {
            text: Cow::Borrowed(text),
            dialect: Dialect::RFC9309,
            rules: selection.rules,
            delay: selection.delay,
            first_agent_line: selection.first_agent_line,
            agent_length: agent.len(),
            scans: AtomicU8::new(0),
            index: OnceLock::new(),
        }
    }

    /// Copies the file, so that the result can outlive it.
    pub fn into_owned(self) -> Robots<'static> {
        Robots { text: Cow::Owned(self.text.into_owned()), ..self }
    }

    /// Says that about `checks` URLs will be asked. Where that is many, the index that would be built
    /// on the way is built at once.
    pub fn expect_checks(&self, checks: usize) {
        if checks >= usize::from(SCANS_BEFORE_INDEX) * 3 / 4 {
            self.scans.store(SCANS_BEFORE_INDEX, Ordering::Relaxed);
        }
    }

    /// Whether the agent may fetch `url`, which is a path or an absolute URL. The host is not
    /// looked at.
    #[inline]
    pub fn allows(&self, url: &str) -> bool {
        self.rules.is_empty() || self.deciding_claim(url).allows()
    }

    /// The verdict of [`allows`](Self::allows), and what decided it.
    pub fn decide(&self, url: &str) -> Decision {
        let claim = self.deciding_claim(url);
        let line = |offset| line_number(&self.text, offset);
        let reason = match (claim.position(), self.first_agent_line) {
            (Some(position), _) => Reason::Rule { line: line(self.rules[position].offset()) },
            _ if is_exempt(&normalise::path(url, self.dialect), self.dialect) => Reason::RobotsTxt,
            (None, Some(offset)) => Reason::NoMatch { line: line(offset) },
            (None, None) => Reason::NoGroup,
        };
        Decision { allowed: claim.allows(), reason }
    }

    /// The rules of the groups that apply, in the file's order: whether each allows, and its
    /// pattern as written.
    pub fn rules(&self) -> impl ExactSizeIterator<Item = (bool, &[u8])> {
        self.rules.iter().map(|rule| (rule.allows(), rule.pattern(&self.text)))
    }

    /// The agent's Crawl-delay in seconds: the first plain decimal in the groups that apply.
    pub fn crawl_delay(&self) -> Option<f64> {
        self.delay
    }

    /// The agent's Request-rate: the first in the groups that apply that has the form `3/20`, with
    /// an optional unit `s`, `m`, `h` or `d`. One for certain hours of the day is left out. Each call
    /// reads the file again.
    pub fn request_rate(&self) -> Option<RequestRate> {
        rate::find(&self.text, self.first_agent_line?, self.agent_length, self.dialect)
    }

    /// The Sitemap values as written, in the file's order.
    pub fn sitemaps(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let has_scheme = |value: &[u8]| value.iter().find(|byte| !byte.is_ascii_alphabetic()) == Some(&b':');
        let values = records(&self.text, self.dialect).filter(|line| line.key == Key::Sitemap).map(|line| line.value);
        let is_kept = move |value: &&[u8]| {
            !value.is_empty() && (has_scheme(value) || !self.dialect.has(Switch::RelativeSitemapDropped))
        };
        values.filter(is_kept).map(String::from_utf8_lossy)
    }

    #[inline(always)]
    fn deciding_claim(&self, url: &str) -> Claim {
        if cfg!(feature = "dialects") && self.dialect != Dialect::RFC9309 {
            self.strongest_claim(url, self.dialect)
        } else {
            self.strongest_claim(url, Standard)
        }
    }

    fn strongest_claim<S: Switches>(&self, url: &str, dialect: S) -> Claim {
        let path = normalise::path(url, dialect);
        if is_exempt(&path, dialect) {
            return Claim::NONE;
        }
        match self.index.get() {
            Some(index) => index.strongest_claim(&self.text, &path, dialect),
            None => self.scan(&path, dialect),
        }
    }

    /// Tries each rule, until that has cost as much as an index would.
    #[inline(never)]
    fn scan<S: Switches>(&self, path: &[u8], dialect: S) -> Claim {
        // Threads may lose a count; the index then comes a little later.
        let scans = self.scans.load(Ordering::Relaxed);
        if scans >= SCANS_BEFORE_INDEX {
            return self.build_index(dialect).strongest_claim(&self.text, path, dialect);
        }
        self.scans.store(scans + 1, Ordering::Relaxed);

        let (text, mut strongest, mut searches, mut path_pairs) = (&*self.text, Claim::NONE, 0, None);
        for (position, rule) in (0..).zip(&self.rules) {
            let written = rule.pattern(text);
            if S::STANDARD && plainly_misses(written, path) {
                continue;
            }
            normalise::patterns(
                written,
                rule.allows(),
                dialect,
                #[inline(always)]
                |pattern| {
                    let claim = Claim::new(pattern, position, dialect);
                    if claim <= strongest
                        || path_pairs.is_some_and(|pairs: u64| needed_pairs(pattern.text) & !pairs != 0)
                    {
                        return;
                    }
                    if matches(pattern, path, dialect) {
                        strongest = claim;
                    } else {
                        searches += 1;
                        path_pairs =
                            path_pairs.or_else(|| (searches == SEARCHES_BEFORE_SIEVE).then(|| present_pairs(path)));
                    }
                },
            );
        }
        strongest
    }

    #[cold]
    fn build_index<S: Switches>(&self, dialect: S) -> &Index {
        self.index.get_or_init(|| Index::new(&self.text, &self.rules, dialect))
    }
}

impl Clone for Robots<'_> {
    fn clone(&self) -> Self {
        let scans = AtomicU8::new(self.scans.load(Ordering::Relaxed));
        Robots { text: self.text.clone(), rules: self.rules.clone(), scans, index: self.index.clone(), ..*self }
    }
}

#[inline(always)]
fn is_exempt<S: Switches>(path: &[u8], dialect: S) -> bool {
    path == b"/robots.txt" && !dialect.on(Switch::RobotsTxtNotExempt)
}
