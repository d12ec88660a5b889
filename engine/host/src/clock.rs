//! Turns the time between frames into whole ticks.

use exile_sim::TICK;
use std::time::Instant;

/// After a longer stall the game slows down instead of racing to catch up.
const MAX_CATCH_UP_TICKS: f32 = 12.0;

#[derive(Default)]
pub struct TickClock {
    /// In ticks.
    accumulator: f32,
}

impl TickClock {
    /// How many ticks are due after that many seconds more.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.accumulator = (self.accumulator + seconds / TICK).min(MAX_CATCH_UP_TICKS);
        let due = self.accumulator.floor();
        self.accumulator -= due;
        due as u32
    }

    /// How far it is from the last tick to the next, from 0 to 1.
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
        let before = std::mem::replace(&mut self.0, Instant::now());
        (self.0 - before).as_secs_f32()
    }
}
