//! Running a migration for just the data that needs it, wholly or not at all.
//!
//! A migration is written for a whole game, but a hero travels, and so may be ahead of its world or behind it.
//! The migration then runs on a copy of the game, from which only the piece that was behind is kept.

mod handed_over;
mod relinking;

use crate::{Body, DataHolder, Game, GameState, Item, PlayerId, SimError, SnapshotError, entity::Row};

/// A part of a game whose script data has versions of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MigrationScope {
    /// All but the heroes.
    World,
    /// A hero with all that it carries.
    Hero(PlayerId),
}

impl Game {
    pub fn migration_scopes(&self) -> Vec<MigrationScope> {
        [MigrationScope::World]
            .into_iter()
            .chain(self.state.players.keys().copied().map(MigrationScope::Hero))
            .collect()
    }

    pub fn is_guest(&self, piece: MigrationScope) -> bool {
        matches!(piece, MigrationScope::Hero(id) if self.state.players.get(&id).is_some_and(|it| it.guest.is_some()))
    }

    /// The version that a mod's data in a piece is at; `None` if the piece has never met that mod.
    pub fn data_version(&self, piece: MigrationScope, owner: &str) -> Option<&str> {
        let versions = match piece {
            MigrationScope::World => &self.state.mod_versions,
            MigrationScope::Hero(player) => &self.state.players.get(&player)?.mod_versions,
        };
        versions.get(owner).map(String::as_str)
    }

    pub fn set_data_version(&mut self, piece: MigrationScope, owner: &str, version: &str) {
        let versions = match piece {
            MigrationScope::World => Some(&mut self.state.mod_versions),
            MigrationScope::Hero(player) => {
                self.state.players.get_mut(&player).map(|it| &mut it.mod_versions)
            }
        };
        if let Some(versions) = versions {
            versions.insert(owner.into(), version.into());
        }
    }

    /// For when a mod's data in the world has caught up with that on the hero.
    pub fn forget_hero_before_visit(&mut self, owner: &str) {
        self.state.hero_before_visit.remove(owner);
    }

    /// Runs a migration of the mod `owner` for the pieces that are `due`, and returns those for which it succeeded.
    /// The others are as they were.
    ///
    /// Script data must have been stored. `run` says whether it succeeded, and must store the data again. Its
    /// flag says that the game is a copy, whose queue it must settle first.
    pub fn migrate(
        &mut self,
        owner: &str,
        due: &[MigrationScope],
        mut run: impl FnMut(&mut Game, bool) -> bool,
    ) -> Result<Vec<MigrationScope>, SnapshotError> {
        let before = self.try_clone()?;
        // What earlier migrations have queued must outlast the failure of this one.
        let mut queue = std::mem::take(&mut self.queue);
        let mut departed = std::mem::take(&mut self.removed_holders);
        let done = if due != self.migration_scopes() {
            self.migrate_separately(owner, due, before, run)
        } else if run(self, false) {
            Ok(due.to_vec())
        } else {
            *self = before;
            Ok(Vec::new())
        };
        queue.append(std::mem::take(&mut self.queue));
        departed.append(&mut self.removed_holders);
        self.queue = queue;
        self.removed_holders = departed;
        done
    }

    fn migrate_separately(
        &mut self,
        owner: &str,
        due: &[MigrationScope],
        mut before: Game,
        mut run: impl FnMut(&mut Game, bool) -> bool,
    ) -> Result<Vec<MigrationScope>, SnapshotError> {
        let mut done = Vec::new();
        let players: Vec<PlayerId> = self.state.players.keys().copied().collect();
        let (behind, ahead): (Vec<_>, Vec<_>) =
            players.iter().partition(|it| due.contains(&MigrationScope::Hero(**it)));
        if !behind.is_empty() {
            let mut copy = before.try_clone()?;
            let mut next = self.try_clone()?;
            let has_succeeded = ahead.iter().all(|player| copy.remove_player_silently(*player).is_ok())
                && run(&mut copy, true)
                && behind.iter().all(|player| next.copy_hero_from(&copy, *player).is_ok());
            if has_succeeded {
                *self = next;
                done.extend(behind.iter().copied().map(MigrationScope::Hero));
            }
        }
        if due.contains(&MigrationScope::World) {
            before.reserve_ids_of(self);
            let heroes: Vec<_> = players.iter().filter_map(|player| self.hero_of(*player)).collect();
            let has_succeeded = before.migrate_world(owner, run)
                && heroes.into_iter().all(|hero| self.relink(&mut before, hero, owner).is_ok());
            if has_succeeded && players.iter().all(|player| before.copy_hero_from(self, *player).is_ok()) {
                *self = before;
                done.push(MigrationScope::World);
            }
        }
        Ok(done)
    }

    /// Script data must have been stored.
    pub fn try_clone(&self) -> Result<Game, SnapshotError> {
        let mut copy = Game::from_state(self.content.clone(), GameState::decode(&self.state.encode()?)?);
        copy.pending_scenario.clone_from(&self.pending_scenario);
        Ok(copy)
    }

    /// So that no number that either game has handed out is handed out again.
    fn reserve_ids_of(&mut self, other: &Game) {
        self.state.last_entity = self.state.last_entity.max(other.state.last_entity);
        self.state.last_zone = self.state.last_zone.max(other.state.last_zone);
    }

    /// In a copy. The migration sees the hero at home as it was before it had that migration on a visit.
    fn migrate_world(&mut self, owner: &str, mut run: impl FnMut(&mut Game, bool) -> bool) -> bool {
        let at_home = self.state.players.iter().find(|(_, it)| it.guest.is_none()).map(|(id, _)| *id);
        let Some((player, earlier)) = at_home.zip(self.state.hero_before_visit.remove(owner)) else {
            return run(self, true);
        };
        let has_succeeded = self.restore_hero(player, &earlier).is_ok() && run(self, true);
        // The world's next migration must see the hero as this one has left it.
        if let Ok(migrated) = self.export_character(player) {
            self.state.hero_before_visit.insert(owner.into(), migrated);
        }
        has_succeeded
    }

    /// Replaces a player's hero and items with those of a copy of this game. The hero stays where it stands.
    fn copy_hero_from(&mut self, other: &Game, player: PlayerId) -> Result<(), SimError> {
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        let zone = self.zone_of(hero)?;
        let body = *self.get::<Body>(hero)?;
        let source = other.player(hero)?;
        let wanted = [&[hero][..], &source.inventory].concat();
        // An item that the hero has there may lie on the ground here, or be another's.
        for id in [&wanted[..], self.inventory(hero)?].concat() {
            let Ok(row) = self.extract_entity(id) else { continue };
            self.state.data.remove(&DataHolder::Entity(id));
            if let Some(Item { carrier: Some(carrier), .. }) = row.item.filter(|it| it.carrier != Some(hero))
            {
                self.player_mut(carrier)?.inventory.retain(|item| *item != id);
            }
        }
        for id in wanted {
            let (its_zone, entity) = other.location(id)?;
            let found = other.zone(its_zone)?.world.entity(entity).ok();
            let row = found.and_then(Row::copy_of).ok_or(SimError::EntityGone)?;
            self.insert_entity(zone, Row { body: (id == hero).then_some(body), ..row })?;
            let holder = DataHolder::Entity(id);
            self.state.data.extend(other.state.data.get(&holder).map(|data| (holder, data.clone())));
            self.removed_holders.retain(|gone| *gone != holder);
        }
        let own = self.player_mut(hero)?;
        own.inventory.clone_from(&source.inventory);
        own.shown.clone_from(&source.shown);
        self.reserve_ids_of(other);
        Ok(())
    }
}
