//! Moves a hero with its items between a save and another player's game.
//!
//! A character always travels with the ids of its own world. A host gives it other ids and maps those back, so
//! references between the hero and its world hold after a visit, and mean nothing during one.

use super::{
    SaveError, SaveFile,
    error::{damaged, ensure, unwritable},
    reader::SaveReader,
    records::{self, Sort, Token},
    writer,
};
use crate::{
    components::Body,
    error::SimError,
    game::Game,
    setup::sanitize_name,
    state::{Character, DataHolder, HomeIds, Player, PlayerId},
};
use exile_data::{EntityId, ZoneId};
use std::collections::BTreeMap;

const MAX_ITEMS: usize = 5000;
/// The limit on each of a hero's modifiers, effects, slots, pools and cooldowns, which every tick iterates.
const MAX_LIST_LENGTH: usize = 4096;
/// The limit on the entities and zones that a hero is, carries or refers to. Each takes up one of the host's ids.
const MAX_REFERENCES: usize = 50_000;

impl Character {
    pub const MAX_BYTES: usize = 4 << 20;

    fn new(mut character: records::Character, last_entity: u32) -> Result<Self, SaveError> {
        if let Sort::Hero(hero) = &mut character.hero.sort {
            // Casts stay in the world where they were begun.
            hero.action = None;
            hero.skill_use = None;
            for effect in &mut hero.effects {
                effect.cast = None;
            }
        }
        rmp_serde::to_vec_named(&records::Traveller { character, last_entity }).map(Self).map_err(unwritable)
    }

    /// The version of each mod's data on the character.
    pub fn data_versions(&self) -> Result<Vec<(String, String)>, SaveError> {
        Ok(self.decode()?.character.data_versions)
    }

    /// Decodes the records. They come from another machine, so this checks all that a tick's work or a later load
    /// depends on.
    pub(super) fn decode(&self) -> Result<records::Traveller, SaveError> {
        ensure(self.0.len() <= Self::MAX_BYTES, "it is larger than 4 MiB")?;
        let traveller: records::Traveller = rmp_serde::from_slice(&self.0).map_err(damaged)?;
        let character = &traveller.character;
        let Sort::Hero(hero) = &character.hero.sort else { return Err(damaged("its character is no hero")) };
        ensure(character.items.len() <= MAX_ITEMS, "it carries more than 5,000 items")?;
        let records::Creature { bonuses, effects, slots, spent, cooldowns, .. } = hero;
        let modifiers = hero.modifiers.iter().map(|(_, bonus)| bonus.len()).sum();
        let counts = [modifiers, effects.len(), slots.len(), spent.len(), cooldowns.len()];
        ensure(counts.iter().all(|count| *count <= MAX_LIST_LENGTH), "it has too many effects or skills")?;
        let named = bonuses.iter().flat_map(|(_, stats)| stats).chain(spent).chain(cooldowns);
        let is_fraction = |number: &f32| (0.0..=1.0).contains(number);
        let is_in_range = named.map(|(_, number)| number).all(|number| number.is_finite())
            && [hero.life, hero.poise].iter().all(is_fraction)
            && hero.action.is_none()
            && hero.side.is_none()
            && hero.master.or(hero.summoned_by).is_none()
            && hero.modifiers.iter().flat_map(|(_, bonus)| bonus).all(|modifier| modifier.tags.len() <= 16)
            && effects.iter().all(|effect| effect.stacks <= 100_000 && effect.cast.is_none());
        ensure(is_in_range, "one of its numbers is out of range")?;
        Ok(traveller)
    }
}

impl SaveFile {
    pub fn character(&self) -> Result<Character, SaveError> {
        let character = self.0.character.clone().ok_or_else(|| damaged("it has no hero"))?;
        Character::new(character, self.0.world.last_entity)
    }
}

/// Replaces each id of an entity or a zone: first the hero's and the items' own, and then those referred to.
pub(super) fn remap_ids(
    character: &mut records::Character,
    mut map_entity: impl FnMut(u32) -> u32,
    mut map_zone: impl FnMut(u32) -> u32,
) {
    let mut tables = vec![&mut character.shown];
    let mut sources = Vec::new();
    for entity in [&mut character.hero].into_iter().chain(&mut character.items) {
        entity.id = map_entity(entity.id);
        tables.push(&mut entity.data);
        match &mut entity.sort {
            Sort::Hero(hero) => sources.extend(hero.effects.iter_mut().flat_map(|effect| &mut effect.source)),
            Sort::Item { shown, .. } => tables.push(shown),
            _ => {}
        }
    }
    for source in sources {
        *source = map_entity(*source);
    }
    for token in tables.into_iter().flatten().flat_map(|(_, data)| data) {
        match token {
            Token::Entity(id) => *id = map_entity(*id),
            Token::Zone(id) => *id = map_zone(*id),
            _ => {}
        }
    }
}

