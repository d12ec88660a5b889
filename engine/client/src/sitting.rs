//! What lies around the game in a window: the title screen, saved games and the player's preferences.

use crate::{Session, workbench::Workbench};
use anyhow::{Context, Result, ensure};
use exile_host::{Autosave, Host, Opening, Recorder, Saves, Shelf, Slot};
use exile_script::interface::{Act, Coop, SavedGame, Shell};
use exile_sim::{About, Newcomer, Start};
use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
};

#[derive(Default)]
pub struct Sitting {
    pub shelf: Option<Shelf>,
    pub is_title: bool,
    /// That of new games; a random one if `None`.
    pub seed: Option<u64>,
    /// If so, games can be rewound and are never saved.
    pub is_designing: bool,
    /// It is given each game in turn.
    pub recorder: Option<Recorder>,
    pub is_over: bool,
    /// Whether another game has begun since this was last taken.
    pub has_changed_game: bool,
    /// `None` for a throwaway hero, and on the title screen.
    autosave: Option<Autosave>,
}

impl Sitting {
    pub fn slot(&self) -> Option<Arc<Slot>> {
        self.autosave.as_ref().map(Autosave::slot)
    }

    pub fn stop_saving(&mut self) {
        self.autosave = None;
    }
}

pub fn random_seed() -> u64 {
    u64::from(RandomState::new().hash_one(()) as u32)
}

fn listed(host: &Host, slot: u32, about: Result<About>) -> SavedGame {
    let (problem, about) =
        (about.as_ref().err().map(|error| format!("{error:#}")), about.unwrap_or_default());
    let (mods, zones) = (host.rules().mods(), &host.game().content.zones);
    let added =
        mods.iter().filter(|found| problem.is_none() && about.mods.iter().all(|(id, _)| id != found.id()));
    let missing = about.mods.iter().filter(|(id, _)| mods.get(id).is_none());
    SavedGame {
        slot,
        seconds: about.seconds_played,
        zone: zones.contains(&about.zone).then(|| zones.get(&about.zone).name.clone()),
        added_mods: added.map(|found| found.id().into()).collect(),
        missing_mods: missing.map(|(id, version)| format!("{id} {version}")).collect(),
        name: about.name,
        shown: about.shown,
        problem,
    }
}

impl Session {
    /// Makes this a game that is saved: it shows the title screen or, without one, goes on with the last save.
    pub fn sit_down(&mut self, seed: Option<u64>) -> Result<()> {
        self.sitting.seed = seed;
        self.show_title();
        if self.sitting.is_title { Ok(()) } else { self.go_on(None) }
    }

    /// In a game that has one.
    pub fn show_title(&mut self) {
        self.sitting.is_title = self.host.game().content.rules().title_screen;
        self.brief_interface();
    }

    /// Loads that slot, or else the last save of this game, or else begins a new one.
    pub fn go_on(&mut self, slot: Option<u32>) -> Result<()> {
        if let Some(slot) = slot {
            return self.load_game(slot);
        }
        let found = self.saves()?.list();
        for (slot, error) in found.iter().filter_map(|(slot, about)| Some((slot, about.as_ref().err()?))) {
            self.workshop.reports.failed(&format!("error: saved game {slot} cannot be read: {error:#}"));
        }
        match found.into_iter().find(|(_, about)| self.is_of_this_game(about)) {
            Some((slot, _)) => self.load_game(slot),
            None => self.new_game(Newcomer::default()),
        }
    }

    /// To be called before the first game begins.
    pub fn record_with(&mut self, recorder: Recorder) {
        self.sitting.recorder = Some(recorder);
    }

    /// Readies the journal of a game that has just begun.
    pub fn keep_journal(&mut self) -> Result<()> {
        if self.sitting.is_designing {
            self.host.allow_rewinding();
        }
        self.sitting.recorder.clone().map_or(Ok(()), |recorder| self.host.record(recorder))
    }

    fn is_of_this_game(&self, about: &Result<About>) -> bool {
        let home_mod = self.host.game().content.rules().home.owner();
        about.as_ref().is_ok_and(|it| it.mods.iter().any(|(id, _)| id == home_mod))
    }

    fn saves(&self) -> Result<Saves> {
        Ok(self.sitting.shelf.as_ref().context("there is no data folder; name one with --data-dir")?.saves())
    }

    /// Tells the interface of the preferences and saves as they are now.
    pub(crate) fn brief_interface(&mut self) {
        let found = self
            .saves()
            .ok()
            .filter(|_| self.sitting.is_title && self.company.coop().is_none())
            .map(|saves| saves.list())
            .unwrap_or_default();
        let saves = found.into_iter().map(|(slot, about)| listed(&self.host, slot, about)).collect();
        self.interface.follow(Shell { saves, coop: self.company.coop(), ..self.preferences.shell() });
    }

