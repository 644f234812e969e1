//! Orders matching rules: the longest pattern decides, and Allow wins a tie (RFC 9309 §2.2.2).

use crate::dialect::{Switch, Switches};
use crate::normalise::Pattern;

/// A matching rule's claim to decide; the greatest wins. The earlier rule wins among equals.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Claim {
    rank: u64,
    position: std::cmp::Reverse<u32>,
    pub allows: bool,
}

impl Claim {
    /// `position` is the rule's place among those that apply to the agent.
    #[inline(always)]
    pub fn new<S: Switches>(pattern: Pattern<'_>, position: u32, dialect: S) -> Claim {
        let counts_anchor = pattern.anchored && !dialect.on(Switch::AnchorNotCounted);
        let length = pattern.text.len() as u64 + u64::from(counts_anchor);
        let wins_ties = pattern.allows != dialect.on(Switch::DisallowWinsTies) && !dialect.on(Switch::FirstWinsTies);
        let rank = if dialect.on(Switch::FirstMatchWins) {
            0
        } else if dialect.on(Switch::AllowAlwaysWins) {
            u64::from(pattern.allows)
        } else {
            length * 2 + u64::from(wins_ties)
        };
        Claim { rank, position: std::cmp::Reverse(position), allows: pattern.allows }
    }

    pub fn position(self) -> usize {
        self.position.0 as usize
    }
}
