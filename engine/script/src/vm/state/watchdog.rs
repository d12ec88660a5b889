//! Stops runaway scripts. Steps are counted, so that the stop is the same in every run. The thread's time only
//! catches loops of few but heavy library calls.

use super::clock::{thread_time, time_limit};
use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

const STEPS_PER_CLOCK_CHECK: u64 = 16;

/// What one call from Rust may use. A step is a function call, a return or a turn of a loop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    steps: u64,
    time: Duration,
}

impl Budget {
    pub const HANDLER: Self = Self { steps: 5_000_000, time: time_limit(1500) };
    pub const LOADING: Self = Self { steps: 20_000_000, time: time_limit(1500) };
    pub const ART: Self = Self { steps: 50_000_000, time: time_limit(10_000) };
    pub const TEST: Self = Self { steps: 50_000_000, time: time_limit(120_000) };
    pub const GENERATOR: Self = Self { steps: 50_000_000, time: time_limit(20_000) };
    pub const LOOK: Self = Self { steps: 1_000_000, time: time_limit(100) };

    /// The budget for a handler that must stop where it once did, also on a slower machine.
    fn for_replay(steps: u64) -> Self {
        Self { steps: steps.min(Self::HANDLER.steps), time: 10 * Self::HANDLER.time }
    }
}

/// The step at which the clock or the memory stopped a handler. That may differ from run to run, so replays record
/// it.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Cutoff {
    slot: u32,
    steps: u64,
}

/// How much of a budget the running call has used.
#[derive(Clone, Copy, Default)]
pub struct Meter {
    limit: Budget,
    used: Budget,
    /// The thread's time at the last clock check.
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
    meter: RefCell<Meter>,
    /// The steps that had been taken when the clock or the memory first stopped a call.
    cutoff_steps: Cell<Option<u64>>,
    /// The cutoffs since the last [`Self::exchange_cutoffs`].
    cutoffs: RefCell<Vec<Cutoff>>,
    /// The cutoffs that a replay must repeat.
    due_cutoffs: RefCell<Vec<Cutoff>>,
}

impl Watchdog {
    /// Starts a fresh budget, and returns the meter to restore afterwards.
    pub fn start(&self, limit: Budget) -> Meter {
        self.meter.replace(Meter { limit, ..Meter::default() })
    }

    /// Forgets any earlier cutoff, and returns the budget for the handler in this slot.
    pub fn begin_handler(&self, slot: u32) -> Budget {
        self.cutoff_steps.set(None);
        let due = self.due_cutoffs.borrow();
        let cutoff = due.iter().find(|cutoff| cutoff.slot == slot);
        cutoff.map_or(Budget::HANDLER, |cutoff| Budget::for_replay(cutoff.steps))
    }

    /// Records where the clock or the memory stopped the handler in this slot, if either did.
    pub fn end_handler(&self, slot: u32) {
        let steps = self.cutoff_steps.take();
        if let Some(steps) = steps {
            self.cutoffs.borrow_mut().push(Cutoff { slot, steps });
        }
    }

    /// Returns the cutoffs since the last call, and from now on repeats the `due` ones.
    pub fn exchange_cutoffs(&self, due: Vec<Cutoff>) -> Vec<Cutoff> {
        self.due_cutoffs.replace(due);
        self.cutoffs.take()
    }

    /// Runs something under a budget of its own, and leaves no trace of it.
    pub fn aside<T>(&self, limit: Budget, run: impl FnOnce() -> T) -> T {
        let cutoff = self.cutoff_steps.get();
        let outer = self.start(limit);
        let result = run();
        self.restore(outer);
        self.cutoff_steps.set(cutoff);
        result
    }

    pub fn meter(&self) -> Meter {
        *self.meter.borrow()
    }

    pub fn restore(&self, meter: Meter) {
        self.meter.replace(Meter { last_clock_check: None, ..meter });
    }

    pub fn charge_unless_first(&self, time: Duration) {
        let mut meter = self.meter.borrow_mut();
        if meter.has_used_free_call {
            meter.used.time += time;
        }
        meter.has_used_free_call = true;
    }

    pub fn is_exhausted(&self) -> bool {
        self.meter().fraction_used() > 1.0
    }

    /// Whether the budget ran out, but was mostly used before that reading was taken.
    pub fn was_mostly_used_before(&self, reading: &Meter) -> bool {
        self.is_exhausted() && reading.fraction_used() > 0.5
    }

    pub fn record_cutoff(&self, steps_back: u64) {
        self.cutoff_steps.update(|earlier| earlier.or(Some(self.meter().used.steps - steps_back)));
    }

    /// Counts one step. Once this fails it keeps failing, so `pcall` cannot swallow the stop.
    pub fn step(&self) -> Result<(), String> {
        let mut meter = self.meter.borrow_mut();
        meter.used.steps += 1;
        if meter.used.steps.is_multiple_of(STEPS_PER_CLOCK_CHECK) {
            let now = thread_time();
            let last = meter.last_clock_check.replace(now);
            meter.used.time += now - last.unwrap_or(now);
        }
        if meter.used.steps > meter.limit.steps {
            Err(format!("stopped after {} steps; is there an endless loop?", meter.limit.steps))
        } else if meter.used.time > meter.limit.time {
            let limit = meter.limit.time;
            drop(meter);
            self.record_cutoff(1);
            Err(format!("stopped after running for {limit:?}; is there an endless loop?"))
        } else {
            Ok(())
        }
    }
}
