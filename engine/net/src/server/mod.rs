//! Lets guests into a host's game. It only sends commands and reads views, as a window does.

mod checkpoints;
mod feed;
mod ground;
mod inbox;
mod news;
mod seating;
mod thread;

pub use thread::{Report, ServerThread};

use crate::{
    Digest, Invitation, Key, USUAL_PORT,
    files::{Endpoint, Publication},
    transport::{Channel, Listener},
    wire::{Letter, News},
};
use anyhow::{Context, Result};
use checkpoints::Checkpoints;
use exile_host::{Autosave, Changes, Host};
use exile_script::Rules;
use exile_sim::TICK;
use feed::Census;
use seating::{Caller, Seat, Stage};
use std::{
    collections::BTreeMap,
    io,
    net::{Ipv4Addr, SocketAddr, TcpListener, UdpSocket},
    time::Duration,
};

const TICKS_BETWEEN_SNAPSHOTS: u64 = 2;

#[derive(Clone)]
pub struct Terms {
    /// For UDP and TCP alike. With port 0, any that is free.
    pub address: SocketAddr,
    pub key: Key,
    /// The side of an interest cell, in tiles.
    pub cell: u16,
}

impl Terms {
    pub const USUAL_CELL: u16 = 16;

    pub fn on_loopback(key: Key) -> Self {
        Self { address: (Ipv4Addr::LOCALHOST, USUAL_PORT).into(), key, cell: Self::USUAL_CELL }
    }
}

/// What has been sent, to all guests together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub snapshots: usize,
    pub snapshot_bytes: usize,
    /// Entities that changed, came or went, and the bytes that told of them.
    pub updates: usize,
    pub update_bytes: usize,
    /// Entities in snapshots, changed or not.
    pub entities: usize,
    pub news_bytes: usize,
    /// All that went into the UDP socket.
    pub packet_bytes: usize,
    /// What the snapshots would have taken with no baseline. It is counted only once it is set.
    pub full_bytes: Option<usize>,
}

pub struct Server {
    terms: Terms,
    listener: Listener,
    endpoint: Endpoint,
    /// That of the rules that are published.
    generation: u32,
    /// By netcode's number for them.
    callers: BTreeMap<u64, Caller>,
    /// By ticket.
    seats: BTreeMap<Digest, Seat>,
    checkpoints: Checkpoints,
    /// That of the host's own game, if it is saved.
    autosave: Option<Autosave>,
    /// What callers are told once it has begun to close.
    closing: Option<String>,
    ticks: u64,
    pub traffic: Traffic,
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
    pub fn open(host: &Host, mut terms: Terms) -> Result<Self> {
        let (socket, stream) =
            bind(terms.address).with_context(|| format!("cannot listen on {}", terms.address))?;
        terms.address = socket.local_addr()?;
        Ok(Self {
            listener: Listener::new(socket, &terms.key)?,
            endpoint: Endpoint::open(
                stream,
                &terms.key,
                Publication::of(&host.rules().catalog().used_mods(), None)?,
            )?,
            terms,
            generation: host.generation(),
            callers: BTreeMap::new(),
            seats: BTreeMap::new(),
            checkpoints: Checkpoints::default(),
            autosave: None,
            closing: None,
            ticks: 0,
            traffic: Traffic::default(),
        })
    }

    /// From now on the server saves the host's game, at the same ticks as the guests' heroes.
    pub fn save_with(&mut self, autosave: Autosave) {
        self.autosave = Some(autosave);
    }

    /// Why the host's game is not on the disk as it should be.
    pub fn save_failure(&self) -> Option<&str> {
        self.autosave.as_ref()?.failure()
    }

    /// Like [`Host::reload`], with the backup that a change of mods calls for.
    pub fn reload(&mut self, host: &mut Host, rules: Rules) -> Changes {
        self.checkpoint_now(host);
        self.recall_outdated_heroes(host, &rules);
        match &mut self.autosave {
            Some(autosave) => autosave.reload(host, rules),
            None => host.reload(rules),
        }
    }

