//! A hero with its belongings, on its way between a save and another player's game.
//!
//! It always travels with the numbers of its own world. A host gives it others and gives those back, so that
//! references between the hero and its world hold after a visit, and mean nothing during one.

use super::{
    SaveError, SaveFile, damaged,
    reading::{SaveReader, ensure},
    records::{self, Sort, Token},
    unwritable, writing,
};
use crate::{
    Body, DataHolder, Game, PlayerId, SimError,
    players::sanitize_name,
    state::{HomeIds, Player},
};
use exile_data::{EntityId, ZoneId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MAX_ITEMS: usize = 5000;
/// Of its effects, slots, pools and cooldowns each, which every tick walks.
const MAX_LIST_LENGTH: usize = 4096;
/// Of the entities and zones that it is, carries or refers to. Each takes up one of the host's numbers.
const MAX_REFERENCES: usize = 50_000;

/// The records of a travelling character, in MessagePack.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Character(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Character {
    pub const MAX_BYTES: usize = 4 << 20;

    fn new(mut character: records::Character, last_entity: u32) -> Result<Self, SaveError> {
        if let Sort::Hero(hero) = &mut character.hero.sort {
            hero.action = None;
        }
        rmp_serde::to_vec_named(&records::Traveller { character, last_entity }).map(Self).map_err(unwritable)
    }

    /// The version that each mod's data on it is at.
    pub fn data_versions(&self) -> Result<Vec<(String, String)>, SaveError> {
        Ok(self.decode()?.character.data_versions)
    }

    /// They come from another machine, so all that a tick's work or a later load depends on is checked.
    pub(super) fn decode(&self) -> Result<records::Traveller, SaveError> {
        ensure(self.0.len() <= Self::MAX_BYTES, "it is larger than 4 MiB")?;
        let traveller: records::Traveller = rmp_serde::from_slice(&self.0).map_err(damaged)?;
        let character = &traveller.character;
        let Sort::Hero(hero) = &character.hero.sort else { return Err(damaged("its character is no hero")) };
        ensure(character.items.len() <= MAX_ITEMS, "it carries more than 5,000 items")?;
        let records::Creature { bonuses, effects, slots, spent, cooldowns, .. } = hero;
        let counts = [effects.len(), slots.len(), spent.len(), cooldowns.len()];
        ensure(counts.iter().all(|count| *count <= MAX_LIST_LENGTH), "it has too many effects or skills")?;
        let named = bonuses.iter().flat_map(|(_, stats)| stats).chain(spent).chain(cooldowns);
        let is_share = |share: &f32| (0.0..=1.0).contains(share);
        let is_sound = named.map(|(_, number)| number).all(|number| number.is_finite())
            && [hero.life, hero.poise].iter().all(is_share)
            && hero.action.is_none()
            && effects.iter().all(|effect| effect.stacks <= 100_000);
        ensure(is_sound, "one of its numbers is out of range")?;
        Ok(traveller)
    }
}

impl SaveFile {
    pub fn character(&self) -> Result<Character, SaveError> {
        let character = self.0.character.clone().ok_or_else(|| damaged("it has no hero"))?;
        Character::new(character, self.0.world.last_entity)
    }
}

/// Replaces each number of an entity or a zone: first the hero's and the items' own, and then those referred to.
pub(super) fn remap_ids(
    character: &mut records::Character,
    mut entity_number: impl FnMut(u32) -> u32,
    mut zone_number: impl FnMut(u32) -> u32,
) {
    let mut tables = vec![&mut character.shown];
    let mut sources = Vec::new();
    for entity in [&mut character.hero].into_iter().chain(&mut character.items) {
        entity.id = entity_number(entity.id);
        tables.push(&mut entity.data);
        match &mut entity.sort {
            Sort::Hero(hero) => sources.extend(hero.effects.iter_mut().flat_map(|it| &mut it.source)),
            Sort::Item { shown, .. } => tables.push(shown),
            _ => {}
        }
    }
    for source in sources {
        *source = entity_number(*source);
    }
    for token in tables.into_iter().flatten().flat_map(|(_, data)| data) {
        match token {
            Token::Entity(id) => *id = entity_number(*id),
            Token::Zone(id) => *id = zone_number(*id),
            _ => {}
        }
    }
}

