//! A player in another's game: it connects, gets the mods, brings a hero, and comes back after a drop.

mod destination;
mod journey;
mod luggage;
mod mirror;
mod outbox;
mod place;
mod playback;
mod supply;

pub use luggage::LocalHero;
pub use mirror::Replica;
pub use outbox::CommandHistory;

use crate::{
    Invitation, InviteKey, MissingMod, RECONNECT_GRACE_TICKS, VERSION,
    files::ModDownloader,
    seconds_to_ticks,
    transport::{Channel, ClientSocket, Handshake},
    wire::{self, ClientMessage, ReliableUpdate, ServerMessage},
};
use anyhow::{Context, Result, bail};
use exile_script::{ArtCache, ModSet};
use exile_sim::{Bot, Command, SaveFile, TICK, view::View};
use exile_storage::LoadedMods;
use luggage::GuestSave;
use std::{net::SocketAddr, path::PathBuf, time::Duration};
use supply::ModSync;

/// The server is heard from several times a second, whatever else happens.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(4);
/// For how long it waits for its last character when it leaves. Its hero first takes the blows under way.
const LEAVE_TIMEOUT_TICKS: u32 = seconds_to_ticks(5);

/// What a guest has on its own machine.
pub struct GuestOptions {
    /// Files that are among these need not be fetched.
    pub mods: ModSet,
    pub art: ArtCache,
    /// The data folder.
    pub data_dir: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct VisitEnd {
    pub reason: String,
    pub is_failure: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GuestStatus {
    Connecting,
    /// Nothing is fetched until [`Guest::allow`].
    AwaitingConsent(Vec<MissingMod>),
    /// With how far it has got, from 0 to 1.
    Downloading(f32),
    Playing,
    Reconnecting,
    Ended(VisitEnd),
}

/// What begins anew with each connection.
struct ServerLink {
    socket: ClientSocket,
    commands: CommandHistory,
    has_sent_hello: bool,
    is_welcomed: bool,
    must_rejoin: bool,
}

pub struct Guest {
    server: SocketAddr,
    key: InviteKey,
    handshake: Handshake,
    link: Result<ServerLink, VisitEnd>,
    mod_sync: ModSync,
    guest_save: GuestSave,
    replica: Option<Replica>,
    loaded: Option<LoadedMods>,
    ticks: u64,
    /// The ticks since a game that was under way was last heard from, and since the player wished to leave.
    reconnecting_ticks: Option<u32>,
    leaving_ticks: Option<u32>,
    warnings: Vec<String>,
}

impl ServerLink {
    fn new(server: SocketAddr, key: &InviteKey, card: &Handshake) -> Result<Self> {
        let uplink = ClientSocket::new(server, key, card)?;
        Ok(Self {
            socket: uplink,
            commands: CommandHistory::default(),
            has_sent_hello: false,
            is_welcomed: false,
            must_rejoin: false,
        })
    }

    fn send(&mut self, plea: &ClientMessage) {
        self.socket.connection.send(Channel::Reliable, wire::compress(&wire::encode(plea), &[]));
    }
}

impl Guest {
    pub fn new(invitation: &Invitation, traveller: LocalHero, home: GuestOptions) -> Result<Self> {
        let (server, key) = (invitation.resolve()?, invitation.key);
        let cache = home.data_dir.map(|folder| folder.join("cache").join("hosts"));
        let card = Handshake { session_id: InviteKey::random()?.derive("ticket"), version: VERSION.into() };
        Ok(Self {
            link: Ok(ServerLink::new(server, &key, &card)?),
            mod_sync: ModSync::new(ModDownloader::new(server, &key, cache, home.mods), home.art)?,
            guest_save: GuestSave::new(traveller)?,
            server,
            key,
            handshake: card,
            replica: None,
            loaded: None,
            ticks: 0,
            reconnecting_ticks: None,
            leaving_ticks: None,
            warnings: Vec::new(),
        })
    }

    pub fn status(&self) -> GuestStatus {
        match (&self.link, self.mod_sync.status()) {
            (Err(ending), _) => GuestStatus::Ended(ending.clone()),
            _ if self.reconnecting_ticks.is_some() && self.mod_sync.is_idle() => GuestStatus::Reconnecting,
            (_, Some(status)) => status,
            _ if self.view().is_some() => GuestStatus::Playing,
            _ => GuestStatus::Connecting,
        }
    }

    /// Agrees to fetching the mods that are asked about, and their later changes.
    pub fn allow_download(&mut self) {
        self.mod_sync.allow_download();
    }

    /// How many files have come from the host.
    pub fn files_fetched(&self) -> usize {
        self.mod_sync.files_fetched
    }

    /// The host's mods, each time that they have changed.
    pub fn take_loaded(&mut self) -> Option<LoadedMods> {
        self.loaded.take()
    }

    /// What has gone wrong without ending the visit.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Why the hero's progress is not on the disk. It lasts until a save succeeds.
    pub fn save_failure(&self) -> Option<&str> {
        self.guest_save.failure()
    }

    /// The hero's own save with all that it has gained so far, whether or not the disk has taken that.
    pub fn save(&self) -> Option<&SaveFile> {
        self.guest_save.save()
    }

    pub fn view(&self) -> Option<View<'_>> {
        self.replica.as_ref()?.view()
    }

    /// How far the hero has had to be moved by corrections, in tiles.
    pub fn correction_distance(&self) -> f32 {
        self.replica.as_ref().map_or(0.0, |mirror| mirror.correction_distance)
    }

    /// Takes a command for the next tick.
    pub fn send(&mut self, command: Command) {
        if let Some(line) = self.link.as_mut().ok().filter(|line| line.is_welcomed) {
            self.warnings.extend(line.commands.push(command).err());
        }
    }

    pub fn run_bot(&mut self, bot: &mut Bot) {
        let view =
            self.view().filter(|_| Bot::is_due(self.ticks)).map(|view| View { tick: self.ticks, ..view });
        view.map(|view| bot.decide(&view)).unwrap_or_default().into_iter().for_each(|it| self.send(it));
    }

    /// Asks for its character, and to go. Ticks must go on until it is over.
    pub fn begin_leaving(&mut self) {
        match &mut self.link {
            Ok(line) if line.has_sent_hello && self.leaving_ticks.is_none() => {
                // Its hero must not walk on while it waits to go.
                let _ = line.commands.push(Command::Steer(glam::Vec2::ZERO));
                line.send(&ClientMessage::Goodbye);
                self.leaving_ticks = Some(0);
            }
            Ok(line) if !line.has_sent_hello => self.end(left_voluntarily()),
            _ => {}
        }
    }

    /// Returns once it is over, and its character is on the disk.
    pub fn leave(&mut self) {
        self.begin_leaving();
        while self.link.is_ok() {
            std::thread::sleep(Duration::from_secs_f32(TICK));
            self.tick();
        }
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        match self.update() {
            Ok(None) => self.guest_save.write_if_due(),
            Ok(Some(ending)) => self.end(ending),
            Err(error) => self.end(VisitEnd { reason: format!("{error:#}"), is_failure: true }),
        }
    }

    fn end(&mut self, ending: VisitEnd) {
        self.link = Err(match self.guest_save.write_now() {
            Ok(()) => ending,
            Err(error) => VisitEnd { reason: format!("{}, and {error:#}", ending.reason), is_failure: true },
        });
    }

    fn update(&mut self) -> Result<Option<VisitEnd>> {
        let Ok(line) = &mut self.link else { return Ok(None) };
        line.socket.tick();
        self.replica.iter_mut().for_each(Replica::begin_tick);
        while let Some(letter) = line.socket.connection.receive(Channel::Reliable) {
            match ServerMessage::decode(&letter).context("the host cannot be understood")? {
                ServerMessage::Disconnect { reason, is_refusal } => {
                    return Ok(Some(VisitEnd { reason, is_failure: is_refusal }));
                }
                ServerMessage::Updates(all) => {
                    for news in all {
                        line.is_welcomed |= matches!(news, ReliableUpdate::Welcome(_));
                        match (news, &mut self.replica) {
                            (ReliableUpdate::Rules(digest), _) => self.mod_sync.set_expected(digest),
                            (ReliableUpdate::Character(packed), _) => {
                                self.guest_save.receive_character(&packed)?
                            }
                            (ReliableUpdate::Commit, _) => self.guest_save.commit(),
                            (ReliableUpdate::Rejoin, _) => line.must_rejoin = true,
                            (news, Some(mirror)) => {
                                mirror.apply_update(news).context("the host cannot be understood")?
                            }
                            (_, None) => bail!("the host sends a game before its rules"),
                        }
                    }
                }
            }
        }
        if let Some(loaded) = self.mod_sync.update()? {
            self.guest_save.set_host_rules(&loaded.rules);
            let content = loaded.rules.content.clone();
            self.replica.get_or_insert_with(|| Replica::new(content.clone())).set_content(content);
            self.loaded = Some(loaded);
        }
        if self.mod_sync.is_current() && !line.has_sent_hello {
            line.send(&self.guest_save.hello_message(&mut self.warnings)?);
            line.has_sent_hello = true;
        }
        if let Some(mirror) = self.replica.as_mut().filter(|_| line.is_welcomed) {
            self.reconnecting_ticks = None;
            while let Some(snapshot) = line.socket.connection.receive(Channel::Unreliable) {
                mirror.receive_snapshot(&snapshot).context("the host cannot be understood")?;
            }
            mirror.tick(&mut line.commands).context("the host cannot be understood")?;
            if let Some(inputs) =
                line.commands.input_message(mirror.newest_sequence(), self.guest_save.characters_received())
            {
                line.socket.connection.send(Channel::Unreliable, wire::encode(&inputs));
            }
        }
        line.socket.flush();
        self.check_connection()
    }

    fn check_connection(&mut self) -> Result<Option<VisitEnd>> {
        let Ok(ServerLink { socket: uplink, must_rejoin: is_recalled, .. }) = &self.link else {
            return Ok(None);
        };
        [&mut self.reconnecting_ticks, &mut self.leaving_ticks]
            .into_iter()
            .flatten()
            .for_each(|ticks| *ticks += 1);
        let is_lost = *is_recalled
            || uplink.is_disconnected()
            || uplink.is_connected() && uplink.time_since_last_packet() > SILENCE_TIMEOUT;
        if self.leaving_ticks.is_some_and(|ticks| is_lost || ticks > LEAVE_TIMEOUT_TICKS) {
            return Ok(Some(left_voluntarily()));
        } else if self.reconnecting_ticks > Some(RECONNECT_GRACE_TICKS) && !uplink.is_connected() {
            bail!("the connection to the host is lost");
        } else if is_lost {
            let Some(mirror) = self.replica.as_mut().filter(|mirror| mirror.view().is_some()) else {
                bail!(
                    "the game at {} does not answer over UDP; its port must be open for TCP and UDP",
                    self.server
                );
            };
            mirror.clear_snapshots();
            self.mod_sync.clear_expected();
            self.guest_save.reset_connection();
            self.reconnecting_ticks.get_or_insert(0);
            // With no network at all there is no new socket either, and the next tick tries again.
            ServerLink::new(self.server, &self.key, &self.handshake)
                .into_iter()
                .for_each(|line| self.link = Ok(line));
        }
        Ok(None)
    }
}

fn left_voluntarily() -> VisitEnd {
    VisitEnd { reason: "you have left the game".into(), is_failure: false }
}
