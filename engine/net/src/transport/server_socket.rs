//! The server's socket.

use super::{
    connection::PeerConnection,
    netcode::{
        Handshake, MAX_PACKETS_PER_POLL, PLACEHOLDER_SERVER_ADDRESS, PROTOCOL_ID, TICK_DURATION, private_key,
    },
};
use crate::{InviteKey, MAX_PLAYERS};
use renetcode::{NETCODE_MAX_PACKET_BYTES, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};
use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    net::UdpSocket,
    time::Duration,
};

/// The rate limit. A guest sends about 60 packets a second, and its character in one burst.
const PACKETS_PER_TICK: u32 = 10;
const MAX_PACKET_BURST: u32 = 6000;
/// The limit on all reliable packets of one connection. renet counts only the bytes inside messages, so empty
/// messages could fill the memory.
const MAX_RELIABLE_BYTES: usize = 8 << 20;

/// A change among the clients, which are named by netcode's client id.
pub enum ConnectionEvent {
    /// The handshake is `None` if it is malformed.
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
    fn new() -> Self {
        Self {
            connection: PeerConnection::new(),
            packets_left: MAX_PACKET_BURST,
            reliable_bytes: 0,
            is_flooding: false,
        }
    }

    fn process_packet(&mut self, packet: &[u8]) {
        // The first byte is renet's packet type. Types 0 and 2 are small and sliced reliable packets.
        if matches!(packet.first(), Some(0 | 2)) {
            self.reliable_bytes += packet.len();
        }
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

/// The state that handles netcode's results. It is separate because those results borrow the [`NetcodeServer`].
struct PeerTable {
    socket: UdpSocket,
    by_id: BTreeMap<u64, Peer>,
    events: Vec<ConnectionEvent>,
}

impl PeerTable {
    /// A failure to send counts as packet loss.
    fn handle(&mut self, result: ServerResult) {
        match result {
            ServerResult::None => {}
            ServerResult::PacketToSend { addr, payload } => {
                let _ = self.socket.send_to(payload, addr);
            }
            ServerResult::Payload { client_id, payload } => {
                if let Some(peer) = self.by_id.get_mut(&client_id) {
                    peer.process_packet(payload);
                }
            }
            ServerResult::ClientConnected { client_id, addr, user_data, payload } => {
                let _ = self.socket.send_to(payload, addr);
                self.by_id.insert(client_id, Peer::new());
                let handshake = Handshake::from_user_data(&user_data[..]);
                self.events.push(ConnectionEvent::Connected(client_id, handshake));
            }
            ServerResult::ClientDisconnected { client_id, addr, payload } => {
                if let Some(payload) = payload {
                    let _ = self.socket.send_to(payload, addr);
                }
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
            // The extra connections are for guests who are downloading mods, or are told that the game is full.
            max_clients: 4 * MAX_PLAYERS,
            protocol_id: PROTOCOL_ID,
            public_addresses: vec![PLACEHOLDER_SERVER_ADDRESS],
            authentication: ServerAuthentication::Secure { private_key: private_key(key) },
        });
        Ok(Self { netcode, peers: PeerTable { socket, by_id: BTreeMap::new(), events: Vec::new() } })
    }

    /// Reads the packets that have arrived, without advancing any timer.
    pub fn poll(&mut self) {
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        for _ in 0..MAX_PACKETS_PER_POLL {
            match self.peers.socket.recv_from(&mut buffer) {
                Ok((length, from)) => {
                    self.peers.handle(self.netcode.process_packet(from, &mut buffer[..length]))
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                // Windows reports here that an earlier packet was not delivered, or that this one is too long.
                Err(_) => {}
            }
        }
    }

    /// Advances the timers by one tick, reads the socket, and returns who has connected and disconnected.
    pub fn tick(&mut self) -> Vec<ConnectionEvent> {
        self.netcode.update(TICK_DURATION);
        self.poll();
        for id in self.netcode.clients_id() {
            self.peers.handle(self.netcode.update_client(id));
        }
        for peer in self.peers.by_id.values_mut() {
            peer.connection.tick();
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

    /// Sends the queued packets, and returns the number of bytes sent.
    pub fn flush(&mut self) -> usize {
        let mut sent_bytes = 0;
        for (id, peer) in &mut self.peers.by_id {
            for packet in peer.connection.take_outgoing_packets() {
                if let Ok((address, encrypted)) = self.netcode.generate_payload_packet(*id, &packet) {
                    sent_bytes += self.peers.socket.send_to(encrypted, address).unwrap_or_default();
                }
            }
        }
        sent_bytes
    }
}
