//! The server's socket.

use super::{ANY_SERVER, Card, KEY_PURPOSE, MOST_PACKETS_AT_ONCE, PROTOCOL, Pipe, TICK};
use crate::{Key, MOST_PLAYERS};
use renetcode::{NETCODE_MAX_PACKET_BYTES, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};
use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    net::UdpSocket,
    time::Duration,
};

/// A guest sends about 60 a second, and a character in a burst.
const PACKETS_A_TICK: u32 = 10;
const MOST_PACKETS_IN_A_BURST: u32 = 6000;
/// Of all that a guest ever sends reliably. renet counts only messages' bytes, so empty ones could fill the memory.
const MOST_RELIABLE_BYTES: usize = 8 << 20;

pub enum Call {
    Came(u64, Option<Card>),
    Went(u64),
}

struct Peer {
    pipe: Pipe,
    packets_left: u32,
    reliable_bytes: usize,
    is_flooding: bool,
}

impl Peer {
    fn feed(&mut self, packet: &[u8]) {
        // The first byte is renet's sort of packet: small and sliced reliable ones are 0 and 2.
        self.reliable_bytes += if matches!(packet.first(), Some(0 | 2)) { packet.len() } else { 0 };
        self.packets_left = self.packets_left.saturating_sub(1);
        self.is_flooding |= self.packets_left == 0 || self.reliable_bytes > MOST_RELIABLE_BYTES;
        if !self.is_flooding {
            self.pipe.feed(packet);
        }
    }
}

pub struct Listener {
    netcode: NetcodeServer,
    desk: Desk,
}

/// All but netcode, whose results borrow it.
struct Desk {
    socket: UdpSocket,
    peers: BTreeMap<u64, Peer>,
    calls: Vec<Call>,
}

impl Desk {
    /// A packet that cannot be sent is lost like any other.
    fn handle(&mut self, result: ServerResult) {
        match result {
            ServerResult::None => {}
            ServerResult::PacketToSend { addr, payload } => drop(self.socket.send_to(payload, addr)),
            ServerResult::Payload { client_id, payload } => {
                self.peers.get_mut(&client_id).into_iter().for_each(|peer| peer.feed(payload))
            }
            ServerResult::ClientConnected { client_id, addr, user_data, payload } => {
                let _ = self.socket.send_to(payload, addr);
                let packets_left = MOST_PACKETS_IN_A_BURST;
                let peer = Peer { pipe: Pipe::new(), packets_left, reliable_bytes: 0, is_flooding: false };
                self.peers.insert(client_id, peer);
                let card =
                    user_data.split(|byte| *byte == 0).next().and_then(|text| str::from_utf8(text).ok());
                let card = card.and_then(|text| text.split_once(' ')).and_then(|(ticket, version)| {
                    Some(Card { ticket: ticket.parse().ok()?, version: version.into() })
                });
                self.calls.push(Call::Came(client_id, card));
            }
            ServerResult::ClientDisconnected { client_id, addr, payload } => {
                payload.into_iter().for_each(|payload| drop(self.socket.send_to(payload, addr)));
                self.peers.remove(&client_id);
                self.calls.push(Call::Went(client_id));
            }
        }
    }
}

impl Listener {
    pub fn new(socket: UdpSocket, key: &Key) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        let netcode = NetcodeServer::new(ServerConfig {
            current_time: Duration::ZERO,
            // There is room beyond the players, for those who fetch mods or are told that the game is full.
            max_clients: 4 * MOST_PLAYERS,
            protocol_id: PROTOCOL,
            public_addresses: vec![ANY_SERVER],
            authentication: ServerAuthentication::Secure { private_key: key.derive(KEY_PURPOSE).0 },
        });
        Ok(Self { netcode, desk: Desk { socket, peers: BTreeMap::new(), calls: Vec::new() } })
    }

    pub fn read_socket(&mut self) {
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        for _ in 0..MOST_PACKETS_AT_ONCE {
            match self.desk.socket.recv_from(&mut buffer) {
                Ok((length, from)) => {
                    self.desk.handle(self.netcode.process_packet(from, &mut buffer[..length]))
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                // Windows reports here that an earlier packet found nobody, or that this one is too long.
                Err(_) => {}
            }
        }
    }

    /// Lets a tick pass, and returns who has come and gone.
    pub fn tick(&mut self) -> Vec<Call> {
        self.netcode.update(TICK);
        self.read_socket();
        for id in self.netcode.clients_id() {
            self.desk.handle(self.netcode.update_client(id));
        }
        for peer in self.desk.peers.values_mut() {
            peer.pipe.renet.update(TICK);
            peer.packets_left = (peer.packets_left + PACKETS_A_TICK).min(MOST_PACKETS_IN_A_BURST);
        }
        std::mem::take(&mut self.desk.calls)
    }

    pub fn pipe(&mut self, id: u64) -> Option<&mut Pipe> {
        self.desk.peers.get_mut(&id).map(|peer| &mut peer.pipe)
    }

    pub fn is_flooding(&self, id: u64) -> bool {
        self.desk.peers.get(&id).is_some_and(|peer| peer.is_flooding)
    }

    pub fn hang_up(&mut self, id: u64) {
        self.desk.handle(self.netcode.disconnect(id));
    }

    /// Returns the bytes that went into the socket.
    pub fn flush(&mut self) -> usize {
        let mut sent = 0;
        for (id, peer) in &mut self.desk.peers {
            for packet in peer.pipe.renet.get_packets_to_send() {
                if let Ok((to, sealed)) = self.netcode.generate_payload_packet(*id, &packet) {
                    sent += self.desk.socket.send_to(sealed, to).unwrap_or_default();
                }
            }
        }
        sent
    }
}
