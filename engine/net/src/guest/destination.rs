//! Fitting a saved hero to the mods of a host.

use anyhow::{Result, bail, ensure};
use exile_host::{GameKey, Trouble};
use exile_script::{ArtCache, Catalog, Rules};
use exile_sim::{Character, Game, Piece, PlayerId, SaveFile, Scripts};
use std::rc::Rc;

/// What the host plays.
pub struct Destination {
    pub game: GameKey,
    catalog: Rc<Catalog>,
    art: ArtCache,
}

impl Destination {
    pub fn of(rules: &Rules) -> Self {
        Self { game: GameKey::of(rules), catalog: rules.catalog(), art: rules.art.clone() }
    }

    /// The hero of a save with its data at the versions of the host's mods, or why it cannot come.
    pub fn fit(&self, save: &SaveFile) -> Result<Character> {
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
        // A migration expects the hero's own world around it. That is a copy here, and only the hero is kept.
        let mods = self.catalog.mods.clone();
        let trouble = |problems| Trouble { problems, mods: mods.clone() };
        let mut rules = Rules::load(&mods, &self.art).map_err(trouble)?;
        let mut game = Game::resume(rules.content.clone(), save.clone().into_state()?);
        rules.migrate(&mut game);
        game.settle(&mut rules);
        rules.store(&mut game);
        for (id, version) in versions.iter().filter(|(id, _)| !due.contains(&id.as_str())) {
            game.set_data_version(Piece::Hero(PlayerId(0)), id, version);
        }
        let migrated = game.character(PlayerId(0))?;
        ensure!(
            self.catalog.due_migrations(&migrated.data_versions()?).is_empty(),
            "the host's mods cannot migrate this character\n{}",
            trouble(rules.take_problems())
        );
        Ok(migrated)
    }
}
