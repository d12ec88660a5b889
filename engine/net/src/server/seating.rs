//! Who is let in, and who is sent off. A connection is a caller; a hero in the game is a seat, which outlasts it.

use super::{Server, checkpoints::CharacterSender, feed::Replicator, inbox::InputBuffer};
use crate::{
    Digest, MAX_PLAYERS, RECONNECT_GRACE_TICKS, VERSION, seconds_to_ticks,
    transport::{Channel, ConnectionEvent, Handshake},
    wire::{self, ClientMessage, MAX_INPUT_BYTES, ReliableUpdate, SaveIdentity, ServerMessage, WireError},
};
use exile_data::EntityId;
use exile_host::Host;
use exile_script::Rules;
use exile_sim::{EntityKind, GuestHero, MigrationScope, PlayerId, sanitize_name};

/// Time enough to be asked about mods, and to fetch them.
const LOBBY_TIMEOUT_TICKS: u32 = seconds_to_ticks(30 * 60);
/// For how long a farewell is sent again.
pub const DISCONNECT_TICKS: u32 = seconds_to_ticks(3);
/// The ticks that must pass between two heroes coming in, since rules may do much for each.
const TICKS_PER_JOIN: u64 = 6;
/// For how long the hero of a guest who leaves stays for the blows that are under way.
const MAX_LEAVE_DELAY_TICKS: u32 = seconds_to_ticks(2);

pub struct PlayingClient {
    pub player: PlayerId,
    pub input: InputBuffer,
    pub replicator: Replicator,
    /// `None` for a hero that nobody saves.
    pub character_sender: Option<CharacterSender>,
    /// Once the guest has said goodbye: the ticks since, and the blows that have yet to land.
    leaving: Option<(u32, Vec<EntityId>)>,
}

impl PlayingClient {
    /// Whether a guest who has said goodbye can go now.
    fn update_leaving(&mut self, host: &Host) -> bool {
        let Some((ticks, threats)) = &mut self.leaving else { return false };
        *ticks += 1;
        let before = threats.len();
        threats.retain(|threat| host.game().is_threat(*threat));
        if threats.len() < before {
            // A wind-up may have ended in a projectile or a delayed strike, which is the same blow.
            let hero = host.game().hero_of(self.player).unwrap_or_default();
            let is_loosed = |id: &EntityId| host.game().kind_of(*id) == Ok(EntityKind::Projectile);
            threats.extend(host.game().threats_to(hero).into_iter().filter(is_loosed));
            threats.sort_unstable();
            threats.dedup();
        }
        threats.is_empty() || *ticks > MAX_LEAVE_DELAY_TICKS
    }
}

pub enum ClientState {
    Lobby,
    Playing(Box<PlayingClient>),
    Disconnecting,
}

pub struct RemoteClient {
    session_id: Digest,
    pub state: ClientState,
    /// The ticks since it came to the lobby, or began to part.
    ticks_in_state: u32,
}

pub struct PlayerSlot {
    player: PlayerId,
    /// `None` for a hero that nobody saves.
    save_identity: Option<SaveIdentity>,
    pub name: String,
    pub away_ticks: Option<u32>,
}

enum DisconnectReason {
    Left,
    Kicked(String),
    /// Its hero waits.
    Lost,
}

impl From<WireError> for DisconnectReason {
    fn from(_: WireError) -> Self {
        Self::Kicked("the host could not read what your game sent".into())
    }
}

