//! The messages and their encoding. No type that is decoded here is recursive, so no message can overflow the stack.

mod codec;
mod delta;
mod entity_state;
mod id_hash;
mod messages;
mod snapshot;

pub use codec::{
    MAX_MESSAGE_BYTES, WireError, compress, compress_large, decode, decompress, decompress_large, encode,
};
pub use entity_state::EntityState;
pub use id_hash::{IdHash, IdTable};
pub use messages::{
    ClientMessage, FlatValue, InputMessage, MAX_INPUT_BYTES, ReliableUpdate, SaveIdentity, ServerMessage,
};
pub use snapshot::{NetSnapshot, SnapshotHeader, WireCue};
