//! The reliable and the unreliable channel to one peer.

use super::netcode::TICK_DURATION;
use renet::{Bytes, ChannelConfig, ConnectionConfig, RenetClient, SendType};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

#[derive(Clone, Copy)]
pub enum Channel {
    Unreliable,
    Reliable,
}

/// The messages to and from one peer.
pub struct PeerConnection {
    renet: RenetClient,
}

impl PeerConnection {
    pub(super) fn new() -> Self {
        let channel = |channel: Channel, send_type, max_memory_usage_bytes| ChannelConfig {
            channel_id: channel as u8,
            max_memory_usage_bytes,
            send_type,
        };
        let resend_time = Duration::from_millis(250);
        // The unreliable channel comes first, so that a large reliable message does not delay snapshots.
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

    /// Whether the peer sent a malformed packet, or more was sent than it has taken.
    pub fn is_broken(&self) -> bool {
        self.renet.is_disconnected()
    }

    pub(super) fn tick(&mut self) {
        self.renet.update(TICK_DURATION);
    }

    pub(super) fn take_outgoing_packets(&mut self) -> Vec<Vec<u8>> {
        self.renet.get_packets_to_send()
    }

    pub(super) fn process_packet(&mut self, packet: &[u8]) {
        // renet 2.0 panics on a slice whose index is past its message's end.
        if catch_unwind(AssertUnwindSafe(|| self.renet.process_packet(packet))).is_err() {
            self.renet.disconnect();
        }
    }
}
