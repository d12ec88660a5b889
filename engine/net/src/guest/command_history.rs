//! A guest's commands by tick. They are kept until the server has applied them, for resending and for prediction.

use crate::wire::{self, InputMessage, MAX_INPUT_BYTES};
use exile_sim::Command;
use std::collections::VecDeque;

const MAX_COMMAND_BYTES: usize = MAX_INPUT_BYTES / 2;
/// An input message stays within this size where it can, so that it fits in one packet.
const PACKET_BUDGET_BYTES: usize = 1000;
/// Further commands are dropped. With this many unacknowledged, the connection is as good as lost.
const MAX_COMMANDS: usize = 900;

struct PendingCommand {
    tick: u32,
    command: Command,
    /// The most bytes that the command and its tick take in a message.
    size: usize,
}

#[derive(Default)]
pub struct CommandHistory {
    /// The last tick that has been played.
    pub current_tick: u32,
    commands: VecDeque<PendingCommand>,
}

/// Whether a window sends this command on every frame while an input is held.
fn is_held(command: &Command) -> bool {
    matches!(command, Command::Skill { .. } | Command::Steer(_))
}

/// Whether `next` makes `previous` needless within one tick.
fn supersedes(next: &Command, previous: &Command) -> bool {
    match (next, previous) {
        (Command::Skill { slot, .. }, Command::Skill { slot: previous_slot, .. }) => slot == previous_slot,
        (Command::Steer(_), Command::Steer(_)) => true,
        _ => false,
    }
}

impl CommandHistory {
    /// Queues a command for the next tick. The error is a message for the player.
    pub fn push(&mut self, command: Command) -> Result<(), String> {
        let next_tick = self.current_tick + 1;
        let size = wire::encode(&command).len() + 5;
        if size > MAX_COMMAND_BYTES {
            return Err(format!("in co-op, a request can be at most {MAX_COMMAND_BYTES} bytes"));
        }
        // A fast screen gives the same held order several times in a tick.
        self.commands.pop_back_if(|last| last.tick == next_tick && supersedes(&command, &last.command));
        if !command.is_valid() || self.commands.len() >= MAX_COMMANDS {
            return Ok(());
        }
        // A tick's commands go in one message, so a command that would not fit waits for the next tick.
        let mut tick = self.commands.back().map_or(next_tick, |last| last.tick.max(next_tick));
        let same_tick = self.commands.iter().rev().take_while(|pending| pending.tick == tick);
        let used_bytes: usize = same_tick.map(|pending| pending.size).sum();
        if used_bytes + size > MAX_COMMAND_BYTES {
            tick += 1;
        }
        self.commands.push_back(PendingCommand { tick, command, size });
        Ok(())
    }

    pub fn commands_at(&self, tick: u32) -> impl Iterator<Item = &Command> {
        self.commands.iter().filter(move |pending| pending.tick == tick).map(|pending| &pending.command)
    }

    /// Forgets the commands that the server has applied.
    pub fn acknowledge(&mut self, applied_tick: u32) {
        self.commands.retain(|pending| pending.tick > applied_tick);
    }

    /// The message to send after a tick. One goes out on every second tick, and at once for a command that is not held.
    pub fn input_message(
        &self,
        acked_snapshot: Option<u32>,
        characters_received: u8,
    ) -> Option<InputMessage> {
        if !self.current_tick.is_multiple_of(2) && self.commands_at(self.current_tick).all(is_held) {
            return None;
        }
        let last_tick = self.last_tick_in_budget();
        let included = self.commands.iter().take_while(|pending| pending.tick <= last_tick);
        let commands = included.map(|pending| (pending.tick, pending.command.clone())).collect();
        Some(InputMessage { acked_snapshot, last_tick, commands, characters_received })
    }

    /// The last played tick whose commands fit in a packet. The oldest tick counts as fitting, whatever its size.
    fn last_tick_in_budget(&self) -> u32 {
        let mut bytes = 0;
        for pending in &self.commands {
            bytes += pending.size;
            if bytes > PACKET_BUDGET_BYTES && pending.tick != self.commands[0].tick {
                return self.current_tick.min(pending.tick - 1);
            }
        }
        self.current_tick
    }
}
