//! Turns the time between frames into whole ticks.

use exile_os::time::Instant;
use exile_sim::TICK;

/// After a longer stall the game slows down instead of racing to catch up.
const MAX_CATCH_UP_TICKS: f32 = 12.0;

/// A fixed timestep.
#[derive(Default)]
pub struct TickClock {
    /// The time that has passed and is not simulated yet, in ticks.
    accumulator: f32,
}

impl TickClock {
    /// Adds elapsed time, and returns how many ticks are due.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.accumulator = (self.accumulator + seconds / TICK).min(MAX_CATCH_UP_TICKS);
        let due = self.accumulator.floor();
        self.accumulator -= due;
        due as u32
    }

    /// How far time has moved from the last tick to the next, from 0 to 1.
    pub fn tick_fraction(&self) -> f32 {
        self.accumulator
    }
}

/// Measures the time between frames on a clock that never steps back.
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// The seconds since the last lap.
    pub fn lap(&mut self) -> f32 {
        let last_lap = self.0;
        self.0 = Instant::now();
        (self.0 - last_lap).as_secs_f32()
    }
}
