//! Saving a party at one tick, so that a host who is killed leaves no item in two saves or in none.
//!
//! A checkpoint has two steps. First each guest is sent its hero and the host's save is written under a temporary
//! name. Once all have arrived, one rename and one small message to each guest make them count.

use super::{Server, seating::Stage};
use crate::{
    seconds,
    wire::{self, Letter, News},
};
use exile_host::{Autosave, Host};
use exile_sim::{Game, Item, PlayerId};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};

const INTERVAL: u64 = seconds(5) as u64;
/// So that a stream of pickups does not write the world on every tick.
const MIN_INTERVAL: u64 = seconds(1) as u64 / 4;
/// A guest that has not answered by then holds up the others no longer.
const MAX_WAIT: u64 = seconds(2) as u64;

#[derive(Default)]
pub struct Checkpoints {
    /// The server's tick at the last one, and the party's [`fingerprint`] then.
    last: Option<(u64, u64)>,
    is_uncommitted: bool,
    /// Whether the last one failed on the host's disk.
    is_held_up: bool,
}

/// Takes one guest its hero.
#[derive(Default)]
pub struct Courier {
    /// The last that was sent, against which the next is packed.
    character: Vec<u8>,
    /// How many were sent, wrapping.
    count: u8,
    is_uncommitted: bool,
    has_told_of_failure: bool,
}

impl Checkpoints {
    pub fn make_due(&mut self) {
        self.last = None;
    }
}

impl Courier {
    /// `None` if the guest has the hero as it is.
    fn pack(&mut self, host: &mut Host, player: PlayerId) -> Option<News> {
        let mut pack = || {
            let now = host.character(player)?.0;
            let packed =
                (now != self.character).then(|| wire::pack_large(&now, &self.character)).transpose()?;
            self.character = now;
            anyhow::Ok(packed)
        };
        match pack() {
            Ok(None) => None,
            Ok(Some(packed)) => {
                self.count = self.count.wrapping_add(1);
                self.is_uncommitted = true;
                Some(News::Character(packed))
            }
            Err(_) if self.has_told_of_failure => None,
            Err(error) => {
                self.has_told_of_failure = true;
                Some(News::Notice(format!("Your progress cannot be kept: {error:#}")))
            }
        }
    }

    fn commit(&mut self) -> Option<News> {
        std::mem::take(&mut self.is_uncommitted).then_some(News::Commit)
    }
}

/// It changes when a hero comes, goes, dies, rises or travels, or gains or loses any item.
fn fingerprint(game: &Game) -> u64 {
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
    pub(super) fn advance_checkpoints(&mut self, host: &mut Host) {
        let age = self.checkpoints.last.map_or(u64::MAX, |(tick, _)| self.ticks - tick);
        if self.autosave.as_ref().is_some_and(Autosave::is_busy) {
            return;
        }
        if self.checkpoints.is_uncommitted {
            if age > MAX_WAIT || self.have_characters_arrived() {
                self.commit_checkpoint(false);
            }
        } else if self.saved_guests().is_empty() {
            if let Some(autosave) = &mut self.autosave {
                let _ = autosave.update(host);
            }
        } else if age >= INTERVAL || age >= MIN_INTERVAL && self.has_party_changed(host) {
            self.begin_checkpoint(host);
        }
    }

    /// Both steps at once, for when the game cannot wait for answers.
    pub(super) fn checkpoint_now(&mut self, host: &mut Host) {
        if !self.saved_guests().is_empty() {
            self.begin_checkpoint(host);
            self.commit_checkpoint(false);
        }
    }

    /// The others need one too only if an item may have changed hands since the last that counts.
    pub(super) fn checkpoint_for_leaver(&mut self, host: &mut Host, id: u64) {
        if self.checkpoints.is_uncommitted || self.has_party_changed(host) {
            self.checkpoint_now(host);
        } else {
            self.post(id, |courier, player| courier.pack(host, player));
        }
        self.post_commit(id);
    }

    /// For a guest who goes. It keeps its progress even if the host's disk is failing.
    pub(super) fn post_commit(&mut self, id: u64) {
        self.post(id, |courier, _| courier.commit());
    }

    fn has_party_changed(&self, host: &Host) -> bool {
        self.checkpoints.last.is_none_or(|(_, then)| then != fingerprint(host.game()))
    }

    /// The callers whose heroes are saved.
    fn saved_guests(&self) -> Vec<u64> {
        let is_saved = |stage: &Stage| matches!(stage, Stage::Seated(visit) if visit.courier.is_some());
        self.callers.iter().filter(|(_, caller)| is_saved(&caller.stage)).map(|(id, _)| *id).collect()
    }

    /// A guest that is silent gets both steps when it is heard from again.
    fn have_characters_arrived(&self) -> bool {
        self.callers.values().all(|caller| match &caller.stage {
            Stage::Seated(visit) if visit.inbox.is_lively() => {
                visit.courier.as_ref().is_none_or(|courier| courier.count == visit.inbox.characters)
            }
            _ => true,
        })
    }

    pub(super) fn begin_checkpoint(&mut self, host: &mut Host) {
        self.checkpoints.last = Some((self.ticks, fingerprint(host.game())));
        self.checkpoints.is_uncommitted = true;
        for id in self.saved_guests() {
            self.post(id, |courier, player| courier.pack(host, player));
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
        let must_tell = is_held_up && !self.checkpoints.is_held_up;
        self.checkpoints.is_held_up = is_held_up;
        for id in self.saved_guests() {
            if !is_held_up {
                self.post_commit(id);
            } else if must_tell {
                let notice =
                    "The host's disk is failing. Until it works, your progress is saved only when you leave";
                self.post(id, |_, _| Some(News::Notice(notice.into())));
            }
        }
        self.flush();
    }

    fn post(&mut self, id: u64, write: impl FnOnce(&mut Courier, PlayerId) -> Option<News>) {
        let Some(Stage::Seated(visit)) = self.callers.get_mut(&id).map(|caller| &mut caller.stage) else {
            return;
        };
        if let Some(news) = visit.courier.as_mut().and_then(|courier| write(courier, visit.player)) {
            self.write_to(id, &Letter::News(vec![news]));
        }
    }
}
