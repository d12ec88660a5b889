//! What can be said of a save without playing it.

use super::{SaveError, SaveFile, flat::unflatten_all};
use crate::TICK;
use exile_data::{Id, Value};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveSummary {
    /// The game that it belongs to. A save of version 1 does not say.
    pub game: Option<String>,
    /// The hero's definition; `None` for a server's world.
    pub hero: Option<Id>,
    pub name: Option<String>,
    pub seconds_played: f64,
    /// The definition of the zone that the hero is in.
    pub zone: Id,
    /// The number and the definition of the oldest zone that is open. A game begins in number 1.
    pub oldest_zone: Option<(u32, Id)>,
    /// In seconds since 1970, if it says.
    pub saved_at: Option<u64>,
    /// What rules had shown to the hero.
    pub shown: BTreeMap<String, Value>,
    /// The id and version of each mod that was loaded.
    pub mods: Vec<(String, String)>,
    /// The version that each mod's data is at in the world, and then on the hero.
    pub data_versions: Vec<(String, String)>,
}

impl SaveFile {
    pub fn summary(&self) -> Result<SaveSummary, SaveError> {
        let world = &self.0.world;
        let character = self.0.character.as_ref();
        let definition_of = |number: u32| {
            world.zones.iter().find(|zone| zone.id == number).map(|zone| Id::from(&*zone.definition))
        };
        let hero_versions = character.into_iter().flat_map(|it| &it.data_versions);
        Ok(SaveSummary {
            game: self.0.game.clone(),
            hero: character.map(|it| Id::from(&*it.hero.definition)),
            name: character.and_then(|it| it.hero.name.clone()),
            seconds_played: world.tick as f64 * f64::from(TICK),
            zone: definition_of(world.hero_zone).unwrap_or_default(),
            oldest_zone: world
                .zones
                .iter()
                .min_by_key(|zone| zone.id)
                .map(|it| (it.id, Id::from(&*it.definition))),
            saved_at: self.0.saved_at,
            shown: unflatten_all(character.map(|it| it.shown.clone()).unwrap_or_default())?,
            mods: self.0.mods.clone(),
            data_versions: world.data_versions.iter().chain(hero_versions).cloned().collect(),
        })
    }
}
