//! Everything that the future of a game depends on, beside its scripts.

use crate::{Menu, Refusal, Zone};
use exile_data::{EntityId, Value, ZoneId};
use exile_map::Fog;
use glam::Vec2;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// A player, by the order of joining. Numbers are never used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub usize);

/// What a piece of script data belongs to, and dies with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Holder {
    World,
    Zone(ZoneId),
    Entity(EntityId),
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Player {
    pub hero: EntityId,
    pub fogs: BTreeMap<ZoneId, Fog>,
    pub inventory: Vec<EntityId>,
    pub menu: Option<(EntityId, Menu)>,
    pub shown: BTreeMap<String, Value>,
    /// Heroes of one party see what each other see.
    pub party: Option<String>,
    /// It stands in for the zone's.
    pub marker: Option<Vec2>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct State {
    pub tick: u64,
    pub seed: u64,
    /// Each mod's data, by holder. It is as new as the last [`crate::Scripts::store`].
    pub data: BTreeMap<Holder, BTreeMap<Arc<str>, Value>>,
    /// The version of each mod that its data was last brought up to.
    pub mod_versions: BTreeMap<String, String>,
    /// The slots of functions that failed, and are not called again until the scripts change.
    pub disabled: BTreeSet<u32>,
    /// Whether players have come from elsewhere.
    pub has_guests: bool,
    pub(crate) zones: BTreeMap<ZoneId, Zone>,
    pub(crate) players: BTreeMap<PlayerId, Player>,
    pub(crate) players_ever: usize,
    pub(crate) last_entity: u32,
    pub(crate) last_zone: u32,
    streams: BTreeMap<String, Pcg32>,
}

impl State {
    pub(crate) fn add_player(&mut self, player: Player) -> PlayerId {
        let id = PlayerId(self.players_ever);
        self.players_ever += 1;
        self.players.insert(id, player);
        id
    }

    pub fn expect_room_for_stream(&self, purpose: &str) -> Result<(), Refusal> {
        const MOST_STREAMS: usize = 10_000;
        let others = self.streams.len() - usize::from(self.streams.contains_key(purpose));
        Refusal::unless_below(others, MOST_STREAMS, "random streams")
    }

    /// The random numbers kept for one purpose. Drawing from one stream never shifts another.
    pub fn stream(&mut self, purpose: &str) -> &mut Pcg32 {
        let seed = self.seed;
        let start = || Pcg32::seed_from_u64(xxhash_rust::xxh3::xxh3_64_with_seed(purpose.as_bytes(), seed));
        self.streams.entry(purpose.into()).or_insert_with(start)
    }
}
