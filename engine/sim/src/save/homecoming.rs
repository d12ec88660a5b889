//! Puts a character back into the save that it set out from.

use super::{
    SaveError, SaveFile,
    character::remap_ids,
    error::{damaged, ensure},
    records,
};
use crate::state::Character;

/// The limit is far more than a hero gains on one visit. It keeps a host from using up the ids of a guest's world.
const MAX_NEW_IDS: u32 = 100_000;

fn version_in<'a>(versions: &'a records::Versions, owner: &str) -> Option<&'a String> {
    versions.iter().find(|(id, _)| id == owner).map(|(_, version)| version)
}

impl SaveFile {
    /// A copy of this save with that character in place of its own, at the same position. The world is unchanged.
    pub fn with_character(&self, character: &Character) -> Result<Self, SaveError> {
        let records::Traveller { mut character, last_entity } = character.decode()?;
        let mut save = self.0.clone();
        let old_character = save.character.take().ok_or_else(|| damaged("it has no hero"))?;
        let world = &mut save.world;
        let last_entity = last_entity.max(world.last_entity);
        ensure(last_entity - world.last_entity <= MAX_NEW_IDS, "its numbers are another world's")?;
        ensure(character.hero.id == old_character.hero.id, "it is another hero")?;
        world.last_entity = last_entity;
        // An id that is not taken yet would come to mean something else.
        let last_zone = world.last_zone;
        remap_ids(
            &mut character,
            |id| if id <= last_entity { id } else { 0 },
            |id| if id <= last_zone { id } else { 0 },
        );
        character.hero.body = old_character.hero.body;
        world.is_homecoming = true;

        for (owner, old_version) in &old_character.data_versions {
            let Some(new_version) =
                version_in(&character.data_versions, owner).filter(|new_version| *new_version != old_version)
            else {
                continue;
            };
            if world.hero_before_visit.iter().all(|(id, _)| id != owner) {
                world.hero_before_visit.push((owner.clone(), self.character()?.0.into()));
            }
            for (_, version) in save.mods.iter_mut().filter(|(id, _)| id == owner) {
                version.clone_from(new_version);
            }
        }
        save.character = Some(character);
        let save = Self(save);
        save.clone().into_state()?;
        Ok(save)
    }
}
