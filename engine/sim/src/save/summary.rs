//! The facts about a save that can be read without playing it.

use super::{SaveError, SaveFile, flat::unflatten_all, records::Token};
use crate::{migration::VERSION_KEY_SUFFIX, timestep::TICK};
use exile_data::{Id, Value};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveSummary {
    /// The game that the save belongs to. A save of version 1 does not say.
    pub game: Option<String>,
    /// The hero's definition; `None` for a server's world.
    pub hero: Option<Id>,
    pub name: Option<String>,
    pub seconds_played: f64,
    /// The definition of the zone that the hero is in.
    pub zone: Id,
    /// The id and the definition of the oldest zone that is open. A game begins in zone 1.
    pub oldest_zone: Option<(u32, Id)>,
    /// The time of saving in seconds since 1970, if the save has it.
    pub saved_at: Option<u64>,
    /// The values that rules had shown to the hero.
    pub shown: BTreeMap<String, Value>,
    /// The id and version of each mod that was loaded.
    pub mods: Vec<(String, String)>,
    /// The version of each mod's data in the world, then on the hero, and then on items that have their own.
    pub data_versions: Vec<(String, String)>,
}

impl SaveFile {
    pub fn summary(&self) -> Result<SaveSummary, SaveError> {
        let world = &self.0.world;
        let character = self.0.character.as_ref();
        let definition_of =
            |id: u32| world.zones.iter().find(|zone| zone.id == id).map(|zone| Id::from(&*zone.definition));
        let oldest_zone = world.zones.iter().min_by_key(|zone| zone.id);
        let mut data_versions = world.data_versions.clone();
        if let Some(character) = character {
            data_versions.extend_from_slice(&character.data_versions);
            let mut of_items = BTreeSet::new();
            for (key, data) in character.items.iter().flat_map(|item| &item.data) {
                if let (Some(owner), [Token::Text(version)]) =
                    (key.strip_suffix(VERSION_KEY_SUFFIX), &data[..])
                {
                    of_items.insert((owner.to_owned(), version.clone()));
                }
            }
            data_versions.extend(of_items);
        }
        Ok(SaveSummary {
            game: self.0.game.clone(),
            hero: character.map(|character| Id::from(&*character.hero.definition)),
            name: character.and_then(|character| character.hero.name.clone()),
            seconds_played: world.tick as f64 * f64::from(TICK),
            zone: definition_of(world.hero_zone).unwrap_or_default(),
            oldest_zone: oldest_zone.map(|zone| (zone.id, Id::from(&*zone.definition))),
            saved_at: self.0.saved_at,
            shown: unflatten_all(character.map(|character| character.shown.clone()).unwrap_or_default())?,
            mods: self.0.mods.clone(),
            data_versions,
        })
    }
}
