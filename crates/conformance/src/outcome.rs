//! What came of asking a parser. An answer, an error, a crash, a hang and a skip stay five facts.

use crate::notation::{brief, encode};
use serde::{Deserialize, Serialize};
use std::fmt;

/// How one request ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// The parser answered.
    Answered(Answers),
    /// The parser returned an error.
    Rejected(String),
    /// It panicked, raised, died or ran out of memory.
    Crashed(String),
    /// It did not answer in time.
    TimedOut,
    /// Its interface cannot express the request.
    Unsupported(String),
}

/// All that a parser said to one request.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers {
    /// One verdict for each URL.
    pub allowed: Vec<bool>,
    /// The Crawl-delay in seconds.
    pub crawl_delay: Option<f64>,
    /// The Request-rate.
    pub request_rate: Option<Rate>,
    /// The Sitemap values.
    pub sitemaps: Vec<String>,
    /// The page directives in force.
    pub directives: Vec<String>,
    /// What could not be put to a crawler, and why. `None` stands for every question.
    pub not_asked: Vec<(Option<Question>, String)>,
}

/// A Request-rate: so many requests in so many seconds.
///
/// Only the pace is judged, so 10 in 60 s agrees with 1 in 6 s. For a parser that gives only a delay,
/// set `requests` to 1; for one that gives requests per second, set `seconds` to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rate {
    /// How many requests.
    pub requests: f64,
    /// In how many seconds.
    pub seconds: f64,
}

impl Rate {
    pub(crate) fn is_finite(&self) -> bool {
        self.requests.is_finite() && self.seconds.is_finite()
    }

    /// The seconds from one request to the next.
    fn gap(self) -> f64 {
        self.seconds / self.requests
    }
}

impl From<robots_reference::RequestRate> for Rate {
    fn from(rate: robots_reference::RequestRate) -> Rate {
        Rate { requests: rate.requests.into(), seconds: rate.seconds.into() }
    }
}

/// One of the things that a request asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Question {
    /// May the URL at this index be fetched?
    Url(usize),
    /// What is the delay?
    Delay,
    /// Which sitemaps are there?
    Sitemaps,
    /// Which page directives are in force?
    Directives,
    /// What is the Request-rate?
    Rate,
}

/// The part of an [`Outcome`] that bears on one [`Question`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// The URL may be fetched.
    Allow,
    /// It may not.
    Disallow,
    /// A delay in seconds, or none.
    Delay(Option<f64>),
    /// A Request-rate, or none.
    Rate(Option<Rate>),
    /// Sitemap values.
    Sitemaps(Vec<String>),
    /// Page directives.
    Directives(Vec<String>),
    /// See [`Outcome::Rejected`].
    Rejected(String),
    /// See [`Outcome::Crashed`].
    Crashed(String),
    /// See [`Outcome::TimedOut`].
    TimedOut,
    /// See [`Outcome::Unsupported`].
    Unsupported(String),
    /// See [`Answers::not_asked`]. It is neither right nor wrong.
    NotAsked(String),
}

impl From<Vec<bool>> for Answers {
    fn from(allowed: Vec<bool>) -> Answers {
        Answers { allowed, ..Answers::default() }
    }
}

impl Outcome {
    /// That of a request that could not be put to a crawler.
    pub fn not_asked(why: &str) -> Outcome {
        Outcome::Answered(Answers { not_asked: vec![(None, why.to_owned())], ..Answers::default() })
    }

    /// What this outcome says to `question`.
    pub fn answer(&self, question: Question) -> Answer {
        let not_asked = if let Outcome::Answered(answers) = self { &answers.not_asked[..] } else { &[] };
        if let Some((_, why)) = not_asked.iter().find(|(which, _)| which.is_none_or(|which| which == question)) {
            return Answer::NotAsked(why.clone());
        }
        match (self, question) {
            (Outcome::Answered(answers), Question::Url(index)) => Answer::verdict(answers.allowed[index]),
            (Outcome::Answered(answers), Question::Delay) => Answer::Delay(answers.crawl_delay),
            (Outcome::Answered(answers), Question::Rate) => Answer::Rate(answers.request_rate),
            (Outcome::Answered(answers), Question::Sitemaps) => Answer::Sitemaps(answers.sitemaps.clone()),
            (Outcome::Answered(answers), Question::Directives) => Answer::Directives(answers.directives.clone()),
            (Outcome::Rejected(why), _) => Answer::Rejected(why.clone()),
            (Outcome::Crashed(why), _) => Answer::Crashed(why.clone()),
            (Outcome::TimedOut, _) => Answer::TimedOut,
            (Outcome::Unsupported(why), _) => Answer::Unsupported(why.clone()),
        }
    }

