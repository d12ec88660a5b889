//! Players: their commands, and joining and leaving.

use super::state::Host;
use crate::journal::JournalEvent;
use anyhow::Result;
use exile_sim::{Bot, Character, Command, DataHolder, GuestHero, PlayerId, SimError};

impl Host {
    /// Queues a command for the next tick. While the game [is replaying](Self::is_replaying), it is dropped.
    pub fn queue_command(&mut self, player: PlayerId, command: Command) {
        if command.is_valid() {
            self.pending_commands.push((player, command));
        }
    }

    /// Lets a bot give a player's commands for the next tick.
    pub fn run_bot(&mut self, player: PlayerId, bot: &mut Bot) {
        if !Bot::is_due(self.current_tick()) || self.is_replaying() {
            return;
        }
        let commands = self.view(player).map(|view| bot.decide(&view)).unwrap_or_default();
        for command in commands {
            self.queue_command(player, command);
        }
    }

    pub fn add_player(&mut self, hero: GuestHero) -> Result<PlayerId, SimError> {
        self.journal_input(JournalEvent::Admit(hero.clone()));
        self.game.add_guest(&mut self.rules, &hero)
    }

    pub fn set_away(&mut self, player: PlayerId, away: bool) -> Result<(), SimError> {
        self.journal_input(JournalEvent::Away(player, away));
        self.game.set_away(&mut self.rules, player, away)
    }

    pub fn remove_player(&mut self, player: PlayerId) -> Result<(), SimError> {
        self.journal_input(JournalEvent::Dismiss(player));
        self.game.remove_player(&mut self.rules, player)
    }

    /// A player's hero with its items and their script data, for the player to take home.
    pub fn export_character(&mut self, player: PlayerId) -> Result<Character> {
        let hero = self.game.hero_of(player).ok_or(SimError::EntityGone)?;
        let holders = [&[hero], self.game.inventory(hero)?].concat().into_iter().map(DataHolder::Entity);
        self.rules.store_only(&mut self.game, holders);
        Ok(self.game.export_character(player)?)
    }
}
