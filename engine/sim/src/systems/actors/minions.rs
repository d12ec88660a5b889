//! Minions are monsters with a master. They take its side, keep near it, and go where it goes.

use crate::{
    components::{Actor, Ai, Loadout, Order, Stats},
    content::Allegiance,
    error::SimError,
    game::Game,
};
use exile_data::{EntityId, Id};

/// The gap that a minion with nothing to do keeps to its master.
const FOLLOW_GAP: f32 = 1.5;
/// A minion that is further than this from its master is brought to its side.
const LEASH_DISTANCE: f32 = 15.0;

/// How far a line of masters is followed.
const MAX_RANKS: usize = 16;

impl Game {
    pub fn master_of(&self, id: EntityId) -> Option<EntityId> {
        self.get::<Loadout>(id).ok()?.master.filter(|master| self.exists(*master))
    }

    /// A creature's living minions in its zone, oldest first.
    pub fn minions_of(&self, master: EntityId) -> Result<Vec<EntityId>, SimError> {
        let minions = self.zone(self.zone_of(master)?)?.minions.iter().copied();
        Ok(minions
            .filter(|minion| self.master_of(*minion) == Some(master) && self.is_alive(*minion))
            .collect())
    }

    /// Binds a monster to a master. With `None` it is free, and on its definition's side again.
    pub fn set_master(&mut self, minion: EntityId, master: Option<EntityId>) -> Result<(), SimError> {
        self.get::<Ai>(minion)?;
        if master
            .is_some_and(|master| master == minion || self.masters_above(master).any(|above| above == minion))
        {
            return Err(SimError::OwnMaster);
        }
        let side = master.map(|master| self.get::<Stats>(master).map(|stats| stats.side)).transpose()?;
        let allegiance = side.map(|side| self.content.factions.allegiance(side));
        let summoned_by = master.and_then(|master| self.running_cast_of(master));
        let loadout = self.get_mut::<Loadout>(minion)?;
        loadout.master = master;
        loadout.summoned_by = summoned_by;
        loadout.allegiance = allegiance;
        self.recompute_derived(minion);
        self.set_order(minion, Order::None)?;
        if master.is_some() { self.wake(minion) } else { Ok(()) }
    }

    pub fn faction_of(&self, creature: EntityId) -> Result<Option<Id>, SimError> {
        Ok(self.content.factions.faction_of(self.get::<Stats>(creature)?.side).cloned())
    }

    /// Moves a monster and its minions to a faction, or with `None` back to its definition's side.
    pub fn set_faction(&mut self, monster: EntityId, faction: Option<Id>) -> Result<(), SimError> {
        self.get::<Ai>(monster)?;
        let friendly = self.get::<Stats>(monster)?.friendly;
        self.get_mut::<Loadout>(monster)?.allegiance =
            faction.map(|faction| Allegiance { friendly, faction: Some(faction) });
        self.recompute_derived(monster);
        let allegiance = self.content.factions.allegiance(self.get::<Stats>(monster)?.side);
        for minion in self.minions_of(monster)? {
            self.get_mut::<Loadout>(minion)?.allegiance = Some(allegiance.clone());
            self.recompute_derived(minion);
        }
        Ok(())
    }

    /// The minions that go along with a master, and theirs in turn. One that cannot walk, such as a totem, stays.
    pub(crate) fn followers_of(&self, master: EntityId) -> Result<Vec<EntityId>, SimError> {
        let mut minions: Vec<EntityId> = self.zone(self.zone_of(master)?)?.minions.iter().copied().collect();
        minions.retain(|minion| {
            *minion != master
                && self.is_alive(*minion)
                && self.can_follow(*minion)
                && self.masters_above(*minion).any(|above| above == master)
        });
        Ok(minions)
    }

    fn masters_above(&self, minion: EntityId) -> impl Iterator<Item = EntityId> {
        std::iter::successors(self.master_of(minion), |below| self.master_of(*below)).take(MAX_RANKS)
    }

    fn can_follow(&self, minion: EntityId) -> bool {
        self.creature_definition(minion).is_ok_and(|definition| definition.speed > 0.0)
    }

    /// Runs after a minion has thought, so that it follows whatever its `think` does.
    pub(super) fn keep_near_master(&mut self, minion: EntityId, has_enemy: bool) -> Result<(), SimError> {
        let Some(master) = self.master_of(minion).filter(|master| self.is_alive(*master)) else {
            return Ok(());
        };
        let Ok(distance) = self.distance_to_edge(minion, master) else { return Ok(()) };
        if !self.can_follow(minion) || !self.is_alive(minion) {
            return Ok(());
        }
        let place = self.position(master)?;
        if distance > LEASH_DISTANCE {
            self.teleport(
                minion,
                self.find_free_position(self.zone_of(minion)?, place, self.radius_of(minion)?)?,
            )?;
            self.set_order(minion, Order::None)?;
        }
        self.set_home(minion, place)?;
        if !has_enemy && self.get::<Actor>(minion)?.order == Order::None {
            self.set_order(minion, Order::Follow(master, FOLLOW_GAP))?;
        }
        Ok(())
    }
}
