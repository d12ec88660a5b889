//! A player in another's game. A guest connects, gets the mods, brings a hero, and reconnects after a lost connection.

mod command_history;
mod link;
mod mod_sync;
mod replica;
mod save;
mod status;

pub use command_history::CommandHistory;
pub use replica::Replica;
pub use save::LocalHero;
pub use status::{GuestStatus, VisitEnd};

use crate::{
    Invitation, InviteKey, VERSION,
    mods::ModDownloader,
    protocol::{RECONNECT_GRACE_TICKS, seconds_to_ticks},
    transport::{Channel, Handshake, Route, direct_route},
    wire::{self, ClientMessage, ReliableUpdate, ServerMessage},
};
use anyhow::{Context, Result, bail};
use exile_script::{ArtCache, ModSet};
use exile_sim::{Bot, Command, SaveFile, TICK, view::View};
use exile_storage::LoadedMods;
use link::ServerLink;
use mod_sync::ModSync;
use save::GuestSave;
use std::{path::PathBuf, sync::Arc, time::Duration};

/// How long a leaving guest waits for its last character. Its hero first takes the attacks that are under way.
const LEAVE_TIMEOUT_TICKS: u32 = seconds_to_ticks(5);
const MALFORMED_MESSAGE: &str = "the host cannot be understood";

/// What a guest has on its own machine.
pub struct GuestOptions {
    /// The guest's own mods. Files that they hold need not be downloaded.
    pub mods: ModSet,
    pub art: ArtCache,
    /// The data folder, in which downloads are cached.
    pub data_dir: Option<PathBuf>,
}

/// The client side of co-op. It takes commands and gives a view, as a local game does.
pub struct Guest {
    route: Arc<dyn Route>,
    key: InviteKey,
    handshake: Handshake,
    /// The connection, or why the visit has ended.
    link: Result<ServerLink, VisitEnd>,
    mod_sync: ModSync,
    guest_save: GuestSave,
    replica: Option<Replica>,
    loaded: Option<LoadedMods>,
    ticks: u64,
    /// Whether the host has ever answered.
    has_connected: bool,
    /// The ticks since the connection was lost.
    reconnecting_ticks: Option<u32>,
    /// The ticks since the player asked to leave.
    leaving_ticks: Option<u32>,
    warnings: Vec<String>,
}

impl Guest {
    pub fn new(invitation: &Invitation, hero: LocalHero, options: GuestOptions) -> Result<Self> {
        Self::with_route(direct_route(invitation)?, invitation.key, hero, options)
    }

    pub fn with_route(
        route: Arc<dyn Route>,
        key: InviteKey,
        hero: LocalHero,
        options: GuestOptions,
    ) -> Result<Self> {
        let cache_dir = options.data_dir.map(|data_dir| data_dir.join("cache").join("hosts"));
        let handshake =
            Handshake { session_id: InviteKey::random()?.derive("ticket"), version: VERSION.into() };
        Ok(Self {
            link: Ok(ServerLink::new(&*route, &key, &handshake)?),
            mod_sync: ModSync::new(
                ModDownloader::new(route.clone(), &key, cache_dir, options.mods),
                options.art,
            )?,
            guest_save: GuestSave::new(hero)?,
            route,
            key,
            handshake,
            replica: None,
            loaded: None,
            ticks: 0,
            has_connected: false,
            reconnecting_ticks: None,
            leaving_ticks: None,
            warnings: Vec::new(),
        })
    }

    pub fn status(&self) -> GuestStatus {
        match (&self.link, self.mod_sync.status()) {
            (Err(end), _) => GuestStatus::Ended(end.clone()),
            _ if self.reconnecting_ticks.is_some() && self.mod_sync.is_idle() => GuestStatus::Reconnecting,
            (_, Some(status)) => status,
            _ if self.view().is_some() => GuestStatus::Playing,
            _ => GuestStatus::Connecting,
        }
    }

