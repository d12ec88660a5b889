//! The server's socket.

use super::{
    Handshake, KEY_PURPOSE, MAX_PACKETS_PER_POLL, PLACEHOLDER_SERVER_ADDRESS, PROTOCOL_ID, PeerConnection,
    TICK_DURATION,
};
use crate::{InviteKey, MAX_PLAYERS};
use renetcode::{NETCODE_MAX_PACKET_BYTES, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};
use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    net::UdpSocket,
    time::Duration,
};

/// A guest sends about 60 a second, and a character in a burst.
const PACKETS_PER_TICK: u32 = 10;
const MAX_PACKET_BURST: u32 = 6000;
/// Of all that a guest ever sends reliably. renet counts only messages' bytes, so empty ones could fill the memory.
const MAX_RELIABLE_BYTES: usize = 8 << 20;

pub enum ConnectionEvent {
    Connected(u64, Option<Handshake>),
    Disconnected(u64),
}

struct Peer {
    connection: PeerConnection,
    packets_left: u32,
    reliable_bytes: usize,
    is_flooding: bool,
}

impl Peer {
    fn process_packet(&mut self, packet: &[u8]) {
        // The first byte is renet's sort of packet: small and sliced reliable ones are 0 and 2.
        self.reliable_bytes += if matches!(packet.first(), Some(0 | 2)) { packet.len() } else { 0 };
        self.packets_left = self.packets_left.saturating_sub(1);
        self.is_flooding |= self.packets_left == 0 || self.reliable_bytes > MAX_RELIABLE_BYTES;
        if !self.is_flooding {
            self.connection.process_packet(packet);
        }
    }
}

pub struct ServerSocket {
    netcode: NetcodeServer,
    peers: PeerTable,
}

/// All but netcode, whose results borrow it.
struct PeerTable {
    socket: UdpSocket,
    by_id: BTreeMap<u64, Peer>,
    events: Vec<ConnectionEvent>,
}

impl PeerTable {
    /// A packet that cannot be sent is lost like any other.
    fn handle(&mut self, result: ServerResult) {
        match result {
            ServerResult::None => {}
            ServerResult::PacketToSend { addr, payload } => drop(self.socket.send_to(payload, addr)),
            ServerResult::Payload { client_id, payload } => {
                self.by_id.get_mut(&client_id).into_iter().for_each(|peer| peer.process_packet(payload))
            }
            ServerResult::ClientConnected { client_id, addr, user_data, payload } => {
                let _ = self.socket.send_to(payload, addr);
                let packets_left = MAX_PACKET_BURST;
                let peer = Peer {
                    connection: PeerConnection::new(),
                    packets_left,
                    reliable_bytes: 0,
                    is_flooding: false,
                };
                self.by_id.insert(client_id, peer);
                let card =
                    user_data.split(|byte| *byte == 0).next().and_then(|text| str::from_utf8(text).ok());
                let card = card.and_then(|text| text.split_once(' ')).and_then(|(ticket, version)| {
                    Some(Handshake { session_id: ticket.parse().ok()?, version: version.into() })
                });
                self.events.push(ConnectionEvent::Connected(client_id, card));
            }
            ServerResult::ClientDisconnected { client_id, addr, payload } => {
                payload.into_iter().for_each(|payload| drop(self.socket.send_to(payload, addr)));
                self.by_id.remove(&client_id);
                self.events.push(ConnectionEvent::Disconnected(client_id));
            }
        }
    }
}

impl ServerSocket {
    pub fn new(socket: UdpSocket, key: &InviteKey) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        let netcode = NetcodeServer::new(ServerConfig {
            current_time: Duration::ZERO,
            // There is room beyond the players, for those who fetch mods or are told that the game is full.
            max_clients: 4 * MAX_PLAYERS,
            protocol_id: PROTOCOL_ID,
            public_addresses: vec![PLACEHOLDER_SERVER_ADDRESS],
            authentication: ServerAuthentication::Secure { private_key: key.derive(KEY_PURPOSE).0 },
        });
        Ok(Self { netcode, peers: PeerTable { socket, by_id: BTreeMap::new(), events: Vec::new() } })
    }

    pub fn poll(&mut self) {
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        for _ in 0..MAX_PACKETS_PER_POLL {
            match self.peers.socket.recv_from(&mut buffer) {
                Ok((length, from)) => {
                    self.peers.handle(self.netcode.process_packet(from, &mut buffer[..length]))
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                // Windows reports here that an earlier packet found nobody, or that this one is too long.
                Err(_) => {}
            }
        }
    }

    /// Lets a tick pass, and returns who has come and gone.
    pub fn tick(&mut self) -> Vec<ConnectionEvent> {
        self.netcode.update(TICK_DURATION);
        self.poll();
        for id in self.netcode.clients_id() {
            self.peers.handle(self.netcode.update_client(id));
        }
        for peer in self.peers.by_id.values_mut() {
            peer.connection.renet.update(TICK_DURATION);
            peer.packets_left = (peer.packets_left + PACKETS_PER_TICK).min(MAX_PACKET_BURST);
        }
        std::mem::take(&mut self.peers.events)
    }

    pub fn connection(&mut self, id: u64) -> Option<&mut PeerConnection> {
        self.peers.by_id.get_mut(&id).map(|peer| &mut peer.connection)
    }

    pub fn is_flooding(&self, id: u64) -> bool {
        self.peers.by_id.get(&id).is_some_and(|peer| peer.is_flooding)
    }

    pub fn disconnect(&mut self, id: u64) {
        self.peers.handle(self.netcode.disconnect(id));
    }

    /// Returns the bytes that went into the socket.
    pub fn flush(&mut self) -> usize {
        let mut sent = 0;
        for (id, peer) in &mut self.peers.by_id {
            for packet in peer.connection.renet.get_packets_to_send() {
                if let Ok((to, sealed)) = self.netcode.generate_payload_packet(*id, &packet) {
                    sent += self.peers.socket.send_to(sealed, to).unwrap_or_default();
                }
            }
        }
        sent
    }
}
