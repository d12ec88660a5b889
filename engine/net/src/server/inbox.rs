//! One guest's commands, handed to the game at the pace at which they were given. A command is only a wish:
//! the game itself moves the hero once a tick, and checks range, cost, cooldown and sight.

use crate::{seconds, wire::Inputs};
use exile_sim::Command;
use std::collections::VecDeque;

const MOST_WAITING: usize = 1024;
const MOST_A_TICK: usize = 64;
/// Commands that run rules or search a path take one of these. They come back at 20 a second.
const MOST_CREDIT: u32 = 64;
const TICKS_A_CREDIT: u32 = 3;
/// A delay that no late packet has needed for this long is made up for.
const WATCH: u32 = seconds(2);
const LONGEST_BACKLOG: u32 = seconds(1) / 2;
/// After this long without a word, its hero stops and it is sent no snapshots.
const QUIET: u32 = seconds(1);
const STALLED: u32 = seconds(10);

#[derive(Default)]
pub struct Inbox {
    /// The newest snapshot that the guest has.
    pub seen: Option<u32>,
    /// How many characters the guest has, wrapping.
    pub characters: u8,
    /// The last of its ticks that has been handed on, and the last that has arrived.
    pub applied: u32,
    known: u32,
    waiting: VecDeque<(u32, Command)>,
    /// Since the watch began.
    least_backlog: u32,
    ticks: u32,
    silent_for: u32,
    credit_used: u32,
    /// Whether commands were dropped since this was last taken.
    pub has_dropped: bool,
}

impl Inbox {
    /// Returns false if too much is waiting.
    pub fn accept(&mut self, Inputs { seen, through, commands, characters }: Inputs) -> bool {
        if through >= self.known {
            self.characters = characters;
        }
        (self.seen, self.silent_for) = (self.seen.max(seen), 0);
        self.waiting.extend(commands.into_iter().filter(|(tick, _)| *tick > self.known && *tick <= through));
        self.known = self.known.max(through);
        self.waiting.len() <= MOST_WAITING
    }

    pub fn is_lively(&self) -> bool {
        self.silent_for <= QUIET
    }

    pub fn has_stalled(&self) -> bool {
        self.silent_for > STALLED
    }

    /// If the guest's next tick has not arrived, the game goes on without it, and all later ones wait that much longer.
    pub fn next_tick(&mut self) -> Vec<Command> {
        (self.ticks, self.silent_for) = (self.ticks.wrapping_add(1), self.silent_for + 1);
        self.credit_used = self.credit_used.saturating_sub(self.ticks.is_multiple_of(TICKS_A_CREDIT).into());
        let backlog = self.known - self.applied;
        self.least_backlog = self.least_backlog.min(backlog);
        self.applied += match self.ticks.is_multiple_of(WATCH) {
            _ if backlog > LONGEST_BACKLOG => backlog,
            true => std::mem::replace(&mut self.least_backlog, u32::MAX).max(1).min(backlog),
            false => backlog.min(1),
        };
        let mut due = Vec::from_iter((self.silent_for == QUIET).then_some(Command::Steer(glam::Vec2::ZERO)));
        while let Some((_, command)) = self.waiting.pop_front_if(|(tick, _)| *tick <= self.applied) {
            let cost =
                u32::from(!matches!(command, Command::Steer(_) | Command::Dodge(_) | Command::Skill { .. }));
            if self.credit_used + cost > MOST_CREDIT {
                self.has_dropped = true;
            } else {
                self.credit_used += cost;
                due.push(command);
            }
        }
        // Later orders replace earlier ones, so it is the earliest that can go.
        due.drain(..due.len().saturating_sub(MOST_A_TICK));
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Vec2;

    fn inputs(through: u32, ticks: impl IntoIterator<Item = u32>) -> Inputs {
        let commands = ticks.into_iter().map(|tick| (tick, Command::Choose(Some(tick as usize)))).collect();
        Inputs { seen: None, through, commands, characters: 0 }
    }

    #[test]
    fn repeated_and_late_packets_give_each_command_once_and_at_its_pace() {
        let mut inbox = Inbox::default();
        assert!(
            [inputs(3, [1, 3]), inputs(2, [1]), inputs(4, [1, 3, 4])].into_iter().all(|it| inbox.accept(it))
        );
        let counts = [(); 6].map(|()| inbox.next_tick().len());
        assert_eq!((counts, inbox.applied), ([1, 0, 1, 1, 0, 0], 4));
    }

    #[test]
    fn a_delay_that_is_no_longer_needed_is_made_up_for() {
        let mut inbox = Inbox::default();
        for tick in 20..20 + 2 * WATCH {
            inbox.accept(inputs(tick, []));
            inbox.next_tick();
        }
        assert_eq!(inbox.known, inbox.applied);
    }

    #[test]
    fn costly_commands_are_rationed_and_a_silent_guest_stops_walking() {
        let (mut inbox, mut passed) = (Inbox::default(), 0);
        for tick in 1..=seconds(10) {
            inbox.accept(inputs(tick, [tick; 50]));
            passed += inbox.next_tick().len();
        }
        assert_eq!((passed, inbox.has_dropped), (64 + 200, true));
        assert_eq!(
            (0..seconds(2)).flat_map(|_| inbox.next_tick()).collect::<Vec<_>>(),
            [Command::Steer(Vec2::ZERO)]
        );
    }
}
