//! Finds how a parser's time grows, by doubling an input. What is asked, and whether the answers
//! are right, is left to `cost`.
//!
//! A slower build or machine multiplies every time by about the same factor, so growth is read from
//! ratios. They are taken where the time is long enough to measure, wherever that is: a fast build
//! is asked past the full size, and a slow one stops short of it.

use crate::Result;
use crate::results::{Cost, Growth};
use std::ops::RangeInclusive;
use std::time::Duration;

/// Shorter times, in seconds, say more about pipes and caches than about the parser.
const NOISE: f64 = 0.004;
/// Growth that is worse than linear is believed from this time on.
const MEASURABLE: f64 = 0.012;
/// The input is not doubled again if that would take this long.
const LONG: f64 = 0.1;
/// No size is given up before this time.
const PATIENCE: f64 = 0.5;
/// A doubling that multiplies the time by more than this is taken for exponential growth.
const STEEPEST: f64 = 32.0;
/// Where growth is worse than linear, the full size is asked if it takes this share of the timeout.
const AFFORDABLE: f64 = 0.1;
/// A debug build may take this many times as long as a release build.
const SLOWEST_BUILD: u32 = 50;

/// How one size went.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// The parser answered, in this CPU time.
    Took(Duration),
    /// It did not answer in the time that it was given.
    TimedOut,
    /// It crashed or refused, so its time says nothing.
    Failed,
}

/// Asks at growing `sizes`, each a number of doublings of the full size. `ask` is given a size and
/// how long to wait for it. The parser is too slow if the full size would outlast `timeout`.
pub(super) fn measure(
    sizes: RangeInclusive<i32>,
    timeout: Duration,
    mut ask: impl FnMut(i32, Duration) -> Result<Step>,
) -> Result<Cost> {
    let mut curve = Curve { times: Vec::new(), size: *sizes.start() };
    for size in sizes {
        let patience = curve.patience().map_or(timeout, |patience| patience.min(timeout));
        // A first use, a collection of garbage or a pause only ever adds time, so the shorter try counts.
        let step = match ask(size, patience)? {
            Step::Took(first) if curve.is_surprised_by(first) => match ask(size, patience)? {
                Step::Took(second) => Step::Took(first.min(second)),
                _ => Step::Took(first),
            },
            // The adapter itself confirms a whole timeout.
            Step::TimedOut if patience < timeout => ask(size, patience)?,
            step => step,
        };
        match step {
            Step::Took(time) => curve.times.push(time.as_secs_f64()),
            Step::TimedOut => {
                let growth =
                    if patience < timeout || curve.ratios()[1] > 8.0 { Growth::Exponential } else { curve.growth() };
                return Ok(Cost { growth, too_slow: size <= 0, stopped_short: size <= 0, is_borderline: size <= 1 });
            }
            Step::Failed => return Ok(Cost { too_slow: false, stopped_short: false, ..curve.cost(timeout) }),
        }
        curve.size = size;
        // An accusation rests on a longer time than a pass does.
        let is_plain = curve.growth() > Growth::Linear && !curve.outlasts(timeout);
        let is_measured = curve.is_steady() && curve.time(0) >= MEASURABLE.max(curve.overhead());
        if is_measured && (is_plain || curve.next_time() >= LONG) {
            break;
        }
    }
    Ok(curve.cost(timeout))
}

/// The seconds that each size took, up to `size`.
struct Curve {
    times: Vec<f64>,
    size: i32,
}

impl Curve {
    /// What a request costs whatever its size.
    fn overhead(&self) -> f64 {
        self.times.iter().copied().reduce(f64::min).unwrap_or(0.0)
    }

    /// The time of the size that is `back` before the last, without the overhead.
    fn time(&self, back: usize) -> f64 {
        let time = self.times.iter().rev().nth(back).map_or(0.0, |time| time - self.overhead());
        time.max(NOISE / 200.0)
    }

    /// By what the last two doublings multiplied the time.
    fn ratios(&self) -> [f64; 2] {
        [self.time(1) / self.time(2), self.time(0) / self.time(1)]
    }

    fn next_time(&self) -> f64 {
        self.time(0) * self.ratios()[1]
    }

    /// How long the next size gets. After a steep doubling it has only to show that this was a cliff.
    fn patience(&self) -> Option<Duration> {
        let factor = if self.ratios()[1] > STEEPEST { 6.0 } else { STEEPEST };
        let seconds = PATIENCE.max(self.time(0) * factor) + self.overhead() * 4.0;
        (!self.times.is_empty()).then(|| Duration::from_secs_f64(seconds))
    }

