//! Describes a shrunken input by what is unusual in it, so that witnesses of one fault can be told
//! from those of another. Shrinking has removed all that the fault does not need.

use crate::Asks;
use crate::generate::key_name;
use crate::units::units;
use bstr::ByteSlice;
use robots_conformance::protocol::{DEFAULT_AGENT, relative};
use robots_conformance::{Answer, Query};
use robots_reference::{Key, read_lines};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// From here on a count or a length is part of the fault, not of the frame that shows it.
const MANY: usize = 4;
const LONG: usize = 8;
const LONG_LINE: usize = 30;
/// A fault that needs a line this long is about its length. What it garbles after that is chance.
const HUGE_LINE: usize = 1000;

/// What sets one fault apart.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Signature {
    class: Class,
    /// What triggers it, such as `star` or `many-groups`.
    traits: BTreeSet<String>,
    /// What any fault may need in order to show, such as a second rule.
    frame: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Class {
    Wrong(Asks),
    /// The parser's message, which tells its sites apart, less what varies with the input.
    Rejected(String),
    Crashed(String),
    Hang,
    /// A wrong answer that did not come again.
    Unstable,
}

impl Signature {
    pub(crate) fn new(query: &Query, asks: Asks, got: &Answer) -> Signature {
        let mut signature = Signature::empty(Class::Wrong(asks));
        match got {
            Answer::Rejected(why) => signature.class = Class::Rejected(gist(why)),
            Answer::Crashed(why) => signature.class = Class::Crashed(gist(why)),
            // How far a hang shrinks depends on the machine, so only its kind is kept.
            Answer::TimedOut => {
                signature.class = Class::Hang;
                signature.mark_if(
                    read_lines(&query.robots).any(|line| line.key != Key::UserAgent && line.value.contains(&b'*')),
                    "star",
                );
            }
            _ => match read_lines(&query.robots).map(|line| line.whole.len()).max() {
                Some(length @ HUGE_LINE..) => {
                    signature.mark_if(true, &format!("line-of-{}k", 1 << (length * 3 / 2000).ilog2()))
                }
                _ => signature.describe(query),
            },
        }
        signature
    }

    pub(crate) fn unstable() -> Signature {
        Signature::empty(Class::Unstable)
    }

    fn empty(class: Class) -> Signature {
        Signature { class, traits: BTreeSet::new(), frame: BTreeSet::new() }
    }

    /// Whether `other` is this same fault: the same traits, in at least this frame.
    pub fn covers(&self, other: &Signature) -> bool {
        self.class == other.class && self.traits == other.traits && self.frame.is_subset(&other.frame)
    }

    /// Whether `other` is probably this fault with more around it. Within one run such witnesses are
    /// listed together; a known finding hides only what it [`covers`](Self::covers).
    pub(crate) fn absorbs(&self, other: &Signature) -> bool {
        let are_wrong_answers = matches!((&self.class, &other.class), (Class::Wrong(_), Class::Wrong(_)));
        self.class == other.class && self.traits == other.traits || are_wrong_answers && self.may_lie_in(other)
    }

    /// Whether `other` has all the traits of this one, and a second rule if this one needs it.
    fn may_lie_in(&self, other: &Signature) -> bool {
        self.traits.is_subset(&other.traits)
            && (!self.traits.is_empty() || other.traits.is_empty())
            && (!self.frame.contains("two-rules") || other.frame.contains("two-rules"))
    }

    /// Fewer traits first.
    pub(crate) fn weight(&self) -> (usize, usize) {
        (self.traits.len(), self.frame.len())
    }

    /// A readable name that is safe as a file name.
    pub fn name(&self) -> String {
        let class = match &self.class {
            Class::Wrong(Asks::Verdict) => "verdict",
            Class::Wrong(Asks::Delay) => "delay",
            Class::Wrong(Asks::Sitemaps) => "sitemaps",
            Class::Rejected(_) => "rejection",
            Class::Crashed(_) => "crash",
            Class::Hang => "hang",
            Class::Unstable => "unstable",
        };
        let words: Vec<_> = [class].into_iter().chain(self.traits.iter().take(4).map(String::as_str)).collect();
        format!("{}-{}", words.join("-"), &robots_conformance::files::fingerprint(format!("{self:?}").as_bytes())[..6])
    }

    fn mark_if(&mut self, holds: bool, name: &str) {
        if holds && !self.traits.contains(name) {
            self.traits.insert(name.to_owned());
        }
    }

