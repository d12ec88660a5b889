//! The netcode settings and the handshake that both sockets share.

use crate::{Digest, InviteKey};
use renetcode::NETCODE_USER_DATA_BYTES;
use std::{
    net::{Ipv4Addr, SocketAddr, SocketAddrV4},
    time::Duration,
};

pub const TICK_DURATION: Duration = Duration::from_nanos(1_000_000_000 / exile_sim::TICKS_PER_SECOND as u64);
/// This id never changes, so that a guest of another version can connect and be told what is wrong.
pub const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"FreeExil");
/// A netcode token must name its server. A server behind a router does not know its public address, so every token
/// names this one.
pub const PLACEHOLDER_SERVER_ADDRESS: SocketAddr =
    SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, 1));
/// One poll reads no more packets than this, so that a flood cannot stall the game.
pub const MAX_PACKETS_PER_POLL: usize = 4096;

/// The key that signs connect tokens.
pub fn private_key(key: &InviteKey) -> [u8; 32] {
    key.derive("game").0
}

/// What a guest sends as it connects, in the user data of its connect token.
#[derive(Clone)]
pub struct Handshake {
    /// The session id stays the same when the guest reconnects.
    pub session_id: Digest,
    pub version: String,
}

impl Handshake {
    /// Writes the session id and the version as text, padded with zeros.
    pub(super) fn to_user_data(&self) -> [u8; NETCODE_USER_DATA_BYTES] {
        let text = format!("{} {}", self.session_id, self.version);
        let length = text.len().min(NETCODE_USER_DATA_BYTES);
        let mut user_data = [0; NETCODE_USER_DATA_BYTES];
        user_data[..length].copy_from_slice(&text.as_bytes()[..length]);
        user_data
    }

    pub(super) fn from_user_data(user_data: &[u8]) -> Option<Self> {
        let unpadded = user_data.split(|byte| *byte == 0).next()?;
        let (session_id, version) = str::from_utf8(unpadded).ok()?.split_once(' ')?;
        Some(Self { session_id: session_id.parse().ok()?, version: version.into() })
    }
}