/// Hands out unused ids, one for each id of another world.
struct IdRemapper {
    last: u32,
    by_home_id: BTreeMap<u32, u32>,
}

impl IdRemapper {
    fn starting_after(last: u32) -> Self {
        Self { last, by_home_id: BTreeMap::new() }
    }

    fn id_for(&mut self, home_id: u32) -> u32 {
        *self.by_home_id.entry(home_id).or_insert_with(|| {
            self.last = self.last.saturating_add(1);
            self.last
        })
    }

    fn reversed(&self) -> BTreeMap<u32, u32> {
        self.by_home_id.iter().map(|(home, here)| (*here, *home)).collect()
    }
}

impl Game {
    /// A player's character, with the ids of its own world. Script data must have been flushed.
    pub fn export_character(&self, player: PlayerId) -> Result<Character, SaveError> {
        let player = self.state.players.get(&player).ok_or(SimError::EntityGone).map_err(unwritable)?;
        let mut character = writer::write_character(self, player.hero).map_err(unwritable)?;
        let Some(home) = &player.guest else { return Character::new(character, self.state.last_entity) };
        let mut gained = IdRemapper::starting_after(home.last_entity);
        for item in character.items.iter().filter(|item| !home.entities.contains_key(&item.id)) {
            gained.id_for(item.id);
        }
        // No entity or zone has the id 0, so a reference to the host's world is gone at home.
        remap_ids(
            &mut character,
            |id| home.entities.get(&id).or(gained.by_home_id.get(&id)).copied().unwrap_or(0),
            |id| home.zones.get(&id).copied().unwrap_or(0),
        );
        Character::new(character, gained.last)
    }

    /// Replaces a player's own hero with an earlier state of it, at the present position. An item of the earlier
    /// hero that is elsewhere by now stays there.
    pub(crate) fn restore_hero(&mut self, player: PlayerId, earlier: &Character) -> Result<(), SimError> {
        let invalid = |error: SaveError| SimError::InvalidCharacter(error.to_string());
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        let zone = self.zone_of(hero)?;
        let body = *self.get::<Body>(hero)?;
        let mut character = earlier.decode().map_err(invalid)?.character;
        ensure(character.hero.id == hero.0, "it is another hero").map_err(invalid)?;
        for id in [&[hero][..], self.inventory(hero)?].concat() {
            self.extract_entity(id)?;
            self.state.data.remove(&DataHolder::Entity(id));
        }
        character.items.retain(|item| !self.exists(EntityId(item.id)));
        let mut reader = SaveReader::default();
        reader.state.last_entity = self.state.last_entity;
        let (restored, mut rows) = reader.read_character(character).map_err(invalid)?;
        rows[0].body = Some(body);
        for row in rows {
            self.insert_entity(zone, row)?;
        }
        self.state.data.append(&mut reader.state.data);
        let current = self.player_mut(hero)?;
        current.inventory = restored.inventory;
        current.shown = restored.shown;
        Ok(())
    }

    /// Adds a guest with that character. On an error, nothing changes.
    pub(crate) fn import_character(
        &mut self,
        character: &Character,
        zone: ZoneId,
    ) -> Result<(PlayerId, EntityId), SimError> {
        let invalid = |error: SaveError| SimError::InvalidCharacter(error.to_string());
        let records::Traveller { mut character, last_entity } = character.decode().map_err(invalid)?;
        let definition = character.hero.definition.as_str().into();
        if !self.content.heroes.contains(&definition) {
            return Err(SimError::InvalidCharacter("it is of another game".into()));
        }
        self.check_entity_limit(character.items.len() + 1)?;
        let position = self.spawn_position(zone, &definition)?;
        character.hero.name = character.hero.name.as_deref().map(sanitize_name);

        let mut entities = IdRemapper::starting_after(self.state.last_entity);
        let mut zones = IdRemapper::starting_after(self.state.last_zone);
        remap_ids(&mut character, |id| entities.id_for(id), |id| zones.id_for(id));
        let references = entities.by_home_id.len() + zones.by_home_id.len();
        SimError::check_limit(
            references,
            MAX_REFERENCES,
            "entities and zones that a guest's hero refers to",
        )?;

        let mut reader = SaveReader::default();
        reader.state.last_entity = entities.last;
        let (player, mut rows) = reader.read_character(character).map_err(invalid)?;
        rows[0].body = Some(Body::new(position));
        for row in rows {
            self.insert_entity(zone, row)?;
        }
        self.state.last_entity = entities.last;
        self.state.last_zone = zones.last;
        self.state.data.append(&mut reader.state.data);
        let hero = player.hero;
        let home = HomeIds { entities: entities.reversed(), zones: zones.reversed(), last_entity };
        Ok((self.state.add_player(Player { guest: Some(home), ..player }), hero))
    }
}
