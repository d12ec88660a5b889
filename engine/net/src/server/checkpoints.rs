//! Saves the whole party at one tick, so that a killed host leaves no item in two saves or in none.
//!
//! A checkpoint has two steps. First each guest is sent its hero, and the host's save is written under a temporary
//! name. Once all heroes have arrived, one rename and one small message to each guest commit them.

use super::{character_sender::CharacterSender, client::RemoteClient, state::Server};
use crate::{protocol::seconds_to_ticks, wire::ReliableUpdate};
use exile_host::{Autosave, Host};
use exile_sim::{Game, Item, PlayerId};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};

const INTERVAL_TICKS: u64 = seconds_to_ticks(5) as u64;
/// This limit keeps a stream of pickups from writing the world on every tick.
const MIN_INTERVAL_TICKS: u64 = seconds_to_ticks(1) as u64 / 4;
/// After this wait, a guest that has not acknowledged its hero no longer delays the commit.
const ACK_TIMEOUT_TICKS: u64 = seconds_to_ticks(2) as u64;

/// A hash that changes when a hero joins, leaves, dies, revives or travels, or gains or loses any item.
fn party_fingerprint(game: &Game) -> u64 {
    let mut hasher = FxHasher::default();
    for hero in game.heroes() {
        (hero, game.zone_of(hero).ok(), game.is_alive(hero)).hash(&mut hasher);
        for item in game.inventory(hero).unwrap_or_default() {
            (item, game.get::<Item>(*item).map(|stack| stack.count).ok()).hash(&mut hasher);
        }
    }
    hasher.finish()
}

// The autosave's results are ignored here, because `Server::save_failure` reports them.
impl Server {
    /// Makes a checkpoint due now.
    pub(super) fn request_checkpoint(&mut self) {
        self.checkpoints.last = None;
    }

    pub(super) fn update_checkpoints(&mut self, host: &mut Host) {
        let age = self.checkpoints.last.map_or(u64::MAX, |(tick, _)| self.ticks - tick);
        if self.autosave.as_ref().is_some_and(Autosave::is_busy) {
            return;
        }
        if self.checkpoints.is_uncommitted {
            if age > ACK_TIMEOUT_TICKS || self.are_characters_acked() {
                self.commit_checkpoint(false);
            }
        } else if self.clients_with_saves().is_empty() {
            if let Some(autosave) = &mut self.autosave {
                let _ = autosave.update(host);
            }
        } else if age >= INTERVAL_TICKS || age >= MIN_INTERVAL_TICKS && self.has_party_changed(host) {
            self.begin_checkpoint(host);
        }
    }

    /// Runs both steps at once, for when the game cannot wait for acknowledgements.
    pub(super) fn checkpoint_now(&mut self, host: &mut Host) {
        if !self.clients_with_saves().is_empty() {
            self.begin_checkpoint(host);
            self.commit_checkpoint(false);
        }
    }

    /// Saves a leaving guest. The others are saved too only if an item may have changed hands since the last commit.
    pub(super) fn checkpoint_for_leaver(&mut self, host: &mut Host, id: u64) {
        if self.checkpoints.is_uncommitted || self.has_party_changed(host) {
            self.checkpoint_now(host);
        } else {
            self.send_character_update(id, |sender, player| sender.stage(host, player));
        }
        self.send_commit(id);
    }

    /// Commits one guest's hero. A leaving guest keeps its progress this way even if the host's disk is failing.
    pub(super) fn send_commit(&mut self, id: u64) {
        self.send_character_update(id, |sender, _| sender.commit());
    }

    fn has_party_changed(&self, host: &Host) -> bool {
        self.checkpoints.last.is_none_or(|(_, fingerprint)| fingerprint != party_fingerprint(host.game()))
    }

    /// The ids of the clients whose heroes are saved.
    fn clients_with_saves(&self) -> Vec<u64> {
        let has_save = |client: &RemoteClient| {
            client.playing().is_some_and(|playing| playing.character_sender.is_some())
        };
        self.clients.iter().filter(|(_, client)| has_save(client)).map(|(id, _)| *id).collect()
    }

    /// Silent guests are not waited for. They get both steps when they answer again.
    fn are_characters_acked(&self) -> bool {
        let playing = self.clients.values().filter_map(RemoteClient::playing);
        playing.filter(|playing| playing.input.is_responsive()).all(|playing| {
            playing
                .character_sender
                .as_ref()
                .is_none_or(|sender| sender.is_acked(playing.input.acked_characters))
        })
    }

    pub(super) fn begin_checkpoint(&mut self, host: &mut Host) {
        self.checkpoints.last = Some((self.ticks, party_fingerprint(host.game())));
        self.checkpoints.is_uncommitted = true;
        for id in self.clients_with_saves() {
            self.send_character_update(id, |sender, player| sender.stage(host, player));
        }
        if let Some(autosave) = &mut self.autosave {
            let _ = autosave.stage(host);
        }
    }

    /// While the host's own save fails, the guests' heroes are committed only if this `is_last` checkpoint.
    pub(super) fn commit_checkpoint(&mut self, is_last: bool) {
        self.checkpoints.is_uncommitted = false;
        // Keep the time from here to the flush short: a host killed within it splits the party's saves.
        if let Some(autosave) = &mut self.autosave {
            let _ = autosave.commit();
        }
        let is_blocked = self.save_failure().is_some() && !is_last;
        let must_notify = is_blocked && !self.checkpoints.is_blocked;
        self.checkpoints.is_blocked = is_blocked;
        for id in self.clients_with_saves() {
            if !is_blocked {
                self.send_commit(id);
            } else if must_notify {
                let notice =
                    "The host's disk is failing. Until it works, your progress is saved only when you leave";
                self.send_character_update(id, |_, _| Some(ReliableUpdate::Notice(notice.into())));
            }
        }
        self.flush();
    }

    fn send_character_update(
        &mut self,
        id: u64,
        make_update: impl FnOnce(&mut CharacterSender, PlayerId) -> Option<ReliableUpdate>,
    ) {
        let Some(playing) = self.clients.get_mut(&id).and_then(RemoteClient::playing_mut) else { return };
        let Some(sender) = &mut playing.character_sender else { return };
        if let Some(update) = make_update(sender, playing.player) {
            self.send_update(id, update);
        }
    }
}