    fn describe(&mut self, query: &Query) {
        let robots = &query.robots;
        let asked = match self.class {
            Class::Wrong(Asks::Delay) => Key::CrawlDelay,
            Class::Wrong(Asks::Sitemaps) => Key::Sitemap,
            _ => Key::Disallow,
        };
        let (mut agents, mut groups, mut rules, mut others, mut previous) = (0, 0, 0, 0, Key::Disallow);
        for line in read_lines(robots) {
            match line.key {
                Key::UserAgent => {
                    agents += 1;
                    groups += usize::from(previous != Key::UserAgent);
                    self.describe_token(line.value);
                }
                Key::Allow | Key::Disallow => {
                    rules += 1;
                    self.describe_pattern(line.value);
                    self.frame.extend((line.key == Key::Allow).then(|| "allow".to_owned()));
                }
                key => {
                    others += 1;
                    self.mark_if(key == Key::CrawlDelay && key != asked, "delay-line");
                    self.mark_if(key == Key::Sitemap && key != asked, "sitemap-line");
                    self.mark_if(key == Key::CrawlDelay && line.value.contains(&b'.'), "fraction");
                    self.mark_if(key == Key::Other && !line.value.is_empty(), "other-line");
                    self.mark_if(line.whole.trim_ascii().is_empty(), "blank-line");
                    self.mark_if(line.whole.len() > LONG_LINE + 10, "long-line");
                    self.mark_if(!line.whole.is_ascii(), "non-ascii");
                }
            }
            if line.key != Key::Other {
                let (key, rest) = line.whole.split_once_str(":").unwrap_or_default();
                self.mark_if(key.trim_ascii() != key_name(line.key).as_bytes(), "key-case");
                let spaced = rest.split_str("#").next().unwrap_or_default();
                self.mark_if(
                    key.trim_ascii() != key || !line.value.is_empty() && spaced.strip_prefix(b" ") != Some(line.value),
                    "spacing",
                );
                self.mark_if(line.whole.len() > line.value.len() + LONG_LINE, "long-line");
                previous = if matches!(line.key, Key::CrawlDelay | Key::Sitemap) { previous } else { line.key };
            }
        }
        self.mark_if(robots.contains(&b'#'), "comment");
        self.mark_if(robots.contains(&b'\r'), "cr");
        self.mark_if(robots.starts_with("\u{FEFF}".as_bytes()), "bom");
        self.mark_if(!robots.is_utf8(), "bad-utf8");
        self.mark_if(!matches!(robots.last(), None | Some(b'\n' | b'\r')), "no-final-newline");
        self.mark_if(groups >= MANY, "many-groups");
        self.mark_if(agents >= groups + MANY - 1, "many-agents");
        self.mark_if(rules >= groups + MANY - 1, "many-rules");
        self.mark_if(others >= MANY, "many-lines");
        self.mark_if(query.urls.len() > 1, "earlier-urls");
        if query.agent != DEFAULT_AGENT {
            self.describe_token(query.agent.as_bytes());
        }
        if let Some(url) = query.urls.last() {
            self.mark_if(relative(url) == url, "odd-url");
            self.describe_path(relative(url).as_bytes());
        }
        let frame = [(rules > 1, "two-rules"), (groups > 1, "two-groups"), (agents > groups, "two-agents")];
        self.frame.extend(frame.into_iter().filter(|(holds, _)| *holds).map(|(_, name)| name.to_owned()));
    }

    fn describe_token(&mut self, token: &[u8]) {
        self.frame.extend((token != b"*").then(|| "named".to_owned()));
        self.mark_if(token.len() > LONG + 2, "long-token");
        self.mark_if(token.iter().any(u8::is_ascii_uppercase), "token-case");
        self.mark_if(token.contains(&b'/'), "version");
        self.mark_if(token.find_byteset("-_").is_some(), "token-mark");
    }

    fn describe_pattern(&mut self, pattern: &[u8]) {
        let stars = pattern.find_iter("*").count();
        self.mark_if(pattern.is_empty(), "empty-rule");
        self.mark_if(pattern.first().is_some_and(|first| *first != b'/'), "no-slash");
        self.mark_if(pattern.ends_with(b"$"), "anchor");
        self.mark_if(stars > 0, "star");
        self.mark_if(stars > 1, "stars");
        self.mark_if(stars >= MANY, "many-stars");
        self.describe_path(&pattern.strip_suffix(b"$").unwrap_or(pattern).replace("*", ""));
    }

    fn describe_path(&mut self, path: &[u8]) {
        self.mark_if(units(path).nth(LONG).is_some(), "long-path");
        for unit in units(path.strip_prefix(b"/").unwrap_or(path)) {
            self.mark_if(unit.is_escaped() && unit.means.is_ascii(), "escape");
            match unit.means {
                'a'..='z' => {}
                'A'..='Z' => self.mark_if(true, "upper-case"),
                '0'..='9' => self.mark_if(true, "digit"),
                '\0'..='\x7F' => self.mark_if(true, &format!("x{:02x}", u32::from(unit.means))),
                _ => self.mark_if(true, "non-ascii"),
            }
        }
    }
}

/// The start of a message, up to where it quotes the input, without numbers. The place of a panic
/// keeps its line.
fn gist(message: &str) -> String {
    let (place, rest) =
        message.split_once(": ").filter(|(place, _)| place.starts_with("panicked at")).unwrap_or(("", message));
    let words = rest.split(['\'', '"', '`', '/', ';', '\n', '<', '(', '[']).next().unwrap_or_default();
    let words: String =
        words.chars().filter(|character| character.is_ascii_alphabetic() || *character == ' ').take(60).collect();
    if place.is_empty() { words.trim().to_owned() } else { place.to_owned() }
}
