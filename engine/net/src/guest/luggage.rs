//! The hero that a guest brings, and what the host sends back of it.

use super::{destination::HostGame, journey::CharacterWriter};
use crate::wire::{self, ClientMessage};
use anyhow::{Context, Result};
use exile_script::Rules;
use exile_sim::{Character, GuestHero, NewHero, SaveFile};
use exile_storage::SaveSlot;
use std::sync::Arc;

pub enum LocalHero {
    Throwaway(NewHero),
    /// The hero of that save. What becomes of it is written to the slot.
    Saved {
        save: Box<SaveFile>,
        slot: Option<Arc<SaveSlot>>,
    },
}

pub struct GuestSave {
    /// Who comes if no saved hero does.
    newcomer: NewHero,
    writer: Option<CharacterWriter>,
    host_game: Option<HostGame>,
    /// Whether the saved hero is the one that plays on this connection. If not, the host has no say in its save.
    is_hero_brought: bool,
    /// The last character on this connection, against which the next is packed. It may not count yet.
    received: Vec<u8>,
    characters_received: u8,
}

impl GuestSave {
    pub fn new(traveller: LocalHero) -> Result<Self> {
        let (newcomer, journey) = match traveller {
            LocalHero::Throwaway(newcomer) => (newcomer, None),
            LocalHero::Saved { save, slot } => (
                NewHero { name: save.summary()?.name, style: None },
                Some(CharacterWriter::new(*save, slot)?),
            ),
        };
        Ok(Self {
            newcomer,
            writer: journey,
            host_game: None,
            is_hero_brought: false,
            received: Vec::new(),
            characters_received: 0,
        })
    }

    /// Takes note of the host's rules, each time that they change.
    pub fn set_host_rules(&mut self, rules: &Rules) {
        self.host_game = Some(HostGame::new(rules));
    }

    /// What opens each connection. The host may have been restarted with other mods since the last one.
    pub fn hello_message(&mut self, warnings: &mut Vec<String>) -> Result<ClientMessage> {
        let destination = self.host_game.as_ref().context("the host has not named its mods")?;
        let throwaway = ClientMessage::Hello(GuestHero::Throwaway(self.newcomer.clone()), None);
        let Some(journey) = &mut self.writer else { return Ok(throwaway) };
        // The hero must be taken from its latest save. A failure to write that shows in `failure`.
        let _ = journey.write_now();
        if !destination.key.owns(&journey.latest_save.summary()?) {
            warnings.push("the host plays another game, so you have a new hero that is not saved".into());
            return Ok(throwaway);
        }
        let character = destination.migrate_character(&journey.latest_save)?;
        journey.rebase();
        self.is_hero_brought = true;
        Ok(ClientMessage::Hello(GuestHero::Brought(character), Some(journey.identity)))
    }

    /// A character that did not come to count is dropped, as it is by the rest of the party.
    pub fn reset_connection(&mut self) {
        self.is_hero_brought = false;
        self.received.clear();
        self.characters_received = 0;
    }

    pub fn receive_character(&mut self, packed: &[u8]) -> Result<()> {
        self.received = wire::decompress_large(packed, &self.received)?;
        self.characters_received = self.characters_received.wrapping_add(1);
        Ok(())
    }

    pub fn characters_received(&self) -> u8 {
        self.characters_received
    }

    /// Makes the last character count.
    pub fn commit(&mut self) {
        if let Some(journey) = self.writer.as_mut().filter(|_| self.is_hero_brought) {
            journey.unwritten = Some(Character(self.received.clone()));
        }
    }

    /// To be called on each tick.
    pub fn write_if_due(&mut self) {
        if let Some(journey) = &mut self.writer {
            journey.write_if_due();
        }
    }

    /// Returns once all that counts is on the disk.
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
