//! The state as bytes. A snapshot belongs to the build that made it, and is no save file.

use crate::{Body, Game, GameState, Identity, Vitals};
use bincode::config;
use xxhash_rust::xxh3::xxh3_64;

const MAX_SNAPSHOT_BYTES: usize = 1 << 30;

#[derive(Debug, thiserror::Error)]
pub enum SnapshotError {
    #[error("the game cannot be stored: {0}")]
    Encode(#[from] bincode::error::EncodeError),
    #[error("the snapshot is damaged: {0}")]
    Decode(#[from] bincode::error::DecodeError),
}

impl GameState {
    pub fn encode(&self) -> Result<Vec<u8>, SnapshotError> {
        Ok(bincode::serde::encode_to_vec(self, config::standard())?)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, SnapshotError> {
        Ok(bincode::serde::decode_from_slice(bytes, config::standard().with_limit::<MAX_SNAPSHOT_BYTES>())?.0)
    }

    pub fn hash(&self) -> Result<u64, SnapshotError> {
        Ok(xxh3_64(&self.encode()?))
    }
}

impl Game {
    /// A byte that follows where everything is and how it fares. Unlike a hash, it is cheap enough for each tick.
    pub fn checksum(&self) -> u8 {
        let mut sum = u64::from(self.state.last_entity);
        for zone in self.active_zones().into_iter().filter_map(|id| self.zone(id).ok()) {
            for (identity, body, vitals) in zone.world.query::<(&Identity, &Body, Option<&Vitals>)>().iter() {
                let life = vitals.map_or(0.0, |vitals| vitals.life);
                let words =
                    [identity.id.0, body.position.x.to_bits(), body.position.y.to_bits(), life.to_bits()];
                sum = sum.wrapping_add(xxh3_64(words.map(u32::to_le_bytes).as_flattened()));
            }
        }
        sum as u8
    }
}
