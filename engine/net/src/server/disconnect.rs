//! Ends connections, and removes guests' heroes from the game.

use super::{
    client::{ClientState, PlayerSlot},
    state::Server,
};
use crate::{
    Digest,
    wire::{ReliableUpdate, ServerMessage},
};
use exile_host::Host;
use exile_script::Rules;
use exile_sim::{MigrationScope, PlayerId};

impl Server {
    /// Tells a client why its connection ends. Its hero stays in the game.
    pub(super) fn begin_disconnect(&mut self, id: u64, reason: &str, is_refusal: bool) {
        let Some(client) = self.clients.get_mut(&id) else { return };
        if matches!(client.state, ClientState::Disconnecting) {
            return;
        }
        client.set_state(ClientState::Disconnecting);
        self.send_message(id, &ServerMessage::Disconnect { reason: reason.into(), is_refusal });
    }

    /// Saves a client's hero, disconnects the client, and removes the hero.
    pub(super) fn kick(&mut self, host: &mut Host, id: u64, reason: &str, is_refusal: bool) {
        let player = match self.clients.get(&id).map(|client| &client.state) {
            None | Some(ClientState::Disconnecting) => return,
            Some(ClientState::Lobby) => None,
            Some(ClientState::Playing(playing)) => Some(playing.player),
        };
        if is_refusal {
            log::warn!("a guest is sent off: {reason}");
        }
        if player.is_some() {
            self.checkpoint_for_leaver(host, id);
        }
        self.begin_disconnect(id, reason, is_refusal);
        self.remove_players(host, |slot| Some(slot.player) == player);
    }

    /// Forgets a client. Its hero is marked as away, and waits for a reconnection.
    pub(super) fn on_connection_lost(&mut self, host: &mut Host, id: u64) {
        let Some(client) = self.clients.remove(&id) else { return };
        if client.playing().is_some()
            && let Some(slot) = self.players.get_mut(&client.session_id)
        {
            slot.away_ticks = Some(0);
            log::info!("{} has lost the connection", slot.name);
            // This fails only if the hero is gone.
            let _ = host.set_away(slot.player, true);
        }
    }

    pub(super) fn remove_players(&mut self, host: &mut Host, should_remove: impl Fn(&PlayerSlot) -> bool) {
        for (_, slot) in self.players.extract_if(.., |_, slot| should_remove(slot)) {
            log::info!("{} has left", slot.name);
            let _ = host.remove_player(slot.player);
        }
    }

    /// Removes the heroes that `rules` would migrate, and tells their guests to bring them back migrated. A migration
    /// may need the hero's own world, which only its guest has.
    pub(super) fn rejoin_outdated_heroes(&mut self, host: &mut Host, rules: &Rules) {
        let catalog = rules.catalog();
        let is_outdated = |slot: &PlayerSlot| {
            let versions = catalog.mods.data_versions_of(host.game(), MigrationScope::Hero(slot.player));
            slot.save_identity.is_some() && !catalog.due_migrations(&versions).is_empty()
        };
        let outdated = self.players.iter().filter(|(_, slot)| is_outdated(slot));
        let outdated: Vec<(Digest, PlayerId)> =
            outdated.map(|(session_id, slot)| (*session_id, slot.player)).collect();
        for (session_id, player) in outdated {
            if let Some((id, _)) = self.playing_client(&session_id) {
                self.request_rejoin(id);
            }
            self.remove_players(host, |slot| slot.player == player);
        }
    }

    fn request_rejoin(&mut self, id: u64) {
        self.send_commit(id);
        self.send_update(id, ReliableUpdate::Rejoin);
        if let Some(client) = self.clients.get_mut(&id) {
            client.set_state(ClientState::Disconnecting);
        }
    }
}