    fn is_surprised_by(&self, time: Duration) -> bool {
        self.times.is_empty() || time.as_secs_f64() > self.overhead() + self.next_time() * 1.1
    }

    /// Whether the last doubling is like the one before. One steep doubling may be a cliff, as where
    /// an automaton outgrows its cache, and only the next tells that from exponential growth.
    fn is_steady(&self) -> bool {
        let [earlier, later] = self.ratios();
        // Exponential growth squares the ratio.
        earlier.min(later) > earlier.max(later).powf(0.7)
    }

    /// By the gentler of the last two doublings, so that one jump is not taken for growth.
    fn gentler_ratio(&self) -> f64 {
        self.ratios().into_iter().fold(f64::INFINITY, f64::min)
    }

    fn growth(&self) -> Growth {
        let ratio = if self.is_steady() { self.ratios()[1] } else { self.gentler_ratio() };
        match ratio.log2() {
            _ if self.time(0) < NOISE.max(self.overhead()) => Growth::Linear,
            ..1.5 => Growth::Linear,
            ..2.5 => Growth::Quadratic,
            _ if ratio < STEEPEST => Growth::Polynomial,
            _ => Growth::Exponential,
        }
    }

    /// Whether the full size, not yet asked, would take longer than `limit`. Linear growth is never
    /// enough to say so.
    fn outlasts(&self, limit: Duration) -> bool {
        self.size < 0 && self.growth() > Growth::Linear && self.full_time() > limit.as_secs_f64()
    }

    /// The time of the full size, measured or projected.
    fn full_time(&self) -> f64 {
        usize::try_from(self.size).map_or(self.time(0) * self.gentler_ratio().powi(-self.size), |back| self.time(back))
    }

    fn cost(&self, timeout: Duration) -> Cost {
        Cost {
            growth: self.growth(),
            too_slow: self.outlasts(timeout),
            stopped_short: self.outlasts(timeout.mul_f64(AFFORDABLE)),
            is_borderline: self.full_time() > (timeout / SLOWEST_BUILD).as_secs_f64(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cost of a parser that takes `seconds` for a share of the full size, and the time that
    /// measuring it would take.
    fn simulate(mut seconds: impl FnMut(f64) -> f64) -> (Growth, bool, f64) {
        let mut spent = 0.0;
        let ask = |size, patience: Duration| {
            let time = seconds(2_f64.powi(size));
            spent += time.min(patience.as_secs_f64());
            Ok(if time > patience.as_secs_f64() { Step::TimedOut } else { Step::Took(Duration::from_secs_f64(time)) })
        };
        let cost = measure(-12..=10, Duration::from_secs(5), ask).unwrap();
        (cost.growth, cost.too_slow, spent)
    }

    #[test]
    fn growth_is_the_same_in_any_build_and_behind_any_overhead() {
        for (power, expected) in
            [(1, Growth::Linear), (2, Growth::Quadratic), (3, Growth::Polynomial), (4, Growth::Polynomial)]
        {
            for (factor, overhead) in [(1e-5, 0.0), (1e-3, 1e-4), (0.05, 0.7), (2.0, 0.01)] {
                let (growth, too_slow, _) = simulate(|share| overhead + factor * share.powi(power));
                assert_eq!((growth, too_slow), (expected, false), "{power} {factor}");
            }
        }
    }

    #[test]
    fn a_hang_on_the_full_size_is_found_without_sitting_it_out() {
        for factor in [1.0, 30.0] {
            let (growth, too_slow, spent) = simulate(|share| factor * 1e-9 * 2_f64.powf(share * 60.0));
            assert!(growth == Growth::Exponential && too_slow && spent < 5.0);
            let (growth, too_slow, spent) = simulate(|share| factor * 20.0 * share * share);
            assert!(growth == Growth::Quadratic && too_slow && spent < 5.0);
        }
    }

    #[test]
    fn neither_a_cliff_nor_one_pause_is_taken_for_growth() {
        let (growth, too_slow, _) = simulate(|share| share * if share > 0.01 { 2.0 } else { 0.05 });
        assert_eq!((growth, too_slow), (Growth::Linear, false));
        for pause in [0.2, 9.0] {
            let mut pauses = vec![pause];
            let (growth, too_slow, _) =
                simulate(|share| (share > 0.1).then(|| pauses.pop()).flatten().unwrap_or(share / 100.0));
            assert_eq!((growth, too_slow), (Growth::Linear, false));
        }
    }
}
