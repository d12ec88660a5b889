//! Handles what clients send, and drops those that time out or break a limit.

use super::{
    client::{ClientState, DISCONNECT_TICKS, Leaving, PlayingClient},
    state::Server,
};
use crate::{
    protocol::{RECONNECT_GRACE_TICKS, seconds_to_ticks},
    transport::{Channel, ConnectionEvent, PeerConnection},
    wire::{self, ClientMessage, MAX_INPUT_BYTES, WireError},
};
use exile_host::Host;

/// The time that a player has to agree to the mods and download them.
const LOBBY_TIMEOUT_TICKS: u32 = seconds_to_ticks(30 * 60);
/// At most one hero joins in this many ticks, since the rules may do much work for each.
const TICKS_PER_JOIN: u64 = 6;

enum DisconnectReason {
    Left,
    Kicked(String),
    /// The hero stays in the game, so that its guest can reconnect.
    Lost,
}

impl DisconnectReason {
    fn over_limit() -> Self {
        Self::Kicked("your game sent more than the host allows".into())
    }
}

impl From<WireError> for DisconnectReason {
    fn from(_: WireError) -> Self {
        Self::Kicked("the host could not read what your game sent".into())
    }
}

impl Server {
    pub(super) fn receive(&mut self, host: &mut Host) {
        for event in self.socket.tick() {
            match event {
                ConnectionEvent::Connected(id, handshake) => self.on_connect(host, id, handshake),
                ConnectionEvent::Disconnected(id) => self.on_connection_lost(host, id),
            }
        }
        let mut may_admit = self.ticks.is_multiple_of(TICKS_PER_JOIN);
        for id in self.client_ids() {
            match self.receive_from(host, id, &mut may_admit) {
                Ok(()) => {}
                Err(DisconnectReason::Left) => self.kick(host, id, "you have left the game", false),
                Err(DisconnectReason::Kicked(reason)) => self.kick(host, id, &reason, true),
                Err(DisconnectReason::Lost) => {
                    self.socket.disconnect(id);
                    self.on_connection_lost(host, id);
                }
            }
        }
        for slot in self.players.values_mut() {
            if let Some(ticks) = &mut slot.away_ticks {
                *ticks += 1;
            }
        }
        self.remove_players(host, |slot| slot.away_ticks > Some(RECONNECT_GRACE_TICKS));
    }

    /// Handles all of a client's input messages, and at most one reliable message.
    fn receive_from(
        &mut self,
        host: &mut Host,
        id: u64,
        may_admit: &mut bool,
    ) -> Result<(), DisconnectReason> {
        let is_flooding = self.socket.is_flooding(id);
        let Some(client) = self.clients.get_mut(&id) else { return Ok(()) };
        let Some(connection) = self.socket.connection(id) else { return Ok(()) };
        client.ticks_in_state = client.ticks_in_state.saturating_add(1);
        if connection.is_broken() {
            return Err(DisconnectReason::Lost);
        }
        match &mut client.state {
            ClientState::Disconnecting if client.ticks_in_state > DISCONNECT_TICKS => {
                return Err(DisconnectReason::Lost);
            }
            ClientState::Disconnecting => return Ok(()),
            _ if is_flooding => return Err(DisconnectReason::over_limit()),
            ClientState::Lobby if client.ticks_in_state > LOBBY_TIMEOUT_TICKS => {
                return Err(DisconnectReason::Kicked("joining took too long".into()));
            }
            ClientState::Lobby => {
                // Input from before the welcome is discarded, so that it does not pile up.
                while connection.receive(Channel::Unreliable).is_some() {}
                if !*may_admit {
                    return Ok(());
                }
            }
            ClientState::Playing(playing) => {
                receive_input(playing, connection)?;
                if let Some(leaving) = &mut playing.leaving {
                    leaving.update(host.game(), playing.player);
                    if leaving.is_finished() {
                        return Err(DisconnectReason::Left);
                    }
                }
            }
        }

        let Some(bytes) = connection.receive(Channel::Reliable) else { return Ok(()) };
        let message = wire::decode(&wire::decompress(&bytes, &[])?)?;
        match (message, &mut client.state) {
            (ClientMessage::Hello(hero, save_identity), ClientState::Lobby) => {
                *may_admit = false;
                self.admit(host, id, hero, save_identity).map_err(DisconnectReason::Kicked)
            }
            (ClientMessage::Hello(..), _) => Err(WireError.into()),
            (ClientMessage::Goodbye, ClientState::Playing(playing)) => {
                if playing.leaving.is_none() {
                    playing.leaving = Some(Leaving::new(host.game(), playing.player));
                }
                Ok(())
            }
            (ClientMessage::Goodbye, _) => Err(DisconnectReason::Left),
        }
    }
}

fn receive_input(
    playing: &mut PlayingClient,
    connection: &mut PeerConnection,
) -> Result<(), DisconnectReason> {
    if playing.input.has_timed_out() {
        return Err(DisconnectReason::Lost);
    }
    while let Some(bytes) = connection.receive(Channel::Unreliable) {
        if bytes.len() > MAX_INPUT_BYTES {
            return Err(DisconnectReason::over_limit());
        }
        playing.input.push(wire::decode(&bytes)?);
        if playing.input.is_overflowing() {
            return Err(DisconnectReason::over_limit());
        }
    }
    Ok(())
}
