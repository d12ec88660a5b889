//! Every message but the snapshot.

use super::codec::{WireError, compress, decode, decompress, encode};
use crate::{Digest, protocol::MAX_TEXT_CHARS};
use exile_data::{EntityId, Id, Value, ZoneId};
use exile_sim::{Command, GuestHero, Lineage};
use glam::IVec2;
use serde::{Deserialize, Serialize};

/// The largest size of an encoded [`InputMessage`].
pub const MAX_INPUT_BYTES: usize = 8 << 10;

/// The first byte of [`ServerMessage::Updates`]. In a `Disconnect` that byte is `is_refusal`, so 0 or 1.
const UPDATES_TAG: u8 = 2;

/// A guest's message on the reliable channel.
#[derive(Serialize, Deserialize)]
pub enum ClientMessage {
    /// Asks to join with this hero. Only a saved hero has an identity.
    Hello(GuestHero, Option<SaveIdentity>),
    Goodbye,
}

/// Says which saved hero a guest brings, so that a host can tell whether it still holds that hero.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SaveIdentity {
    /// The lineage of the hero's saves from this visit on.
    pub lineage: Lineage,
    /// The revision of the save from before this visit.
    pub parent_revision: Option<u64>,
}

/// A guest's message on the unreliable channel. A command is repeated until a snapshot says that it has been applied.
#[derive(Serialize, Deserialize)]
pub struct InputMessage {
    /// The sequence number of the newest snapshot that has arrived.
    pub acked_snapshot: Option<u32>,
    /// The last of the guest's ticks that this message covers.
    pub last_tick: u32,
    /// The unacknowledged commands and their ticks, oldest first.
    pub commands: Vec<(u32, Command)>,
    /// How many characters have arrived on this connection, wrapping.
    pub characters_received: u8,
}

/// A script value, in an encoding that is read without recursion.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FlatValue(#[serde(with = "exile_sim::flat")] pub Value);

/// A change to state that seldom changes, and so is sent reliably instead of in snapshots.
#[derive(Debug, Serialize, Deserialize)]
pub enum ReliableUpdate {
    /// The hash of the manifest of the running mods.
    Rules(Digest),
    /// The guest has joined. The number is the side of an interest cell, in tiles.
    Welcome(u16),
    Zone {
        id: ZoneId,
        definition: Id,
        biome: Id,
        size: IVec2,
    },
    Legend(Vec<Id>),
    /// Newly explored fog bits, and changed cells. Each index is sent as the gap from the one before.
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
    /// The guest's hero, compressed against the previous one. The guest saves it only after a `Commit`.
    Character(Vec<u8>),
    /// The whole party has received its characters, so the guest must save the last one.
    Commit,
    /// The hero has been removed from the game, and the guest must reconnect and bring it again.
    Rejoin,
}

/// The server's message on the reliable channel. `Disconnect` has the same encoding in every version, so that a
/// guest of another version can read the reason.
#[derive(Debug)]
pub enum ServerMessage {
    Disconnect { reason: String, is_refusal: bool },
    Updates(Vec<ReliableUpdate>),
}

impl ServerMessage {
    pub fn encode(&self) -> Vec<u8> {
        match self {
            Self::Disconnect { reason, is_refusal } => [&[u8::from(*is_refusal)], reason.as_bytes()].concat(),
            Self::Updates(updates) => [vec![UPDATES_TAG], compress(&encode(updates), &[])].concat(),
        }
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, WireError> {
        match bytes {
            [tag @ (0 | 1), text @ ..] => {
                let text = String::from_utf8_lossy(text);
                let reason =
                    text.chars().filter(|letter| !letter.is_control()).take(MAX_TEXT_CHARS).collect();
                Ok(Self::Disconnect { reason, is_refusal: *tag == 1 })
            }
            [UPDATES_TAG, compressed @ ..] => decode(&decompress(compressed, &[])?).map(Self::Updates),
            _ => Err(WireError),
        }
    }
}
