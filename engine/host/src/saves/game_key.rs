//! Which game a save belongs to.

use exile_data::{BASE_MOD, Id};
use exile_script::Rules;
use exile_sim::{About, Content};
use std::{fmt, sync::Arc};

/// Tells a game from a total conversion of it. Mods that only add to a game or tune it leave this as it is.
#[derive(Clone)]
pub struct GameKey {
    text: String,
    content: Arc<Content>,
}

impl GameKey {
    /// A conversion has a `game` of its own, moves `home` into itself, or is a `base` with another name.
    pub fn of(rules: &Rules) -> Self {
        let content = rules.content.clone();
        let game = content.games.iter().next().map(|(id, _)| id.clone()).unwrap_or_default();
        let mut text = format!("{game} in {}", content.rules().home.owner());
        if let Some(base) = rules.mods().get(BASE_MOD).filter(|_| game.owner() == BASE_MOD) {
            text += &format!(" ({})", base.manifest.name);
        }
        Self { text, content }
    }

    pub fn owns(&self, save: &About) -> bool {
        match &save.game {
            Some(game) => *game == self.text,
            None => self.could_have_begun(save),
        }
    }

    /// A save of version 1 does not name its game, but its first zone and its hero tell.
    fn could_have_begun(&self, save: &About) -> bool {
        let content = &self.content;
        let home_mod = content.rules().home.owner();
        let is_away = |id: &Id| content.writers.iter().all(|loaded| loaded != id.owner());
        let has_hero = save.hero.as_ref().is_some_and(|hero| content.heroes.contains(hero) || is_away(hero));
        let has_home = match &save.first_zone {
            Some(zone) => zone.owner() == home_mod && content.zones.contains(zone),
            None => save.mods.iter().any(|(id, _)| id == home_mod),
        };
        has_hero && has_home
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
