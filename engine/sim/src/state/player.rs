//! The state of each player.

use super::Menu;
use exile_data::{EntityId, Value, ZoneId};
use exile_map::Fog;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A player's number, in the order of joining. No number is used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub usize);

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Player {
    pub hero: EntityId,
    pub fogs: BTreeMap<ZoneId, Fog>,
    pub inventory: Vec<EntityId>,
    /// The open menu, and the prop that offered it.
    pub menu: Option<(EntityId, Menu)>,
    pub shown: BTreeMap<String, Value>,
    /// Heroes of one party see what each other see.
    pub party: Option<String>,
    /// The player's own marker, which replaces the zone's.
    pub marker: Option<Vec2>,
    /// The version of each mod's data on the hero and its items.
    pub mod_versions: BTreeMap<String, String>,
    /// `None` for the player who owns this world.
    pub guest: Option<HomeIds>,
}

/// Maps the ids of what a guest's hero brought or refers to, from this game to the guest's own world.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct HomeIds {
    pub entities: BTreeMap<u32, u32>,
    pub zones: BTreeMap<u32, u32>,
    /// The highest entity id in use in the guest's own world.
    pub last_entity: u32,
}

/// A hero and its items away from their save, as records in MessagePack. `save/character.rs` reads and writes them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Character(#[serde(with = "serde_bytes")] pub Vec<u8>);