    pub(crate) fn carry_out(&mut self, act: Act) -> Result<()> {
        let is_guest = self.company.coop() == Some(Coop::Guest);
        if matches!(act, Act::LeaveGame | Act::Quit) {
            self.part_company()?;
        }
        match act {
            Act::Send(command) if is_guest || !self.sitting.is_title => {
                self.company.send(&mut self.host, command)
            }
            // A host's scripts have no say in a guest's saves and mods.
            Act::NewGame(_) | Act::LoadGame(_) | Act::DeleteGame(_) | Act::OpenMods if is_guest => {}
            Act::OpenHosting | Act::OpenJoining if self.sitting.is_title && !is_guest => {}
            Act::OpenHosting => self.company.open_dialog(Coop::Host),
            Act::OpenJoining => self.company.open_dialog(Coop::Guest),
            Act::Send(_) | Act::UseSkill(_) | Act::Press(_) => {}
            // An earlier act of the same frame may have begun a game.
            Act::NewGame(_) | Act::LoadGame(_) if !self.sitting.is_title => {}
            Act::NewGame(newcomer) => self.new_game(newcomer)?,
            Act::LoadGame(slot) => self.load_game(slot)?,
            Act::DeleteGame(slot) => {
                ensure!(!self.sitting.is_designing, "no save is changed or deleted with --design");
                self.saves()?.discard(slot).context("the game cannot be deleted")?;
                self.brief_interface();
            }
            Act::LeaveGame if self.host.game().content.rules().title_screen => {
                self.save_now()?;
                self.change_game(Host::start(self.host.fresh_rules()?, 1, Start::Home)?, true);
            }
            Act::LeaveGame | Act::Quit => {
                self.save_now()?;
                self.sitting.is_over = true;
            }
            Act::OpenMods => self.workshop.mod_screen.is_open = true,
            Act::SetOption(..) | Act::Bind(..) | Act::Remember(..) => {
                // It takes effect even if it cannot be kept.
                self.preferences.apply(&act);
                let saves = self.interface.shell().saves.clone();
                self.interface.follow(Shell { saves, coop: self.company.coop(), ..self.preferences.shell() });
                if let Some(shelf) = &self.sitting.shelf {
                    shelf.change_preferences(|kept| kept.apply(&act))?;
                }
            }
        }
        Ok(())
    }

    fn new_game(&mut self, newcomer: Newcomer) -> Result<()> {
        let seed = self.sitting.seed.unwrap_or_else(random_seed);
        let host = Host::open(self.host.fresh_rules()?, Opening::new(seed, Start::Home, newcomer))?;
        let slot = (!self.sitting.is_designing).then(|| self.saves()?.create()).transpose()?;
        self.take_up(host, slot.map(Arc::new));
        Ok(())
    }

    fn load_game(&mut self, number: u32) -> Result<()> {
        let read = || self.saves()?.open(number).and_then(|slot| Ok((slot.read()?, slot)));
        let ((save, reports), slot) = read().context("the saved game cannot be loaded")?;
        reports.iter().for_each(|report| self.workshop.reports.failed(report));
        let host = Host::open(self.host.fresh_rules()?, Opening::Saved(save))?;
        self.take_up(host, Some(Arc::new(slot)).filter(|_| !self.sitting.is_designing));
        Ok(())
    }

    pub(crate) fn take_up(&mut self, host: Host, slot: Option<Arc<Slot>>) {
        self.change_game(host, false);
        self.workbench.iter_mut().for_each(Workbench::forget_game);
        self.sitting.autosave = slot.map(Autosave::new);
        if self.sitting.is_designing {
            self.warn("this game is not saved, as it was started with --design");
        }
    }

    /// `is_title` makes it the title screen's backdrop.
    pub(crate) fn change_game(&mut self, host: Host, is_title: bool) {
        let ended = self.host.end_recording();
        self.host.replace(host);
        (self.sitting.is_title, self.sitting.has_changed_game) = (is_title, true);
        (self.sitting.autosave, self.feedback) = Default::default();
        self.bot.take_if(|_| is_title);
        let begun = if is_title { Ok(()) } else { self.keep_journal() };
        self.report(ended.and(begun));
    }

    pub(crate) fn save_if_due(&mut self) -> Result<()> {
        let autosave = self.sitting.autosave.as_mut();
        autosave
            .map_or(Ok(()), |autosave| autosave.update(&mut self.host))
            .context("the game could not be saved")
    }

    pub(crate) fn save_now(&mut self) -> Result<()> {
        let autosave = self.sitting.autosave.as_mut();
        autosave
            .map_or(Ok(()), |autosave| autosave.save_now(&mut self.host))
            .context("the game could not be saved")
    }
}
