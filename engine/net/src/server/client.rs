//! The server's records of its guests. A client is a connection. A player slot is a hero in the game, and outlasts a
//! lost connection. The session id links the two.

use super::{character_sender::CharacterSender, input_buffer::InputBuffer, replication::Replicator};
use crate::{Digest, protocol::seconds_to_ticks, wire::SaveIdentity};
use exile_data::EntityId;
use exile_sim::{EntityKind, Game, PlayerId};

/// How long a connection stays open to resend its last message.
pub const DISCONNECT_TICKS: u32 = seconds_to_ticks(3);
/// How long a leaving guest's hero stays to take the attacks that are under way.
const MAX_LEAVE_DELAY_TICKS: u32 = seconds_to_ticks(2);

pub struct RemoteClient {
    pub session_id: Digest,
    pub state: ClientState,
    pub ticks_in_state: u32,
}

pub enum ClientState {
    /// The guest is getting the mods, and has not sent its hero yet.
    Lobby,
    Playing(Box<PlayingClient>),
    /// The connection stays open only to deliver its last message.
    Disconnecting,
}

pub struct PlayingClient {
    pub player: PlayerId,
    pub input: InputBuffer,
    pub replicator: Replicator,
    /// Only a saved hero has a sender.
    pub character_sender: Option<CharacterSender>,
    /// This is set once the guest has said goodbye.
    pub leaving: Option<Leaving>,
}

/// The wait between a guest's goodbye and its hero's removal, so that leaving dodges no attack.
pub struct Leaving {
    ticks: u32,
    /// The attacks that have yet to land.
    threats: Vec<EntityId>,
}

pub struct PlayerSlot {
    pub player: PlayerId,
    /// Only a saved hero has an identity.
    pub save_identity: Option<SaveIdentity>,
    pub name: String,
    /// The ticks since the connection was lost, while it is lost.
    pub away_ticks: Option<u32>,
}

impl RemoteClient {
    pub fn new(session_id: Digest, state: ClientState) -> Self {
        Self { session_id, state, ticks_in_state: 0 }
    }

    pub fn set_state(&mut self, state: ClientState) {
        self.state = state;
        self.ticks_in_state = 0;
    }

    pub fn playing(&self) -> Option<&PlayingClient> {
        match &self.state {
            ClientState::Playing(playing) => Some(playing),
            _ => None,
        }
    }

    pub fn playing_mut(&mut self) -> Option<&mut PlayingClient> {
        match &mut self.state {
            ClientState::Playing(playing) => Some(playing),
            _ => None,
        }
    }
}

impl Leaving {
    pub fn new(game: &Game, player: PlayerId) -> Self {
        Self { ticks: 0, threats: game.threats_to(game.hero_of(player).unwrap_or_default()) }
    }

    pub fn update(&mut self, game: &Game, player: PlayerId) {
        self.ticks += 1;
        let previous_count = self.threats.len();
        self.threats.retain(|threat| game.is_threat(*threat));
        if self.threats.len() < previous_count {
            // A wind-up may have ended in a projectile or a delayed strike, which is the same attack.
            let hero = game.hero_of(player).unwrap_or_default();
            let is_projectile = |id: &EntityId| game.kind_of(*id) == Ok(EntityKind::Projectile);
            self.threats.extend(game.threats_to(hero).into_iter().filter(is_projectile));
            self.threats.sort_unstable();
            self.threats.dedup();
        }
    }

    pub fn is_finished(&self) -> bool {
        self.threats.is_empty() || self.ticks > MAX_LEAVE_DELAY_TICKS
    }
}
