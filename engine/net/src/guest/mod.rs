//! A player in another's game: it connects, gets the mods, brings a hero, and comes back after a drop.

mod destination;
mod journey;
mod luggage;
mod mirror;
mod outbox;
mod place;
mod playback;
mod supply;

pub use luggage::Traveller;
pub use mirror::Mirror;
pub use outbox::Outbox;

use crate::{
    GRACE, Invitation, Key, VERSION, Wanted,
    files::Fetcher,
    seconds,
    transport::{Card, Channel, Uplink},
    wire::{self, Letter, News, Plea},
};
use anyhow::{Context, Result, bail};
use exile_host::Loaded;
use exile_script::{ArtCache, ModSet};
use exile_sim::{Bot, Command, SaveFile, TICK, view::View};
use luggage::Luggage;
use std::{net::SocketAddr, path::PathBuf, time::Duration};
use supply::Supply;

/// The server is heard from several times a second, whatever else happens.
const LONGEST_SILENCE: Duration = Duration::from_secs(4);
/// For how long it waits for its last character when it leaves. Its hero first takes the blows under way.
const LEAVING: u32 = seconds(5);

/// What a guest has on its own machine.
pub struct Home {
    /// Files that are among these need not be fetched.
    pub mods: ModSet,
    pub art: ArtCache,
    /// The data folder.
    pub folder: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub reason: String,
    pub is_failure: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Connecting,
    /// Nothing is fetched until [`Guest::allow`].
    Asking(Vec<Wanted>),
    /// With how far it has got, from 0 to 1.
    Fetching(f32),
    Playing,
    Reconnecting,
    Over(Ending),
}

/// What begins anew with each connection.
struct Line {
    uplink: Uplink,
    outbox: Outbox,
    has_said_hello: bool,
    is_welcome: bool,
    is_recalled: bool,
}

pub struct Guest {
    server: SocketAddr,
    key: Key,
    card: Card,
    line: Result<Line, Ending>,
    supply: Supply,
    luggage: Luggage,
    mirror: Option<Mirror>,
    loaded: Option<Loaded>,
    ticks: u64,
    /// The ticks since a game that was under way was last heard from, and since the player wished to leave.
    lost_for: Option<u32>,
    leaving_for: Option<u32>,
    warnings: Vec<String>,
}

impl Line {
    fn new(server: SocketAddr, key: &Key, card: &Card) -> Result<Self> {
        let uplink = Uplink::new(server, key, card)?;
        Ok(Self {
            uplink,
            outbox: Outbox::default(),
            has_said_hello: false,
            is_welcome: false,
            is_recalled: false,
        })
    }

    fn plead(&mut self, plea: &Plea) {
        self.uplink.pipe.send(Channel::Reliable, wire::pack(&wire::encode(plea), &[]));
    }
}

impl Guest {
    pub fn new(invitation: &Invitation, traveller: Traveller, home: Home) -> Result<Self> {
        let (server, key) = (invitation.resolve()?, invitation.key);
        let cache = home.folder.map(|folder| folder.join("cache").join("hosts"));
        let card = Card { ticket: Key::random()?.derive("ticket"), version: VERSION.into() };
        Ok(Self {
            line: Ok(Line::new(server, &key, &card)?),
            supply: Supply::new(Fetcher::new(server, &key, cache, home.mods), home.art)?,
            luggage: Luggage::new(traveller)?,
            server,
            key,
            card,
            mirror: None,
            loaded: None,
            ticks: 0,
            lost_for: None,
            leaving_for: None,
            warnings: Vec::new(),
        })
    }

    pub fn status(&self) -> Status {
        match (&self.line, self.supply.status()) {
            (Err(ending), _) => Status::Over(ending.clone()),
            _ if self.lost_for.is_some() && self.supply.is_idle() => Status::Reconnecting,
            (_, Some(status)) => status,
            _ if self.view().is_some() => Status::Playing,
            _ => Status::Connecting,
        }
    }

    /// Agrees to fetching the mods that are asked about, and their later changes.
    pub fn allow(&mut self) {
        self.supply.allow();
    }

    /// How many files have come from the host.
    pub fn files_fetched(&self) -> usize {
        self.supply.files_fetched
    }

    /// The host's mods, each time that they have changed.
    pub fn take_loaded(&mut self) -> Option<Loaded> {
        self.loaded.take()
    }

    /// What has gone wrong without ending the visit.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Why the hero's progress is not on the disk. It lasts until a save succeeds.
    pub fn save_failure(&self) -> Option<&str> {
        self.luggage.failure()
    }

    /// The hero's own save with all that it has gained so far, whether or not the disk has taken that.
    pub fn save(&self) -> Option<&SaveFile> {
        self.luggage.save()
    }

