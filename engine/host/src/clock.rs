//! Turns the time between frames into whole ticks.

use exile_sim::TICK;
use std::time::Instant;

/// After a longer stall the game slows down instead of racing to catch up.
const MOST_TICKS: f32 = 12.0;

#[derive(Default)]
pub struct Clock {
    /// In ticks.
    owed: f32,
}

impl Clock {
    /// How many ticks are due after that many seconds more.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.owed = (self.owed + seconds / TICK).min(MOST_TICKS);
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn between_ticks(&self) -> f32 {
        self.owed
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
