//! A guest's connection to the server.

use super::command_history::CommandHistory;
use crate::{
    InviteKey,
    transport::{Channel, ClientSocket, Handshake, Route},
    wire::{self, ClientMessage},
};
use anyhow::Result;
use std::time::Duration;

/// A live server sends a packet several times a second, whatever else happens.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(4);

/// The state that starts anew with each connection.
pub struct ServerLink {
    pub socket: ClientSocket,
    pub commands: CommandHistory,
    pub has_sent_hello: bool,
    pub is_welcomed: bool,
    pub must_rejoin: bool,
}

impl ServerLink {
    pub fn new(route: &dyn Route, key: &InviteKey, handshake: &Handshake) -> Result<Self> {
        Ok(Self {
            socket: ClientSocket::new(route, key, handshake)?,
            commands: CommandHistory::default(),
            has_sent_hello: false,
            is_welcomed: false,
            must_rejoin: false,
        })
    }

    pub fn send(&mut self, message: &ClientMessage) {
        self.socket.connection.send(Channel::Reliable, wire::compress(&wire::encode(message), &[]));
    }

    /// Whether the guest needs a new connection to go on.
    pub fn is_lost(&self) -> bool {
        let has_timed_out =
            self.socket.is_connected() && self.socket.time_since_last_packet() > SILENCE_TIMEOUT;
        self.must_rejoin || self.socket.is_disconnected() || has_timed_out
    }
}
