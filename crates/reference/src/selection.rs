//! Keeps the rules and the delay of the groups that apply to one agent (RFC 9309 §2.2.1). Rules
//! are kept as places in the file; what they mean is left to `normalise`.

use crate::dialect::{Switch, Switches};
use crate::records::{is_space, trim_end};
use bstr::ByteSlice;

/// How closely a group addresses the agent. The closest groups are merged; the rest are dropped.
type Closeness = usize;
const UNRELATED: Closeness = 0;
const STAR: Closeness = 1;
const NAMED: Closeness = 2;

/// A rule's pattern as written, in eight bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rule {
    start: u32,
    length_and_verdict: u32,
}

impl Rule {
    #[inline(always)]
    pub fn offset(self) -> usize {
        self.start as usize
    }

    #[inline(always)]
    pub fn pattern(self, text: &[u8]) -> &[u8] {
        &text[self.offset()..][..(self.length_and_verdict / 2) as usize]
    }

    #[inline(always)]
    pub fn allows(self) -> bool {
        self.length_and_verdict % 2 == 1
    }
}

#[derive(Default)]
pub(crate) struct OwnRules {
    pub rules: Vec<Rule>,
    pub delay: Option<f64>,
    /// Where the first user-agent line of the kept groups begins.
    pub first_agent_line: Option<usize>,
    kept: Closeness,
    current: Closeness,
    current_agent_line: usize,
    current_is_kept: bool,
}

impl OwnRules {
    #[inline(always)]
    pub fn end_group(&mut self) {
        self.current = UNRELATED;
        self.current_is_kept = false;
    }

    #[inline(always)]
    pub fn add_agent<S: Switches>(&mut self, text: &[u8], line: &[u8], value: &[u8], agent: &[u8], dialect: S) {
        let closeness = closeness(value, agent, dialect);
        let is_outranked =
            dialect.on(Switch::StarBeatsOneLetter) && value.len() == 1 && closeness > STAR && self.kept == STAR;
        if closeness > self.current && !is_outranked {
            self.current = closeness;
            self.current_agent_line = offset_in(text, line);
            self.current_is_kept = false;
            if !dialect.on(Switch::RulelessGroupIgnored) {
                self.weigh_group(dialect);
            }
        }
    }

    fn weigh_group<S: Switches>(&mut self, dialect: S) {
        let is_repeat = self.current == self.kept;
        let first_only = if self.current == STAR { Switch::FirstStarGroupOnly } else { Switch::FirstGroupOnly };
        self.current_is_kept = self.current > self.kept || is_repeat && !dialect.on(first_only);
        if self.current_is_kept && (!is_repeat || dialect.on(Switch::LastGroupOnly)) {
            self.rules.clear();
            self.delay = None;
            self.kept = self.current;
            self.first_agent_line = Some(self.current_agent_line);
        }
    }

    #[inline(always)]
    pub fn keeps_group<S: Switches>(&mut self, dialect: S) -> bool {
        if dialect.on(Switch::RulelessGroupIgnored) && !self.current_is_kept && self.current != UNRELATED {
            self.weigh_group(dialect);
        }
        self.current_is_kept
    }

    #[inline(always)]
    pub fn add_rule<S: Switches>(&mut self, text: &[u8], pattern: &[u8], allows: bool, dialect: S) {
        if self.keeps_group(dialect) {
            if self.rules.capacity() == 0 {
                // Enough for most small files at one go.
                self.rules = Vec::with_capacity((1 + (text.len() - offset_in(text, pattern)) / 16).min(32));
            }
            let length_and_verdict = pattern.len() as u32 * 2 + u32::from(allows);
            self.rules.push(Rule { start: offset_in(text, pattern) as u32, length_and_verdict });
        }
    }

    /// A delay goes to the agents named above it in its group.
    pub fn add_delay<S: Switches>(&mut self, value: &[u8], dialect: S) {
        if let Some(seconds) = self.keeps_group(dialect).then(|| seconds(value, dialect)).flatten() {
            self.delay = Some(match self.delay {
                Some(earlier) if dialect.on(Switch::ShortestDelayWins) => earlier.min(seconds),
                Some(earlier) if !dialect.on(Switch::LastDelayWins) => earlier,
                _ => seconds,
            });
        }
    }
}

#[inline(always)]
pub(crate) fn offset_in(text: &[u8], part: &[u8]) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn seconds<S: Switches>(value: &[u8], dialect: S) -> Option<f64> {
    let most_parts = if dialect.on(Switch::FractionalDelayIgnored) { 1 } else { 2 };
    let mut parts = value.splitn(most_parts, |&byte| byte == b'.');
    let is_plain = parts.all(|digits| !digits.is_empty() && digits.iter().all(u8::is_ascii_digit));
    if !is_plain && !dialect.on(Switch::AnyNumberIsADelay) {
        return None;
    }
    std::str::from_utf8(value).ok()?.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0)
}

#[inline(always)]
fn closeness<S: Switches>(mut value: &[u8], agent: &[u8], dialect: S) -> Closeness {
    let same =
        |a: &[u8], b: &[u8]| if dialect.on(Switch::AgentCaseSensitive) { a == b } else { a.eq_ignore_ascii_case(b) };
    if dialect.on(Switch::OnlySlashEndsToken) {
        value = trim_end(&value[..value.find_byte(b'/').unwrap_or(value.len())], dialect);
    }
    let is_whole = dialect.on(Switch::VersionKept) || dialect.on(Switch::OnlySlashEndsToken);
    let is_named = match value {
        [b'*'] => return STAR,
        [b'*', next, ..] if !is_whole && is_space(*next, dialect) => return STAR,
        _ if is_whole => same(value, agent),
        _ if dialect.on(Switch::DigitEndsToken) => {
            let length = value.iter().take_while(|&&byte| is_token_byte(byte) && !byte.is_ascii_digit()).count();
            same(&value[..length], agent)
        }
        // The grammar has no digits, but real tokens such as MJ12bot do.
        _ => value.split_at_checked(agent.len()).is_some_and(|(token, rest)| {
            !token.is_empty() && same(token, agent) && !rest.first().is_some_and(|&next| is_token_byte(next))
        }),
    };
    if dialect.on(Switch::AgentSubstringMatches) {
        let is_inside = value.is_empty() || agent.windows(value.len()).any(|part| same(part, value));
        if is_inside {
            return NAMED;
        }
    } else if dialect.on(Switch::AgentPrefixMatches) {
        let is_prefix = !value.is_empty() && agent.get(..value.len()).is_some_and(|start| same(start, value));
        if is_named || is_prefix {
            // Such parsers prefer the longest value.
            return NAMED + value.len().min(agent.len());
        }
    }
    if is_named { NAMED } else { UNRELATED }
}

#[inline(always)]
pub(crate) fn is_token_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')
}