/// Hands out a host's unused numbers, one for each of a guest's.
struct IdRemapper {
    last: u32,
    by_home_id: BTreeMap<u32, u32>,
}

impl IdRemapper {
    fn starting_after(last: u32) -> Self {
        Self { last, by_home_id: BTreeMap::new() }
    }

    fn id_for(&mut self, home_number: u32) -> u32 {
        *self.by_home_id.entry(home_number).or_insert_with(|| {
            self.last = self.last.saturating_add(1);
            self.last
        })
    }

    fn reversed(&self) -> BTreeMap<u32, u32> {
        self.by_home_id.iter().map(|(home, here)| (*here, *home)).collect()
    }
}

impl Game {
    /// Script data must have been stored.
    pub fn export_character(&self, player: PlayerId) -> Result<Character, SaveError> {
        let player = self.state.players.get(&player).ok_or(SimError::EntityGone).map_err(unwritable)?;
        let mut character = writing::write_character(self, player.hero).map_err(unwritable)?;
        let Some(home) = &player.guest else { return Character::new(character, self.state.last_entity) };
        let mut gained = IdRemapper::starting_after(home.last_entity);
        for item in character.items.iter().filter(|item| !home.entities.contains_key(&item.id)) {
            gained.id_for(item.id);
        }
        // No entity or zone has the number 0, so a reference to the host's world is gone at home.
        remap_ids(
            &mut character,
            |id| home.entities.get(&id).or(gained.by_home_id.get(&id)).copied().unwrap_or(0),
            |id| home.zones.get(&id).copied().unwrap_or(0),
        );
        Character::new(character, gained.last)
    }

    /// Puts an earlier state of a player's own hero in its place, standing where it stands. An item of that one
    /// which is elsewhere by now stays there.
    pub(crate) fn restore_hero(&mut self, player: PlayerId, earlier: &Character) -> Result<(), SimError> {
        let refused = |error: SaveError| SimError::InvalidCharacter(error.to_string());
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        let zone = self.zone_of(hero)?;
        let body = *self.get::<Body>(hero)?;
        let mut character = earlier.decode().map_err(refused)?.character;
        ensure(character.hero.id == hero.0, "it is another hero").map_err(refused)?;
        for id in [&[hero][..], self.inventory(hero)?].concat() {
            self.extract_entity(id)?;
            self.state.data.remove(&DataHolder::Entity(id));
        }
        character.items.retain(|item| !self.exists(EntityId(item.id)));
        let mut reader = SaveReader::default();
        reader.state.last_entity = self.state.last_entity;
        let (then, mut rows) = reader.read_character(character).map_err(refused)?;
        rows[0].body = Some(body);
        for row in rows {
            self.insert_entity(zone, row)?;
        }
        self.state.data.append(&mut reader.state.data);
        let now = self.player_mut(hero)?;
        now.inventory = then.inventory;
        now.shown = then.shown;
        Ok(())
    }

    /// Adds a guest with that character, or else changes nothing.
    pub(crate) fn import_character(
        &mut self,
        character: &Character,
        zone: ZoneId,
    ) -> Result<(PlayerId, EntityId), SimError> {
        let refused = |error: SaveError| SimError::InvalidCharacter(error.to_string());
        let records::Traveller { mut character, last_entity } = character.decode().map_err(refused)?;
        let definition = character.hero.definition.as_str().into();
        if !self.content.heroes.contains(&definition) {
            return Err(SimError::InvalidCharacter("it is of another game".into()));
        }
        self.check_entity_limit(character.items.len() + 1)?;
        let at = self.spawn_position(zone, &definition)?;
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
        let (player, mut rows) = reader.read_character(character).map_err(refused)?;
        rows[0].body = Some(Body::new(at));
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