    /// Whether the parser crashed or hung.
    pub fn is_breakdown(&self) -> bool {
        matches!(self, Outcome::Crashed(_) | Outcome::TimedOut)
    }
}

impl Answer {
    /// [`Answer::Allow`] or [`Answer::Disallow`].
    pub fn verdict(allowed: bool) -> Answer {
        if allowed { Answer::Allow } else { Answer::Disallow }
    }

    /// Whether the parser crashed or hung, which fails at every level.
    pub fn is_breakdown(&self) -> bool {
        matches!(self, Answer::Crashed(_) | Answer::TimedOut)
    }

    /// Whether the parser answered at all.
    pub fn is_answer(&self) -> bool {
        self.message().is_none() && !matches!(self, Answer::TimedOut | Answer::NotAsked(_))
    }

    /// The question that this answers, with `url` for the index of a verdict's URL.
    pub fn question(&self, url: usize) -> Question {
        match self {
            Answer::Delay(_) => Question::Delay,
            Answer::Rate(_) => Question::Rate,
            Answer::Sitemaps(_) => Question::Sitemaps,
            Answer::Directives(_) => Question::Directives,
            _ => Question::Url(url),
        }
    }

    /// What tells one crash or error from another: a panic's place, a signal, or else the first words of
    /// the message, up to where it quotes the input.
    pub fn site(&self) -> Option<String> {
        let message = self.message()?;
        Some(match (message.split_once(": "), message.split(';').next()) {
            (Some((place, _)), _) if place.starts_with("panicked at") => place.to_owned(),
            (_, Some(death)) if death.starts_with("the process ") => death.replace(" (core dumped)", ""),
            _ => {
                let words = message.split(['\'', '"', '`', '/', ';', '\n', '<', '(', '[']).next().unwrap_or_default();
                words
                    .chars()
                    .filter(|letter| letter.is_ascii_alphabetic() || *letter == ' ')
                    .take(60)
                    .collect::<String>()
                    .trim()
                    .into()
            }
        })
    }

    /// The parser's own words, where it gave no answer.
    pub fn message(&self) -> Option<&str> {
        match self {
            Answer::Rejected(why) | Answer::Crashed(why) | Answer::Unsupported(why) => Some(why),
            _ => None,
        }
    }

    /// The answer, and the parser's message if there is one.
    pub fn with_message(&self) -> String {
        self.message().map_or_else(|| self.to_string(), |why| format!("{self}: {}", brief(why, 300)))
    }
}

/// Messages are left out, as they hold paths and line numbers. Delays may differ by what `f32` or
/// whole milliseconds lose, and so may the gaps between the requests of two rates.
impl PartialEq for Answer {
    fn eq(&self, other: &Answer) -> bool {
        let is_close = |a: f64, b: f64| a.is_finite() && (a - b).abs() <= 0.0009 + a.abs() * 1e-6;
        match (self, other) {
            (Answer::Delay(Some(a)), Answer::Delay(Some(b))) => is_close(*a, *b),
            (Answer::Delay(a), Answer::Delay(b)) => a == b,
            (Answer::Rate(Some(a)), Answer::Rate(Some(b))) => a == b || is_close(a.gap(), b.gap()),
            (Answer::Rate(a), Answer::Rate(b)) => a == b,
            (Answer::Sitemaps(a), Answer::Sitemaps(b)) | (Answer::Directives(a), Answer::Directives(b)) => a == b,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// The stable form that known-failure files and snapshots pin.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Allow => f.write_str("allow"),
            Answer::Disallow => f.write_str("disallow"),
            Answer::Delay(Some(seconds)) => write!(f, "{} s", *seconds as f32),
            Answer::Delay(None) => f.write_str("no delay"),
            Answer::Rate(Some(rate)) => write!(f, "{} in {} s", rate.requests as f32, rate.seconds as f32),
            Answer::Rate(None) => f.write_str("no rate"),
            Answer::Sitemaps(items) | Answer::Directives(items) => {
                let list = items.iter().map(|item| encode(item.as_bytes())).collect::<Vec<_>>().join(", ");
                match list.len() {
                    0..=400 => write!(f, "[{list}]"),
                    _ => write!(
                        f,
                        "[{}] ({} items, #{})",
                        brief(&list, 120),
                        items.len(),
                        crate::files::fingerprint(list.as_bytes())
                    ),
                }
            }
            Answer::Rejected(_) => f.write_str("rejected"),
            Answer::Crashed(_) => f.write_str("crashed"),
            Answer::TimedOut => f.write_str("timed out"),
            Answer::Unsupported(_) => f.write_str("unsupported"),
            Answer::NotAsked(_) => f.write_str("not asked"),
        }
    }
}
