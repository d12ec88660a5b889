//! Migrates a saved hero to the versions of a host's mods.

use anyhow::{Result, bail, ensure};
use exile_script::{ArtCache, Catalog, Diagnostics, Rules};
use exile_sim::{Character, Game, MigrationScope, PlayerId, SaveFile, Scripts};
use exile_storage::GameKey;
use std::rc::Rc;

/// The game and the mods that the host plays.
pub struct HostGame {
    pub key: GameKey,
    catalog: Rc<Catalog>,
    art: ArtCache,
}

impl HostGame {
    pub fn new(rules: &Rules) -> Self {
        Self { key: GameKey::new(rules), catalog: rules.catalog(), art: rules.art.clone() }
    }

    /// Returns the hero of a save, with its data at the versions of the host's mods. An error says why it cannot join.
    pub fn migrate_character(&self, save: &SaveFile) -> Result<Character> {
        let character = save.character()?;
        let versions = character.data_versions()?;
        if let Some(newer) = self.catalog.mods.newer_data(&versions, &[]).first() {
            bail!(
                "this character was played with `{}` {}, and the host has {}",
                newer.id,
                newer.stored,
                newer.loaded
            );
        }
        let due = self.catalog.due_migrations(&versions);
        if due.is_empty() {
            return Ok(character);
        }
        // A migration expects the hero's own world, so it runs on a copy of that world, of which only the hero is kept.
        let mods = self.catalog.mods.clone();
        let diagnostics = |problems| Diagnostics { problems, mods: mods.clone() };
        let mut rules = Rules::load(&mods, &self.art).map_err(diagnostics)?;
        let mut game = Game::from_state(rules.content.clone(), save.clone().into_state()?);
        rules.migrate(&mut game);
        game.drain_queue(&mut rules);
        rules.flush_data(&mut game);
        for (id, version) in versions.iter().filter(|(id, _)| !due.contains(&id.as_str())) {
            game.set_data_version(MigrationScope::Hero(PlayerId(0)), id, version);
        }
        let migrated = game.export_character(PlayerId(0))?;
        ensure!(
            self.catalog.due_migrations(&migrated.data_versions()?).is_empty(),
            "the host's mods cannot migrate this character\n{}",
            diagnostics(rules.take_problems())
        );
        Ok(migrated)
    }
}
