//! Finds an agent's Request-rate. Few callers want it, so it takes a second pass over the file, and
//! parsing does not look for it.

use crate::dialect::Dialect;
use crate::groups::read_groups;
use crate::records::{Key, other_value, records};
use crate::selection::offset_in;

/// At most `requests` requests in `seconds` seconds. Neither is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestRate {
    /// How many requests.
    pub requests: u32,
    /// In how many seconds.
    pub seconds: u32,
}

/// The first valid rate in the groups that apply, which begin at `agent_line`.
///
/// Keeping the agent would cost every parse a copy, so it is read back from that line. A dialect that
/// matches parts of a token gives back only that part.
pub(crate) fn find(text: &[u8], agent_line: usize, agent_length: usize, dialect: Dialect) -> Option<RequestRate> {
    let named = records(&text[agent_line..], dialect).next().filter(|line| line.key == Key::UserAgent);
    let value = named.map(|line| line.value).filter(|value| !value.starts_with(b"*")).unwrap_or_default();
    let mut rate = None;
    read_groups(text, value.get(..agent_length).unwrap_or(value), dialect, |selection, line| {
        let Some(value) = other_value(line.value, b"request-rate", dialect) else { return };
        if rate.is_none() && offset_in(text, line.whole) >= agent_line && selection.keeps_group(dialect) {
            rate = parse(value);
        }
    });
    rate
}

fn parse(value: &[u8]) -> Option<RequestRate> {
    let (requests, period) = std::str::from_utf8(value).ok()?.split_once('/')?;
    let units = [('s', 1), ('m', 60), ('h', 3600), ('d', 86_400)];
    let (count, unit) =
        units.iter().find_map(|&(letter, unit)| Some((period.strip_suffix(letter)?, unit))).unwrap_or((period, 1));
    Some(RequestRate { requests: positive(requests)?, seconds: positive(count)?.checked_mul(unit)? })
}

fn positive(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|&number| number > 0 && !digits.starts_with('+'))
}
