//! Driving a server: ticks, reloads and closing.

use super::{
    client::{DISCONNECT_TICKS, RemoteClient},
    replication::EntityStateCache,
    state::Server,
};
use crate::mods::PublishedMods;
use anyhow::{Context, Result};
use exile_host::{Autosave, Host, ReloadChanges};
use exile_script::Rules;
use exile_sim::TICK;
use std::time::Duration;

const TICKS_PER_SNAPSHOT: u64 = 2;

impl Server {
    /// Receives the guests' messages, runs one tick of the game, and sends the result.
    /// An error means that reloaded mods could not be published. The tick has still run.
    pub fn tick(&mut self, host: &mut Host) -> Result<()> {
        let published = self.publish_reloaded_mods(host);
        self.receive(host);
        for playing in self.clients.values_mut().filter_map(RemoteClient::playing_mut) {
            for command in playing.input.next_tick() {
                host.queue_command(playing.player, command);
            }
        }
        host.tick();
        for playing in self.clients.values_mut().filter_map(RemoteClient::playing_mut) {
            playing.replicator.collect_cues(host.game());
        }
        self.end_tick(host);
        published
    }

    /// Receives and sends like [`Self::tick`], without advancing the game.
    pub fn tick_paused(&mut self, host: &mut Host) {
        self.receive(host);
        self.end_tick(host);
    }

    /// Reloads like [`Host::reload`], with the checkpoint and the backup that a change of mods needs.
    pub fn reload(&mut self, host: &mut Host, rules: Rules) -> ReloadChanges {
        self.checkpoint_now(host);
        self.rejoin_outdated_heroes(host, &rules);
        match &mut self.autosave {
            Some(autosave) => autosave.reload(host, rules),
            None => host.reload(rules),
        }
    }

    /// Saves the party, and disconnects all guests. Ticks must go on until [`Self::has_no_clients`].
    pub fn begin_closing(&mut self, host: &mut Host, reason: &str) {
        self.close_reason = Some(reason.into());
        // The world is saved with the guests still in it, so that their loot on the ground is kept.
        self.begin_checkpoint(host);
        self.commit_checkpoint(true);
        for id in self.client_ids() {
            self.begin_disconnect(id, reason, false);
        }
        self.remove_players(host, |_| true);
    }

    /// Blocks until all guests have disconnected, or for a few seconds, and gives the autosave back.
    pub fn close(mut self, host: &mut Host, reason: &str) -> Option<Autosave> {
        self.begin_closing(host, reason);
        for _ in 0..=DISCONNECT_TICKS {
            self.tick_paused(host);
            if self.has_no_clients() {
                break;
            }
            exile_os::time::sleep(Duration::from_secs_f32(TICK));
        }
        if let Some(autosave) = &mut self.autosave {
            // The caller finds a failure in `Autosave::last_error`.
            let _ = autosave.wait();
        }
        self.autosave
    }

    fn publish_reloaded_mods(&mut self, host: &Host) -> Result<()> {
        if self.generation == host.generation() {
            return Ok(());
        }
        self.generation = host.generation();
        let mods =
            PublishedMods::new(&host.rules().catalog().used_mods(), Some(&self.http_server.published()));
        self.http_server.publish(mods.context("guests keep the earlier mods")?);
        for id in self.client_ids() {
            self.announce_rules(id);
        }
        Ok(())
    }

    fn end_tick(&mut self, host: &mut Host) {
        self.ticks += 1;
        if !self.ticks.is_multiple_of(TICKS_PER_SNAPSHOT) {
            return;
        }
        self.send_snapshots(host);
        if self.close_reason.is_none() {
            self.update_checkpoints(host);
        }
        self.flush();
    }

    fn send_snapshots(&mut self, host: &Host) {
        let mut cache = EntityStateCache::default();
        for (id, client) in &mut self.clients {
            if let Some(playing) = client.playing_mut()
                && let Some(connection) = self.socket.connection(*id)
                && playing.input.is_responsive()
            {
                playing.replicator.send(
                    host.game(),
                    &mut playing.input,
                    &mut cache,
                    connection,
                    &mut self.traffic,
                );
            }
        }
    }
}
