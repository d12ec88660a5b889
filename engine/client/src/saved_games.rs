//! Listing, beginning, loading, saving and restoring the games of a window.

use crate::{Session, questions::Question, random_seed};
use anyhow::{Context, Result, ensure};
use exile_host::{Autosave, Host, InitialState};
use exile_script::{
    ModSet, NewerData,
    interface::{Backup, SavedGame},
};
use exile_sim::{GameStart, NewHero, SaveFile, SaveSummary};
use exile_storage::{GameKey, SaveSlot, SaveSlots};
use std::sync::Arc;

/// What could be read of a save, and why not more.
fn split(about: Result<SaveSummary>) -> (SaveSummary, Option<String>) {
    match about {
        Ok(about) => (about, None),
        Err(error) => (SaveSummary::default(), Some(format!("{error:#}"))),
    }
}

fn zone_name(host: &Host, about: &SaveSummary) -> Option<String> {
    let zones = &host.rules().content.zones;
    zones.contains(&about.zone).then(|| zones.get(&about.zone).name.clone())
}

fn describe_slot(host: &Host, slot: u32, about: Result<SaveSummary>) -> SavedGame {
    let (about, problem) = split(about);
    let mods = host.rules().mods();
    let added =
        mods.iter().filter(|found| problem.is_none() && about.mods.iter().all(|(id, _)| id != found.id()));
    let missing = about.mods.iter().filter(|(id, _)| mods.get(id).is_none());
    SavedGame {
        slot,
        seconds: about.seconds_played,
        zone: zone_name(host, &about),
        added_mods: added.map(|found| found.id().into()).collect(),
        missing_mods: missing.map(|(id, version)| format!("{id} {version}")).collect(),
        name: about.name,
        shown: about.shown,
        problem,
        backups: Vec::new(),
    }
}

fn describe_backup(host: &Host, backup: &exile_storage::BackupFile, about: Result<SaveSummary>) -> Backup {
    let (about, problem) = split(about);
    Backup {
        number: backup.number,
        age: backup.saved_at.elapsed().unwrap_or_default().as_secs_f64(),
        seconds: about.seconds_played,
        zone: zone_name(host, &about),
        shown: about.shown,
        before: backup.reasons.iter().map(|occasion| occasion.name().into()).collect(),
        problem,
    }
}

impl Session {
    fn saves(&self) -> Result<SaveSlots> {
        Ok(self.sitting.shelf.as_ref().context("there is no data folder; name one with --data-dir")?.saves())
    }

    /// The slots of this game, the latest first, with those that cannot be read.
    fn own_slots(&self) -> Vec<(u32, Result<SaveSummary>)> {
        let game = GameKey::new(self.host.rules());
        let mut slots = self.saves().map(|saves| saves.list()).unwrap_or_default();
        slots.retain(|(_, about)| about.as_ref().map_or(true, |about| game.owns(about)));
        slots
    }

    pub(crate) fn list_saves(&self) -> Vec<SavedGame> {
        self.own_slots().into_iter().map(|(slot, about)| describe_slot(&self.host, slot, about)).collect()
    }

    pub(crate) fn list_backups(&mut self, slot: u32) -> Result<()> {
        let mut saves = self.interface.shell().saves.clone();
        let listed =
            saves.iter_mut().find(|save| save.slot == slot).context("there is no such saved game")?;
        let earlier = self.saves()?.backups(slot)?.into_iter().skip(1);
        listed.backups = earlier.map(|(backup, about)| describe_backup(&self.host, &backup, about)).collect();
        self.tell_interface(saves);
        Ok(())
    }

    /// The slot of this game that was saved last. Those that cannot be read are reported.
    pub(crate) fn last_slot(&mut self) -> Option<u32> {
        let mut last = None;
        for (slot, about) in self.own_slots() {
            match about {
                Ok(_) => last = last.or(Some(slot)),
                Err(error) => self
                    .workshop
                    .reports
                    .failed(&format!("error: saved game {slot} cannot be read: {error:#}")),
            }
        }
        last
    }

    /// Loads the last save of this game, or else begins a new one.
    pub(crate) fn go_on(&mut self) -> Result<()> {
        self.saves()?;
        match self.last_slot() {
            Some(slot) => self.load_game(slot),
            None => self.new_game(NewHero::default()),
        }
    }

