//! A guest's commands by tick, kept until the server has applied them: to be sent again, and to be predicted.

use crate::wire::{self, InputMessage, MAX_INPUT_BYTES};
use exile_sim::Command;
use std::collections::VecDeque;

const LARGEST_COMMAND: usize = MAX_INPUT_BYTES / 2;
/// So much fits in one packet.
const PACKET_BUDGET_BYTES: usize = 1000;
/// Beyond this the connection is as good as lost.
const MAX_COMMANDS: usize = 900;

#[derive(Default)]
pub struct CommandHistory {
    /// The last tick that has been played.
    pub current_tick: u32,
    /// Each with its tick and its size.
    commands: VecDeque<(u32, Command, usize)>,
}

impl CommandHistory {
    pub fn push(&mut self, command: Command) -> Result<(), String> {
        let (tick, bytes) = (self.current_tick + 1, wire::encode(&command).len() + 5);
        if bytes > LARGEST_COMMAND {
            return Err(format!("in co-op, a request can be at most {LARGEST_COMMAND} bytes"));
        }
        // A fast screen gives the same held order several times in a tick.
        self.commands.pop_back_if(|(at, last, _)| {
            *at == tick
                && match (last, &command) {
                    (Command::Skill { slot, .. }, Command::Skill { slot: next, .. }) => slot == next,
                    pair => matches!(pair, (Command::Steer(_), Command::Steer(_))),
                }
        });
        if command.is_valid() && self.commands.len() < MAX_COMMANDS {
            // One tick goes in one message, so what would not fit waits for the next.
            let last = self.commands.back().map_or(tick, |last| last.0.max(tick));
            let taken: usize = self.commands.iter().rev().take_while(|it| it.0 == last).map(|it| it.2).sum();
            self.commands.push_back((last + u32::from(taken + bytes > LARGEST_COMMAND), command, bytes));
        }
        Ok(())
    }

    pub fn commands_at(&self, tick: u32) -> impl Iterator<Item = &Command> {
        self.commands.iter().filter(move |it| it.0 == tick).map(|it| &it.1)
    }

    pub fn acknowledge(&mut self, applied: u32) {
        self.commands.retain(|it| it.0 > applied);
    }

    /// What to send after a tick: on every second one, and at once for a new command.
    pub fn input_message(&self, seen: Option<u32>, characters: u8) -> Option<InputMessage> {
        let is_news = |command: &Command| !matches!(command, Command::Skill { .. } | Command::Steer(_));
        if !self.current_tick.is_multiple_of(2) && !self.commands_at(self.current_tick).any(is_news) {
            return None;
        }
        let (mut bytes, first) = (0, self.commands.front().map(|it| it.0));
        let too_late = self.commands.iter().find(|(tick, _, size)| {
            bytes += size;
            bytes > PACKET_BUDGET_BYTES && Some(*tick) != first
        });
        let through = too_late.map_or(self.current_tick, |it| self.current_tick.min(it.0 - 1));
        let commands = self.commands.iter().take_while(|it| it.0 <= through).map(|it| (it.0, it.1.clone()));
        Some(InputMessage {
            acked_snapshot: seen,
            last_tick: through,
            commands: commands.collect(),
            characters_received: characters,
        })
    }
}
