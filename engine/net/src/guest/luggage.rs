//! The hero that a guest brings, and what the host sends back of it.

use super::{destination::Destination, journey::Journey};
use crate::wire::{self, Plea};
use anyhow::{Context, Result};
use exile_host::Slot;
use exile_script::Rules;
use exile_sim::{Arrival, Character, Newcomer, SaveFile};
use std::sync::Arc;

pub enum Traveller {
    Throwaway(Newcomer),
    /// The hero of that save. What becomes of it is written to the slot.
    Saved {
        save: Box<SaveFile>,
        slot: Option<Arc<Slot>>,
    },
}

pub struct Luggage {
    /// Who comes if no saved hero does.
    newcomer: Newcomer,
    journey: Option<Journey>,
    destination: Option<Destination>,
    /// Whether the saved hero is the one that plays on this connection. If not, the host has no say in its save.
    is_hero_brought: bool,
    /// The last character on this connection, against which the next is packed. It may not count yet.
    received: Vec<u8>,
    characters_received: u8,
}

impl Luggage {
    pub fn new(traveller: Traveller) -> Result<Self> {
        let (newcomer, journey) = match traveller {
            Traveller::Throwaway(newcomer) => (newcomer, None),
            Traveller::Saved { save, slot } => {
                (Newcomer { name: save.about()?.name, style: None }, Some(Journey::new(*save, slot)?))
            }
        };
        Ok(Self {
            newcomer,
            journey,
            destination: None,
            is_hero_brought: false,
            received: Vec::new(),
            characters_received: 0,
        })
    }

    /// Takes note of the host's rules, each time that they change.
    pub fn meet(&mut self, rules: &Rules) {
        self.destination = Some(Destination::of(rules));
    }

    /// What opens each connection. The host may have been restarted with other mods since the last one.
    pub fn hello(&mut self, warnings: &mut Vec<String>) -> Result<Plea> {
        let destination = self.destination.as_ref().context("the host has not named its mods")?;
        let throwaway = Plea::Hello(Arrival::Throwaway(self.newcomer.clone()), None);
        let Some(journey) = &mut self.journey else { return Ok(throwaway) };
        // The hero must be taken from its latest save. A failure to write that shows in `failure`.
        let _ = journey.write_now();
        if !destination.game.owns(&journey.latest.about()?) {
            warnings.push("the host plays another game, so you have a new hero that is not saved".into());
            return Ok(throwaway);
        }
        let character = destination.fit(&journey.latest)?;
        journey.set_out_again();
        self.is_hero_brought = true;
        Ok(Plea::Hello(Arrival::Brought(character), Some(journey.passport)))
    }

    /// A character that did not come to count is dropped, as it is by the rest of the party.
    pub fn forget_connection(&mut self) {
        self.is_hero_brought = false;
        self.received.clear();
        self.characters_received = 0;
    }

    pub fn receive(&mut self, packed: &[u8]) -> Result<()> {
        self.received = wire::unpack_large(packed, &self.received)?;
        self.characters_received = self.characters_received.wrapping_add(1);
        Ok(())
    }

    pub fn characters_received(&self) -> u8 {
        self.characters_received
    }

    /// Makes the last character count.
    pub fn commit(&mut self) {
        if let Some(journey) = self.journey.as_mut().filter(|_| self.is_hero_brought) {
            journey.unwritten = Some(Character(self.received.clone()));
        }
    }

    /// To be called on each tick.
    pub fn write_if_due(&mut self) {
        if let Some(journey) = &mut self.journey {
            journey.write_if_due();
        }
    }

    /// Returns once all that counts is on the disk.
    pub fn write_now(&mut self) -> Result<()> {
        self.journey.as_mut().map_or(Ok(()), Journey::write_now)
    }

    pub fn failure(&self) -> Option<&str> {
        self.journey.as_ref()?.failure.as_deref()
    }

    pub fn save(&self) -> Option<&SaveFile> {
        Some(&self.journey.as_ref()?.latest)
    }
}
