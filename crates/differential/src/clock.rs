//! When a run ends. It takes no input after its deadline, but leaves a difference unexamined only once
//! it is red anyway.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long past the deadline a red run goes on shrinking what it has in hand.
pub(crate) const GRACE: Duration = Duration::from_millis(300);

const LONGEST_EXPLAINING: Duration = Duration::from_secs(20);

/// A run's deadline, and whether it is red. Clones share that.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    deadline: Option<Instant>,
    length: Option<Duration>,
    is_red: Arc<AtomicBool>,
}

impl Clock {
    /// A run of this length from now, or with no end.
    pub fn start(length: Option<Duration>) -> Clock {
        Clock { deadline: length.map(|length| Instant::now() + length), length, ..Clock::default() }
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub(crate) fn is_late(&self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }

    pub(crate) fn turn_red(&self) {
        self.is_red.store(true, Ordering::Relaxed);
    }

    /// Whether a fault has been proved new.
    pub fn is_red(&self) -> bool {
        self.is_red.load(Ordering::Relaxed)
    }

    /// How long the work in hand may take, if it may be dropped at all.
    pub(crate) fn time_to_stop(&self) -> Option<Duration> {
        let end = self.deadline.filter(|_| self.is_red())? + GRACE;
        Some(end.saturating_duration_since(Instant::now()))
    }

    /// How long the faults of one parser may take to explain.
    pub(crate) fn time_to_explain(&self) -> Duration {
        self.length.map_or(LONGEST_EXPLAINING, |length| (length / 10).clamp(GRACE, LONGEST_EXPLAINING))
    }

    /// A clock for work that decides nothing. It gets a moment more than the run did.
    pub(crate) fn for_extras(&self) -> Clock {
        Clock { deadline: self.deadline.map(|deadline| deadline + GRACE), is_red: Arc::new(true.into()), ..*self }
    }
}
