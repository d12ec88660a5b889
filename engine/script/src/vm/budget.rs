//! Stops scripts that run away. Steps are counted, so that stop is the same in every run; the thread's
//! own time is only for loops of few but heavy library calls.

use super::thread_time;
use std::{cell::Cell, time::Duration};

const STEPS_BETWEEN_LOOKS: u64 = 16;

/// What one call from Rust may use. A step is a function call, a return or a turn of a loop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    steps: u64,
    time: Duration,
}

impl Allowance {
    pub const HANDLER: Self = Self { steps: 5_000_000, time: Duration::from_millis(1500) };
    pub const LOADING: Self = Self { steps: 20_000_000, time: Duration::from_millis(1500) };
    pub const ART: Self = Self { steps: 50_000_000, time: Duration::from_secs(10) };
    pub const TEST: Self = Self { steps: 50_000_000, time: Duration::from_secs(120) };
    pub const GENERATOR: Self = Self { steps: 50_000_000, time: Duration::from_secs(20) };

    /// For a handler that is to stop where it once did, also on a slower machine.
    pub fn repeating(steps: u64) -> Self {
        Self { steps: steps.min(Self::HANDLER.steps), time: 10 * Self::HANDLER.time }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Meter {
    allowed: Allowance,
    used: Allowance,
    /// The thread's time at the last look.
    looked: Option<Duration>,
    has_asked: bool,
}

impl Meter {
    fn share_used(&self) -> f64 {
        (self.used.steps as f64 / self.allowed.steps as f64)
            .max(self.used.time.div_duration_f64(self.allowed.time))
    }
}

#[derive(Default)]
pub struct Budget {
    meter: Cell<Meter>,
    /// The steps that had been taken when the clock or the memory first stopped a call.
    pub cut_short: Cell<Option<u64>>,
}

impl Budget {
    /// Starts a fresh allowance, and returns the meter to put back afterwards.
    pub fn open(&self, allowed: Allowance) -> Meter {
        self.meter.replace(Meter { allowed, ..Meter::default() })
    }

    pub fn reading(&self) -> Meter {
        self.meter.get()
    }

    pub fn restore(&self, meter: Meter) {
        self.meter.set(Meter { looked: None, ..meter });
    }

    pub fn charge_unless_first(&self, time: Duration) {
        let mut meter = self.meter.get();
        if std::mem::replace(&mut meter.has_asked, true) {
            meter.used.time += time;
        }
        self.meter.set(meter);
    }

    pub fn is_spent(&self) -> bool {
        self.meter.get().share_used() > 1.0
    }

    /// Whether the allowance ran out, but mostly before that reading was taken.
    pub fn was_spent_before(&self, reading: &Meter) -> bool {
        self.is_spent() && reading.share_used() > 0.5
    }

    pub fn note_cut(&self, steps_back: u64) {
        self.cut_short.update(|earlier| earlier.or(Some(self.meter.get().used.steps - steps_back)));
    }

    /// Once it fails it keeps failing, so `pcall` cannot swallow the stop.
    pub fn step(&self) -> Result<(), String> {
        let mut meter = self.meter.get();
        meter.used.steps += 1;
        if meter.used.steps.is_multiple_of(STEPS_BETWEEN_LOOKS) {
            let now = thread_time();
            meter.used.time += now - meter.looked.unwrap_or(now);
            meter.looked = Some(now);
        }
        self.meter.set(meter);
        if meter.used.steps > meter.allowed.steps {
            Err(format!("stopped after {} steps; is there an endless loop?", meter.allowed.steps))
        } else if meter.used.time > meter.allowed.time {
            self.note_cut(1);
            Err(format!("stopped after running for {:?}; is there an endless loop?", meter.allowed.time))
        } else {
            Ok(())
        }
    }
}
