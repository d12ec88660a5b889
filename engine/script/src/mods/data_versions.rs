//! Compares the versions of mods with the versions of their data in a game.

use super::set::ModSet;
use exile_sim::{Game, MigrationScope};
use semver::Version;
use std::{collections::BTreeMap, fmt};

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

/// Pairs of a mod's id and a version.
pub type Versions = [(String, String)];

pub fn parse_versions(versions: &Versions) -> impl Iterator<Item = (&str, Version)> {
    versions.iter().filter_map(|(id, version)| Some((id.as_str(), Version::parse(version).ok()?)))
}

impl ModSet {
    /// The id and version of each mod.
    pub fn versions(&self) -> Vec<(String, String)> {
        self.iter().map(|package| (package.id().into(), package.manifest.version.to_string())).collect()
    }

    /// The versions of these mods' data in a game, for each of its migration scopes.
    pub fn data_versions_in(&self, game: &Game) -> Vec<(String, String)> {
        game.migration_scopes().into_iter().flat_map(|scope| self.data_versions_of(game, scope)).collect()
    }

    pub fn data_versions_of(&self, game: &Game, scope: MigrationScope) -> Vec<(String, String)> {
        self.iter()
            .filter_map(|package| Some((package.id().into(), game.data_version(scope, package.id())?.into())))
            .collect()
    }

    /// The data that is newer than its loaded mod. `accepted` holds the mods that the game was last played with, to
    /// which the player has agreed.
    pub fn newer_data(&self, versions: &Versions, accepted: &Versions) -> Vec<NewerData> {
        let accepted: BTreeMap<&str, Version> = parse_versions(accepted).collect();
        let mut newer = BTreeMap::new();
        for (id, stored) in parse_versions(versions) {
            let Some(loaded) = self.get(id).map(|package| package.manifest.version.clone()) else { continue };
            if stored > loaded && accepted.get(id) != Some(&loaded) {
                newer.insert(id, NewerData { id: id.into(), stored, loaded });
            }
        }
        newer.into_values().collect()
    }
}
