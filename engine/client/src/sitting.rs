//! What lies around the game in a window: the title screen, the player's preferences, and what the interface asks for.

use crate::{Session, questions::Question};
use anyhow::{Context, Result};
use exile_host::{Autosave, Host, Recorder};
use exile_script::interface::{Coop, SavedGame, ShellState, UiAction};
use exile_sim::GameStart;
use exile_storage::DataDir;
use std::{
    collections::VecDeque,
    hash::{BuildHasher, RandomState},
};

#[derive(Default)]
pub struct Sitting {
    pub shelf: Option<DataDir>,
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
    /// `None` for a throwaway hero, on the title screen, and while a server or a visit does the saving.
    pub autosave: Option<Autosave>,
    /// The first is on the screen.
    pub questions: VecDeque<Question>,
}

pub fn random_seed() -> u64 {
    u64::from(RandomState::new().hash_one(()) as u32)
}

impl Session {
    /// Makes this a game that is saved: it shows the title screen or, without one, goes on with the last save.
    pub fn sit_down(&mut self, seed: Option<u64>) -> Result<()> {
        self.sitting.seed = seed;
        self.show_title();
        if self.sitting.is_title { Ok(()) } else { self.go_on() }
    }

    /// In a game that has one.
    pub fn show_title(&mut self) {
        self.sitting.is_title = self.host.game().content.game_rules().title_screen;
        self.brief_interface();
    }

    /// To be called before the first game begins.
    pub fn record_with(&mut self, recorder: Recorder) {
        self.sitting.recorder = Some(recorder);
    }

    /// Readies the journal of a game that has just begun.
    pub fn keep_journal(&mut self) -> Result<()> {
        if self.sitting.is_designing {
            self.host.enable_rewind();
        }
        self.sitting.recorder.clone().map_or(Ok(()), |recorder| self.host.start_recording(recorder))
    }

    /// Tells the interface of the preferences and saves as they are now.
    pub(crate) fn brief_interface(&mut self) {
        let is_listing = self.sitting.is_title && self.company.coop().is_none();
        self.tell_interface(if is_listing { self.list_saves() } else { Vec::new() });
    }

    pub(crate) fn tell_interface(&mut self, saves: Vec<SavedGame>) {
        self.interface.set_shell(ShellState { saves, coop: self.company.coop(), ..self.preferences.shell() });
    }

    /// What the interface asked for in one frame. `has_input` says whether the player pressed or held anything.
    pub(crate) fn carry_out(&mut self, acts: Vec<UiAction>, has_input: bool) {
        // One act may end the visit, and those after it are still a host's.
        let is_from_host = self.company.coop() == Some(Coop::Guest);
        for act in acts {
            let outcome =
                if is_from_host { self.carry_out_as_guest(act, has_input) } else { self.carry_out_own(act) };
            self.report(outcome);
        }
    }

    /// A host's scripts have no say in a guest's saves, mods and stored settings.
    fn carry_out_as_guest(&mut self, act: UiAction, has_input: bool) -> Result<()> {
        if self.company.coop() != Some(Coop::Guest) {
            return Ok(());
        }
        match act {
            UiAction::Send(command) => self.company.send(&mut self.host, command),
            UiAction::OpenHosting | UiAction::OpenJoining => self.company.open_dialog(Coop::Guest),
            UiAction::LeaveGame | UiAction::Quit => self.carry_out_own(act)?,
            UiAction::SetOption(..) | UiAction::Bind(..) if has_input => {
                self.apply_preference(&act);
                self.company.note_setting(act);
            }
            UiAction::Remember(..) => self.apply_preference(&act),
            _ => {}
        }
        Ok(())
    }

    fn carry_out_own(&mut self, act: UiAction) -> Result<()> {
        if matches!(act, UiAction::LeaveGame | UiAction::Quit) {
            self.part_company()?;
        }
        match act {
            UiAction::Send(command) if !self.sitting.is_title => self.company.send(&mut self.host, command),
            UiAction::OpenHosting | UiAction::OpenJoining if self.sitting.is_title => {}
            UiAction::OpenHosting => self.company.open_dialog(Coop::Host),
            UiAction::OpenJoining => self.company.open_dialog(Coop::Guest),
            UiAction::Send(_) | UiAction::UseSkill(_) | UiAction::Press(_) => {}
            // An earlier act of the same frame may have begun a game.
            UiAction::NewGame(_) | UiAction::LoadGame(_) | UiAction::ListBackups(_)
                if !self.sitting.is_title => {}
            UiAction::NewGame(newcomer) => self.new_game(newcomer)?,
            UiAction::LoadGame(slot) => self.load_game(slot)?,
            UiAction::DeleteGame(slot) => self.delete_game(slot).context("the game cannot be deleted")?,
            UiAction::ListBackups(slot) => self.list_backups(slot)?,
            UiAction::RestoreGame { slot, backup } => {
                self.restore_game(slot, backup).context("the backup cannot be restored")?
            }
            UiAction::LeaveGame if self.host.game().content.game_rules().title_screen => {
                self.save_now()?;
                self.go_to_title()?;
            }
            UiAction::LeaveGame | UiAction::Quit => {
                self.save_now()?;
                self.sitting.is_over = true;
            }
            UiAction::OpenMods => self.workshop.mod_screen.is_open = true,
            UiAction::SetOption(..) | UiAction::Bind(..) | UiAction::Remember(..) => {
                self.keep_preference(&act)?
            }
        }
        Ok(())
    }

    fn apply_preference(&mut self, act: &UiAction) {
        self.preferences.apply(act);
        self.tell_interface(self.interface.shell().saves.clone());
    }

    /// It takes effect even if it cannot be written.
    pub(crate) fn keep_preference(&mut self, act: &UiAction) -> Result<()> {
        self.apply_preference(act);
        self.sitting.shelf.as_ref().map_or(Ok(()), |shelf| shelf.edit_preferences(|kept| kept.apply(act)))
    }

    pub(crate) fn go_to_title(&mut self) -> Result<()> {
        self.change_game(Host::start(self.host.fresh_rules()?, 1, GameStart::Home)?, true);
        Ok(())
    }

    pub(crate) fn take_up(&mut self, host: Host, autosave: Option<Autosave>) {
        self.change_game(host, false);
        if let Some(workbench) = &mut self.workbench {
            workbench.forget_game();
        }
        if self.sitting.is_designing {
            self.warn("this game is not saved, as it was started with --design");
        } else {
            self.sitting.autosave = autosave;
        }
    }

    /// `is_title` makes it the title screen's backdrop.
    pub(crate) fn change_game(&mut self, host: Host, is_title: bool) {
        let ended = self.host.stop_recording();
        self.host.replace(host);
        (self.sitting.is_title, self.sitting.has_changed_game) = (is_title, true);
        (self.sitting.autosave, self.feedback) = Default::default();
        self.bot.take_if(|_| is_title);
        let begun = if is_title { Ok(()) } else { self.keep_journal() };
        self.report(ended.and(begun));
    }
}
