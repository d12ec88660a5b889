//! Being a guest in another player's game. The window's own game stands still meanwhile.

use super::{Dialog, Role};
use crate::{Session, questions::Question};
use anyhow::{Context, Result};
use exile_net::{Guest, GuestOptions, GuestStatus, Invitation, LocalHero, VisitEnd};
use exile_script::{Rules, interface::UiAction};
use exile_sim::NewHero;
use exile_storage::{GameKey, LoadedMods, Preferences, SaveSlot};
use std::{collections::BTreeMap, sync::Arc};

pub struct Visit {
    pub guest: Guest,
    pub address: String,
    /// The host's, once there is a view to show with them.
    pub rules: Option<Rules>,
    /// Where the guest's progress is written.
    slot: Option<Arc<SaveSlot>>,
    accepts_mods: bool,
    /// The player's own, which come back after the visit.
    preferences: Preferences,
    /// The last change to each option and input, by its name.
    settings: BTreeMap<String, UiAction>,
}

impl Visit {
    pub fn note_setting(&mut self, act: UiAction) {
        let name = match &act {
            UiAction::SetOption(name, _) => name.clone(),
            UiAction::Bind(input, _) => input.to_string(),
            _ => return,
        };
        self.settings.insert(name, act);
    }
}

impl Session {
    /// Takes the hero of the window's game to another player's.
    pub(super) fn visit_with_own_hero(&mut self, invitation: &Invitation, accepts_mods: bool) -> Result<()> {
        self.save_now()?;
        let slot = self.sitting.autosave.as_ref().map(|autosave| autosave.slot());
        let save = Box::new(self.host.to_save_file()?);
        self.visit(invitation, LocalHero::Saved { save, slot }, accepts_mods)
    }

    /// Takes the hero of that slot, or else of the last save, or else a new one. Its own game is not opened first.
    pub fn visit_with_saved_hero(
        &mut self,
        invitation: &Invitation,
        slot: Option<u32>,
        accepts_mods: bool,
    ) -> Result<()> {
        let Some(number) = slot.or_else(|| self.last_slot()) else {
            self.new_game(NewHero::default())?;
            return self.visit_with_own_hero(invitation, accepts_mods);
        };
        let (save, slot) = self.read_slot(number)?;
        self.show_title();
        self.visit(invitation, LocalHero::Saved { save: Box::new(save), slot: Some(slot) }, accepts_mods)
    }

    pub fn visit(&mut self, invitation: &Invitation, traveller: LocalHero, accepts_mods: bool) -> Result<()> {
        let rules = self.host.rules();
        let folder = self.sitting.shelf.as_ref().map(|shelf| shelf.0.clone());
        let home = GuestOptions { mods: rules.mods().clone(), art: rules.art.clone(), data_dir: folder };
        let slot = if let LocalHero::Saved { slot, .. } = &traveller { slot.clone() } else { None };
        let visit = Visit {
            guest: Guest::new(invitation, traveller, home)?,
            address: invitation.address.clone(),
            rules: None,
            slot,
            accepts_mods,
            preferences: self.preferences.clone(),
            settings: BTreeMap::new(),
        };
        // The game at home has the hero as it set out, and must not be saved over what becomes of it.
        self.sitting.autosave = None;
        self.company.role = Role::Visiting(Box::new(visit));
        self.company.dialog = None;
        self.workshop.mod_screen.is_open = false;
        Ok(())
    }

    pub(super) fn tick_as_guest(&mut self) {
        let Role::Visiting(visit) = &mut self.company.role else { return };
        if let Some(bot) = &mut self.bot {
            visit.guest.run_bot(bot);
        }
        let is_asking = |guest: &Guest| matches!(guest.status(), GuestStatus::AwaitingConsent(_));
        let was_asking = is_asking(&visit.guest);
        visit.guest.tick();
        if visit.accepts_mods {
            visit.guest.allow_download();
        } else if !was_asking && is_asking(&visit.guest) {
            log::info!("the game waits for an answer: the host has mods that you lack");
        }
        for warning in visit.guest.take_warnings() {
            self.workshop.reports.warn(&warning);
        }
        if let GuestStatus::Ended(ending) = visit.guest.status() {
            let returned = self.part_company();
            self.report(returned);
            self.company.dialog = Some(Dialog::Over(ending));
            return;
        }
        let loaded = if visit.guest.view().is_some() { visit.guest.take_loaded() } else { None };
        if let Some(LoadedMods { rules, interface, .. }) = loaded {
            if visit.rules.is_some() {
                self.workshop.reports.notice("reloaded: the host has changed its mods");
            } else {
                log::info!("joined the game at {}", visit.address);
                self.sitting.has_changed_game = true;
                self.feedback = Default::default();
            }
            visit.rules = Some(rules);
            self.company.changes += 1;
            self.adopt_interface(interface);
        }
        if let Some(view) = self.company.arrived().and_then(|(guest, _)| guest.view()) {
            self.feedback.handle_cues(&view);
        }
    }

    pub(super) fn come_home(
        &mut self,
        Visit { mut guest, slot, preferences, settings, .. }: Visit,
    ) -> Result<()> {
        guest.leave();
        if let GuestStatus::Ended(VisitEnd { reason, is_failure }) = guest.status() {
            if is_failure { self.workshop.reports.warn(&reason) } else { log::info!("{reason}") }
        }
        self.preferences = preferences;
        self.offer_settings(settings.into_values().collect());
        if self.sitting.is_title {
            self.bot = None;
        }
        self.company.changes += 1;
        self.sitting.has_changed_game = true;
        self.feedback = Default::default();

        // The save comes from memory, so that progress which the disk has refused is tried again at home.
        let (Some(slot), Some(save)) = (slot, guest.save()) else { return Ok(()) };
        if !GameKey::new(self.host.rules()).owns(&save.summary()?) {
            return self.go_to_title();
        }
        self.open_save(slot, save.clone())
            .context("your game cannot be loaded again, and is not saved from here on")
    }

    fn offer_settings(&mut self, mut changes: Vec<UiAction>) {
        changes.retain(|act| {
            let mut changed = self.preferences.clone();
            changed.apply(act);
            changed != self.preferences
        });
        if !changes.is_empty() {
            self.ask(Question::KeepSettings(changes));
        }
    }
}
