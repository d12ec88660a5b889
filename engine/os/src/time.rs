//! Clocks.

use crate::current::platform;
use std::{
    ops::{Add, Sub},
    time::{Duration, SystemTime},
};

/// A reading of a clock that never steps back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Self {
        Self(platform().monotonic_time())
    }

    pub fn duration_since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }

    pub fn elapsed(self) -> Duration {
        Self::now().duration_since(self)
    }
}

impl Sub for Instant {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        self.duration_since(earlier)
    }
}

impl Add<Duration> for Instant {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0 + duration)
    }
}

/// Stops at the clock's start.
impl Sub<Duration> for Instant {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(duration))
    }
}

/// The processor time of this thread. Waiting for a core, or being suspended, does not count. It is a system call.
pub fn thread_cpu_time() -> Duration {
    platform().thread_cpu_time()
}

pub fn sleep(duration: Duration) {
    platform().sleep(duration);
}

/// The date and time, which the user may set back.
pub fn system_time() -> SystemTime {
    platform().system_time()
}
