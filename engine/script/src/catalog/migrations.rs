//! Which of the migrations that mods have registered are due.

use super::{Catalog, Migration};
use crate::mods::{Versions, parse_versions};
use semver::Version;

impl Catalog {
    /// The mods that have a migration to run for data at these versions.
    pub fn due_migrations<'a>(&self, versions: &'a Versions) -> Vec<&'a str> {
        let is_due = |(id, stored): &(&str, Version)| {
            self.migrations.iter().any(|migration| {
                migration.owner == *id && *stored < migration.version && self.is_released(migration)
            })
        };
        parse_versions(versions).filter(is_due).map(|(id, _)| id).collect()
    }

    /// Whether a mod has reached the version of its migration. Until then the migration does not run.
    pub(crate) fn is_released(&self, migration: &Migration) -> bool {
        self.mods.get(&migration.owner).is_some_and(|package| migration.version <= package.manifest.version)
    }
}
