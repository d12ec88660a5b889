//! Brings a mod's data forward when it meets a newer version of that mod. The world and each hero have versions
//! of their own, since a hero may be migrated while it visits another game.

use crate::{Catalog, ModSet, Rules, vm::Budget};
use exile_data::{Callback, EntityId, Problem};
use exile_sim::{Game, MigrationScope, Scripts};
use semver::Version;
use std::{collections::BTreeMap, fmt};

#[derive(Clone, Debug)]
pub(crate) struct Migration {
    pub owner: String,
    pub version: Version,
    pub callback: Callback,
}

/// Data that comes from a later version of its mod than the one that is loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct NewerData {
    pub id: String,
    pub stored: Version,
    pub loaded: Version,
}

impl fmt::Display for NewerData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "its data of `{}` is from version {}, and that mod is at {}",
            self.id, self.stored, self.loaded
        )
    }
}

/// Items that came to their holders with one mod's data at another version, and that version.
type ItemVersions = BTreeMap<EntityId, Version>;

/// The id of a mod, and a version.
type Versions = [(String, String)];

fn parse_versions(versions: &Versions) -> impl Iterator<Item = (&str, Version)> {
    versions.iter().filter_map(|(id, version)| Some((id.as_str(), Version::parse(version).ok()?)))
}

fn stored_version(game: &Game, piece: MigrationScope, owner: &str) -> Option<Version> {
    Version::parse(game.data_version(piece, owner)?).ok()
}

impl ModSet {
    /// The id and version of each.
    pub fn versions(&self) -> Vec<(String, String)> {
        self.iter().map(|found| (found.id().into(), found.manifest.version.to_string())).collect()
    }

    /// The versions that these mods' data is at in a game, for each piece of it.
    pub fn data_versions_in(&self, game: &Game) -> Vec<(String, String)> {
        game.migration_scopes().into_iter().flat_map(|piece| self.data_versions_of(game, piece)).collect()
    }

    pub fn data_versions_of(&self, game: &Game, piece: MigrationScope) -> Vec<(String, String)> {
        self.iter()
            .filter_map(|it| Some((it.id().into(), game.data_version(piece, it.id())?.into())))
            .collect()
    }

    /// Of data at these versions, that which is newer than its mod. `accepted` has the mods that it was last
    /// played with, to which the player has agreed.
    pub fn newer_data(&self, versions: &Versions, accepted: &Versions) -> Vec<NewerData> {
        let accepted: BTreeMap<&str, Version> = parse_versions(accepted).collect();
        let mut newer = BTreeMap::new();
        for (id, stored) in parse_versions(versions) {
            let Some(loaded) = self.get(id).map(|found| found.manifest.version.clone()) else { continue };
            if stored > loaded && accepted.get(id) != Some(&loaded) {
                newer.insert(id, NewerData { id: id.into(), stored, loaded });
            }
        }
        newer.into_values().collect()
    }
}

impl Catalog {
    /// The mods that have a migration to run for data at these versions.
    pub fn due_migrations<'a>(&self, versions: &'a Versions) -> Vec<&'a str> {
        let is_due = |(id, stored): &(&str, Version)| {
            self.migrations.iter().any(|it| it.owner == *id && *stored < it.version && self.is_released(it))
        };
        parse_versions(versions).filter(is_due).map(|(id, _)| id).collect()
    }

    /// One for a version that its mod has not reached yet does not run.
    fn is_released(&self, migration: &Migration) -> bool {
        self.mods.get(&migration.owner).is_some_and(|found| migration.version <= found.manifest.version)
    }
}

impl Rules {
    pub(crate) fn run_migrations(&mut self, game: &mut Game) {
        let catalog = self.catalog();
        // Those of one version succeed or fail together, as the data can only be before that version or at it.
        let mut steps: BTreeMap<&str, BTreeMap<&Version, Vec<&Callback>>> = BTreeMap::new();
        for migration in catalog.migrations.iter().filter(|it| catalog.is_released(it)) {
            let of_mod = steps.entry(&migration.owner).or_default();
            of_mod.entry(&migration.version).or_default().push(&migration.callback);
        }
        let mut strays = BTreeMap::<String, ItemVersions>::new();
        for (owner, item, version) in game.item_versions() {
            strays.entry(owner).or_default().extend(Version::parse(&version).map(|version| (item, version)));
        }
        for found in catalog.mods.iter() {
            let steps = steps.remove(found.id()).unwrap_or_default();
            let strays = strays.remove(found.id()).unwrap_or_default();
            self.migrate_mod(game, found.id(), &found.manifest.version, steps, strays);
        }
    }

