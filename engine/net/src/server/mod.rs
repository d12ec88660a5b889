//! Lets guests into a host's game. It only sends commands and reads views, as a window does.

mod checkpoints;
mod feed;
mod ground;
mod inbox;
mod news;
mod seating;
mod thread;

pub use thread::{ServerReport, ServerThread};

use crate::{
    DEFAULT_PORT, Digest, Invitation, InviteKey,
    files::{ModServer, PublishedMods},
    transport::{Channel, ServerSocket},
    wire::{ReliableUpdate, ServerMessage},
};
use anyhow::{Context, Result};
use checkpoints::Checkpoints;
use exile_host::{Autosave, Host, ReloadChanges};
use exile_script::Rules;
use exile_sim::TICK;
use feed::EntityStateCache;
use seating::{ClientState, PlayerSlot, RemoteClient};
use std::{
    collections::BTreeMap,
    io,
    net::{Ipv4Addr, SocketAddr, TcpListener, UdpSocket},
    time::Duration,
};

const TICKS_PER_SNAPSHOT: u64 = 2;

#[derive(Clone)]
pub struct ServerOptions {
    /// For UDP and TCP alike. With port 0, any that is free.
    pub address: SocketAddr,
    pub key: InviteKey,
    /// The side of an interest cell, in tiles.
    pub cell_size: u16,
}

impl ServerOptions {
    pub const DEFAULT_CELL_SIZE: u16 = 16;

    pub fn on_loopback(key: InviteKey) -> Self {
        Self { address: (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into(), key, cell_size: Self::DEFAULT_CELL_SIZE }
    }
}

/// What has been sent, to all guests together.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrafficStats {
    pub snapshots: usize,
    pub snapshot_bytes: usize,
    /// Entities that changed, came or went, and the bytes that told of them.
    pub updates: usize,
    pub update_bytes: usize,
    /// Entities in snapshots, changed or not.
    pub entities: usize,
    pub reliable_bytes: usize,
    /// All that went into the UDP socket.
    pub packet_bytes: usize,
    /// What the snapshots would have taken with no baseline. It is counted only once it is set.
    pub full_bytes: Option<usize>,
}

pub struct Server {
    config: ServerOptions,
    socket: ServerSocket,
    mod_server: ModServer,
    /// That of the rules that are published.
    generation: u32,
    /// By netcode's number for them.
    clients: BTreeMap<u64, RemoteClient>,
    /// By ticket.
    players: BTreeMap<Digest, PlayerSlot>,
    checkpoints: Checkpoints,
    /// That of the host's own game, if it is saved.
    autosave: Option<Autosave>,
    /// What callers are told once it has begun to close.
    close_reason: Option<String>,
    ticks: u64,
    pub traffic: TrafficStats,
}

fn bind(address: SocketAddr) -> io::Result<(UdpSocket, TcpListener)> {
    let both = || {
        let stream = TcpListener::bind(address)?;
        Ok((UdpSocket::bind(stream.local_addr()?)?, stream))
    };
    // A port that is free for TCP need not be for UDP.
    (0..if address.port() == 0 { 10 } else { 0 }).fold(both(), |bound, _| bound.or_else(|_| both()))
}

impl Server {
    pub fn open(host: &Host, mut terms: ServerOptions) -> Result<Self> {
        let (socket, stream) =
            bind(terms.address).with_context(|| format!("cannot listen on {}", terms.address))?;
        terms.address = socket.local_addr()?;
        Ok(Self {
            socket: ServerSocket::new(socket, &terms.key)?,
            mod_server: ModServer::open(
                stream,
                &terms.key,
                PublishedMods::new(&host.rules().catalog().used_mods(), None)?,
            )?,
            config: terms,
            generation: host.generation(),
            clients: BTreeMap::new(),
            players: BTreeMap::new(),
            checkpoints: Checkpoints::default(),
            autosave: None,
            close_reason: None,
            ticks: 0,
            traffic: TrafficStats::default(),
        })
    }

    /// From now on the server saves the host's game, at the same ticks as the guests' heroes.
    pub fn set_autosave(&mut self, autosave: Autosave) {
        self.autosave = Some(autosave);
    }

    /// Why the host's game is not on the disk as it should be.
    pub fn save_failure(&self) -> Option<&str> {
        self.autosave.as_ref()?.last_error()
    }

    /// Like [`Host::reload`], with the backup that a change of mods calls for.
    pub fn reload(&mut self, host: &mut Host, rules: Rules) -> ReloadChanges {
        self.checkpoint_now(host);
        self.rejoin_outdated_heroes(host, &rules);
        match &mut self.autosave {
            Some(autosave) => autosave.reload(host, rules),
            None => host.reload(rules),
        }
    }

