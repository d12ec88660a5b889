//! The messages, and their bytes. Nothing that is decoded here nests, so no message can exhaust the stack.

mod deltas;
mod records;
mod snapshot;

pub use records::{Name, Names, Record};
pub use snapshot::{Frame, Head, Moment};

use crate::Digest;
use bincode::config;
use exile_data::{EntityId, Id, Value, ZoneId};
use exile_sim::{Arrival, Command, Lineage};
use glam::IVec2;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Of a message once it is unpacked.
pub const MOST_BYTES: usize = 8 << 20;
pub const MOST_INPUT_BYTES: usize = 8 << 10;

#[derive(Debug, thiserror::Error)]
#[error("a message makes no sense")]
pub struct Garbled;

/// From a guest, reliably.
#[derive(Serialize, Deserialize)]
pub enum Plea {
    /// With a passport if the hero is saved.
    Hello(Arrival, Option<Passport>),
    Goodbye,
}

/// Says which saved hero a guest brings, so that a host can tell whether it still holds that hero.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Passport {
    /// What the hero's saves have from this visit on.
    pub lineage: Lineage,
    /// The revision of the save that it set out from.
    pub parent: Option<u64>,
}

/// From a guest, unreliably. A command is repeated until a snapshot says that it has been applied.
#[derive(Serialize, Deserialize)]
pub struct Inputs {
    /// The number of the newest snapshot that has arrived.
    pub seen: Option<u32>,
    /// The last of the guest's ticks that these cover.
    pub through: u32,
    /// Each with its tick, oldest first.
    pub commands: Vec<(u32, Command)>,
    /// How many characters have arrived on this connection, wrapping.
    pub characters: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Flat(#[serde(with = "exile_sim::flat")] pub Value);

/// From the server, reliably: what changes seldom.
#[derive(Debug, Serialize, Deserialize)]
pub enum News {
    /// That of the manifest of the mods that now run.
    Rules(Digest),
    /// With the side of an interest cell.
    Welcome(u16),
    Zone {
        id: ZoneId,
        definition: Id,
        biome: Id,
        size: IVec2,
    },
    Legend(Vec<Id>),
    /// Each number is the gap from the one before: among the fog's bits, and among the map's tiles.
    Ground {
        explored: Vec<u32>,
        cells: Vec<(u32, u8)>,
    },
    Shown {
        is_own: bool,
        key: String,
        value: Flat,
    },
    Item {
        id: EntityId,
        definition: Id,
        name: String,
        count: u32,
        level: u32,
        place: Option<String>,
        shown: Flat,
    },
    ItemGone(EntityId),
    Inventory(Vec<EntityId>),
    Menu(Flat),
    Notice(String),
    /// Compressed against the one before. It is held, and not yet saved.
    Character(Vec<u8>),
    /// The rest of the party has its characters too, so the last one is to be saved.
    Commit,
    /// The hero has left the game, and the guest is to call again with it.
    Recall,
}

/// All that comes from the server reliably. A farewell keeps its form in every version, so that it can be read.
#[derive(Debug)]
pub enum Letter {
    Farewell { reason: String, is_refusal: bool },
    News(Vec<News>),
}

impl Letter {
    pub fn write(&self) -> Vec<u8> {
        match self {
            Self::Farewell { reason, is_refusal } => [&[u8::from(*is_refusal)], reason.as_bytes()].concat(),
            Self::News(news) => [vec![2], pack(&encode(news), &[])].concat(),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Garbled> {
        match bytes {
            [sort @ (0 | 1), text @ ..] => {
                let reason =
                    String::from_utf8_lossy(text).chars().filter(|it| !it.is_control()).take(300).collect();
                Ok(Self::Farewell { reason, is_refusal: *sort == 1 })
            }
            [2, packed @ ..] => decode(&unpack(packed, &[])?).map(Self::News),
            _ => Err(Garbled),
        }
    }
}

fn put(out: &mut Vec<u8>, value: &impl Serialize) {
    bincode::serde::encode_into_std_write(value, out, config::standard()).expect("messages hold plain data");
}

fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, Garbled> {
    let limited = config::standard().with_limit::<{ 4 * MOST_BYTES }>();
    let (value, length) = bincode::serde::decode_from_slice(bytes, limited).map_err(|_| Garbled)?;
    *bytes = &bytes[length..];
    Ok(value)
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut out = Vec::new();
    put(&mut out, value);
    out
}

pub fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, Garbled> {
    take(&mut bytes).ok().filter(|_| bytes.is_empty()).ok_or(Garbled)
}

/// What it shares with `like` costs next to nothing.
pub fn pack(plain: &[u8], like: &[u8]) -> Vec<u8> {
    [encode(&plain.len()), lz4_flex::block::compress_with_dict(plain, like)].concat()
}

pub fn unpack(mut packed: &[u8], like: &[u8]) -> Result<Vec<u8>, Garbled> {
    let length = take(&mut packed).ok().filter(|length| *length <= MOST_BYTES).ok_or(Garbled)?;
    lz4_flex::block::decompress_with_dict(packed, length, like).map_err(|_| Garbled)
}

/// Like [`pack`], which looks back only 64 KiB.
pub fn pack_large(plain: &[u8], like: &[u8]) -> std::io::Result<Vec<u8>> {
    zstd::bulk::Compressor::with_dictionary(3, like)?.compress(plain)
}

pub fn unpack_large(packed: &[u8], like: &[u8]) -> Result<Vec<u8>, Garbled> {
    let unpacker = zstd::bulk::Decompressor::with_dictionary(like);
    unpacker.and_then(|mut it| it.decompress(packed, MOST_BYTES)).map_err(|_| Garbled)
}
