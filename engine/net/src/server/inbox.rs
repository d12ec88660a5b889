//! One guest's commands, handed to the game at the pace at which they were given. A command is only a wish:
//! the game itself moves the hero once a tick, and checks range, cost, cooldown and sight.

use crate::{seconds_to_ticks, wire::InputMessage};
use exile_sim::Command;
use std::collections::VecDeque;

const MAX_QUEUED_COMMANDS: usize = 1024;
const MAX_COMMANDS_PER_TICK: usize = 64;
/// Commands that run rules or search a path take one of these. They come back at 20 a second.
const MAX_CREDIT: u32 = 64;
const TICKS_PER_CREDIT: u32 = 3;
/// A delay that no late packet has needed for this long is made up for.
const CATCH_UP_WINDOW_TICKS: u32 = seconds_to_ticks(2);
const MAX_BACKLOG_TICKS: u32 = seconds_to_ticks(1) / 2;
/// After this long without a word, its hero stops and it is sent no snapshots.
const SILENCE_TICKS: u32 = seconds_to_ticks(1);
const TIMEOUT_TICKS: u32 = seconds_to_ticks(10);

#[derive(Default)]
pub struct InputBuffer {
    /// The newest snapshot that the guest has.
    pub acked_snapshot: Option<u32>,
    /// How many characters the guest has, wrapping.
    pub acked_characters: u8,
    /// The last of its ticks that has been handed on, and the last that has arrived.
    pub applied_tick: u32,
    received_tick: u32,
    queue: VecDeque<(u32, Command)>,
    /// Since the watch began.
    min_backlog: u32,
    ticks: u32,
    silent_ticks: u32,
    credit_used: u32,
    /// Whether commands were dropped since this was last taken.
    pub has_dropped: bool,
}

impl InputBuffer {
    /// Returns false if too much is waiting.
    pub fn push(
        &mut self,
        InputMessage { acked_snapshot: seen, last_tick: through, commands, characters_received: characters }: InputMessage,
    ) -> bool {
        if through >= self.received_tick {
            self.acked_characters = characters;
        }
        (self.acked_snapshot, self.silent_ticks) = (self.acked_snapshot.max(seen), 0);
        self.queue
            .extend(commands.into_iter().filter(|(tick, _)| *tick > self.received_tick && *tick <= through));
        self.received_tick = self.received_tick.max(through);
        self.queue.len() <= MAX_QUEUED_COMMANDS
    }

    pub fn is_responsive(&self) -> bool {
        self.silent_ticks <= SILENCE_TICKS
    }

    pub fn has_timed_out(&self) -> bool {
        self.silent_ticks > TIMEOUT_TICKS
    }

    /// If the guest's next tick has not arrived, the game goes on without it, and all later ones wait that much longer.
    pub fn next_tick(&mut self) -> Vec<Command> {
        (self.ticks, self.silent_ticks) = (self.ticks.wrapping_add(1), self.silent_ticks + 1);
        self.credit_used =
            self.credit_used.saturating_sub(self.ticks.is_multiple_of(TICKS_PER_CREDIT).into());
        let backlog = self.received_tick - self.applied_tick;
        self.min_backlog = self.min_backlog.min(backlog);
        self.applied_tick += match self.ticks.is_multiple_of(CATCH_UP_WINDOW_TICKS) {
            _ if backlog > MAX_BACKLOG_TICKS => backlog,
            true => std::mem::replace(&mut self.min_backlog, u32::MAX).max(1).min(backlog),
            false => backlog.min(1),
        };
        let mut due =
            Vec::from_iter((self.silent_ticks == SILENCE_TICKS).then_some(Command::Steer(glam::Vec2::ZERO)));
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
        // Later orders replace earlier ones, so it is the earliest that can go.
        due.drain(..due.len().saturating_sub(MAX_COMMANDS_PER_TICK));
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Vec2;

    fn inputs(through: u32, ticks: impl IntoIterator<Item = u32>) -> InputMessage {
        let commands = ticks.into_iter().map(|tick| (tick, Command::Choose(Some(tick as usize)))).collect();
        InputMessage { acked_snapshot: None, last_tick: through, commands, characters_received: 0 }
    }

    #[test]
    fn repeated_and_late_packets_give_each_command_once_and_at_its_pace() {
        let mut inbox = InputBuffer::default();
        assert!(
            [inputs(3, [1, 3]), inputs(2, [1]), inputs(4, [1, 3, 4])].into_iter().all(|it| inbox.push(it))
        );
        let counts = [(); 6].map(|()| inbox.next_tick().len());
        assert_eq!((counts, inbox.applied_tick), ([1, 0, 1, 1, 0, 0], 4));
    }

    #[test]
    fn a_delay_that_is_no_longer_needed_is_made_up_for() {
        let mut inbox = InputBuffer::default();
        for tick in 20..20 + 2 * CATCH_UP_WINDOW_TICKS {
            inbox.push(inputs(tick, []));
            inbox.next_tick();
        }
        assert_eq!(inbox.received_tick, inbox.applied_tick);
    }

    #[test]
    fn costly_commands_are_rationed_and_a_silent_guest_stops_walking() {
        let (mut inbox, mut passed) = (InputBuffer::default(), 0);
        for tick in 1..=seconds_to_ticks(10) {
            inbox.push(inputs(tick, [tick; 50]));
            passed += inbox.next_tick().len();
        }
        assert_eq!((passed, inbox.has_dropped), (64 + 200, true));
        assert_eq!(
            (0..seconds_to_ticks(2)).flat_map(|_| inbox.next_tick()).collect::<Vec<_>>(),
            [Command::Steer(Vec2::ZERO)]
        );
    }
}
