//! The records of a save. Content is named by id, and no type here is one that the game runs on.
//!
//! Fields are stored by name. A field that is marked `optional` is left out while it has its default, so a
//! release can add such a field without a new version. No field is ever renamed, retyped or removed.

use serde::{Deserialize, Serialize};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

macro_rules! records {
    ($(
        $(#[doc = $doc:literal])*
        $name:ident { $($(#[$note:meta])* $field:ident: $type:ty,)* }
        $(optional { $($(#[$optional_note:meta])* $optional:ident: $optional_type:ty,)* })?
        ;
    )*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$note])* pub $field: $type,)*
            $($(
                $(#[$optional_note])*
                #[serde(default, skip_serializing_if = "is_default")]
                pub $optional: $optional_type,
            )*)?
        }
    )*};
}

/// Script data, flattened so that reading it needs no recursion. A table is followed by its entries.
pub type Data = Vec<Token>;

/// One element of flattened script data. Version 1 stores tokens by their order, so a new variant goes last.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Token {
    #[serde(rename = "-")]
    Nil,
    #[serde(rename = "b")]
    Bool(bool),
    #[serde(rename = "n")]
    Number(f64),
    #[serde(rename = "t")]
    Text(String),
    #[serde(rename = "e")]
    Entity(u32),
    #[serde(rename = "z")]
    Zone(u32),
    #[serde(rename = "l")]
    List(u32),
    /// Each entry is a key and then a value.
    #[serde(rename = "m")]
    Map(u32),
}

/// Script data by the id of a mod, or by key.
pub type Named = Vec<(String, Data)>;

/// The id of each mod, and a version.
pub type Versions = Vec<(String, String)>;

/// Tells a saved hero from all others, and one course of its life from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineage {
    /// Drawn once, when the hero is first saved.
    pub identity: u64,
    /// Drawn anew for each visit, and each time that its save is opened.
    pub revision: u64,
}

records! {
    Save {
        /// The mods that were loaded.
        mods: Versions,
        world: World,
    } optional {
        /// The game that the save belongs to. Version 1 does not say.
        game: Option<String>,
        lineage: Option<Lineage>,
        /// The time of saving, in seconds since 1970. A file's own time is lost when it is copied.
        saved_at: Option<u64>,
        /// A server's world has no character.
        character: Option<Character>,
    };

    Character {
        hero: Entity,
        /// The hero's items, in the order they were taken.
        items: Vec<Entity>,
        shown: Named,
    } optional {
        /// The version of each mod's data on the hero and its items.
        data_versions: Versions,
    };

    /// A character away from its save. Its ids are those of its own world.
    Traveller {
        character: Character,
        /// The highest entity id in use in that world.
        last_entity: u32,
    };

    World {
        tick: u64,
        seed: u64,
        last_entity: u32,
        last_zone: u32,
        /// The version of each mod's data, also for mods that are missing.
        data_versions: Versions,
        data: Named,
        zones: Vec<Zone>,
        hero_zone: u32,
    } optional {
        /// Whether the hero has been on a visit since the world last ran.
        is_homecoming: bool,
        /// For each mod that migrated the hero on a visit, the hero from before that: a `Traveller` in MessagePack.
        hero_before_visit: Vec<(String, serde_bytes::ByteBuf)>,
    };

    Zone {
        id: u32,
        definition: String,
        seed: u64,
        map: Map,
        /// A bit for each tile of the map and its rim, row by row; empty if the hero has not been there.
        #[serde(with = "serde_bytes")]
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
    };

    Map {
        size: [i32; 2],
        biome: String,
        /// The ids of the tiles. The first is the tile outside the map.
        legend: Vec<String>,
        #[serde(with = "serde_bytes")]
        cells: Vec<u8>,
        spawn: [i32; 2],
        gate: Option<[i32; 2]>,
        /// The tile and the kind of each point of interest.
        pois: Vec<([i32; 2], u8)>,
        /// The two corners and the tier of each area.
        areas: Vec<([i32; 2], [i32; 2], u8)>,
    };

    Entity {
        id: u32,
        definition: String,
        sort: Sort,
    } optional {
        name: Option<String>,
        /// The entity's position and facing.
        body: Option<[[f32; 2]; 2]>,
        data: Named,
    };

    Creature {
        /// Life and poise are fractions of their maxima.
        life: f32,
        poise: f32,
    } optional {
        dead_for: Option<f32>,
        action: Option<Action>,
        effects: Vec<Effect>,
        /// The bonuses that only add to stats.
        bonuses: Vec<(String, Vec<(String, f32)>)>,
        /// The other bonuses.
        modifiers: Vec<(String, Vec<Modifier>)>,
        slots: Vec<(u8, Option<String>)>,
        /// The missing fraction of each pool, or the filled one of a pool that starts empty.
        spent: Vec<(String, f32)>,
        cooldowns: Vec<(String, f32)>,
        /// Whether it is at peace with the heroes, and its faction, if these are not its definition's.
        side: Option<(bool, Option<String>)>,
        master: Option<u32>,
        summoned_by: Option<u32>,
        /// What belongs to an action that is a skill.
        skill_use: Option<SkillUse>,
    };

    Modifier {
        stat: String,
        form: String,
        value: f32,
    } optional {
        tags: Vec<String>,
        skill: Option<String>,
        when: Option<String>,
        source: Option<String>,
    };

    SkillUse {
        cast: Option<u32>,
        speed: f32,
        sustained: f32,
    };

    Cast {
        user: u32,
        strikes: u32,
        power: f32,
        area: f32,
    } optional {
        parent: Option<u32>,
        depth: u8,
        origin: Option<[f32; 2]>,
        charge: f32,
        costs: Vec<(String, f32)>,
        projectiles: i32,
        flight: Option<Flight>,
    };

    /// What is added to the fields of a skill's projectiles.
    Flight {
        pierce: i32,
        forks: i32,
        chains: i32,
        homing: f32,
        returns: i32,
    };

    Effect {
        id: String,
        stacks: u32,
    } optional {
        seconds_left: Option<f32>,
        source: Option<u32>,
        since_pulse: f32,
        cast: Option<u32>,
    };

    /// The attacker's numbers, for a projectile or a delayed strike.
    Strike {
        source: u32,
        friendly: bool,
        power: f32,
        area: f32,
        projectiles: u32,
        from: [f32; 2],
        facing: [f32; 2],
        aim: [f32; 2],
    } optional {
        cast: Option<u32>,
        faction: Option<String>,
        /// How many of the skill's own projectiles are left out.
        fewer_projectiles: u32,
        flight: Option<Flight>,
        /// Multiplies the speed of projectiles.
        speed: Option<f32>,
        /// How often a projectile has forked and chained, and whether it is on its way back.
        course: (u8, u8, bool),
    };
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Sort {
    Hero(Creature),
    Monster { creature: Creature, home: [f32; 2], asleep: bool },
    Prop,
    Item { count: u32, level: u32, place: Option<String>, shown: Named },
    Projectile { strike: Strike, flown: f32, has_hit: Vec<u32> },
    DelayedStrike { strike: Strike, seconds: f32, left: f32 },
    Cast(Cast),
}

/// The action that a living creature is in the middle of.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    Skill { skill: String, aim: [f32; 2], seconds: f32, has_struck: bool },
    Dodge { direction: [f32; 2], progress: f32 },
    Stagger { progress: f32 },
}