    pub fn invitation(&self) -> Invitation {
        let mut address = self.terms.address;
        if address.ip().is_unspecified() {
            let own = crate::own_addresses().into_iter().find(|own| own.is_ipv4() || address.is_ipv6());
            address.set_ip(own.unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        Invitation { address: address.to_string(), key: self.terms.key }
    }

    /// The name of each guest's hero, and whether that guest is away.
    pub fn guests(&self) -> impl Iterator<Item = (&str, bool)> {
        self.seats.values().map(|seat| (seat.name.as_str(), seat.away_for.is_some()))
    }

    /// Takes in what has come. Done between ticks too, it keeps a flood from filling the system's buffer.
    pub fn read_socket(&mut self) {
        self.listener.read_socket();
    }

    /// Runs one tick of the game, with all that guests have to do with it. An error is one of publishing new
    /// mods, and stops nothing.
    pub fn tick(&mut self, host: &mut Host) -> Result<()> {
        let published = self.follow_rules(host);
        self.hear(host);
        for caller in self.callers.values_mut() {
            if let Stage::Seated(visit) = &mut caller.stage {
                for command in visit.inbox.next_tick() {
                    host.send(visit.player, command);
                }
            }
        }
        host.tick();
        for caller in self.callers.values_mut() {
            if let Stage::Seated(visit) = &mut caller.stage {
                visit.feed.gather(host.game());
            }
        }
        self.tell(host);
        published
    }

    /// Like [`Self::tick`], while the game stands still.
    pub fn tick_idly(&mut self, host: &mut Host) {
        self.hear(host);
        self.tell(host);
    }

    fn follow_rules(&mut self, host: &Host) -> Result<()> {
        if std::mem::replace(&mut self.generation, host.generation()) != host.generation() {
            let publication =
                Publication::of(&host.rules().catalog().used_mods(), Some(&self.endpoint.published()));
            self.endpoint.publish(publication.context("guests keep the earlier mods")?);
            let callers: Vec<u64> = self.callers.keys().copied().collect();
            callers.into_iter().for_each(|id| self.announce_rules(id));
        }
        Ok(())
    }

    fn announce_rules(&mut self, id: u64) {
        self.write_to(id, &Letter::News(vec![News::Rules(self.endpoint.published().digest)]));
    }

    fn write_to(&mut self, id: u64, letter: &Letter) {
        self.listener.pipe(id).into_iter().for_each(|pipe| pipe.send(Channel::Reliable, letter.write()));
    }

    fn tell(&mut self, host: &mut Host) {
        self.ticks += 1;
        if !self.ticks.is_multiple_of(TICKS_BETWEEN_SNAPSHOTS) {
            return;
        }
        let mut census = Census::default();
        for (id, caller) in &mut self.callers {
            if let (Stage::Seated(visit), Some(pipe)) = (&mut caller.stage, self.listener.pipe(*id))
                && visit.inbox.is_lively()
            {
                visit.feed.send(host.game(), &mut visit.inbox, &mut census, pipe, &mut self.traffic);
            }
        }
        if self.closing.is_none() {
            self.advance_checkpoints(host);
        }
        self.flush();
    }

    fn flush(&mut self) {
        self.traffic.packet_bytes += self.listener.flush();
    }

    /// Saves the party, and sends all guests off. Ticks must go on until it is quiet.
    pub fn begin_closing(&mut self, host: &mut Host, reason: &str) {
        self.closing = Some(reason.into());
        // The world is saved with the guests still in it, so that the loot which lies there for them stays.
        self.begin_checkpoint(host);
        self.commit_checkpoint(true);
        for id in self.callers.keys().copied().collect::<Vec<_>>() {
            self.part_with(id, reason, false);
        }
        self.clear_seats(host, |_| true);
    }

    pub fn is_quiet(&self) -> bool {
        self.callers.is_empty()
    }

    /// Returns once all guests have heard, or after a few seconds, with what saved the host's game.
    pub fn close(mut self, host: &mut Host, reason: &str) -> Option<Autosave> {
        self.begin_closing(host, reason);
        for _ in 0..=seating::PARTING {
            self.tick_idly(host);
            if self.is_quiet() {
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
