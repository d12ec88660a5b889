//! Version 1 of a save: records in bincode, which stores fields by their order. They never change.

use super::{
    SaveError,
    error::damaged,
    records::{self, Data, Named},
};
use crate::state::GameState;
use bincode::config;
use serde::{Deserialize, Serialize};

macro_rules! records {
    ($($(#[doc = $doc:literal])* $name:ident { $($(#[doc = $note:literal])* $field:ident: $type:ty,)* })*) => {$(
        $(#[doc = $doc])*
        #[derive(Serialize, Deserialize)]
        struct $name { $($(#[doc = $note])* $field: $type,)* }
    )*};
}

records! {
    Save {
        /// The id and version of each mod that was loaded.
        mods: Vec<(String, String)>,
        character: Character,
        world: World,
    }

    Character {
        hero: Entity,
        /// The hero's items, in the order they were taken.
        items: Vec<Entity>,
        shown: Named,
    }

    World {
        tick: u64,
        seed: u64,
        last_entity: u32,
        last_zone: u32,
        /// The version of each mod's data, also for mods that are missing.
        data_versions: Vec<(String, String)>,
        data: Named,
        zones: Vec<Zone>,
        hero_zone: u32,
    }

    Zone {
        id: u32,
        definition: String,
        seed: u64,
        map: Map,
        /// A bit for each tile of the map and its rim, row by row; empty if the hero has not been there.
        explored: Vec<u8>,
        age: u64,
        kills: u32,
        milestones: Vec<(String, u64)>,
        marker: Option<[f32; 2]>,
        /// For each timer, the age at which it is due, its event and the event's fields.
        timers: Vec<(u64, String, Data)>,
        shown: Named,
        data: Named,
        entities: Vec<Entity>,
    }

    Map {
        size: [i32; 2],
        biome: String,
        /// The ids of the tiles. The first is the tile outside the map.
        legend: Vec<String>,
        cells: Vec<u8>,
        spawn: [i32; 2],
        gate: Option<[i32; 2]>,
        /// The tile and the kind of each point of interest.
        pois: Vec<([i32; 2], u8)>,
        /// The two corners and the tier of each area.
        areas: Vec<([i32; 2], [i32; 2], u8)>,
    }

    Entity {
        id: u32,
        definition: String,
        name: Option<String>,
        /// The entity's position and facing.
        body: Option<[[f32; 2]; 2]>,
        sort: Sort,
        data: Named,
    }

    Creature {
        /// Life and poise are fractions of their maxima.
        life: f32,
        poise: f32,
        dead_for: Option<f32>,
        effects: Vec<Effect>,
        bonuses: Vec<(String, Vec<(String, f32)>)>,
        slots: Vec<(u8, Option<String>)>,
        /// The missing fraction of each pool.
        spent: Vec<(String, f32)>,
        cooldowns: Vec<(String, f32)>,
    }

    Effect {
        id: String,
        stacks: u32,
        seconds_left: Option<f32>,
        source: Option<u32>,
    }
}

#[derive(Serialize, Deserialize)]
enum Sort {
    Hero(Creature),
    Monster { creature: Creature, home: [f32; 2], asleep: bool },
    Prop,
    Item { count: u32, level: u32, place: Option<String>, shown: Named },
}

/// The present records have each of these fields under the same name, so the conversion is by way of those names.
pub fn read(bytes: &[u8]) -> Result<records::Save, SaveError> {
    let limited = config::standard().with_limit::<{ 8 * GameState::MAX_SAVE_BYTES }>();
    let (old, _): (Save, _) = bincode::serde::decode_from_slice(bytes, limited).map_err(damaged)?;
    let named = rmp_serde::to_vec_named(&old).map_err(damaged)?;
    let mut save: records::Save = rmp_serde::from_slice(&named).map_err(damaged)?;
    if let Some(character) = &mut save.character {
        character.data_versions = old.world.data_versions;
    }
    Ok(save)
}
