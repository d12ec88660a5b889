//! Messages over UDP. netcode encrypts and admits; renet splits, orders and resends.

mod listener;
mod uplink;

pub use listener::{ConnectionEvent, ServerSocket};
pub use uplink::ClientSocket;

use crate::Digest;
use renet::{Bytes, ChannelConfig, ConnectionConfig, RenetClient, SendType};
use std::{
    net::{Ipv4Addr, SocketAddr, SocketAddrV4},
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

const TICK_DURATION: Duration = Duration::from_nanos(1_000_000_000 / exile_sim::TICKS_PER_SECOND as u64);
/// It never changes, so that a guest of another version can be told what is wrong.
const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"FreeExil");
/// netcode wants a token to name its server. A server behind a router knows no name of its own, so all go by this.
const PLACEHOLDER_SERVER_ADDRESS: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, 1));
const KEY_PURPOSE: &str = "game";
/// Reading ends there for one call, so that a flood cannot hold up the game.
const MAX_PACKETS_PER_POLL: usize = 4096;

#[derive(Clone, Copy)]
pub enum Channel {
    Unreliable,
    Reliable,
}

/// What a guest shows as it connects.
#[derive(Clone)]
pub struct Handshake {
    /// It stays the same when the guest calls again after a lost connection.
    pub session_id: Digest,
    pub version: String,
}

/// The messages to and from one peer.
pub struct PeerConnection {
    renet: RenetClient,
}

impl PeerConnection {
    fn new() -> Self {
        let channel = |channel: Channel, send_type, max_memory_usage_bytes| ChannelConfig {
            channel_id: channel as u8,
            max_memory_usage_bytes,
            send_type,
        };
        let resend_time = Duration::from_millis(250);
        // Snapshots come first, so that a large letter holds up nothing that moves.
        let channels = vec![
            channel(Channel::Unreliable, SendType::Unreliable, 1 << 20),
            channel(Channel::Reliable, SendType::ReliableOrdered { resend_time }, 8 << 20),
        ];
        let mut renet = RenetClient::new(ConnectionConfig {
            available_bytes_per_tick: 64 << 10,
            server_channels_config: channels.clone(),
            client_channels_config: channels,
        });
        renet.set_connected();
        Self { renet }
    }

    pub fn send(&mut self, channel: Channel, message: Vec<u8>) {
        self.renet.send_message(channel as u8, message);
    }

    pub fn receive(&mut self, channel: Channel) -> Option<Bytes> {
        self.renet.receive_message(channel as u8)
    }

    /// Whether it was fed nonsense, or more was sent than the peer took.
    pub fn is_broken(&self) -> bool {
        self.renet.is_disconnected()
    }

    fn process_packet(&mut self, packet: &[u8]) {
        // renet 2.0 panics on a slice whose index is past its message's end.
        if catch_unwind(AssertUnwindSafe(|| self.renet.process_packet(packet))).is_err() {
            self.renet.disconnect();
        }
    }
}
