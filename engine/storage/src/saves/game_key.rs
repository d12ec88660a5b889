//! Which game a save belongs to.

use exile_data::{BASE_MOD, Id};
use exile_script::Rules;
use exile_sim::{Content, SaveSummary, content::GameRules};
use std::{fmt, sync::Arc};

/// The key of the game that came with the only release to write saves of version 1.
const RELEASE_1_0: &str = "base:freeexile in base (FreeExile)";

/// Tells a game from a total conversion of it. Mods that only add to a game or tune it do not change the key.
#[derive(Clone)]
pub struct GameKey {
    text: String,
    game: Id,
    /// Whether it is a mod with `game = true`.
    is_own_game: bool,
    content: Arc<Content>,
}

impl GameKey {
    /// A conversion has a `game` of its own, moves `home` into itself, renames the game and brings its own hero,
    /// or is a `base` with another name.
    pub fn new(rules: &Rules) -> Self {
        let content = rules.content.clone();
        let game = content.games.iter().next().map(|(id, _)| id.clone()).unwrap_or_default();
        let mod_name = rules
            .mods()
            .get(game.owner())
            .map(|game_mod| game_mod.manifest.name.as_str())
            .unwrap_or_default();
        let GameRules { name, hero, home, .. } = content.game_rules();
        let mut text = format!("{game} in {}", home.owner());
        if game.owner() == BASE_MOD {
            text += &format!(" ({mod_name})");
        }
        if hero.owner() != game.owner() && hero.owner() != home.owner() && name != mod_name {
            text += &format!(" with {}", hero.owner());
        }
        // A game that builds on another may keep that one's definition.
        if ![BASE_MOD, game.owner()].contains(&rules.mods().game_id()) {
            text += &format!(" as {}", rules.mods().game_id());
        }
        Self { is_own_game: rules.mods().game_id() != BASE_MOD, text, game, content }
    }

    pub(super) fn shared_places(&self) -> &[String] {
        &self.content.game_rules().shared_places
    }

    /// Whether a save belongs to this game.
    pub fn owns(&self, save: &SaveSummary) -> bool {
        match &save.game {
            Some(game) => *game == self.text,
            None if self.is_own_game && self.game.owner() == BASE_MOD => false,
            None => self.could_have_begun(save),
        }
    }

    /// A save of version 1 does not name its game, but its first zone, its hero and its mods identify it.
    fn could_have_begun(&self, save: &SaveSummary) -> bool {
        let content = &self.content;
        let home_mod = content.game_rules().home.owner();
        let had_mod = |wanted: &str| save.mods.iter().chain(&save.data_versions).any(|(id, _)| id == wanted);
        if self.game.owner() == BASE_MOD && home_mod == BASE_MOD && is_of_release_1_0(save) {
            return self.text == RELEASE_1_0;
        }
        let is_from_missing_mod = |id: &Id| !content.is_loaded(id.owner());
        // A missing mod may only have brought a hero, but if the game also began elsewhere, the mod is a conversion.
        let began_at_home =
            matches!(&save.oldest_zone, Some((1, zone)) if *zone == content.game_rules().home);
        let may_be_own =
            |hero: &Id| content.heroes.contains(hero) || is_from_missing_mod(hero) && began_at_home;
        let has_hero = save.hero.as_ref().is_some_and(may_be_own);
        let has_home = match &save.oldest_zone {
            Some((_, zone)) if zone.owner() == home_mod => content.zones.contains(zone),
            // The base game never closes its home, but a conversion may.
            Some((2.., _)) => home_mod != BASE_MOD && had_mod(home_mod),
            _ => false,
        };
        has_hero && has_home && had_mod(self.game.owner())
    }
}

/// A fork that kept these names and this version wrote the same bytes, and cannot be told apart.
fn is_of_release_1_0(save: &SaveSummary) -> bool {
    save.hero.as_deref() == Some("base:exile")
        && matches!(&save.oldest_zone, Some((1, zone)) if &**zone == "base:hideout")
        && save.mods.iter().any(|(id, version)| id == BASE_MOD && version == "1.0.0")
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
