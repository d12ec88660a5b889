//! Saved games. Unlike a snapshot, a save outlives the build that wrote it: its records are declared
//! apart from the running state, and never change once released.
//!
//! A file is `MAGIC`, the version as four little-endian bytes, the XXH3-64 of all that follows it as
//! eight, and then that version's records in bincode.

mod character;
pub mod flat;
mod reading;
mod v1;
mod writing;

pub use character::Character;
pub use reading::About;

use crate::{Game, State};
use bincode::config;
use xxhash_rust::xxh3::xxh3_64_with_seed;

const MAGIC: &[u8; 8] = b"FXSAVE\r\n";
const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it was saved by a newer FreeExile, in format {0}; this one reads up to {VERSION}")]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("the game cannot be saved: {0}")]
    Unwritable(String),
}

fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}

fn checksum(version: u32, records: &[u8]) -> [u8; 8] {
    xxh3_64_with_seed(records, version.into()).to_le_bytes()
}

/// Checks a file, and brings its records up to the present version.
fn open(bytes: &[u8]) -> Result<v1::Save, SaveError> {
    let rest = bytes.strip_prefix(MAGIC).ok_or_else(|| damaged("it does not begin like a save"))?;
    let (version, rest) = rest.split_first_chunk().ok_or_else(|| damaged("it is cut short"))?;
    let (sum, records) = rest.split_first_chunk().ok_or_else(|| damaged("it is cut short"))?;
    let limited = config::standard().with_limit::<{ 8 * State::MOST_SAVE_BYTES }>();
    match u32::from_le_bytes(*version) {
        newer if newer > VERSION => Err(SaveError::Newer(newer)),
        version if checksum(version, records) != *sum => Err(damaged("its checksum is wrong")),
        // A later version gets an arm here, and each earlier one is converted to its successor.
        1 => Ok(bincode::serde::decode_from_slice(records, limited).map_err(damaged)?.0),
        other => Err(damaged(format!("there is no format {other}"))),
    }
}

fn unwritable(cause: impl ToString) -> SaveError {
    SaveError::Unwritable(cause.to_string())
}

fn seal(save: v1::Save) -> Result<Vec<u8>, SaveError> {
    let records = bincode::serde::encode_to_vec(save, config::standard()).map_err(unwritable)?;
    let bytes = [MAGIC, &VERSION.to_le_bytes()[..], &checksum(VERSION, &records), &records].concat();
    if bytes.len() > State::MOST_SAVE_BYTES {
        return Err(unwritable(format!("it is over {} MiB", State::MOST_SAVE_BYTES >> 20)));
    }
    Ok(bytes)
}

impl Game {
    /// The first player's character and the world. Script data must have been stored.
    /// `mods` has the version of each that is loaded.
    pub fn save(&self, mods: Vec<(String, String)>) -> Result<Vec<u8>, SaveError> {
        seal(writing::save(self, mods).map_err(unwritable)?)
    }
}

impl State {
    pub const MOST_SAVE_BYTES: usize = 64 << 20;

    /// To be resumed, and then to adopt the present rules.
    pub fn from_save(bytes: &[u8]) -> Result<Self, SaveError> {
        reading::state(open(bytes)?)
    }
}

impl About {
    pub fn of_save(bytes: &[u8]) -> Result<Self, SaveError> {
        reading::about(open(bytes)?)
    }
}
