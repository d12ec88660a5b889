//! The bytes of a save file.
//!
//! A file is `MAGIC`, the version as four little-endian bytes, the XXH3-64 of all that follows it as
//! eight, and then that version's records.

use super::{
    SaveError,
    error::{VERSION, damaged, ensure, unwritable},
    reader,
    records::{self, Lineage},
    v1, writer,
};
use crate::{game::Game, state::GameState};
use xxhash_rust::xxh3::xxh3_64_with_seed;

const MAGIC: &[u8; 8] = b"FXSAVE\r\n";
/// The limit on the size of the records once they are decompressed.
const MAX_RECORD_BYTES: usize = 3 * GameState::MAX_SAVE_BYTES;

fn checksum(version: u32, body: &[u8]) -> [u8; 8] {
    xxh3_64_with_seed(body, version.into()).to_le_bytes()
}

/// The records of one save, in the present version.
#[derive(Clone)]
pub struct SaveFile(pub(super) records::Save);

impl SaveFile {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or_else(|| damaged("it does not begin like a save"))?;
        let (version, rest) = rest.split_first_chunk().ok_or_else(|| damaged("it is cut short"))?;
        let (sum, body) = rest.split_first_chunk().ok_or_else(|| damaged("it is cut short"))?;
        match u32::from_le_bytes(*version) {
            newer if newer > VERSION => Err(SaveError::Newer(newer)),
            version if checksum(version, body) != *sum => Err(damaged("its checksum is wrong")),
            1 => v1::read(body).map(Self),
            2 => Self::decode_v2(body),
            other => Err(damaged(format!("there is no format {other}"))),
        }
    }

    fn decode_v2(body: &[u8]) -> Result<Self, SaveError> {
        let (length, compressed) = lz4_flex::block::uncompressed_size(body).map_err(damaged)?;
        ensure(length <= MAX_RECORD_BYTES, "it unpacks to more than any save")?;
        let records = lz4_flex::block::decompress(compressed, length).map_err(damaged)?;
        rmp_serde::from_slice(&records).map(Self).map_err(|error| SaveError::Unknown(error.to_string()))
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, SaveError> {
        let named = rmp_serde::to_vec_named(&self.0).map_err(unwritable)?;
        let body = lz4_flex::block::compress_prepend_size(&named);
        let bytes = [MAGIC, &VERSION.to_le_bytes()[..], &checksum(VERSION, &body), &body].concat();
        if bytes.len() > GameState::MAX_SAVE_BYTES || named.len() > MAX_RECORD_BYTES {
            let [packed, unpacked] = [GameState::MAX_SAVE_BYTES, MAX_RECORD_BYTES].map(|bytes| bytes >> 20);
            return Err(unwritable(format!("it is over {packed} MiB, or {unpacked} MiB unpacked")));
        }
        Ok(bytes)
    }

    /// The state to resume. The game must then take on the present rules, with [`Game::reload`].
    pub fn into_state(self) -> Result<GameState, SaveError> {
        reader::read_state(self.0)
    }

    /// `None` in a save of version 1.
    pub fn lineage(&self) -> Option<Lineage> {
        self.0.lineage
    }

    pub fn with_lineage(self, lineage: Lineage) -> Self {
        Self(records::Save { lineage: Some(lineage), ..self.0 })
    }

    /// Sets the game that the save belongs to, if that is known.
    pub fn with_game(self, game: Option<String>) -> Self {
        Self(records::Save { game, ..self.0 })
    }

    /// Sets the time of saving, in seconds since 1970.
    pub fn with_saved_at(self, seconds: u64) -> Self {
        Self(records::Save { saved_at: Some(seconds), ..self.0 })
    }
}

impl Game {
    /// Saves the world, with the character of the player who is not a guest. Script data must have been flushed.
    /// `mods` has the id and version of each loaded mod.
    pub fn save(&self, mods: Vec<(String, String)>) -> Result<SaveFile, SaveError> {
        writer::write_save(self, mods).map(SaveFile).map_err(unwritable)
    }
}

impl GameState {
    pub const MAX_SAVE_BYTES: usize = 64 << 20;

    /// See [`SaveFile::into_state`].
    pub fn from_save(bytes: &[u8]) -> Result<Self, SaveError> {
        SaveFile::from_bytes(bytes)?.into_state()
    }
}
