//! The playback controls: where in the journal the game is going, how fast, and the range that it loops.

use super::action::ToolAction;
use anyhow::Result;
use exile_client::InputState;
use exile_host::{Host, ReloadChanges};
use exile_lab::Playthrough;
use exile_script::Rules;
use exile_sim::{TICK, TICKS_PER_SECOND};
use std::ops::Range;

pub const SECOND: i64 = TICKS_PER_SECOND as i64;
pub const SPEEDS: [f32; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 8.0];
/// Each edit plays the whole loop through at once, so it must stay short.
const MAX_LOOP_TICKS: u64 = 120 * SECOND as u64;

pub fn seconds_of(ticks: u64) -> f32 {
    ticks as f32 * TICK
}

pub struct LoopRange {
    pub ticks: Range<u64>,
    /// How the loop goes under the newest scripts. `None` until it has been played through.
    pub current: Option<Playthrough>,
    /// How the loop went before the last change, or when it was pinned.
    pub previous: Option<Playthrough>,
    pub is_pinned: bool,
}

pub struct Transport {
    pub is_paused: bool,
    pub speed: f32,
    /// The tick that a seek is going to.
    pub seek_target: Option<u64>,
    /// Single ticks that are asked for.
    pub steps: u32,
    pub loop_range: Option<LoopRange>,
    /// The tick at which the designer began to drag out a loop.
    pub anchor: Option<u64>,
    /// Whether the timeline spans the whole game, and not its last minute.
    pub shows_all: bool,
    /// Whether a replay has moved the hero since the player last did.
    pub are_controls_stale: bool,
}

impl Default for Transport {
    fn default() -> Self {
        Self {
            is_paused: false,
            speed: 1.0,
            seek_target: None,
            steps: 0,
            loop_range: None,
            anchor: None,
            shows_all: false,
            are_controls_stale: false,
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
        self.is_paused = true;
        self.steps += 1;
    }

    pub fn set_loop(&mut self, one: u64, other: u64) {
        let ticks = one.min(other)..one.max(other).min(one.min(other) + MAX_LOOP_TICKS);
        self.loop_range = (!ticks.is_empty()).then_some(LoopRange {
            ticks,
            current: None,
            previous: None,
            is_pinned: false,
        });
    }

    /// Makes the loop as it goes now what all later changes are compared with, or ends that.
    pub fn pin_baseline(&mut self, is_pinned: bool) {
        let Some(range) = self.loop_range.as_mut().filter(|range| range.is_pinned != is_pinned) else {
            return;
        };
        range.is_pinned = is_pinned;
        if is_pinned {
            range.previous.clone_from(&range.current);
        }
    }

    /// Handles the keys that work at any time. Returns whether one was pressed.
    pub fn handle_shortcuts(&mut self, host: &Host, input: &InputState) -> bool {
        self.is_paused ^= input.was_pressed("f8");
        if input.was_pressed("f7") {
            self.jump(host, -10 * SECOND);
        }
        input.was_pressed("f7") || input.was_pressed("f8")
    }

    pub fn handle_playback_keys(&mut self, host: &Host, input: &InputState, actions: &mut Vec<ToolAction>) {
        let speed = SPEEDS.iter().position(|speed| *speed == self.speed).unwrap_or_default();
        for key in &input.typed {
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
                "enter" => actions.push(ToolAction::TakeControl),
                _ => {}
            }
        }
    }

    /// Plays a newly marked range through, and then begins to loop it. Returns whether there was one.
    pub fn start_new_loop(&mut self, host: &mut Host) -> Result<bool> {
        let Some(mut range) = self.loop_range.take_if(|range| range.current.is_none()) else {
            return Ok(false);
        };
        range.current = Some(Playthrough::record(host, range.ticks.clone())?);
        self.loop_range = Some(range);
        self.seek_target = None;
        self.is_paused = false;
        Ok(true)
    }

    /// In a rewound game, what lies ahead becomes the loop if none is marked, and is played again under
    /// the new rules. While one change goes on, it is compared with what was before it began.
    pub fn reload(&mut self, host: &mut Host, rules: Rules, is_same_change: bool) -> Result<ReloadChanges> {
        if self.loop_range.is_none() && host.is_replaying() {
            self.set_loop(host.current_tick(), *host.seek_range().end());
        }
        self.start_new_loop(host)?;
        let Some(range) = &mut self.loop_range else { return Ok(host.reload(rules)) };
        host.seek(range.ticks.start)?;
        let changes = host.reload(rules);
        let last = range.current.take();
        if !(is_same_change || range.is_pinned) || range.previous.is_none() {
            range.previous = last;
        }
        self.start_new_loop(host)?;
        Ok(changes)
    }
}
