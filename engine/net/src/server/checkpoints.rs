//! Saving a party at one tick, so that a host who is killed leaves no item in two saves or in none.
//!
//! A checkpoint has two steps. First each guest is sent its hero and the host's save is written under a temporary
//! name. Once all have arrived, one rename and one small message to each guest make them count.

use super::{Server, seating::ClientState};
use crate::{
    seconds_to_ticks,
    wire::{self, ReliableUpdate, ServerMessage},
};
use exile_host::{Autosave, Host};
use exile_sim::{Game, Item, PlayerId};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};

const INTERVAL_TICKS: u64 = seconds_to_ticks(5) as u64;
/// So that a stream of pickups does not write the world on every tick.
const MIN_INTERVAL_TICKS: u64 = seconds_to_ticks(1) as u64 / 4;
/// A guest that has not answered by then holds up the others no longer.
const ACK_TIMEOUT_TICKS: u64 = seconds_to_ticks(2) as u64;

#[derive(Default)]
pub struct Checkpoints {
    /// The server's tick at the last one, and the party's [`fingerprint`] then.
    last: Option<(u64, u64)>,
    is_uncommitted: bool,
    /// Whether the last one failed on the host's disk.
    is_blocked: bool,
}

/// Takes one guest its hero.
#[derive(Default)]
pub struct CharacterSender {
    /// The last that was sent, against which the next is packed.
    last_sent: Vec<u8>,
    /// How many were sent, wrapping.
    sent_count: u8,
    is_uncommitted: bool,
    has_reported_failure: bool,
}

impl Checkpoints {
    pub fn request(&mut self) {
        self.last = None;
    }
}

impl CharacterSender {
    /// `None` if the guest has the hero as it is.
    fn stage(&mut self, host: &mut Host, player: PlayerId) -> Option<ReliableUpdate> {
        let mut pack = || {
            let now = host.export_character(player)?.0;
            let packed =
                (now != self.last_sent).then(|| wire::compress_large(&now, &self.last_sent)).transpose()?;
            self.last_sent = now;
            anyhow::Ok(packed)
        };
        match pack() {
            Ok(None) => None,
            Ok(Some(packed)) => {
                self.sent_count = self.sent_count.wrapping_add(1);
                self.is_uncommitted = true;
                Some(ReliableUpdate::Character(packed))
            }
            Err(_) if self.has_reported_failure => None,
            Err(error) => {
                self.has_reported_failure = true;
                Some(ReliableUpdate::Notice(format!("Your progress cannot be kept: {error:#}")))
            }
        }
    }

    fn commit(&mut self) -> Option<ReliableUpdate> {
        std::mem::take(&mut self.is_uncommitted).then_some(ReliableUpdate::Commit)
    }
}

/// It changes when a hero comes, goes, dies, rises or travels, or gains or loses any item.
fn party_fingerprint(game: &Game) -> u64 {
    let mut hasher = FxHasher::default();
    for hero in game.heroes() {
        (hero, game.zone_of(hero).ok(), game.is_alive(hero)).hash(&mut hasher);
        for item in game.inventory(hero).unwrap_or_default() {
            (item, game.get::<Item>(*item).map(|it| it.count).ok()).hash(&mut hasher);
        }
    }
    hasher.finish()
}

// A failure to save shows in `Server::save_failure`.
impl Server {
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

    /// Both steps at once, for when the game cannot wait for answers.
    pub(super) fn checkpoint_now(&mut self, host: &mut Host) {
        if !self.clients_with_saves().is_empty() {
            self.begin_checkpoint(host);
            self.commit_checkpoint(false);
        }
    }

    /// The others need one too only if an item may have changed hands since the last that counts.
    pub(super) fn checkpoint_for_leaver(&mut self, host: &mut Host, id: u64) {
        if self.checkpoints.is_uncommitted || self.has_party_changed(host) {
            self.checkpoint_now(host);
        } else {
            self.send_character_update(id, |courier, player| courier.stage(host, player));
        }
        self.send_commit(id);
    }

    /// For a guest who goes. It keeps its progress even if the host's disk is failing.
    pub(super) fn send_commit(&mut self, id: u64) {
        self.send_character_update(id, |courier, _| courier.commit());
    }

    fn has_party_changed(&self, host: &Host) -> bool {
        self.checkpoints.last.is_none_or(|(_, then)| then != party_fingerprint(host.game()))
    }

    /// The callers whose heroes are saved.
    fn clients_with_saves(&self) -> Vec<u64> {
        let is_saved = |stage: &ClientState| matches!(stage, ClientState::Playing(visit) if visit.character_sender.is_some());
        self.clients.iter().filter(|(_, caller)| is_saved(&caller.state)).map(|(id, _)| *id).collect()
    }

    /// A guest that is silent gets both steps when it is heard from again.
    fn are_characters_acked(&self) -> bool {
        self.clients.values().all(|caller| match &caller.state {
            ClientState::Playing(visit) if visit.input.is_responsive() => visit
                .character_sender
                .as_ref()
                .is_none_or(|courier| courier.sent_count == visit.input.acked_characters),
            _ => true,
        })
    }

    pub(super) fn begin_checkpoint(&mut self, host: &mut Host) {
        self.checkpoints.last = Some((self.ticks, party_fingerprint(host.game())));
        self.checkpoints.is_uncommitted = true;
        for id in self.clients_with_saves() {
            self.send_character_update(id, |courier, player| courier.stage(host, player));
        }
        if let Some(autosave) = &mut self.autosave {
            let _ = autosave.stage(host);
        }
    }

    /// While the host's own save fails, the guests' do not count either, unless this `is_last`.
    pub(super) fn commit_checkpoint(&mut self, is_last: bool) {
        self.checkpoints.is_uncommitted = false;
        // Little may come between this and the flush, as that is the time in which a kill splits the party's saves.
        if let Some(autosave) = &mut self.autosave {
            let _ = autosave.commit();
        }
        let is_held_up = self.save_failure().is_some() && !is_last;
        let must_tell = is_held_up && !self.checkpoints.is_blocked;
        self.checkpoints.is_blocked = is_held_up;
        for id in self.clients_with_saves() {
            if !is_held_up {
                self.send_commit(id);
            } else if must_tell {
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
        write: impl FnOnce(&mut CharacterSender, PlayerId) -> Option<ReliableUpdate>,
    ) {
        let Some(ClientState::Playing(visit)) = self.clients.get_mut(&id).map(|caller| &mut caller.state)
        else {
            return;
        };
        if let Some(news) = visit.character_sender.as_mut().and_then(|courier| write(courier, visit.player)) {
            self.send_message(id, &ServerMessage::Updates(vec![news]));
        }
    }
}
