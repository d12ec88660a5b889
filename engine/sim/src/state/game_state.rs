//! The root of the state, and its streams of random numbers.

use super::{Character, DataHolder, Player, PlayerId, Quotas, Zone};
use crate::error::SimError;
use exile_data::{Value, ZoneId};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

#[derive(Default, Serialize, Deserialize)]
pub struct GameState {
    pub tick: u64,
    pub seed: u64,
    /// Each mod's data, by holder, as of the last [`crate::Scripts::flush_data`].
    pub data: BTreeMap<DataHolder, BTreeMap<Arc<str>, Value>>,
    /// The version of each mod's data in the world. Heroes have their own versions.
    pub(crate) mod_versions: BTreeMap<String, String>,
    /// For each mod that migrated the hero during a visit, the hero as it was before. The world's migration has
    /// yet to run, and expects to see that one.
    pub(crate) hero_before_visit: BTreeMap<String, Character>,
    /// Whether the hero has come back from a visit, and the rules have not been told yet.
    pub(crate) is_homecoming: bool,
    /// The slots of functions that failed, and are not called again until the scripts change.
    pub disabled_callbacks: BTreeSet<u32>,
    /// Whether any guest has joined this game.
    pub has_guests: bool,
    pub(crate) zones: BTreeMap<ZoneId, Zone>,
    pub(crate) players: BTreeMap<PlayerId, Player>,
    pub(crate) next_player_id: usize,
    pub(crate) last_entity: u32,
    pub(crate) last_zone: u32,
    pub(crate) quotas: Quotas,
    rng_streams: BTreeMap<String, Pcg32>,
}

impl GameState {
    pub(crate) fn add_player(&mut self, player: Player) -> PlayerId {
        let id = PlayerId(self.next_player_id);
        self.next_player_id += 1;
        self.players.insert(id, player);
        id
    }

    /// Fails if a new stream would be one too many for its mod. A mod's streams are named `mod:purpose`.
    pub fn check_rng_stream_limit(&self, name: &str) -> Result<(), SimError> {
        const MAX_STREAMS_PER_MOD: usize = 10_000;
        if self.rng_streams.len() < MAX_STREAMS_PER_MOD || self.rng_streams.contains_key(name) {
            return Ok(());
        }
        let owner = name.split(':').next().unwrap_or_default();
        let count = self.rng_streams.range(format!("{owner}:")..format!("{owner};")).count();
        SimError::check_limit(count, MAX_STREAMS_PER_MOD, "random streams of one mod")
    }

    /// The random number generator for one purpose. Drawing from one stream never shifts another.
    pub fn rng_stream(&mut self, purpose: &str) -> &mut Pcg32 {
        let seed = self.seed;
        let new_stream =
            || Pcg32::seed_from_u64(xxhash_rust::xxh3::xxh3_64_with_seed(purpose.as_bytes(), seed));
        self.rng_streams.entry(purpose.into()).or_insert_with(new_stream)
    }
}
