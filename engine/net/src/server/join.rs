//! Lets guests connect, and adds their heroes to the game or gives them back the heroes that wait there.

use super::{
    character_sender::CharacterSender,
    client::{ClientState, PlayerSlot, PlayingClient, RemoteClient},
    input_buffer::InputBuffer,
    replication::Replicator,
    state::Server,
};
use crate::{
    Digest, MAX_PLAYERS, VERSION, protocol::version_mismatch_message, transport::Handshake,
    wire::SaveIdentity,
};
use exile_host::Host;
use exile_sim::{GuestHero, PlayerId, sanitize_name};

impl Server {
    pub(super) fn on_connect(&mut self, host: &mut Host, id: u64, handshake: Option<Handshake>) {
        let Handshake { session_id, version } =
            handshake.unwrap_or(Handshake { session_id: Digest([0; 32]), version: "?".into() });
        self.clients.insert(id, RemoteClient::new(session_id, ClientState::Lobby));
        if let Some(reason) = self.close_reason.clone() {
            self.kick(host, id, &reason, false);
        } else if version != VERSION {
            self.kick(host, id, &version_mismatch_message(VERSION, &version), true);
        } else if self.silent_players().next().is_some() {
            // Even a full game may have room: a silent player's hero may be this guest's, which only its hello shows.
            self.announce_rules(id);
        } else {
            match self.check_room(host, &session_id) {
                Ok(()) => self.announce_rules(id),
                Err(reason) => self.kick(host, id, &reason, true),
            }
        }
    }

    /// Handles a hello. A guest whose hero is still in the game gets that hero back, and `hero` is ignored.
    pub(super) fn admit(
        &mut self,
        host: &mut Host,
        id: u64,
        hero: GuestHero,
        save_identity: Option<SaveIdentity>,
    ) -> Result<(), String> {
        let session_id = self.clients[&id].session_id;
        self.disconnect_duplicate(&session_id);
        if let Some(save_identity) = save_identity
            && !self.players.contains_key(&session_id)
        {
            self.reclaim_slot(host, session_id, save_identity);
        }
        self.check_room(host, &session_id)?;
        let character_sender = matches!(hero, GuestHero::Brought(_)).then(CharacterSender::default);
        let player = match self.players.get_mut(&session_id) {
            Some(slot) => resume_player(host, slot)?,
            None => self.add_player(host, session_id, hero, save_identity)?,
        };
        let mut replicator = Replicator::new(player, self.options.cell_size);
        replicator.collect_cues(host.game());
        let playing = PlayingClient {
            player,
            input: InputBuffer::default(),
            replicator,
            character_sender,
            leaving: None,
        };
        self.clients.insert(id, RemoteClient::new(session_id, ClientState::Playing(Box::new(playing))));
        self.request_checkpoint();
        Ok(())
    }

    fn add_player(
        &mut self,
        host: &mut Host,
        session_id: Digest,
        hero: GuestHero,
        save_identity: Option<SaveIdentity>,
    ) -> Result<PlayerId, String> {
        let player = host.add_player(hero).map_err(|error| error.to_string())?;
        let name = host.game().hero_of(player).and_then(|hero| host.game().name_of(hero).ok());
        let name = sanitize_name(&name.unwrap_or_default());
        log::info!("{name} has joined");
        self.players.insert(session_id, PlayerSlot { player, save_identity, name, away_ticks: None });
        Ok(player)
    }

    fn check_room(&self, host: &Host, session_id: &Digest) -> Result<(), String> {
        let has_room = self.players.contains_key(session_id) || host.game().heroes().count() < MAX_PLAYERS;
        if has_room { Ok(()) } else { Err(format!("the game is full: it has {MAX_PLAYERS} players")) }
    }

    /// The slots whose guests are away, or have been silent for a moment.
    fn silent_players(&self) -> impl Iterator<Item = (&Digest, &PlayerSlot)> {
        self.players.iter().filter(|(session_id, _)| {
            self.playing_client(session_id).is_none_or(|(_, playing)| !playing.input.is_responsive())
        })
    }

    /// Deals with the slot that a hero still has after its guest's game has crashed. If the save has not been played
    /// since, the hero in this game is the newer one, and its slot passes to the new session. Otherwise it is removed,
    /// and the saved hero replaces it.
    ///
    /// A slot whose guest is still playing is left alone: the new guest then has a copy, which joins as another hero.
    fn reclaim_slot(&mut self, host: &mut Host, session_id: Digest, save_identity: SaveIdentity) {
        let same_hero = self.silent_players().find_map(|(session_id, slot)| {
            let lineage = slot.save_identity?.lineage;
            let is_same = lineage.identity == save_identity.lineage.identity;
            is_same.then_some((*session_id, slot.player, lineage.revision))
        });
        let Some((old_session_id, player, revision)) = same_hero else { return };
        self.disconnect_duplicate(&old_session_id);
        if save_identity.parent_revision != Some(revision) {
            self.remove_players(host, |slot| slot.player == player);
        } else if let Some(slot) = self.players.remove(&old_session_id) {
            self.players.insert(session_id, PlayerSlot { save_identity: Some(save_identity), ..slot });
        }
    }

    fn disconnect_duplicate(&mut self, session_id: &Digest) {
        if let Some((id, _)) = self.playing_client(session_id) {
            self.begin_disconnect(id, "this hero has joined again from elsewhere", true);
        }
    }
}

fn resume_player(host: &mut Host, slot: &mut PlayerSlot) -> Result<PlayerId, String> {
    slot.away_ticks = None;
    host.set_away(slot.player, false).map_err(|error| error.to_string())?;
    log::info!("{} is back", slot.name);
    Ok(slot.player)
}
