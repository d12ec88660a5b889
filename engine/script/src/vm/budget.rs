//! Stops scripts that run away. Steps are counted, so that stop is the same in every run; the thread's
//! own time is only for loops of few but heavy library calls.

use super::thread_time;
use std::{cell::Cell, time::Duration};

const STEPS_PER_CLOCK_CHECK: u64 = 16;

/// What one call from Rust may use. A step is a function call, a return or a turn of a loop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    steps: u64,
    time: Duration,
}

impl Budget {
    pub const HANDLER: Self = Self { steps: 5_000_000, time: Duration::from_millis(1500) };
    pub const LOADING: Self = Self { steps: 20_000_000, time: Duration::from_millis(1500) };
    pub const ART: Self = Self { steps: 50_000_000, time: Duration::from_secs(10) };
    pub const TEST: Self = Self { steps: 50_000_000, time: Duration::from_secs(120) };
    pub const GENERATOR: Self = Self { steps: 50_000_000, time: Duration::from_secs(20) };

    /// For a handler that is to stop where it once did, also on a slower machine.
    pub fn for_replay(steps: u64) -> Self {
        Self { steps: steps.min(Self::HANDLER.steps), time: 10 * Self::HANDLER.time }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Meter {
    limit: Budget,
    used: Budget,
    /// The thread's time at the last look.
    last_clock_check: Option<Duration>,
    has_used_free_call: bool,
}

impl Meter {
    fn fraction_used(&self) -> f64 {
        (self.used.steps as f64 / self.limit.steps as f64)
            .max(self.used.time.div_duration_f64(self.limit.time))
    }
}

#[derive(Default)]
pub struct Watchdog {
    meter: Cell<Meter>,
    /// The steps that had been taken when the clock or the memory first stopped a call.
    pub cutoff_steps: Cell<Option<u64>>,
}

impl Watchdog {
    /// Starts a fresh allowance, and returns the meter to put back afterwards.
    pub fn start(&self, allowed: Budget) -> Meter {
        self.meter.replace(Meter { limit: allowed, ..Meter::default() })
    }

    pub fn meter(&self) -> Meter {
        self.meter.get()
    }

    pub fn restore(&self, meter: Meter) {
        self.meter.set(Meter { last_clock_check: None, ..meter });
    }

    pub fn charge_unless_first(&self, time: Duration) {
        let mut meter = self.meter.get();
        if std::mem::replace(&mut meter.has_used_free_call, true) {
            meter.used.time += time;
        }
        self.meter.set(meter);
    }

    pub fn is_exhausted(&self) -> bool {
        self.meter.get().fraction_used() > 1.0
    }

    /// Whether the allowance ran out, but mostly before that reading was taken.
    pub fn was_mostly_used_before(&self, reading: &Meter) -> bool {
        self.is_exhausted() && reading.fraction_used() > 0.5
    }

    pub fn record_cutoff(&self, steps_back: u64) {
        self.cutoff_steps.update(|earlier| earlier.or(Some(self.meter.get().used.steps - steps_back)));
    }

    /// Once it fails it keeps failing, so `pcall` cannot swallow the stop.
    pub fn step(&self) -> Result<(), String> {
        let mut meter = self.meter.get();
        meter.used.steps += 1;
        if meter.used.steps.is_multiple_of(STEPS_PER_CLOCK_CHECK) {
            let now = thread_time();
            meter.used.time += now - meter.last_clock_check.unwrap_or(now);
            meter.last_clock_check = Some(now);
        }
        self.meter.set(meter);
        if meter.used.steps > meter.limit.steps {
            Err(format!("stopped after {} steps; is there an endless loop?", meter.limit.steps))
        } else if meter.used.time > meter.limit.time {
            self.record_cutoff(1);
            Err(format!("stopped after running for {:?}; is there an endless loop?", meter.limit.time))
        } else {
            Ok(())
        }
    }
}
