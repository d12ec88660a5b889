//! A hero with its belongings, on its way between a save and another player's game.

use super::{
    SaveError, damaged, open,
    reading::{Reader, expect},
    seal, unwritable,
    v1::{self, Sort, Token},
    writing,
};
use crate::{Body, Game, PlayerId, Refusal, State, players::plain_name};
use bincode::config;
use exile_data::{EntityId, ZoneId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MOST_ITEMS: usize = 5000;
/// Of its bonuses, effects, slots, pools, cooldowns and shown values each.
const MOST_OF_A_SORT: usize = 256;

/// The records of a save's character, in bincode.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Character(pub Vec<u8>);

impl Character {
    pub const MOST_BYTES: usize = 2 << 20;

    fn of(records: v1::Character) -> Result<Self, SaveError> {
        bincode::serde::encode_to_vec(records, config::standard()).map(Self).map_err(unwritable)
    }

    pub fn of_save(save: &[u8]) -> Result<Self, SaveError> {
        Self::of(open(save)?.character)
    }

    /// They come from another machine, so all that a tick's work or a later load depends on is checked.
    fn records(&self) -> Result<v1::Character, SaveError> {
        expect(self.0.len() <= Self::MOST_BYTES, "it is larger than 2 MiB")?;
        let limited = config::standard().with_limit::<{ 8 * Self::MOST_BYTES }>();
        let it: v1::Character = bincode::serde::decode_from_slice(&self.0, limited).map_err(damaged)?.0;
        let Sort::Hero(hero) = &it.hero.sort else { return Err(damaged("its character is no hero")) };
        expect(it.items.len() <= MOST_ITEMS, "it carries more than 5,000 items")?;
        let v1::Creature { bonuses, effects, slots, spent, cooldowns, .. } = hero;
        let counts =
            [bonuses.len(), effects.len(), slots.len(), spent.len(), cooldowns.len(), it.shown.len()];
        expect(counts.iter().all(|count| *count <= MOST_OF_A_SORT), "it has too many bonuses or effects")?;
        let named = bonuses.iter().flat_map(|(_, stats)| stats).chain(spent).chain(cooldowns);
        let is_share = |share: &f32| (0.0..=1.0).contains(share);
        let is_sound = named.map(|(_, number)| number).all(|number| number.is_finite())
            && [hero.life, hero.poise].iter().all(is_share)
            && effects.iter().all(|effect| effect.stacks <= 100_000);
        expect(is_sound, "one of its numbers is out of range")?;
        Ok(it)
    }

    /// That save with this character in place of its own, standing where that stood. `versions` are those that
    /// mods' data has been brought to meanwhile.
    pub fn put_into(&self, save: &[u8], versions: &[(String, String)]) -> Result<Vec<u8>, SaveError> {
        let (mut save, mut character) = (open(save)?, self.records()?);
        let old = &save.character;
        renumber(&mut character, old.hero.id, &mut save.world.last_entity)?;
        character.hero.body = old.hero.body;
        let all: BTreeMap<String, String> =
            save.world.data_versions.iter().chain(versions).cloned().collect();
        (save.character, save.world.data_versions) = (character, all.into_iter().collect());
        let bytes = seal(save)?;
        State::from_save(&bytes).map(|_| bytes)
    }
}

/// Gives the items numbers after `last`. What is known by number in another game is gone in this one.
fn renumber(character: &mut v1::Character, hero: u32, last: &mut u32) -> Result<(), SaveError> {
    let first = *last;
    *last = first.checked_add(character.items.len() as u32).ok_or_else(|| damaged("its numbers ran out"))?;
    let items = character.items.iter().zip(first..).map(|(item, before)| (item.id, before + 1));
    let numbers: BTreeMap<u32, u32> = items.chain([(character.hero.id, hero)]).collect();
    let follow = |id: &mut u32| *id = numbers.get(id).copied().unwrap_or_default();
    let follow_all = |named: &mut v1::Named| {
        for token in named.iter_mut().flat_map(|(_, data)| data) {
            match token {
                Token::Entity(id) => follow(id),
                Token::Zone(id) => *id = 0,
                _ => {}
            }
        }
    };
    follow_all(&mut character.shown);
    for entity in character.items.iter_mut().chain([&mut character.hero]) {
        follow(&mut entity.id);
        follow_all(&mut entity.data);
        match &mut entity.sort {
            Sort::Hero(hero) => hero.effects.iter_mut().flat_map(|it| &mut it.source).for_each(follow),
            Sort::Item { shown, .. } => follow_all(shown),
            Sort::Monster { .. } | Sort::Prop => {}
        }
    }
    Ok(())
}

impl Game {
    /// Script data must have been stored.
    pub fn character(&self, player: PlayerId) -> Result<Character, SaveError> {
        let hero = self.hero_of(player).ok_or(Refusal::EntityGone);
        Character::of(hero.and_then(|hero| writing::character(self, hero)).map_err(unwritable)?)
    }

    /// Adds a player with that character, or else changes nothing.
    pub(crate) fn unpack(
        &mut self,
        character: &Character,
        zone: ZoneId,
    ) -> Result<(PlayerId, EntityId), Refusal> {
        let refused = |error: SaveError| Refusal::Character(error.to_string());
        let (mut records, mut reader) = (character.records().map_err(refused)?, Reader::default());
        let definition = records.hero.definition.as_str().into();
        if !self.content.heroes.contains(&definition) {
            return Err(Refusal::Character("it is of another game".into()));
        }
        self.expect_room_for(records.items.len() + 1)?;
        let (at, hero) = (self.entrance(zone, &definition)?, self.state.last_entity + 1);
        reader.state.last_entity = hero;
        renumber(&mut records, hero, &mut reader.state.last_entity).map_err(refused)?;
        records.hero.name = records.hero.name.as_deref().map(plain_name);
        let (player, mut rows) = reader.character(records).map_err(refused)?;
        rows[0].body = Some(Body::standing(at));
        for row in rows {
            self.add(zone, row)?;
        }
        self.state.last_entity = reader.state.last_entity;
        self.state.data.append(&mut reader.state.data);
        Ok((self.state.add_player(player), EntityId(hero)))
    }
}
