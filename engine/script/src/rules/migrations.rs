//! Brings a mod's data forward when it meets a newer version of that mod. The world and each hero have versions
//! of their own, since a hero may be migrated while it visits another game.

use super::Rules;
use crate::vm::Budget;
use exile_data::{Callback, EntityId, Problem};
use exile_sim::{Game, MigrationScope};
use semver::Version;
use std::collections::BTreeMap;

/// The items whose data of one mod is at another version than their holder's, and that version.
type ItemVersions = BTreeMap<EntityId, Version>;

fn stored_version(game: &Game, scope: MigrationScope, owner: &str) -> Option<Version> {
    Version::parse(game.data_version(scope, owner)?).ok()
}

impl Rules {
    pub(crate) fn run_migrations(&mut self, game: &mut Game) {
        let catalog = self.catalog();
        // The migrations of one version succeed or fail together, as data is either before that version or at it.
        let mut steps: BTreeMap<&str, BTreeMap<&Version, Vec<&Callback>>> = BTreeMap::new();
        for migration in catalog.migrations.iter().filter(|migration| catalog.is_released(migration)) {
            let by_version = steps.entry(&migration.owner).or_default();
            by_version.entry(&migration.version).or_default().push(&migration.callback);
        }
        let mut item_versions = BTreeMap::<String, ItemVersions>::new();
        for (owner, item, version) in game.item_versions() {
            if let Ok(version) = Version::parse(&version) {
                item_versions.entry(owner).or_default().insert(item, version);
            }
        }
        for package in catalog.mods.iter() {
            let steps = steps.remove(package.id()).unwrap_or_default();
            let item_versions = item_versions.remove(package.id()).unwrap_or_default();
            self.migrate_mod(game, package.id(), &package.manifest.version, steps, item_versions);
        }
    }

    fn migrate_mod(
        &mut self,
        game: &mut Game,
        owner: &str,
        current: &Version,
        steps: BTreeMap<&Version, Vec<&Callback>>,
        mut item_versions: ItemVersions,
    ) {
        let is_before = |game: &Game, scope: MigrationScope, version: &Version| {
            stored_version(game, scope, owner).is_some_and(|stored| stored < *version)
        };
        // A scope whose migration fails stays at its version, and the next reload tries again.
        let mut active_scopes = game.migration_scopes();
        for (version, functions) in steps {
            let due: Vec<MigrationScope> =
                active_scopes.iter().copied().filter(|scope| is_before(game, *scope, version)).collect();
            let (behind, ahead): (Vec<EntityId>, Vec<EntityId>) =
                item_versions.keys().partition(|item| item_versions[item] < *version);
            let mut detached_items = Vec::new();
            for item in ahead {
                if let Ok(detached) = game.detach_item(item) {
                    detached_items.push(detached);
                }
            }
            let (with_holder, alone): (Vec<EntityId>, Vec<EntityId>) =
                behind.iter().partition(|item| game.scope_of(**item).is_ok_and(|scope| due.contains(&scope)));
            let holders: Vec<_> = with_holder.iter().map(|item| game.scope_of(*item).ok()).collect();
            let are_alone_done = self.migrate_items(game, owner, &alone, &functions);
            let done =
                if due.is_empty() { Vec::new() } else { self.migrate_scopes(game, owner, &due, &functions) };
            for item in detached_items.into_iter().rev() {
                // This fails only if the migration has closed the zone that the item lay in.
                let _ = game.reattach_item(item);
            }
            let carried_along = with_holder
                .iter()
                .zip(holders)
                .map(|(item, holder)| (item, holder.is_some_and(|scope| done.contains(&scope))));
            for (item, is_done) in carried_along.chain(alone.iter().map(|item| (item, are_alone_done))) {
                if is_done {
                    game.set_item_version(*item, owner, Some(&version.to_string()));
                    item_versions.insert(*item, version.clone());
                } else {
                    // The item keeps its own version in the game, and so is tried again.
                    item_versions.remove(item);
                }
            }
            for scope in &done {
                game.set_data_version(*scope, owner, &version.to_string());
            }
            active_scopes.retain(|scope| done.contains(scope) || !due.contains(scope));
        }
        for (item, version) in item_versions {
            if version <= *current && game.scope_of(item).is_ok_and(|scope| active_scopes.contains(&scope)) {
                game.set_item_version(item, owner, None);
            }
        }
        for scope in active_scopes {
            // A guest's data rises only with a migration, or a visit would make it too new for its own mods.
            let is_behind = is_before(game, scope, current) && !game.is_guest(scope);
            if is_behind || stored_version(game, scope, owner).is_none() {
                game.set_data_version(scope, owner, &current.to_string());
            }
        }
        let world_version = stored_version(game, MigrationScope::World, owner);
        if game
            .migration_scopes()
            .into_iter()
            .all(|scope| stored_version(game, scope, owner) <= world_version)
        {
            game.forget_hero_before_visit(owner);
        }
    }

    fn migrate_scopes(
        &mut self,
        game: &mut Game,
        owner: &str,
        due: &[MigrationScope],
        functions: &[&Callback],
    ) -> Vec<MigrationScope> {
        self.vm.store_data(game, |_| true);
        let done = game.migrate(owner, due, |game, is_copy| {
            self.vm.drop_data();
            let has_succeeded = functions.iter().all(|function| self.run_migration(game, function));
            if has_succeeded && is_copy {
                game.drain_queue(self);
            }
            if has_succeeded {
                self.vm.store_data(game, |_| true);
            }
            self.vm.drop_data();
            has_succeeded
        });
        done.unwrap_or_else(|error| {
            self.vm.report(Problem::new(format!("the data of `{owner}` cannot be migrated: {error}")));
            Vec::new()
        })
    }

    /// Migrates items that are behind their holders, on a copy of the game. Only the mod's data on those items is
    /// kept.
    fn migrate_items(
        &mut self,
        game: &mut Game,
        owner: &str,
        items: &[EntityId],
        functions: &[&Callback],
    ) -> bool {
        if items.is_empty() {
            return true;
        }
        self.vm.store_data(game, |_| true);
        self.vm.drop_data();
        let Ok(mut copy) = game.try_clone() else { return false };
        let has_succeeded = functions.iter().all(|function| self.run_migration(&mut copy, function));
        if has_succeeded {
            self.vm.store_data(&mut copy, |_| true);
            for item in items {
                game.copy_item_data_from(&copy, *item, owner);
            }
        }
        self.vm.drop_data();
        has_succeeded
    }

    fn run_migration(&mut self, game: &mut Game, function: &Callback) -> bool {
        let Some(zone) = game.zone_ids().first().copied() else { return true };
        let outcome =
            self.with_game(game, zone, |vm| vm.with_budget(Budget::GENERATOR, || vm.call(function, ())));
        let Err(problem) = outcome else { return true };
        self.vm.report(problem);
        false
    }
}
