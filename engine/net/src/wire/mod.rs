//! The messages, and their bytes. Nothing that is decoded here nests, so no message can exhaust the stack.

mod deltas;
mod records;
mod snapshot;

pub use records::{EntityState, IdHash, IdTable};
pub use snapshot::{NetSnapshot, SnapshotHeader, WireCue};

use crate::Digest;
use bincode::config;
use exile_data::{EntityId, Id, Value, ZoneId};
use exile_sim::{Command, GuestHero, Lineage};
use glam::IVec2;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Of a message once it is unpacked.
pub const MAX_MESSAGE_BYTES: usize = 8 << 20;
pub const MAX_INPUT_BYTES: usize = 8 << 10;

#[derive(Debug, thiserror::Error)]
#[error("a message makes no sense")]
pub struct WireError;

/// From a guest, reliably.
#[derive(Serialize, Deserialize)]
pub enum ClientMessage {
    /// With a passport if the hero is saved.
    Hello(GuestHero, Option<SaveIdentity>),
    Goodbye,
}

/// Says which saved hero a guest brings, so that a host can tell whether it still holds that hero.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SaveIdentity {
    /// What the hero's saves have from this visit on.
    pub lineage: Lineage,
    /// The revision of the save that it set out from.
    pub parent_revision: Option<u64>,
}

/// From a guest, unreliably. A command is repeated until a snapshot says that it has been applied.
#[derive(Serialize, Deserialize)]
pub struct InputMessage {
    /// The number of the newest snapshot that has arrived.
    pub acked_snapshot: Option<u32>,
    /// The last of the guest's ticks that these cover.
    pub last_tick: u32,
    /// Each with its tick, oldest first.
    pub commands: Vec<(u32, Command)>,
    /// How many characters have arrived on this connection, wrapping.
    pub characters_received: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FlatValue(#[serde(with = "exile_sim::flat")] pub Value);

/// From the server, reliably: what changes seldom.
#[derive(Debug, Serialize, Deserialize)]
pub enum ReliableUpdate {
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
    Tiles {
        explored: Vec<u32>,
        cells: Vec<(u32, u8)>,
    },
    Shown {
        is_own: bool,
        key: String,
        value: FlatValue,
    },
    Item {
        id: EntityId,
        definition: Id,
        name: String,
        count: u32,
        level: u32,
        place: Option<String>,
        shown: FlatValue,
    },
    ItemRemoved(EntityId),
    Inventory(Vec<EntityId>),
    Menu(FlatValue),
    Notice(String),
    /// Compressed against the one before. It is held, and not yet saved.
    Character(Vec<u8>),
    /// The rest of the party has its characters too, so the last one is to be saved.
    Commit,
    /// The hero has left the game, and the guest is to call again with it.
    Rejoin,
}

/// All that comes from the server reliably. A farewell keeps its form in every version, so that it can be read.
#[derive(Debug)]
pub enum ServerMessage {
    Disconnect { reason: String, is_refusal: bool },
    Updates(Vec<ReliableUpdate>),
}

impl ServerMessage {
    pub fn encode(&self) -> Vec<u8> {
        match self {
            Self::Disconnect { reason, is_refusal } => [&[u8::from(*is_refusal)], reason.as_bytes()].concat(),
            Self::Updates(news) => [vec![2], compress(&encode(news), &[])].concat(),
        }
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, WireError> {
        match bytes {
            [sort @ (0 | 1), text @ ..] => {
                let reason =
                    String::from_utf8_lossy(text).chars().filter(|it| !it.is_control()).take(300).collect();
                Ok(Self::Disconnect { reason, is_refusal: *sort == 1 })
            }
            [2, packed @ ..] => decode(&decompress(packed, &[])?).map(Self::Updates),
            _ => Err(WireError),
        }
    }
}

fn write_value(out: &mut Vec<u8>, value: &impl Serialize) {
    bincode::serde::encode_into_std_write(value, out, config::standard()).expect("messages hold plain data");
}

fn read_value<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, WireError> {
    let limited = config::standard().with_limit::<{ 4 * MAX_MESSAGE_BYTES }>();
    let (value, length) = bincode::serde::decode_from_slice(bytes, limited).map_err(|_| WireError)?;
    *bytes = &bytes[length..];
    Ok(value)
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut out = Vec::new();
    write_value(&mut out, value);
    out
}

pub fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, WireError> {
    read_value(&mut bytes).ok().filter(|_| bytes.is_empty()).ok_or(WireError)
}

/// What it shares with `like` costs next to nothing.
pub fn compress(plain: &[u8], like: &[u8]) -> Vec<u8> {
    [encode(&plain.len()), lz4_flex::block::compress_with_dict(plain, like)].concat()
}

pub fn decompress(mut packed: &[u8], like: &[u8]) -> Result<Vec<u8>, WireError> {
    let length =
        read_value(&mut packed).ok().filter(|length| *length <= MAX_MESSAGE_BYTES).ok_or(WireError)?;
    lz4_flex::block::decompress_with_dict(packed, length, like).map_err(|_| WireError)
}

/// Like [`pack`], which looks back only 64 KiB.
pub fn compress_large(plain: &[u8], like: &[u8]) -> std::io::Result<Vec<u8>> {
    zstd::bulk::Compressor::with_dictionary(3, like)?.compress(plain)
}

pub fn decompress_large(packed: &[u8], like: &[u8]) -> Result<Vec<u8>, WireError> {
    let unpacker = zstd::bulk::Decompressor::with_dictionary(like);
    unpacker.and_then(|mut it| it.decompress(packed, MAX_MESSAGE_BYTES)).map_err(|_| WireError)
}
