//! The [`Server`] itself: its state, its sockets, and sending.

use super::{
    client::{PlayerSlot, PlayingClient, RemoteClient},
    options::ServerOptions,
    traffic::TrafficStats,
};
use crate::{
    Digest, Invitation,
    http::HttpServer,
    mods::PublishedMods,
    transport::{Channel, ServerSocket},
    wire::{ReliableUpdate, ServerMessage},
};
use anyhow::{Context, Result};
use exile_host::{Autosave, Host};
use std::{
    collections::BTreeMap,
    io,
    net::{SocketAddr, TcpListener, UdpSocket},
};

/// Serves the game of a [`Host`] to guests. Its owner calls [`Self::tick`] instead of [`Host::tick`].
pub struct Server {
    pub(super) options: ServerOptions,
    pub(super) socket: ServerSocket,
    pub(super) http_server: HttpServer,
    /// The generation of the rules whose mods were last published.
    pub(super) generation: u32,
    /// The connections, by netcode's client id.
    pub(super) clients: BTreeMap<u64, RemoteClient>,
    /// The guests' heroes, by session id.
    pub(super) players: BTreeMap<Digest, PlayerSlot>,
    pub(super) checkpoints: CheckpointState,
    /// The autosave of the host's own game, if that game is saved.
    pub(super) autosave: Option<Autosave>,
    /// The reason that clients are given once the server has begun to close.
    pub(super) close_reason: Option<String>,
    pub(super) ticks: u64,
    pub traffic: TrafficStats,
}

#[derive(Default)]
pub struct CheckpointState {
    /// The server's tick at the last checkpoint, and the party's fingerprint at that tick.
    pub last: Option<(u64, u64)>,
    pub is_uncommitted: bool,
    /// Whether the last checkpoint failed on the host's disk.
    pub is_blocked: bool,
}

fn bind_both(address: SocketAddr) -> io::Result<(UdpSocket, TcpListener)> {
    let tcp = TcpListener::bind(address)?;
    let udp = UdpSocket::bind(tcp.local_addr()?)?;
    Ok((udp, tcp))
}

fn bind(address: SocketAddr) -> io::Result<(UdpSocket, TcpListener)> {
    // With port 0, the system picks a port that is free for TCP, and it may be taken for UDP.
    let retries = if address.port() == 0 { 10 } else { 0 };
    for _ in 0..retries {
        if let Ok(sockets) = bind_both(address) {
            return Ok(sockets);
        }
    }
    bind_both(address)
}

impl Server {
    pub fn open(host: &Host, mut options: ServerOptions) -> Result<Self> {
        let (udp, tcp) =
            bind(options.address).with_context(|| format!("cannot listen on {}", options.address))?;
        options.address = udp.local_addr()?;
        let socket = ServerSocket::new(udp, &options.key)?;
        let mods = PublishedMods::new(&host.rules().catalog().used_mods(), None)?;
        Ok(Self {
            socket,
            http_server: HttpServer::open(tcp, &options.key, mods, options.web_build.as_deref())?,
            options,
            generation: host.generation(),
            clients: BTreeMap::new(),
            players: BTreeMap::new(),
            checkpoints: CheckpointState::default(),
            autosave: None,
            close_reason: None,
            ticks: 0,
            traffic: TrafficStats::default(),
        })
    }

    /// Makes the server save the host's game, at the same ticks as the guests' heroes.
    pub fn set_autosave(&mut self, autosave: Autosave) {
        self.autosave = Some(autosave);
    }

    /// The error of the last attempt to save the host's game, if that failed.
    pub fn save_failure(&self) -> Option<&str> {
        self.autosave.as_ref()?.last_error()
    }

    /// A server that listens on all interfaces names the address that friends can most likely reach.
    pub fn invitation(&self) -> Invitation {
        #[cfg_attr(target_family = "wasm", expect(unused_mut))]
        let mut address = self.options.address;
        #[cfg(not(target_family = "wasm"))]
        if address.ip().is_unspecified() {
            let local_ip = crate::local_addresses().into_iter().find(|ip| ip.is_ipv4() || address.is_ipv6());
            address.set_ip(local_ip.unwrap_or(std::net::Ipv4Addr::LOCALHOST.into()));
        }
        Invitation { address: address.to_string(), key: self.options.key }
    }

    /// The name of each guest's hero, and whether that guest is away.
    pub fn guests(&self) -> impl Iterator<Item = (&str, bool)> {
        self.players.values().map(|slot| (slot.name.as_str(), slot.away_ticks.is_some()))
    }

    pub fn has_no_clients(&self) -> bool {
        self.clients.is_empty()
    }

    /// Reads the packets that have arrived. Calling this between ticks keeps a flood from filling the system's buffer.
    pub fn poll_socket(&mut self) {
        self.socket.poll();
    }

    pub(super) fn client_ids(&self) -> Vec<u64> {
        self.clients.keys().copied().collect()
    }

    /// The client that is playing in a session, with its id.
    pub(super) fn playing_client(&self, session_id: &Digest) -> Option<(u64, &PlayingClient)> {
        let mut in_session = self.clients.iter().filter(|(_, client)| client.session_id == *session_id);
        in_session.find_map(|(id, client)| Some((*id, client.playing()?)))
    }

    pub(super) fn send_message(&mut self, id: u64, message: &ServerMessage) {
        if let Some(connection) = self.socket.connection(id) {
            connection.send(Channel::Reliable, message.encode());
        }
    }

    pub(super) fn send_update(&mut self, id: u64, update: ReliableUpdate) {
        self.send_message(id, &ServerMessage::Updates(vec![update]));
    }

    /// Tells a client the hash of the published manifest.
    pub(super) fn announce_rules(&mut self, id: u64) {
        self.send_update(id, ReliableUpdate::Rules(self.http_server.published().digest));
    }

    pub(super) fn flush(&mut self) {
        self.traffic.packet_bytes += self.socket.flush();
    }
}
