//! A client for sending what no honest guest would, and for reading the server's traffic.

use super::party::{Party, SECOND};
use exile_net::{
    Digest, InviteKey,
    transport::{Channel, ClientSocket, Handshake},
    wire::{self, ClientMessage, ReliableUpdate, ServerMessage},
};
use exile_sim::{GuestHero, NewHero};

/// A client that speaks the protocol without a `Guest`, and keeps all that it receives.
pub struct RawClient {
    pub socket: ClientSocket,
    pub updates: Vec<ReliableUpdate>,
    pub snapshots: Vec<Vec<u8>>,
    pub disconnect_reason: Option<String>,
}

impl RawClient {
    pub fn with_version(party: &Party, version: &str) -> Self {
        let invitation = party.server.invitation();
        let handshake = Handshake {
            session_id: Digest::of(InviteKey::random().unwrap().to_string().as_bytes()),
            version: version.into(),
        };
        let socket = ClientSocket::new(
            &*exile_net::transport::direct_route(&invitation).unwrap(),
            &invitation.key,
            &handshake,
        )
        .unwrap();
        Self { socket, updates: Vec::new(), snapshots: Vec::new(), disconnect_reason: None }
    }

    /// Connects and says hello. The client then has a hero, unless it was disconnected.
    pub fn join(party: &mut Party) -> Self {
        let mut client = Self::with_version(party, exile_net::VERSION);
        client.send(&ClientMessage::Hello(
            GuestHero::Throwaway(NewHero { name: Some("Stranger".into()), ..NewHero::default() }),
            None,
        ));
        client.run(party, SECOND);
        client
    }

    pub fn send(&mut self, message: &ClientMessage) {
        self.socket.connection.send(Channel::Reliable, wire::compress(&wire::encode(message), &[]));
    }

    pub fn run(&mut self, party: &mut Party, ticks: u32) {
        for _ in 0..ticks {
            self.socket.flush();
            party.tick();
            self.socket.tick();
            while let Some(message) = self.socket.connection.receive(Channel::Reliable) {
                match ServerMessage::decode(&message).unwrap() {
                    ServerMessage::Disconnect { reason, .. } => self.disconnect_reason = Some(reason),
                    ServerMessage::Updates(updates) => self.updates.extend(updates),
                }
            }
            self.snapshots.extend(std::iter::from_fn(|| {
                self.socket.connection.receive(Channel::Unreliable).map(Vec::from)
            }));
        }
    }
}
