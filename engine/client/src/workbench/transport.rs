//! Where in the journal the game is going, how fast, and the stretch that it loops.

use super::ToolAction;
use crate::input::InputState;
use anyhow::Result;
use exile_host::{Host, ReloadChanges};
use exile_lab::Playthrough;
use exile_script::Rules;
use exile_sim::TICKS_PER_SECOND;
use std::ops::Range;

pub const SECOND: i64 = TICKS_PER_SECOND as i64;
pub const SPEEDS: [f32; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 8.0];
/// Each save plays all of it through at once.
const MAX_LOOP_TICKS: u64 = 120 * SECOND as u64;

pub struct LoopRange {
    pub ticks: Range<u64>,
    /// How it goes under the newest scripts. `None` until it has been played through.
    pub current: Option<Playthrough>,
    /// How it went before the last change.
    pub previous: Option<Playthrough>,
}

pub struct Transport {
    pub is_paused: bool,
    pub speed: f32,
    /// Where a seek is going.
    pub seek_target: Option<u64>,
    /// Single ticks that are asked for.
    pub steps: u32,
    pub loop_range: Option<LoopRange>,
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
            seek_target: goal,
            steps: 0,
            loop_range: stretch,
            anchor,
            shows_all: false,
            has_left_controls: false,
        }
    }
}

impl Transport {
    pub fn jump(&mut self, host: &Host, ticks: i64) {
        self.seek(host, self.seek_target.unwrap_or(host.current_tick()).saturating_add_signed(ticks));
    }

    pub fn seek(&mut self, host: &Host, tick: u64) {
        self.seek_target = Some(tick.clamp(*host.seek_range().start(), *host.seek_range().end()));
        self.is_paused = true;
    }

    pub fn step(&mut self) {
        (self.is_paused, self.steps) = (true, self.steps + 1);
    }

    pub fn set_loop(&mut self, one: u64, other: u64) {
        let ticks = one.min(other)..one.max(other).min(one.min(other) + MAX_LOOP_TICKS);
        self.loop_range = (!ticks.is_empty()).then_some(LoopRange { ticks, current: None, previous: None });
    }

    /// The keys that work at any time. Returns whether one was pressed.
    pub fn handle_shortcuts(&mut self, host: &Host, keys: &InputState) -> bool {
        self.is_paused ^= keys.was_pressed("f8");
        if keys.was_pressed("f7") {
            self.jump(host, -10 * SECOND);
        }
        keys.was_pressed("f7") || keys.was_pressed("f8")
    }

    pub fn handle_playback_keys(&mut self, host: &Host, keys: &InputState, wishes: &mut Vec<ToolAction>) {
        let speed = SPEEDS.iter().position(|speed| *speed == self.speed).unwrap_or_default();
        for key in &keys.typed {
            match key.as_str() {
                "space" => self.is_paused ^= true,
                "left" => self.jump(host, -SECOND),
                "right" => self.jump(host, SECOND),
                "home" => self.seek(host, 0),
                "end" => self.seek(host, u64::MAX),
                "," => self.jump(host, -1),
                "." => self.step(),
                "down" => self.speed = SPEEDS[speed.saturating_sub(1)],
                "up" => self.speed = SPEEDS[(speed + 1).min(SPEEDS.len() - 1)],
                "enter" => wishes.push(ToolAction::TakeControl),
                _ => {}
            }
        }
    }

    /// Plays a newly marked stretch through, and then begins to loop it. Returns whether there was one.
    pub fn start_new_loop(&mut self, host: &mut Host) -> Result<bool> {
        let Some(mut stretch) = self.loop_range.take_if(|it| it.current.is_none()) else { return Ok(false) };
        stretch.current = Some(Playthrough::record(host, stretch.ticks.clone())?);
        (self.loop_range, self.seek_target, self.is_paused) = (Some(stretch), None, false);
        Ok(true)
    }

    /// In a rewound game, what lies ahead becomes the stretch if none is marked, and is played again under
    /// the new rules. While one change goes on, it is compared with what was before it began.
    pub fn reload(&mut self, host: &mut Host, rules: Rules, is_same_change: bool) -> Result<ReloadChanges> {
        if self.loop_range.is_none() && host.is_replaying() {
            self.set_loop(host.current_tick(), *host.seek_range().end());
        }
        self.start_new_loop(host)?;
        let Some(stretch) = &mut self.loop_range else { return Ok(host.reload(rules)) };
        host.seek(stretch.ticks.start)?;
        let (changes, last) = (host.reload(rules), stretch.current.take());
        stretch.previous = stretch.previous.take().filter(|_| is_same_change).or(last);
        self.start_new_loop(host)?;
        Ok(changes)
    }
}