impl Server {
    pub(super) fn receive(&mut self, host: &mut Host) {
        for call in self.socket.tick() {
            match call {
                ConnectionEvent::Connected(id, card) => self.on_connect(host, id, card),
                ConnectionEvent::Disconnected(id) => self.on_connection_lost(host, id),
            }
        }
        let mut may_admit = self.ticks.is_multiple_of(TICKS_PER_JOIN);
        for id in self.clients.keys().copied().collect::<Vec<_>>() {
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
        self.players.values_mut().flat_map(|seat| &mut seat.away_ticks).for_each(|ticks| *ticks += 1);
        self.remove_players(host, |seat| seat.away_ticks > Some(RECONNECT_GRACE_TICKS));
    }

    fn on_connect(&mut self, host: &mut Host, id: u64, card: Option<Handshake>) {
        let Handshake { session_id: ticket, version } =
            card.unwrap_or(Handshake { session_id: Digest([0; 32]), version: "?".into() });
        self.clients
            .insert(id, RemoteClient { session_id: ticket, state: ClientState::Lobby, ticks_in_state: 0 });
        match self.close_reason.clone() {
            Some(reason) => self.kick(host, id, &reason, false),
            None if version != VERSION => {
                self.kick(host, id, &crate::version_mismatch_message(VERSION, &version), true)
            }
            // Its own hero may be among those whose guests are silent, which shows only with its hello.
            None if self.silent_players().next().is_some() => self.announce_rules(id),
            None => match self.check_room(host, &ticket) {
                Ok(()) => self.announce_rules(id),
                Err(reason) => self.kick(host, id, &reason, true),
            },
        }
    }

    fn check_room(&self, host: &Host, ticket: &Digest) -> Result<(), String> {
        let has_room = self.players.contains_key(ticket) || host.game().heroes().count() < MAX_PLAYERS;
        if has_room { Ok(()) } else { Err(format!("the game is full: it has {MAX_PLAYERS} players")) }
    }

    /// The caller that sits in the seat with this ticket, and its visit.
    fn playing_client(&self, ticket: &Digest) -> Option<(u64, &PlayingClient)> {
        self.clients.iter().find_map(|(id, caller)| match &caller.state {
            ClientState::Playing(visit) if caller.session_id == *ticket => Some((*id, &**visit)),
            _ => None,
        })
    }

    /// Those whose guests are away, or have not been heard from for a moment.
    fn silent_players(&self) -> impl Iterator<Item = (&Digest, &PlayerSlot)> {
        let is_silent =
            |ticket| self.playing_client(ticket).is_none_or(|(_, visit)| !visit.input.is_responsive());
        self.players.iter().filter(move |(ticket, _)| is_silent(*ticket))
    }

    fn receive_from(
        &mut self,
        host: &mut Host,
        id: u64,
        may_admit: &mut bool,
    ) -> Result<(), DisconnectReason> {
        let is_flooding = self.socket.is_flooding(id);
        let (Some(caller), Some(pipe)) = (self.clients.get_mut(&id), self.socket.connection(id)) else {
            return Ok(());
        };
        let too_much = || DisconnectReason::Kicked("your game sent more than the host allows".into());
        caller.ticks_in_state = caller.ticks_in_state.saturating_add(1);
        match &mut caller.state {
            _ if pipe.is_broken() => return Err(DisconnectReason::Lost),
            ClientState::Disconnecting => {
                return if caller.ticks_in_state > DISCONNECT_TICKS {
                    Err(DisconnectReason::Lost)
                } else {
                    Ok(())
                };
            }
            _ if is_flooding => return Err(too_much()),
            ClientState::Lobby if caller.ticks_in_state > LOBBY_TIMEOUT_TICKS => {
                return Err(DisconnectReason::Kicked("joining took too long".into()));
            }
            ClientState::Lobby => {
                // What is sent before the welcome means nothing, and must not pile up.
                while pipe.receive(Channel::Unreliable).is_some() {}
                if !*may_admit {
                    return Ok(());
                }
            }
            ClientState::Playing(visit) if visit.input.has_timed_out() => return Err(DisconnectReason::Lost),
            ClientState::Playing(visit) => {
                while let Some(message) = pipe.receive(Channel::Unreliable) {
                    if message.len() > MAX_INPUT_BYTES || !visit.input.push(wire::decode(&message)?) {
                        return Err(too_much());
                    }
                }
                if visit.update_leaving(host) {
                    return Err(DisconnectReason::Left);
                }
            }
        }
        let Some(message) = pipe.receive(Channel::Reliable) else { return Ok(()) };
        match (wire::decode(&wire::decompress(&message, &[])?)?, &mut caller.state) {
            (ClientMessage::Hello(arrival, passport), ClientState::Lobby) => {
                *may_admit = false;
                self.admit(host, id, arrival, passport).map_err(DisconnectReason::Kicked)
            }
            (ClientMessage::Hello(..), _) => Err(WireError.into()),
            (ClientMessage::Goodbye, ClientState::Playing(visit)) => {
                let hero = host.game().hero_of(visit.player).unwrap_or_default();
                visit.leaving.get_or_insert_with(|| (0, host.game().threats_to(hero)));
                Ok(())
            }
            (ClientMessage::Goodbye, _) => Err(DisconnectReason::Left),
        }
    }

    /// Deals with the seat that a hero still has from a game that died. If the hero has not been played since, the
    /// one here is the newer, and its seat goes to this ticket. Otherwise the one that is brought replaces it.
    ///
    /// A seat whose guest is still playing is left alone: the caller then has a copy, which is a hero of its own.
    fn reclaim_slot(&mut self, host: &mut Host, ticket: Digest, passport: SaveIdentity) {
        let identity = passport.lineage.identity;
        let own = self.silent_players().find_map(|(ticket, seat)| {
            let lineage = seat.save_identity?.lineage;
            (lineage.identity == identity).then_some((*ticket, seat.player, lineage.revision))
        });
        let Some((old_ticket, player, revision)) = own else { return };
        self.disconnect_duplicate(&old_ticket);
        if passport.parent_revision == Some(revision) {
            let seat = self.players.remove(&old_ticket);
            self.players
                .extend(seat.map(|seat| (ticket, PlayerSlot { save_identity: Some(passport), ..seat })));
        } else {
            self.remove_players(host, |seat| seat.player == player);
        }
    }

    /// A migration may need a hero's own world, which only its guest has. So the heroes that these rules would migrate
    /// leave, and their guests bring them back migrated.
    pub(super) fn rejoin_outdated_heroes(&mut self, host: &mut Host, rules: &Rules) {
        let catalog = rules.catalog();
        let is_outdated = |seat: &PlayerSlot| {
            let versions = catalog.mods.data_versions_of(host.game(), MigrationScope::Hero(seat.player));
            seat.save_identity.is_some() && !catalog.due_migrations(&versions).is_empty()
        };
        let outdated: Vec<(Digest, PlayerId)> = self
            .players
            .iter()
            .filter(|(_, seat)| is_outdated(seat))
            .map(|(ticket, seat)| (*ticket, seat.player))
            .collect();
        for (ticket, player) in outdated {
            if let Some((id, _)) = self.playing_client(&ticket) {
                self.send_commit(id);
                self.send_message(id, &ServerMessage::Updates(vec![ReliableUpdate::Rejoin]));
                self.clients.insert(
                    id,
                    RemoteClient { session_id: ticket, state: ClientState::Disconnecting, ticks_in_state: 0 },
                );
            }
            self.remove_players(host, |seat| seat.player == player);
        }
    }

    fn disconnect_duplicate(&mut self, ticket: &Digest) {
        if let Some((id, _)) = self.playing_client(ticket) {
            self.begin_disconnect(id, "this hero has joined again from elsewhere", true);
        }
    }

    /// A guest whose hero is still here takes that up again, and what it brings is passed over.
    fn admit(
        &mut self,
        host: &mut Host,
        id: u64,
        arrival: GuestHero,
        passport: Option<SaveIdentity>,
    ) -> Result<(), String> {
        let ticket = self.clients[&id].session_id;
        self.disconnect_duplicate(&ticket);
        if let Some(passport) = passport.filter(|_| !self.players.contains_key(&ticket)) {
            self.reclaim_slot(host, ticket, passport);
        }
        self.check_room(host, &ticket)?;
        let courier = matches!(arrival, GuestHero::Brought(_)).then(CharacterSender::default);
        let player = match self.players.get_mut(&ticket) {
            Some(seat) => {
                seat.away_ticks = None;
                host.set_away(seat.player, false).map_err(|refusal| refusal.to_string())?;
                log::info!("{} is back", seat.name);
                seat.player
            }
            None => {
                let player = host.add_player(arrival).map_err(|refusal| refusal.to_string())?;
                let name = host.game().hero_of(player).and_then(|hero| host.game().name_of(hero).ok());
                let name = sanitize_name(&name.unwrap_or_default());
                log::info!("{name} has joined");
                self.players
                    .insert(ticket, PlayerSlot { player, save_identity: passport, name, away_ticks: None });
                player
            }
        };
        let mut feed = Replicator::new(player, self.config.cell_size);
        feed.collect_cues(host.game());
        let visit = PlayingClient {
            player,
            input: InputBuffer::default(),
            replicator: feed,
            character_sender: courier,
            leaving: None,
        };
        self.clients.insert(
            id,
            RemoteClient {
                session_id: ticket,
                state: ClientState::Playing(Box::new(visit)),
                ticks_in_state: 0,
            },
        );
        self.checkpoints.request();
        Ok(())
    }

    pub(super) fn begin_disconnect(&mut self, id: u64, reason: &str, is_refusal: bool) {
        let Some(caller) =
            self.clients.get_mut(&id).filter(|it| !matches!(it.state, ClientState::Disconnecting))
        else {
            return;
        };
        caller.state = ClientState::Disconnecting;
        caller.ticks_in_state = 0;
        self.send_message(id, &ServerMessage::Disconnect { reason: reason.into(), is_refusal });
    }

    /// Its hero goes with it.
    fn kick(&mut self, host: &mut Host, id: u64, reason: &str, is_refusal: bool) {
        let player = match self.clients.get(&id).map(|caller| &caller.state) {
            None | Some(ClientState::Disconnecting) => return,
            Some(ClientState::Lobby) => None,
            Some(ClientState::Playing(visit)) => Some(visit.player),
        };
        if is_refusal {
            log::warn!("a guest is sent off: {reason}");
        }
        if player.is_some() {
            self.checkpoint_for_leaver(host, id);
        }
        self.begin_disconnect(id, reason, is_refusal);
        self.remove_players(host, |seat| Some(seat.player) == player);
    }

    fn on_connection_lost(&mut self, host: &mut Host, id: u64) {
        if let Some(RemoteClient { session_id: ticket, state: ClientState::Playing(_), .. }) =
            self.clients.remove(&id)
            && let Some(seat) = self.players.get_mut(&ticket)
        {
            seat.away_ticks = Some(0);
            log::info!("{} has lost the connection", seat.name);
            // It fails only for a hero that is gone.
            let _ = host.set_away(seat.player, true);
        }
    }

    pub(super) fn remove_players(&mut self, host: &mut Host, is_over: impl Fn(&PlayerSlot) -> bool) {
        for (_, seat) in self.players.extract_if(.., |_, seat| is_over(seat)) {
            log::info!("{} has left", seat.name);
            let _ = host.remove_player(seat.player);
        }
    }
}
