//! The hero that a guest brings, and the saving of the states of it that the server sends back.

mod migration;
mod writer;

use crate::wire::{self, ClientMessage};
use anyhow::{Context, Result};
use exile_script::Rules;
use exile_sim::{Character, GuestHero, NewHero, SaveFile};
use exile_storage::SaveSlot;
use migration::HostGame;
use std::sync::Arc;
use writer::CharacterWriter;

/// The hero with which a player wants to join.
pub enum LocalHero {
    /// A new hero that is not saved.
    Throwaway(NewHero),
    /// The hero of a save. Its progress is written to the slot.
    Saved { save: Box<SaveFile>, slot: Option<Arc<SaveSlot>> },
}

pub struct GuestSave {
    /// The hero that joins if no saved hero can.
    fallback_hero: NewHero,
    /// Only a saved hero has a writer.
    writer: Option<CharacterWriter>,
    host_game: Option<HostGame>,
    /// Whether the saved hero is playing on this connection. If not, the host cannot change its save.
    is_hero_brought: bool,
    /// The last character received on this connection, committed or not. The next one is compressed against it.
    received: Vec<u8>,
    characters_received: u8,
}

impl GuestSave {
    pub fn new(hero: LocalHero) -> Result<Self> {
        let (fallback_hero, writer) = match hero {
            LocalHero::Throwaway(fallback_hero) => (fallback_hero, None),
            LocalHero::Saved { save, slot } => (
                NewHero { name: save.summary()?.name, ..NewHero::default() },
                Some(CharacterWriter::new(*save, slot)?),
            ),
        };
        Ok(Self {
            fallback_hero,
            writer,
            host_game: None,
            is_hero_brought: false,
            received: Vec::new(),
            characters_received: 0,
        })
    }

    /// Call this whenever the host's rules change.
    pub fn set_host_rules(&mut self, rules: &Rules) {
        self.host_game = Some(HostGame::new(rules));
    }

    /// Builds the first message of a connection. The host may have been restarted with other mods since the last one.
    pub fn hello_message(&mut self, warnings: &mut Vec<String>) -> Result<ClientMessage> {
        let host_game = self.host_game.as_ref().context("the host has not named its mods")?;
        let throwaway = ClientMessage::Hello(GuestHero::Throwaway(self.fallback_hero.clone()), None);
        let Some(writer) = &mut self.writer else { return Ok(throwaway) };
        // The hero must be taken from its latest save. A failure to write that shows in `failure`.
        let _ = writer.write_now();
        if !host_game.key.owns(&writer.latest_save.summary()?) {
            warnings.push("the host plays another game, so you have a new hero that is not saved".into());
            return Ok(throwaway);
        }
        let character = host_game.migrate_character(&writer.latest_save)?;
        writer.rebase();
        self.is_hero_brought = true;
        Ok(ClientMessage::Hello(GuestHero::Brought(character), Some(writer.identity)))
    }

    /// Drops an uncommitted character, as the rest of the party does.
    pub fn reset_connection(&mut self) {
        self.is_hero_brought = false;
        self.received.clear();
        self.characters_received = 0;
    }

    pub fn receive_character(&mut self, compressed: &[u8]) -> Result<()> {
        self.received = wire::decompress_large(compressed, &self.received)?;
        self.characters_received = self.characters_received.wrapping_add(1);
        Ok(())
    }

    pub fn characters_received(&self) -> u8 {
        self.characters_received
    }

    /// Queues the last received character for writing.
    pub fn commit(&mut self) {
        if self.is_hero_brought
            && let Some(writer) = &mut self.writer
        {
            writer.unwritten = Some(Character(self.received.clone()));
        }
    }

    /// Call this on each tick.
    pub fn write_if_due(&mut self) {
        if let Some(writer) = &mut self.writer {
            writer.write_if_due();
        }
    }

    /// Blocks until the last committed character is on the disk.
    pub fn write_now(&mut self) -> Result<()> {
        self.writer.as_mut().map_or(Ok(()), CharacterWriter::write_now)
    }

    pub fn failure(&self) -> Option<&str> {
        self.writer.as_ref()?.failure.as_deref()
    }

    pub fn save(&self) -> Option<&SaveFile> {
        Some(&self.writer.as_ref()?.latest_save)
    }
}