    pub fn invitation(&self) -> Invitation {
        let mut address = self.config.address;
        if address.ip().is_unspecified() {
            let own = crate::local_addresses().into_iter().find(|own| own.is_ipv4() || address.is_ipv6());
            address.set_ip(own.unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        Invitation { address: address.to_string(), key: self.config.key }
    }

    /// The name of each guest's hero, and whether that guest is away.
    pub fn guests(&self) -> impl Iterator<Item = (&str, bool)> {
        self.players.values().map(|seat| (seat.name.as_str(), seat.away_ticks.is_some()))
    }

    /// Takes in what has come. Done between ticks too, it keeps a flood from filling the system's buffer.
    pub fn poll_socket(&mut self) {
        self.socket.poll();
    }

    /// Runs one tick of the game, with all that guests have to do with it. An error is one of publishing new
    /// mods, and stops nothing.
    pub fn tick(&mut self, host: &mut Host) -> Result<()> {
        let published = self.publish_reloaded_mods(host);
        self.receive(host);
        for caller in self.clients.values_mut() {
            if let ClientState::Playing(visit) = &mut caller.state {
                for command in visit.input.next_tick() {
                    host.queue_command(visit.player, command);
                }
            }
        }
        host.tick();
        for caller in self.clients.values_mut() {
            if let ClientState::Playing(visit) = &mut caller.state {
                visit.replicator.collect_cues(host.game());
            }
        }
        self.send_snapshots(host);
        published
    }

    /// Like [`Self::tick`], while the game stands still.
    pub fn tick_paused(&mut self, host: &mut Host) {
        self.receive(host);
        self.send_snapshots(host);
    }

    fn publish_reloaded_mods(&mut self, host: &Host) -> Result<()> {
        if std::mem::replace(&mut self.generation, host.generation()) != host.generation() {
            let publication =
                PublishedMods::new(&host.rules().catalog().used_mods(), Some(&self.mod_server.published()));
            self.mod_server.publish(publication.context("guests keep the earlier mods")?);
            let callers: Vec<u64> = self.clients.keys().copied().collect();
            callers.into_iter().for_each(|id| self.announce_rules(id));
        }
        Ok(())
    }

    fn announce_rules(&mut self, id: u64) {
        self.send_message(
            id,
            &ServerMessage::Updates(vec![ReliableUpdate::Rules(self.mod_server.published().digest)]),
        );
    }

    fn send_message(&mut self, id: u64, letter: &ServerMessage) {
        self.socket.connection(id).into_iter().for_each(|pipe| pipe.send(Channel::Reliable, letter.encode()));
    }

    fn send_snapshots(&mut self, host: &mut Host) {
        self.ticks += 1;
        if !self.ticks.is_multiple_of(TICKS_PER_SNAPSHOT) {
            return;
        }
        let mut census = EntityStateCache::default();
        for (id, caller) in &mut self.clients {
            if let (ClientState::Playing(visit), Some(pipe)) =
                (&mut caller.state, self.socket.connection(*id))
                && visit.input.is_responsive()
            {
                visit.replicator.send(host.game(), &mut visit.input, &mut census, pipe, &mut self.traffic);
            }
        }
        if self.close_reason.is_none() {
            self.update_checkpoints(host);
        }
        self.flush();
    }

    fn flush(&mut self) {
        self.traffic.packet_bytes += self.socket.flush();
    }

    /// Saves the party, and sends all guests off. Ticks must go on until it is quiet.
    pub fn begin_closing(&mut self, host: &mut Host, reason: &str) {
        self.close_reason = Some(reason.into());
        // The world is saved with the guests still in it, so that the loot which lies there for them stays.
        self.begin_checkpoint(host);
        self.commit_checkpoint(true);
        for id in self.clients.keys().copied().collect::<Vec<_>>() {
            self.begin_disconnect(id, reason, false);
        }
        self.remove_players(host, |_| true);
    }

    pub fn has_no_clients(&self) -> bool {
        self.clients.is_empty()
    }

    /// Returns once all guests have heard, or after a few seconds, with what saved the host's game.
    pub fn close(mut self, host: &mut Host, reason: &str) -> Option<Autosave> {
        self.begin_closing(host, reason);
        for _ in 0..=seating::DISCONNECT_TICKS {
            self.tick_paused(host);
            if self.has_no_clients() {
                break;
            }
            std::thread::sleep(Duration::from_secs_f32(TICK));
        }
        if let Some(autosave) = &mut self.autosave {
            // A failure shows in its `failure`.
            let _ = autosave.wait();
        }
        self.autosave
    }
}
