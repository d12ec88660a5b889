//! Everything that the future of a game depends on, beside its scripts.

use crate::{Character, Menu, SimError, Zone};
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
pub enum DataHolder {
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
    /// The version that each mod's data on the hero and its items is at.
    pub mod_versions: BTreeMap<String, String>,
    /// `None` for the player who is at home here.
    pub guest: Option<HomeIds>,
}

/// How a guest's own world numbers what its hero brought or refers to, by the numbers that those have here.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct HomeIds {
    pub entities: BTreeMap<u32, u32>,
    pub zones: BTreeMap<u32, u32>,
    /// The highest that is taken there.
    pub last_entity: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct GameState {
    pub tick: u64,
    pub seed: u64,
    /// Each mod's data, by holder. It is as new as the last [`crate::Scripts::store`].
    pub data: BTreeMap<DataHolder, BTreeMap<Arc<str>, Value>>,
    /// The version that each mod's data in the world is at. Heroes have their own.
    pub(crate) mod_versions: BTreeMap<String, String>,
    /// For each mod that migrated the hero during a visit, the hero as it was before. The world's migration has
    /// yet to run, and expects to see that one.
    pub(crate) hero_before_visit: BTreeMap<String, Character>,
    /// Whether the hero has come back from a visit, and the rules have yet to hear of that.
    pub(crate) is_homecoming: bool,
    /// The slots of functions that failed, and are not called again until the scripts change.
    pub disabled_callbacks: BTreeSet<u32>,
    /// Whether players have come from elsewhere.
    pub has_guests: bool,
    pub(crate) zones: BTreeMap<ZoneId, Zone>,
    pub(crate) players: BTreeMap<PlayerId, Player>,
    pub(crate) next_player_id: usize,
    pub(crate) last_entity: u32,
    pub(crate) last_zone: u32,
    pub(crate) quotas: crate::quotas::Quotas,
    rng_streams: BTreeMap<String, Pcg32>,
}

impl GameState {
    pub(crate) fn add_player(&mut self, player: Player) -> PlayerId {
        let id = PlayerId(self.next_player_id);
        self.next_player_id += 1;
        self.players.insert(id, player);
        id
    }

    /// A mod's streams are named `mod:purpose`.
    pub fn check_rng_stream_limit(&self, name: &str) -> Result<(), SimError> {
        const MAX_STREAMS_PER_MOD: usize = 10_000;
        if self.rng_streams.len() < MAX_STREAMS_PER_MOD || self.rng_streams.contains_key(name) {
            return Ok(());
        }
        let owner = name.split(':').next().unwrap_or_default();
        let own = self.rng_streams.range(format!("{owner}:")..format!("{owner};")).count();
        SimError::check_limit(own, MAX_STREAMS_PER_MOD, "random streams of one mod")
    }

    /// The random numbers kept for one purpose. Drawing from one stream never shifts another.
    pub fn rng_stream(&mut self, purpose: &str) -> &mut Pcg32 {
        let seed = self.seed;
        let start = || Pcg32::seed_from_u64(xxhash_rust::xxh3::xxh3_64_with_seed(purpose.as_bytes(), seed));
        self.rng_streams.entry(purpose.into()).or_insert_with(start)
    }
}