    pub(crate) fn new_game(&mut self, newcomer: NewHero) -> Result<()> {
        let seed = self.sitting.seed.unwrap_or_else(random_seed);
        let host = Host::open(self.host.fresh_rules()?, InitialState::new(seed, GameStart::Home, newcomer))?;
        let slot = if self.sitting.is_designing { None } else { Some(self.saves()?.create()?) };
        self.take_up(host, slot.map(Autosave::new));
        Ok(())
    }

    pub(crate) fn read_slot(&mut self, number: u32) -> Result<(SaveFile, Arc<SaveSlot>)> {
        let read = || self.saves()?.open(number).and_then(|slot| Ok((slot.read()?, slot)));
        let ((save, reports), slot) = read().context("the saved game cannot be loaded")?;
        for report in reports {
            self.workshop.reports.failed(&report);
        }
        Ok((save, Arc::new(slot)))
    }

    /// An interface can name any number, and must not reach another game's save by that.
    fn expect_own(&self, number: u32) -> Result<()> {
        ensure!(self.own_slots().iter().any(|(slot, _)| *slot == number), "this game has no slot {number}");
        Ok(())
    }

    pub(crate) fn load_game(&mut self, number: u32) -> Result<()> {
        self.expect_own(number).context("the saved game cannot be loaded")?;
        let (save, slot) = self.read_slot(number)?;
        self.open_save(slot, save)
    }

    /// If a mod is older than its data, the player is asked first.
    pub(crate) fn open_save(&mut self, slot: Arc<SaveSlot>, save: SaveFile) -> Result<()> {
        let about = save.summary()?;
        let newer = self.host.latest_catalog().mods.newer_data(&about.data_versions, &about.mods);
        if newer.is_empty() {
            return self.play_save(slot, &save);
        }
        self.ask(Question::Open { newer, slot, save: Box::new(save) });
        if self.sitting.is_title { Ok(()) } else { self.go_to_title() }
    }

    pub(crate) fn play_save(&mut self, slot: Arc<SaveSlot>, save: &SaveFile) -> Result<()> {
        let (host, autosave) = Autosave::resume(slot, save, self.host.fresh_rules()?)?;
        self.take_up(host, Some(autosave));
        Ok(())
    }

    pub(crate) fn delete_game(&mut self, number: u32) -> Result<()> {
        self.expect_changeable(number)?;
        self.saves()?.move_to_trash(number)?;
        self.brief_interface();
        Ok(())
    }

    pub(crate) fn restore_game(&mut self, number: u32, backup: u32) -> Result<()> {
        self.expect_changeable(number)?;
        self.saves()?.open(number)?.restore(backup)?;
        log::info!("saved game {number} is restored from its backup {backup}");
        self.brief_interface();
        Ok(())
    }

    fn expect_changeable(&self, number: u32) -> Result<()> {
        ensure!(!self.sitting.is_designing, "no save is changed or deleted with --design");
        self.expect_own(number)
    }

    /// The data of the running game that these mods are too old for. A game that nobody keeps has none.
    pub(crate) fn newer_data(&mut self, mods: &ModSet) -> Vec<NewerData> {
        if self.sitting.autosave.is_none() && self.company.coop().is_none() {
            return Vec::new();
        }
        let mods = mods.clone();
        self.company.live_game(&mut self.host).call(move |host| host.newer_data(&mods)).unwrap_or_default()
    }

    pub(crate) fn save_if_due(&mut self) {
        if let Some(autosave) = &mut self.sitting.autosave {
            // It is shown below, for as long as it lasts.
            let _ = autosave.update(&mut self.host);
            if autosave.is_busy() {
                return;
            }
        }
        let own_failure = self.sitting.autosave.as_ref().and_then(Autosave::last_error);
        self.workshop.reports.follow_saving(own_failure.or(self.company.save_failure()));
    }

    pub(crate) fn save_now(&mut self) -> Result<()> {
        let Some(autosave) = &mut self.sitting.autosave else { return Ok(()) };
        autosave.save_now(&mut self.host).context("the game could not be saved")
    }
}
