//! A jitter buffer that hands one guest's commands to the game at the pace at which they were given. Commands are
//! not trusted: the game itself moves the hero once a tick, and checks range, cost, cooldown and sight.

use crate::{protocol::seconds_to_ticks, wire::InputMessage};
use exile_sim::Command;
use std::collections::VecDeque;

const MAX_QUEUED_COMMANDS: usize = 1024;
const MAX_COMMANDS_PER_TICK: usize = 64;
/// A command that runs rules or searches a path costs one credit. Credits come back at 20 a second.
const MAX_CREDIT: u32 = 64;
const TICKS_PER_CREDIT: u32 = 3;
/// Buffered delay that no late packet has needed for this long is removed.
const CATCH_UP_WINDOW_TICKS: u32 = seconds_to_ticks(2);
const MAX_BACKLOG_TICKS: u32 = seconds_to_ticks(1) / 2;
/// After this long without input, the guest's hero stops and the guest is sent no snapshots.
const SILENCE_TICKS: u32 = seconds_to_ticks(1);
const TIMEOUT_TICKS: u32 = seconds_to_ticks(10);

#[derive(Default)]
pub struct InputBuffer {
    /// The newest snapshot that the guest has.
    pub acked_snapshot: Option<u32>,
    /// How many characters the guest has, wrapping.
    pub acked_characters: u8,
    /// The last of the guest's ticks that has been handed to the game.
    pub applied_tick: u32,
    /// The last of the guest's ticks that has arrived.
    received_tick: u32,
    queue: VecDeque<(u32, Command)>,
    /// The smallest backlog in the current catch-up window.
    min_backlog: u32,
    ticks: u32,
    silent_ticks: u32,
    credit_used: u32,
    /// Whether commands were dropped since the guest was last told so.
    pub has_dropped: bool,
}

impl InputBuffer {
    pub fn push(&mut self, message: InputMessage) {
        let InputMessage { acked_snapshot, last_tick, commands, characters_received } = message;
        if last_tick >= self.received_tick {
            self.acked_characters = characters_received;
        }
        self.acked_snapshot = self.acked_snapshot.max(acked_snapshot);
        self.silent_ticks = 0;
        let is_new = |tick: u32| tick > self.received_tick && tick <= last_tick;
        self.queue.extend(commands.into_iter().filter(|(tick, _)| is_new(*tick)));
        self.received_tick = self.received_tick.max(last_tick);
    }

    pub fn is_overflowing(&self) -> bool {
        self.queue.len() > MAX_QUEUED_COMMANDS
    }

    pub fn is_responsive(&self) -> bool {
        self.silent_ticks <= SILENCE_TICKS
    }

    pub fn has_timed_out(&self) -> bool {
        self.silent_ticks > TIMEOUT_TICKS
    }

    /// Returns the commands for the game's next tick. If the guest's next tick has not arrived, the game goes on
    /// without it, and all later commands wait that much longer.
    pub fn next_tick(&mut self) -> Vec<Command> {
        self.ticks = self.ticks.wrapping_add(1);
        self.silent_ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_CREDIT) {
            self.credit_used = self.credit_used.saturating_sub(1);
        }
        self.advance_applied_tick();
        let mut due = Vec::new();
        if self.silent_ticks == SILENCE_TICKS {
            due.push(Command::Steer(glam::Vec2::ZERO));
        }
        while let Some((_, command)) = self.queue.pop_front_if(|(tick, _)| *tick <= self.applied_tick) {
            let cost =
                u32::from(!matches!(command, Command::Steer(_) | Command::Dodge(_) | Command::Skill { .. }));
            if self.credit_used + cost > MAX_CREDIT {
                self.has_dropped = true;
            } else {
                self.credit_used += cost;
                due.push(command);
            }
        }
        // Later orders replace earlier ones, so the earliest are dropped.
        due.drain(..due.len().saturating_sub(MAX_COMMANDS_PER_TICK));
        due
    }

    fn advance_applied_tick(&mut self) {
        let backlog = self.received_tick - self.applied_tick;
        self.min_backlog = self.min_backlog.min(backlog);
        if backlog > MAX_BACKLOG_TICKS {
            self.applied_tick += backlog;
        } else if self.ticks.is_multiple_of(CATCH_UP_WINDOW_TICKS) {
            self.applied_tick += self.min_backlog.max(1).min(backlog);
            self.min_backlog = u32::MAX;
        } else {
            self.applied_tick += backlog.min(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Vec2;

    fn inputs(last_tick: u32, ticks: impl IntoIterator<Item = u32>) -> InputMessage {
        let commands = ticks.into_iter().map(|tick| (tick, Command::Choose(Some(tick as usize)))).collect();
        InputMessage { acked_snapshot: None, last_tick, commands, characters_received: 0 }
    }

    #[test]
    fn repeated_and_late_packets_give_each_command_once_and_at_its_pace() {
        let mut buffer = InputBuffer::default();
        for message in [inputs(3, [1, 3]), inputs(2, [1]), inputs(4, [1, 3, 4])] {
            buffer.push(message);
            assert!(!buffer.is_overflowing());
        }
        let counts = [(); 6].map(|()| buffer.next_tick().len());
        assert_eq!((counts, buffer.applied_tick), ([1, 0, 1, 1, 0, 0], 4));
    }

    #[test]
    fn a_delay_that_is_no_longer_needed_is_made_up_for() {
        let mut buffer = InputBuffer::default();
        for tick in 20..20 + 2 * CATCH_UP_WINDOW_TICKS {
            buffer.push(inputs(tick, []));
            buffer.next_tick();
        }
        assert_eq!(buffer.received_tick, buffer.applied_tick);
    }

    #[test]
    fn costly_commands_are_rationed_and_a_silent_guest_stops_walking() {
        let mut buffer = InputBuffer::default();
        let mut passed = 0;
        for tick in 1..=seconds_to_ticks(10) {
            buffer.push(inputs(tick, [tick; 50]));
            passed += buffer.next_tick().len();
        }
        assert_eq!((passed, buffer.has_dropped), (64 + 200, true));
        assert_eq!(
            (0..seconds_to_ticks(2)).flat_map(|_| buffer.next_tick()).collect::<Vec<_>>(),
            [Command::Steer(Vec2::ZERO)]
        );
    }
}
