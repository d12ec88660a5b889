//! Where in the journal the game is going, how fast, and the stretch that it loops.

use super::Wish;
use crate::input::Keys;
use anyhow::Result;
use exile_host::{Changes, Host, Take};
use exile_script::Rules;
use exile_sim::TICKS_PER_SECOND;
use std::ops::Range;

pub const SECOND: i64 = TICKS_PER_SECOND as i64;
pub const SPEEDS: [f32; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 8.0];
/// Each save plays all of it through at once.
const LONGEST_STRETCH: u64 = 120 * SECOND as u64;

pub struct Stretch {
    pub ticks: Range<u64>,
    /// How it goes under the newest scripts. `None` until it has been played through.
    pub take: Option<Take>,
    /// How it went before the last change.
    pub previous: Option<Take>,
}

pub struct Transport {
    pub is_paused: bool,
    pub speed: f32,
    /// Where a seek is going.
    pub goal: Option<u64>,
    /// Single ticks that are asked for.
    pub steps: u32,
    pub stretch: Option<Stretch>,
    /// Where the marking of a stretch began.
    pub anchor: Option<u64>,
    pub shows_all: bool,
    /// Whether the past has moved the hero since the player last did.
    pub has_left_controls: bool,
}

impl Default for Transport {
    fn default() -> Self {
        let (goal, stretch, anchor) = Default::default();
        Self {
            is_paused: false,
            speed: 1.0,
            goal,
            steps: 0,
            stretch,
            anchor,
            shows_all: false,
            has_left_controls: false,
        }
    }
}

impl Transport {
    pub fn jump(&mut self, host: &Host, ticks: i64) {
        self.go_to(host, self.goal.unwrap_or(host.now()).saturating_add_signed(ticks));
    }

    pub fn go_to(&mut self, host: &Host, tick: u64) {
        self.goal = Some(tick.clamp(*host.span().start(), *host.span().end()));
        self.is_paused = true;
    }

    pub fn step(&mut self) {
        (self.is_paused, self.steps) = (true, self.steps + 1);
    }

    pub fn mark(&mut self, one: u64, other: u64) {
        let ticks = one.min(other)..one.max(other).min(one.min(other) + LONGEST_STRETCH);
        self.stretch = (!ticks.is_empty()).then_some(Stretch { ticks, take: None, previous: None });
    }

    /// The keys that work at any time. Returns whether one was pressed.
    pub fn listen(&mut self, host: &Host, keys: &Keys) -> bool {
        self.is_paused ^= keys.was_pressed("f8");
        if keys.was_pressed("f7") {
            self.jump(host, -10 * SECOND);
        }
        keys.was_pressed("f7") || keys.was_pressed("f8")
    }

    pub fn listen_while_watching(&mut self, host: &Host, keys: &Keys, wishes: &mut Vec<Wish>) {
        let speed = SPEEDS.iter().position(|speed| *speed == self.speed).unwrap_or_default();
        for key in &keys.typed {
            match key.as_str() {
                "space" => self.is_paused ^= true,
                "left" => self.jump(host, -SECOND),
                "right" => self.jump(host, SECOND),
                "home" => self.go_to(host, 0),
                "end" => self.go_to(host, u64::MAX),
                "," => self.jump(host, -1),
                "." => self.step(),
                "down" => self.speed = SPEEDS[speed.saturating_sub(1)],
                "up" => self.speed = SPEEDS[(speed + 1).min(SPEEDS.len() - 1)],
                "enter" => wishes.push(Wish::TakeControl),
                _ => {}
            }
        }
    }

    /// Plays a newly marked stretch through, and then begins to loop it. Returns whether there was one.
    pub fn complete_take(&mut self, host: &mut Host) -> Result<bool> {
        let Some(mut stretch) = self.stretch.take_if(|it| it.take.is_none()) else { return Ok(false) };
        stretch.take = Some(host.take(stretch.ticks.clone())?);
        (self.stretch, self.goal, self.is_paused) = (Some(stretch), None, false);
        Ok(true)
    }

    /// In a rewound game, what lies ahead becomes the stretch if none is marked, and is played again under
    /// the new rules. While one change goes on, it is compared with what was before it began.
    pub fn reload(&mut self, host: &mut Host, rules: Rules, is_same_change: bool) -> Result<Changes> {
        if self.stretch.is_none() && host.is_repeating() {
            self.mark(host.now(), *host.span().end());
        }
        self.complete_take(host)?;
        let Some(stretch) = &mut self.stretch else { return Ok(host.reload(rules)) };
        host.seek(stretch.ticks.start)?;
        let (changes, last) = (host.reload(rules), stretch.take.take());
        stretch.previous = stretch.previous.take().filter(|_| is_same_change).or(last);
        self.complete_take(host)?;
        Ok(changes)
    }
}
