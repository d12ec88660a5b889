//! A guest's socket.

use super::{
    connection::PeerConnection,
    netcode::{
        Handshake, MAX_PACKETS_PER_POLL, PLACEHOLDER_SERVER_ADDRESS, PROTOCOL_ID, TICK_DURATION, private_key,
    },
    route::{DatagramSocket, Route},
};
use crate::InviteKey;
use anyhow::{Context, Result};
use renetcode::{
    ClientAuthentication, ConnectToken, NETCODE_MAX_PACKET_BYTES, NetcodeClient, generate_random_bytes,
};
use std::{io::ErrorKind, time::Duration};

const TIMEOUT_SECONDS: i32 = 10;
/// Time counts from each side's start, so a token must outlast any server.
const TOKEN_LIFETIME_SECONDS: u64 = u32::MAX as u64;

pub struct ClientSocket {
    socket: Box<dyn DatagramSocket>,
    netcode: NetcodeClient,
    pub connection: PeerConnection,
}

impl ClientSocket {
    /// The guest makes its own connect token from the key, so no token service is needed.
    pub fn new(route: &dyn Route, key: &InviteKey, handshake: &Handshake) -> Result<Self> {
        let socket = route.open_socket().with_context(|| format!("cannot reach {}", route.address()))?;
        let client_id = u64::from_le_bytes(generate_random_bytes());
        let now = Duration::ZERO;
        let connect_token = ConnectToken::generate(
            now,
            PROTOCOL_ID,
            TOKEN_LIFETIME_SECONDS,
            client_id,
            TIMEOUT_SECONDS,
            vec![PLACEHOLDER_SERVER_ADDRESS],
            Some(&handshake.to_user_data()),
            &private_key(key),
        )?;
        let netcode = NetcodeClient::new(now, ClientAuthentication::Secure { connect_token })?;
        Ok(Self { socket, netcode, connection: PeerConnection::new() })
    }

    pub fn is_connected(&self) -> bool {
        self.netcode.is_connected()
    }

    pub fn is_disconnected(&self) -> bool {
        self.netcode.is_disconnected() || self.connection.is_broken()
    }

    pub fn time_since_last_packet(&self) -> Duration {
        self.netcode.time_since_last_received_packet()
    }

    /// Reads the socket, and advances the timers by one tick.
    pub fn tick(&mut self) {
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        for _ in 0..MAX_PACKETS_PER_POLL {
            match self.socket.recv(&mut buffer) {
                Ok(length) => {
                    if let Some(payload) = self.netcode.process_packet(&mut buffer[..length]) {
                        self.connection.process_packet(payload);
                    }
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                // An earlier packet was not delivered. The timeout deals with that.
                Err(_) => {}
            }
        }
        self.connection.tick();
        if let Some((packet, _)) = self.netcode.update(TICK_DURATION) {
            self.socket.send(packet);
        }
    }

    pub fn flush(&mut self) {
        if self.is_connected() {
            for packet in self.connection.take_outgoing_packets() {
                self.send_packet(&packet);
            }
        }
    }

    /// Encrypts and sends one packet. A failure to send counts as packet loss.
    pub fn send_packet(&mut self, packet: &[u8]) {
        if let Ok((_, encrypted)) = self.netcode.generate_payload_packet(packet) {
            self.socket.send(encrypted);
        }
    }
}

impl Drop for ClientSocket {
    fn drop(&mut self) {
        if let Ok((_, packet)) = self.netcode.disconnect() {
            self.socket.send(packet);
        }
    }
}
