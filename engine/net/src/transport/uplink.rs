//! A guest's socket.

use super::{
    Handshake, KEY_PURPOSE, MAX_PACKETS_PER_POLL, PLACEHOLDER_SERVER_ADDRESS, PROTOCOL_ID, PeerConnection,
    TICK_DURATION,
};
use crate::InviteKey;
use anyhow::{Context, Result};
use renetcode::{
    ClientAuthentication, ConnectToken, NETCODE_MAX_PACKET_BYTES, NETCODE_USER_DATA_BYTES, NetcodeClient,
    generate_random_bytes,
};
use std::{
    io::ErrorKind,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket},
    time::Duration,
};

const TIMEOUT_SECONDS: i32 = 10;
/// Time counts from each side's start, so a token must outlast any server.
const TOKEN_LIFETIME_SECONDS: u64 = u32::MAX as u64;

pub struct ClientSocket {
    socket: UdpSocket,
    netcode: NetcodeClient,
    pub connection: PeerConnection,
}

impl ClientSocket {
    /// Whoever has the key makes their own token, so no other service is needed.
    pub fn new(
        server: SocketAddr,
        key: &InviteKey,
        Handshake { session_id: ticket, version }: &Handshake,
    ) -> Result<Self> {
        let own: IpAddr = match server.ip() {
            loopback if loopback.is_loopback() => loopback,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = UdpSocket::bind((own, 0))
            .and_then(|socket| socket.connect(server).and(socket.set_nonblocking(true)).map(|()| socket))
            .with_context(|| format!("cannot reach {server}"))?;
        let mut card = [0; NETCODE_USER_DATA_BYTES];
        card.iter_mut().zip(format!("{ticket} {version}").bytes()).for_each(|(place, byte)| *place = byte);
        let (id, key) = (u64::from_le_bytes(generate_random_bytes()), key.derive(KEY_PURPOSE).0);
        let (now, servers) = (Duration::ZERO, vec![PLACEHOLDER_SERVER_ADDRESS]);
        let mut connect_token = ConnectToken::generate(
            now,
            PROTOCOL_ID,
            TOKEN_LIFETIME_SECONDS,
            id,
            TIMEOUT_SECONDS,
            servers,
            Some(&card),
            &key,
        )?;
        connect_token.server_addresses[0] = Some(server);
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

    /// Reads the socket, and lets a tick pass.
    pub fn tick(&mut self) {
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        for _ in 0..MAX_PACKETS_PER_POLL {
            match self.socket.recv(&mut buffer) {
                Ok(length) => self
                    .netcode
                    .process_packet(&mut buffer[..length])
                    .into_iter()
                    .for_each(|it| self.connection.process_packet(it)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                // An earlier packet found nobody, which the silence will show.
                Err(_) => {}
            }
        }
        self.connection.renet.update(TICK_DURATION);
        if let Some((packet, _)) = self.netcode.update(TICK_DURATION) {
            let _ = self.socket.send(packet);
        }
    }

    pub fn flush(&mut self) {
        if self.is_connected() {
            self.connection.renet.get_packets_to_send().iter().for_each(|packet| self.send_packet(packet));
        }
    }

    /// One that cannot be sent is lost like any other.
    pub fn send_packet(&mut self, packet: &[u8]) {
        if let Ok((_, sealed)) = self.netcode.generate_payload_packet(packet) {
            let _ = self.socket.send(sealed);
        }
    }
}

impl Drop for ClientSocket {
    fn drop(&mut self) {
        if let Ok((_, packet)) = self.netcode.disconnect() {
            let _ = self.socket.send(packet);
        }
    }
}