    pub fn view(&self) -> Option<View<'_>> {
        self.mirror.as_ref()?.view()
    }

    /// How far the hero has had to be moved by corrections, in tiles.
    pub fn corrected(&self) -> f32 {
        self.mirror.as_ref().map_or(0.0, |mirror| mirror.corrected)
    }

    /// Takes a command for the next tick.
    pub fn send(&mut self, command: Command) {
        if let Some(line) = self.line.as_mut().ok().filter(|line| line.is_welcome) {
            self.warnings.extend(line.outbox.push(command).err());
        }
    }

    pub fn consult(&mut self, bot: &mut Bot) {
        let view =
            self.view().filter(|_| Bot::is_due(self.ticks)).map(|view| View { tick: self.ticks, ..view });
        view.map(|view| bot.decide(&view)).unwrap_or_default().into_iter().for_each(|it| self.send(it));
    }

    /// Asks for its character, and to go. Ticks must go on until it is over.
    pub fn begin_leaving(&mut self) {
        match &mut self.line {
            Ok(line) if line.has_said_hello && self.leaving_for.is_none() => {
                // Its hero must not walk on while it waits to go.
                let _ = line.outbox.push(Command::Steer(glam::Vec2::ZERO));
                line.plead(&Plea::Goodbye);
                self.leaving_for = Some(0);
            }
            Ok(line) if !line.has_said_hello => self.end(left()),
            _ => {}
        }
    }

    /// Returns once it is over, and its character is on the disk.
    pub fn leave(&mut self) {
        self.begin_leaving();
        while self.line.is_ok() {
            std::thread::sleep(Duration::from_secs_f32(TICK));
            self.tick();
        }
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        match self.advance() {
            Ok(None) => self.luggage.write_if_due(),
            Ok(Some(ending)) => self.end(ending),
            Err(error) => self.end(Ending { reason: format!("{error:#}"), is_failure: true }),
        }
    }

    fn end(&mut self, ending: Ending) {
        self.line = Err(match self.luggage.write_now() {
            Ok(()) => ending,
            Err(error) => Ending { reason: format!("{}, and {error:#}", ending.reason), is_failure: true },
        });
    }

    fn advance(&mut self) -> Result<Option<Ending>> {
        let Ok(line) = &mut self.line else { return Ok(None) };
        line.uplink.tick();
        self.mirror.iter_mut().for_each(Mirror::begin_tick);
        while let Some(letter) = line.uplink.pipe.receive(Channel::Reliable) {
            match Letter::read(&letter).context("the host cannot be understood")? {
                Letter::Farewell { reason, is_refusal } => {
                    return Ok(Some(Ending { reason, is_failure: is_refusal }));
                }
                Letter::News(all) => {
                    for news in all {
                        line.is_welcome |= matches!(news, News::Welcome(_));
                        match (news, &mut self.mirror) {
                            (News::Rules(digest), _) => self.supply.expect(digest),
                            (News::Character(packed), _) => self.luggage.receive(&packed)?,
                            (News::Commit, _) => self.luggage.commit(),
                            (News::Recall, _) => line.is_recalled = true,
                            (news, Some(mirror)) => {
                                mirror.hear(news).context("the host cannot be understood")?
                            }
                            (_, None) => bail!("the host sends a game before its rules"),
                        }
                    }
                }
            }
        }
        if let Some(loaded) = self.supply.advance()? {
            self.luggage.meet(&loaded.rules);
            let content = loaded.rules.content.clone();
            self.mirror.get_or_insert_with(|| Mirror::new(content.clone())).adopt(content);
            self.loaded = Some(loaded);
        }
        if self.supply.is_current() && !line.has_said_hello {
            line.plead(&self.luggage.hello(&mut self.warnings)?);
            line.has_said_hello = true;
        }
        if let Some(mirror) = self.mirror.as_mut().filter(|_| line.is_welcome) {
            self.lost_for = None;
            while let Some(snapshot) = line.uplink.pipe.receive(Channel::Unreliable) {
                mirror.receive(&snapshot).context("the host cannot be understood")?;
            }
            mirror.play_tick(&mut line.outbox).context("the host cannot be understood")?;
            if let Some(inputs) = line.outbox.inputs(mirror.newest(), self.luggage.characters_received()) {
                line.uplink.pipe.send(Channel::Unreliable, wire::encode(&inputs));
            }
        }
        line.uplink.flush();
        self.watch_line()
    }

    fn watch_line(&mut self) -> Result<Option<Ending>> {
        let Ok(Line { uplink, is_recalled, .. }) = &self.line else { return Ok(None) };
        [&mut self.lost_for, &mut self.leaving_for].into_iter().flatten().for_each(|ticks| *ticks += 1);
        let is_lost =
            *is_recalled || uplink.is_dead() || uplink.is_connected() && uplink.silence() > LONGEST_SILENCE;
        if self.leaving_for.is_some_and(|ticks| is_lost || ticks > LEAVING) {
            return Ok(Some(left()));
        } else if self.lost_for > Some(GRACE) && !uplink.is_connected() {
            bail!("the connection to the host is lost");
        } else if is_lost {
            let Some(mirror) = self.mirror.as_mut().filter(|mirror| mirror.view().is_some()) else {
                bail!(
                    "the game at {} does not answer over UDP; its port must be open for TCP and UDP",
                    self.server
                );
            };
            mirror.forget_snapshots();
            self.supply.forget_expected();
            self.luggage.forget_connection();
            self.lost_for.get_or_insert(0);
            // With no network at all there is no new socket either, and the next tick tries again.
            Line::new(self.server, &self.key, &self.card).into_iter().for_each(|line| self.line = Ok(line));
        }
        Ok(None)
    }
}

fn left() -> Ending {
    Ending { reason: "you have left the game".into(), is_failure: false }
}