    fn migrate_mod(
        &mut self,
        game: &mut Game,
        owner: &str,
        current: &Version,
        steps: BTreeMap<&Version, Vec<&Callback>>,
        mut strays: ItemVersions,
    ) {
        let is_before = |game: &Game, piece: MigrationScope, version: &Version| {
            stored_version(game, piece, owner).is_some_and(|stored| stored < *version)
        };
        // A piece whose migration fails stays where it is, and the next reload tries again.
        let mut unstuck = game.migration_scopes();
        for (version, functions) in steps {
            let due: Vec<MigrationScope> =
                unstuck.iter().copied().filter(|it| is_before(game, *it, version)).collect();
            let (behind, ahead): (Vec<EntityId>, Vec<EntityId>) =
                strays.keys().partition(|it| strays[it] < *version);
            let hidden: Vec<_> = ahead.iter().filter_map(|item| game.detach_item(*item).ok()).collect();
            let (with_holder, alone): (Vec<EntityId>, Vec<EntityId>) =
                behind.iter().partition(|item| game.scope_of(**item).is_ok_and(|piece| due.contains(&piece)));
            let holders: Vec<_> = with_holder.iter().map(|item| game.scope_of(*item).ok()).collect();
            let are_alone_done = self.migrate_items(game, owner, &alone, &functions);
            let done =
                if due.is_empty() { Vec::new() } else { self.migrate_pieces(game, owner, &due, &functions) };
            for item in hidden.into_iter().rev() {
                // It fails only if the migration has closed the zone that the item lay in.
                let _ = game.reattach_item(item);
            }
            let carried_along = with_holder
                .iter()
                .zip(holders)
                .map(|(item, holder)| (item, holder.is_some_and(|piece| done.contains(&piece))));
            for (item, is_done) in carried_along.chain(alone.iter().map(|item| (item, are_alone_done))) {
                if is_done {
                    game.set_item_version(*item, owner, Some(&version.to_string()));
                    strays.insert(*item, version.clone());
                } else {
                    // It keeps its note, and so is tried again.
                    strays.remove(item);
                }
            }
            for piece in &done {
                game.set_data_version(*piece, owner, &version.to_string());
            }
            unstuck.retain(|piece| done.contains(piece) || !due.contains(piece));
        }
        for (item, version) in strays {
            if version <= *current && game.scope_of(item).is_ok_and(|piece| unstuck.contains(&piece)) {
                game.set_item_version(item, owner, None);
            }
        }
        for piece in unstuck {
            // A guest's data rises only with a migration, or a visit would make it too new for its own mods.
            let is_behind = is_before(game, piece, current) && !game.is_guest(piece);
            if is_behind || stored_version(game, piece, owner).is_none() {
                game.set_data_version(piece, owner, &current.to_string());
            }
        }
        let of_world = stored_version(game, MigrationScope::World, owner);
        if game.migration_scopes().into_iter().all(|piece| stored_version(game, piece, owner) <= of_world) {
            game.forget_hero_before_visit(owner);
        }
    }

    fn migrate_pieces(
        &mut self,
        game: &mut Game,
        owner: &str,
        due: &[MigrationScope],
        functions: &[&Callback],
    ) -> Vec<MigrationScope> {
        self.flush_data(game);
        let done = game.migrate(owner, due, |game, is_copy| {
            self.vm.drop_data();
            let has_succeeded = functions.iter().all(|function| self.run_migration(game, function));
            if has_succeeded && is_copy {
                game.drain_queue(self);
            }
            if has_succeeded {
                self.flush_data(game);
            }
            self.vm.drop_data();
            has_succeeded
        });
        done.unwrap_or_else(|error| {
            self.vm.report(Problem::new(format!("the data of `{owner}` cannot be migrated: {error}")));
            Vec::new()
        })
    }

    /// For items that are behind their holders. Only the mod's data on them is kept of what the migration does.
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
        self.flush_data(game);
        self.vm.drop_data();
        let Ok(mut copy) = game.try_clone() else { return false };
        let has_succeeded = functions.iter().all(|function| self.run_migration(&mut copy, function));
        if has_succeeded {
            self.flush_data(&mut copy);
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
        outcome.map_err(|problem| self.vm.report(problem)).is_ok()
    }
}
