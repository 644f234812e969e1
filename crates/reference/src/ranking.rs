//! Orders matching rules: the longest pattern decides, and Allow wins a tie (RFC 9309 §2.2.2).

use crate::dialect::{Switch, Switches};
use crate::normalise::Pattern;

/// A matching rule's claim to decide; the greatest wins. From the highest bit it holds the rank, the
/// position (so that the earlier rule wins among equals) and the verdict, to compare in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Claim(u64);

/// A rule takes over six bytes of a file that has under 2^31.
const POSITIONS: u64 = 1 << 29;

impl Claim {
    /// What holds where no rule matches: the URL is allowed.
    pub const NONE: Claim = Claim(1);

    /// `position` is the rule's place among those that apply to the agent.
    #[inline(always)]
    pub fn new<S: Switches>(pattern: Pattern<'_>, position: u32, dialect: S) -> Claim {
        let counts_anchor = pattern.anchored && !dialect.on(Switch::AnchorNotCounted);
        let length = pattern.text.len() as u64 + u64::from(counts_anchor);
        let wins_ties = pattern.allows && !dialect.on(Switch::FirstWinsTies);
        let rank = if dialect.on(Switch::FirstMatchWins) {
            0
        } else if dialect.on(Switch::AllowAlwaysWins) {
            u64::from(pattern.allows)
        } else {
            length * 2 + u64::from(wins_ties)
        };
        Claim((rank * POSITIONS + (POSITIONS - 1 - u64::from(position))) * 2 + u64::from(pattern.allows))
    }

    #[inline(always)]
    pub fn allows(self) -> bool {
        self.0 % 2 == 1
    }

    /// The position of the rule, unless this is [`Claim::NONE`].
    pub fn position(self) -> Option<usize> {
        (self != Claim::NONE).then_some((POSITIONS - 1 - self.0 / 2 % POSITIONS) as usize)
    }
}
