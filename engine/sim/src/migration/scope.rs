//! The parts of a game that are migrated separately, and the versions of their data.

use crate::{components::Item, error::SimError, game::Game, state::PlayerId};
use exile_data::EntityId;

/// A part of a game whose script data has versions of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MigrationScope {
    /// Everything but the heroes.
    World,
    /// A hero with all that it carries.
    Hero(PlayerId),
}

impl Game {
    pub fn migration_scopes(&self) -> Vec<MigrationScope> {
        let heroes = self.state.players.keys().copied().map(MigrationScope::Hero);
        [MigrationScope::World].into_iter().chain(heroes).collect()
    }

    /// The scope that an item is part of.
    pub fn scope_of(&self, item: EntityId) -> Result<MigrationScope, SimError> {
        let carrier = self.get::<Item>(item)?.carrier;
        Ok(carrier.and_then(|hero| self.player_of(hero)).map_or(MigrationScope::World, MigrationScope::Hero))
    }

    pub fn is_guest(&self, scope: MigrationScope) -> bool {
        let MigrationScope::Hero(id) = scope else { return false };
        self.state.players.get(&id).is_some_and(|player| player.guest.is_some())
    }

    /// The version of a mod's data in a scope. `None` if the mod has never been loaded with that scope.
    pub fn data_version(&self, scope: MigrationScope, owner: &str) -> Option<&str> {
        let versions = match scope {
            MigrationScope::World => &self.state.mod_versions,
            MigrationScope::Hero(player) => &self.state.players.get(&player)?.mod_versions,
        };
        versions.get(owner).map(String::as_str)
    }

    pub fn set_data_version(&mut self, scope: MigrationScope, owner: &str, version: &str) {
        let versions = match scope {
            MigrationScope::World => Some(&mut self.state.mod_versions),
            MigrationScope::Hero(player) => {
                self.state.players.get_mut(&player).map(|player| &mut player.mod_versions)
            }
        };
        if let Some(versions) = versions {
            versions.insert(owner.into(), version.into());
        }
    }

    /// Call this when a mod's data in the world has caught up with its data on the hero.
    pub fn forget_hero_before_visit(&mut self, owner: &str) {
        self.state.hero_before_visit.remove(owner);
    }
}
