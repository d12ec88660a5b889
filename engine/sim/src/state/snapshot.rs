//! The state as bytes. A snapshot belongs to the build that made it, and is not a save file.

use super::GameState;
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
