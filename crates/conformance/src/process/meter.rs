//! Decides when a request has had enough, in a way that does not depend on the machine's load.
//!
//! Two clocks run. One is CPU time. The other is sleep: wall time in which the parser did not want
//! a CPU. Waiting for a CPU or a disk, or being stopped, is on neither.

use super::family::Usage;
use super::system::TICK;
use std::time::{Duration, Instant};

/// What a parser may use on one request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// More CPU time than this is a hang. So is sleeping this long, on two tries.
    pub timeout: Duration,
    /// More resident bytes than this is a crash.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { timeout: Duration::from_secs(5), memory: 2 << 30 }
    }
}

/// The limit that was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Excess {
    Cpu,
    Sleep,
    Memory,
}

pub(super) struct Meter {
    limits: Limits,
    read_at: Instant,
    /// The first reading comes after one tick, so that a quick request costs none. What the parser
    /// used until then is a gift.
    last_cpu: Option<Duration>,
    worked: Duration,
    slept: Duration,
}

impl Meter {
    pub fn start(limits: Limits) -> Meter {
        Meter { limits, read_at: Instant::now(), last_cpu: None, worked: Duration::ZERO, slept: Duration::ZERO }
    }

    /// Starts both clocks anew, with this timeout.
    pub fn renew(&mut self, timeout: Duration) {
        (self.limits.timeout, self.worked, self.slept) = (timeout, Duration::ZERO, Duration::ZERO);
    }

    /// Takes a reading if one is due.
    pub fn check(&mut self, read: impl FnOnce() -> Usage) -> Result<(), Excess> {
        let elapsed = self.read_at.elapsed();
        if elapsed < TICK {
            return Ok(());
        }
        self.read_at = Instant::now();
        self.record(elapsed, read())
    }

    fn record(&mut self, elapsed: Duration, usage: Usage) -> Result<(), Excess> {
        let worked = usage.cpu.saturating_sub(self.last_cpu.replace(usage.cpu).unwrap_or(usage.cpu));
        self.worked += worked;
        if !usage.is_awake {
            // A longer gap means that we were stopped or starved, and saw nothing.
            self.slept += elapsed.min(2 * TICK).saturating_sub(worked);
        }
        if usage.resident > self.limits.memory {
            Err(Excess::Memory)
        } else if self.worked >= self.limits.timeout {
            Err(Excess::Cpu)
        } else if self.slept >= self.limits.timeout {
            Err(Excess::Sleep)
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(readings: u32, gap: Duration, work: Duration, is_awake: bool) -> Result<(), Excess> {
        let mut meter = Meter::start(Limits { timeout: 100 * TICK, memory: 1 });
        (0..readings).try_for_each(|done| meter.record(gap, Usage { cpu: work * done, resident: 0, is_awake }))
    }

    #[test]
    fn a_starved_parser_is_charged_only_for_its_work() {
        assert_eq!(after(1000, TICK, TICK / 10, true), Ok(()));
        assert_eq!(after(1001, TICK, TICK / 10, true), Err(Excess::Cpu));
    }

    #[test]
    fn a_parser_that_wakes_now_and_then_still_sleeps() {
        assert_eq!(after(110, TICK, TICK / 100, false), Err(Excess::Sleep));
    }

    #[test]
    fn a_gap_in_our_own_watch_is_not_sleep() {
        assert_eq!(after(3, 1000 * TICK, Duration::ZERO, false), Ok(()));
    }
}
