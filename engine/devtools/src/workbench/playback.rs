//! Runs the game at the timeline's pace: paused, stepped, slowed, sought or looped.

use super::state::Workbench;
use anyhow::Result;
use exile_client::{
    Client, Display, PLAYER,
    modes::{self, Context},
};
use exile_os::time::Instant;
use exile_sim::{Bot, Command};
use glam::Vec2;

/// A far seek is spread over frames.
const MAX_SEEK_TICKS_PER_FRAME: u64 = 600;

impl Workbench {
    /// Runs the ticks that are due.
    pub fn advance(
        &mut self,
        Client { mode, context }: &mut Client,
        display: &mut Display,
        seconds: f32,
    ) -> Result<()> {
        let start = Instant::now();
        self.sync_with_game(context);
        if let Some(target) = self.transport.seek_target.take() {
            context.host.seek_within(target, MAX_SEEK_TICKS_PER_FRAME)?;
            self.transport.seek_target = (context.host.current_tick() < target).then_some(target);
            self.after_jump(context, display);
        }
        let has_started_loop = self.transport.start_new_loop(&mut context.host)?;
        if has_started_loop {
            self.after_jump(context, display);
        }
        for _ in 0..self.due_ticks(context, display, seconds) {
            if let Some(range) = &self.transport.loop_range
                && context.host.current_tick() >= range.ticks.end
            {
                context.host.seek(range.ticks.start)?;
                self.after_jump(context, display);
            }
            let was_replaying = context.host.is_replaying();
            if !was_replaying && self.transport.are_controls_stale {
                reset_controls(context, display);
            }
            self.transport.are_controls_stale = was_replaying;
            modes::tick(mode, context);
            // Nobody expects to have the hero back in the middle of a fight.
            if was_replaying && !context.host.is_replaying() && self.transport.loop_range.is_none() {
                self.transport.is_paused = true;
                break;
            }
        }
        self.frame_graph.push(seconds, start.elapsed().as_secs_f32());
        Ok(())
    }

    fn due_ticks(&mut self, context: &mut Context, display: &Display, seconds: f32) -> u32 {
        let transport = &mut self.transport;
        // The pause menu stops the player's game, and not a replay.
        let is_stopped = transport.is_paused
            || transport.seek_target.is_some()
            || display.is_paused() && !context.host.is_replaying();
        let speed = if is_stopped { 0.0 } else { transport.speed };
        let single_steps = std::mem::take(&mut transport.steps);
        context.clock.advance(seconds * speed.min(1.0)) * speed.max(1.0) as u32 + single_steps
    }

    fn after_jump(&mut self, context: &mut Context, display: &mut Display) {
        self.transport.are_controls_stale = true;
        context.clear_feedback();
        display.reset_fog();
    }
}

/// Stops the hero where the replay left it walking, and lets the player's keys or the bot start afresh.
fn reset_controls(context: &mut Context, display: &mut Display) {
    context.host.queue_command(PLAYER, Command::Steer(Vec2::ZERO));
    if let Some(bot) = &mut context.bot {
        *bot = Bot::default();
    }
    display.reset_controls();
}
