//! The state that every mode shares.

use super::{mod_list::ModList, prompts::Prompts};
use crate::{
    render::feedback::Feedback,
    ui::{game_ui::GameUi, messages::Messages},
};
use anyhow::Result;
use exile_host::{Host, Recorder, TickClock};
use exile_net::{Invitation, transport::Route};
use exile_script::{Diagnostics, interface::Interface};
use exile_sim::{Bot, PlayerId};
use exile_storage::{DataDir, Preferences};
use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    sync::Arc,
};

/// The window's own player.
pub const PLAYER: PlayerId = PlayerId(0);

pub fn random_seed() -> u64 {
    u64::from(RandomState::new().hash_one(()) as u32)
}

pub struct Context {
    /// The local game. It is the title screen's backdrop too, and stands still while hosting and visiting.
    pub host: Host,
    pub clock: TickClock,
    /// The bot steers in the player's place.
    pub bot: Option<Bot>,
    pub feedback: Feedback,
    pub ui: GameUi,
    /// The interface before the last reload. Freeing it takes a frame's time, so that waits until the edit shows.
    pub(super) retired_ui: Option<GameUi>,
    pub messages: Messages,
    pub mods: ModList,
    pub preferences: Preferences,
    pub data_dir: Option<DataDir>,
    /// Where exported saves go.
    pub downloads_dir: Option<PathBuf>,
    /// The browser build that a host serves to its guests.
    pub web_build: Option<PathBuf>,
    /// Opens the way to a host.
    pub connect: fn(&Invitation) -> Result<Arc<dyn Route>>,
    /// Downloads from indexes of mods.
    pub fetcher: Option<Arc<dyn exile_index::Fetch>>,
    /// The seed of new games, or `None` for a random one.
    pub seed: Option<u64>,
    /// Whether games begin in [`Mode::Designing`](super::Mode::Designing).
    pub is_for_design: bool,
    /// Each game is recorded in turn.
    pub recorder: Option<Recorder>,
    /// What scripts on the server's thread have printed, until the console takes it.
    pub printed: Vec<String>,
    pub(crate) prompts: Prompts,
    /// Grows whenever a visit changes the rules that are shown.
    pub(super) remote_generation: u32,
    game_number: u32,
}

impl Context {
    pub fn new(host: Host, interface: Interface) -> Self {
        let mut feedback = Feedback::default();
        if let Ok(view) = host.view(PLAYER) {
            feedback.handle_cues(&view);
        }
        Self {
            ui: GameUi::new(interface, host.generation()),
            retired_ui: None,
            host,
            clock: TickClock::default(),
            bot: None,
            feedback,
            messages: Messages::default(),
            mods: ModList::default(),
            preferences: Preferences::default(),
            data_dir: None,
            downloads_dir: None,
            web_build: None,
            connect: exile_net::transport::direct_route,
            fetcher: None,
            seed: None,
            is_for_design: false,
            recorder: None,
            printed: Vec::new(),
            prompts: Prompts::default(),
            remote_generation: 0,
            game_number: 0,
        }
    }

    /// Grows whenever the rules that are shown change, so that caches know when to look again.
    pub fn generation(&self) -> u32 {
        self.host.generation() + self.remote_generation
    }

    /// Grows whenever the local game is replaced by another.
    pub fn game_number(&self) -> u32 {
        self.game_number
    }

    pub(super) fn has_title_screen(&self) -> bool {
        self.host.rules().content.game_rules().title_screen
    }

    /// Readies the journal of a game that has just begun.
    pub fn start_journal(&mut self) -> Result<()> {
        if self.is_for_design {
            self.host.enable_rewind();
        }
        match &self.recorder {
            Some(recorder) => self.host.start_recording(recorder.clone()),
            None => Ok(()),
        }
    }

    /// Puts another game in the local one's place, and journals it.
    pub fn begin_game(&mut self, host: Host) {
        self.replace_game(host);
        let started = self.start_journal();
        self.messages.report(started);
    }

    pub(super) fn replace_game(&mut self, host: Host) {
        let stopped = self.host.stop_recording();
        self.messages.report(stopped);
        self.host.replace(host);
        self.game_number += 1;
        self.clear_feedback();
    }

    pub fn clear_feedback(&mut self) {
        self.feedback = Feedback::default();
    }

    /// Uses an interface that was loaded with the rules that now run.
    pub(super) fn set_interface(&mut self, interface: Interface) {
        let ui = GameUi::new(interface, self.generation());
        self.retired_ui = Some(std::mem::replace(&mut self.ui, ui));
    }

    pub(super) fn report_script_error(&mut self, diagnostics: Diagnostics, may_be_stopped: bool) {
        let consequence = if may_be_stopped { ", and may be stopped until its file is saved" } else { "" };
        self.messages.error(&format!("a script failed{consequence}\n{diagnostics}"));
        self.mods.runtime_errors.extend(diagnostics.problems);
    }
}
