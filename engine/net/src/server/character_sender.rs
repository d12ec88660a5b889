//! Sends one guest its hero at each checkpoint.

use crate::wire::{self, ReliableUpdate};
use anyhow::Result;
use exile_host::Host;
use exile_sim::PlayerId;

#[derive(Default)]
pub struct CharacterSender {
    /// The last character sent. The next one is compressed against it.
    last_sent: Vec<u8>,
    /// The number of characters sent, wrapping.
    sent_count: u8,
    is_uncommitted: bool,
    has_reported_failure: bool,
}

impl CharacterSender {
    /// Returns the update for a checkpoint's first step, or `None` if the hero has not changed.
    pub fn stage(&mut self, host: &mut Host, player: PlayerId) -> Option<ReliableUpdate> {
        match self.compress_if_changed(host, player) {
            Ok(None) => None,
            Ok(Some(compressed)) => {
                self.sent_count = self.sent_count.wrapping_add(1);
                self.is_uncommitted = true;
                Some(ReliableUpdate::Character(compressed))
            }
            Err(_) if self.has_reported_failure => None,
            Err(error) => {
                self.has_reported_failure = true;
                Some(ReliableUpdate::Notice(format!("Your progress cannot be kept: {error:#}")))
            }
        }
    }

    /// Returns the update for a checkpoint's second step, or `None` if nothing is staged.
    pub fn commit(&mut self) -> Option<ReliableUpdate> {
        let was_uncommitted = std::mem::take(&mut self.is_uncommitted);
        was_uncommitted.then_some(ReliableUpdate::Commit)
    }

    pub fn is_acked(&self, acked_characters: u8) -> bool {
        self.sent_count == acked_characters
    }

    fn compress_if_changed(&mut self, host: &mut Host, player: PlayerId) -> Result<Option<Vec<u8>>> {
        let character = host.export_character(player)?.0;
        if character == self.last_sent {
            return Ok(None);
        }
        let compressed = wire::compress_large(&character, &self.last_sent)?;
        self.last_sent = character;
        Ok(Some(compressed))
    }
}
