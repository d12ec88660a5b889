//! Runs one migration, on the game itself or on copies of it.

use super::MigrationScope;
use crate::{
    components::{Body, EntityRow, Item},
    error::SimError,
    game::Game,
    state::{DataHolder, PlayerId, SnapshotError},
};

impl Game {
    /// Runs a migration of the mod `owner` for the scopes that are `due`, and returns those for which it succeeded.
    /// The other scopes stay as they were.
    ///
    /// Script data must have been flushed. `run` returns whether it succeeded, and must flush the data again. Its
    /// flag says that the game is a copy, whose queue it must drain first.
    pub fn migrate(
        &mut self,
        owner: &str,
        due: &[MigrationScope],
        mut run: impl FnMut(&mut Game, bool) -> bool,
    ) -> Result<Vec<MigrationScope>, SnapshotError> {
        let before = self.try_clone()?;
        // The jobs that earlier migrations have queued must outlast the failure of this one.
        let mut queue = std::mem::take(&mut self.queue);
        let mut removed_holders = std::mem::take(&mut self.removed_holders);
        let migrated = if due != self.migration_scopes() {
            self.migrate_separately(owner, due, before, run)
        } else if run(self, false) {
            Ok(due.to_vec())
        } else {
            *self = before;
            Ok(Vec::new())
        };
        queue.append(std::mem::take(&mut self.queue));
        removed_holders.append(&mut self.removed_holders);
        self.queue = queue;
        self.removed_holders = removed_holders;
        migrated
    }

    /// Migrates the heroes that are due on one copy of the game, and the world on another.
    fn migrate_separately(
        &mut self,
        owner: &str,
        due: &[MigrationScope],
        mut before: Game,
        mut run: impl FnMut(&mut Game, bool) -> bool,
    ) -> Result<Vec<MigrationScope>, SnapshotError> {
        let mut migrated = Vec::new();
        let players: Vec<PlayerId> = self.state.players.keys().copied().collect();
        let (behind, ahead): (Vec<_>, Vec<_>) =
            players.iter().partition(|player| due.contains(&MigrationScope::Hero(**player)));
        if !behind.is_empty() {
            let mut copy = before.try_clone()?;
            let mut next = self.try_clone()?;
            let has_succeeded = ahead.iter().all(|player| copy.remove_player_silently(*player).is_ok())
                && run(&mut copy, true)
                && behind.iter().all(|player| next.copy_hero_from(&copy, *player).is_ok());
            if has_succeeded {
                *self = next;
                migrated.extend(behind.iter().copied().map(MigrationScope::Hero));
            }
        }
        if due.contains(&MigrationScope::World) {
            before.reserve_ids_of(self);
            let heroes: Vec<_> = players.iter().filter_map(|player| self.hero_of(*player)).collect();
            let has_succeeded = before.migrate_world(owner, run)
                && heroes.into_iter().all(|hero| self.relink(&mut before, hero, owner).is_ok())
                && players.iter().all(|player| before.copy_hero_from(self, *player).is_ok());
            if has_succeeded {
                *self = before;
                migrated.push(MigrationScope::World);
            }
        }
        Ok(migrated)
    }

    /// Makes sure that no id that either game has handed out is handed out again.
    fn reserve_ids_of(&mut self, other: &Game) {
        self.state.last_entity = self.state.last_entity.max(other.state.last_entity);
        self.state.last_zone = self.state.last_zone.max(other.state.last_zone);
    }

    /// Runs the world's migration on this game, which is a copy. If the hero had that migration on a visit, the
    /// migration sees the hero as it was before.
    fn migrate_world(&mut self, owner: &str, mut run: impl FnMut(&mut Game, bool) -> bool) -> bool {
        let at_home = self.state.players.iter().find(|(_, player)| player.guest.is_none()).map(|(id, _)| *id);
        let earlier = self.state.hero_before_visit.remove(owner);
        let Some((player, earlier)) = at_home.zip(earlier) else {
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
        let copied_ids = [&[hero][..], &source.inventory].concat();
        // An item that the hero carries in the copy may lie on the ground here, or belong to another hero.
        for id in [&copied_ids[..], self.inventory(hero)?].concat() {
            let Ok(row) = self.extract_entity(id) else { continue };
            self.state.data.remove(&DataHolder::Entity(id));
            if let Some(Item { carrier: Some(carrier), .. }) = row.item
                && carrier != hero
            {
                self.player_mut(carrier)?.inventory.retain(|item| *item != id);
            }
        }
        for id in copied_ids {
            let (source_zone, entity) = other.location(id)?;
            let entity = other.zone(source_zone)?.world.entity(entity).ok();
            let row = entity.and_then(EntityRow::from_entity).ok_or(SimError::EntityGone)?;
            self.insert_entity(zone, EntityRow { body: (id == hero).then_some(body), ..row })?;
            let holder = DataHolder::Entity(id);
            if let Some(data) = other.state.data.get(&holder) {
                self.state.data.insert(holder, data.clone());
            }
            self.removed_holders.retain(|removed| *removed != holder);
        }
        let target = self.player_mut(hero)?;
        target.inventory.clone_from(&source.inventory);
        target.shown.clone_from(&source.shown);
        self.reserve_ids_of(other);
        Ok(())
    }
}