    /// Agrees to download the mods of [`GuestStatus::AwaitingConsent`], and their later changes.
    pub fn allow_download(&mut self) {
        self.mod_sync.allow_download();
    }

    /// How many files have come from the host.
    pub fn files_fetched(&self) -> usize {
        self.mod_sync.files_fetched
    }

    /// Returns the host's mods once after each change.
    pub fn take_loaded(&mut self) -> Option<LoadedMods> {
        self.loaded.take()
    }

    /// Returns the errors that did not end the visit.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// The error of the last attempt to save the hero. It stays until a save succeeds.
    pub fn save_failure(&self) -> Option<&str> {
        self.guest_save.failure()
    }

    /// The hero's own save with all that it has gained so far, whether or not that is on the disk yet.
    pub fn save(&self) -> Option<&SaveFile> {
        self.guest_save.save()
    }

    pub fn view(&self) -> Option<View<'_>> {
        self.replica.as_ref()?.view()
    }

    /// The total distance by which the server has corrected the predicted hero, in tiles.
    pub fn correction_distance(&self) -> f32 {
        self.replica.as_ref().map_or(0.0, |replica| replica.correction_distance)
    }

    /// Queues a command for the next tick.
    pub fn send(&mut self, command: Command) {
        let Ok(link) = &mut self.link else { return };
        if !link.is_welcomed {
            return;
        }
        if let Err(warning) = link.commands.push(command) {
            self.warnings.push(warning);
        }
    }

    pub fn run_bot(&mut self, bot: &mut Bot) {
        if !Bot::is_due(self.ticks) {
            return;
        }
        let Some(view) = self.view() else { return };
        for command in bot.decide(&View { tick: self.ticks, ..view }) {
            self.send(command);
        }
    }

    /// Asks the server for the hero's last state, and to leave. Ticks must go on until [`GuestStatus::Ended`].
    pub fn begin_leaving(&mut self) {
        match &mut self.link {
            Ok(link) if link.has_sent_hello && self.leaving_ticks.is_none() => {
                // The hero must not walk on while it waits to leave.
                let _ = link.commands.push(Command::Steer(glam::Vec2::ZERO));
                link.send(&ClientMessage::Goodbye);
                self.leaving_ticks = Some(0);
            }
            Ok(link) if !link.has_sent_hello => self.end(VisitEnd::left_voluntarily()),
            _ => {}
        }
    }

    /// Blocks until the visit has ended and the hero is on the disk.
    pub fn leave(&mut self) {
        self.begin_leaving();
        while self.link.is_ok() {
            exile_os::time::sleep(Duration::from_secs_f32(TICK));
            self.tick();
        }
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        match self.update() {
            Ok(None) => self.guest_save.write_if_due(),
            Ok(Some(end)) => self.end(end),
            Err(error) => self.end(VisitEnd { reason: format!("{error:#}"), is_failure: true }),
        }
    }

    fn end(&mut self, end: VisitEnd) {
        self.link = Err(match self.guest_save.write_now() {
            Ok(()) => end,
            Err(error) => VisitEnd { reason: format!("{}, and {error:#}", end.reason), is_failure: true },
        });
    }

    /// Runs one tick. Returns `Some` if the visit ends with it.
    fn update(&mut self) -> Result<Option<VisitEnd>> {
        let Ok(link) = &mut self.link else { return Ok(None) };
        link.socket.tick();
        if let Some(replica) = &mut self.replica {
            replica.begin_tick();
        }
        if let Some(end) = self.receive_messages()? {
            return Ok(Some(end));
        }
        self.sync_mods()?;
        self.play_tick()?;
        self.check_connection()
    }

    fn receive_messages(&mut self) -> Result<Option<VisitEnd>> {
        let Ok(link) = &mut self.link else { return Ok(None) };
        while let Some(bytes) = link.socket.connection.receive(Channel::Reliable) {
            let updates = match ServerMessage::decode(&bytes).context(MALFORMED_MESSAGE)? {
                ServerMessage::Disconnect { reason, is_refusal } => {
                    return Ok(Some(VisitEnd { reason, is_failure: is_refusal }));
                }
                ServerMessage::Updates(updates) => updates,
            };
            for update in updates {
                link.is_welcomed |= matches!(update, ReliableUpdate::Welcome(_));
                match update {
                    ReliableUpdate::Rules(digest) => self.mod_sync.set_expected(digest),
                    ReliableUpdate::Character(compressed) => {
                        self.guest_save.receive_character(&compressed)?
                    }
                    ReliableUpdate::Commit => self.guest_save.commit(),
                    ReliableUpdate::Rejoin => link.must_rejoin = true,
                    update => {
                        let replica =
                            self.replica.as_mut().context("the host sends a game before its rules")?;
                        replica.apply_update(update).context(MALFORMED_MESSAGE)?;
                    }
                }
            }
        }
        Ok(None)
    }

    /// Takes up the host's mods when they have loaded, and then asks to join.
    fn sync_mods(&mut self) -> Result<()> {
        if let Some(loaded) = self.mod_sync.update()? {
            self.guest_save.set_host_rules(&loaded.rules);
            let content = loaded.rules.content.clone();
            match &mut self.replica {
                Some(replica) => replica.set_content(content),
                None => self.replica = Some(Replica::new(content)),
            }
            self.loaded = Some(loaded);
        }
        if let Ok(link) = &mut self.link
            && self.mod_sync.is_current()
            && !link.has_sent_hello
        {
            link.send(&self.guest_save.hello_message(&mut self.warnings)?);
            link.has_sent_hello = true;
        }
        Ok(())
    }

    /// Applies the snapshots that have arrived, predicts one tick, and sends the input.
    fn play_tick(&mut self) -> Result<()> {
        let Ok(link) = &mut self.link else { return Ok(()) };
        if let Some(replica) = &mut self.replica
            && link.is_welcomed
        {
            self.reconnecting_ticks = None;
            while let Some(snapshot) = link.socket.connection.receive(Channel::Unreliable) {
                replica.receive_snapshot(&snapshot).context(MALFORMED_MESSAGE)?;
            }
            replica.tick(&mut link.commands).context(MALFORMED_MESSAGE)?;
            let characters_received = self.guest_save.characters_received();
            if let Some(input) = link.commands.input_message(replica.newest_sequence(), characters_received) {
                link.socket.connection.send(Channel::Unreliable, wire::encode(&input));
            }
        }
        link.socket.flush();
        Ok(())
    }

    fn check_connection(&mut self) -> Result<Option<VisitEnd>> {
        let Ok(link) = &self.link else { return Ok(None) };
        self.has_connected |= link.socket.is_connected();
        if let Some(ticks) = &mut self.reconnecting_ticks {
            *ticks += 1;
        }
        if let Some(ticks) = &mut self.leaving_ticks {
            *ticks += 1;
            if link.is_lost() || *ticks > LEAVE_TIMEOUT_TICKS {
                return Ok(Some(VisitEnd::left_voluntarily()));
            }
        }
        if self.reconnecting_ticks > Some(RECONNECT_GRACE_TICKS) && !link.socket.is_connected() {
            bail!("the connection to the host is lost");
        }
        if link.is_lost() {
            self.reconnect()?;
        }
        Ok(None)
    }

    fn reconnect(&mut self) -> Result<()> {
        // A slow machine may load the host's mods for so long that the host lets go of it before it has played.
        if !self.has_connected {
            bail!("the game at {} does not answer {}", self.route.address(), self.route.silence_hint());
        }
        if let Some(replica) = &mut self.replica {
            replica.clear_snapshots();
        }
        self.mod_sync.clear_expected();
        self.guest_save.reset_connection();
        self.reconnecting_ticks.get_or_insert(0);
        // With no network at all, no socket can be opened either. The next tick tries again.
        if let Ok(link) = ServerLink::new(&*self.route, &self.key, &self.handshake) {
            self.link = Ok(link);
        }
        Ok(())
    }
}
