//! Which of the engine's dialogs are open.

use super::mod_screen_state::{ModPage, ModScreen};
use exile_index::{IndexAddress, LockFile, Plan};
use exile_net::VisitEnd;
use exile_script::{Mod, NewerData, interface::UiAction};
use exile_sim::SaveFile;
use exile_storage::{LoadedMods, ModSource, SaveSlot};
use std::{collections::VecDeque, sync::Arc};

/// What the engine asks before it does something that could cost the player.
pub enum Question {
    /// Whether to open a save whose data is newer than its mods.
    Open { newer: Vec<NewerData>, slot: Arc<SaveSlot>, save: Box<SaveFile> },
    /// Whether to go on under mods that are older than the running game's data.
    Reload { newer: Vec<NewerData>, loaded: Box<LoadedMods> },
    /// Whether to keep the options and keys that were changed on a visit.
    KeepSettings(Vec<UiAction>),
    /// Whether to install a mod that was dropped on the window, perhaps in place of this version of it.
    Install { source: ModSource, offered: Box<Mod>, replaced: Option<String> },
    /// Whether to carry out a plan.
    ChangeMods(Plan),
    /// Whether to add the indexes that a lock file names.
    AddIndexes { indexes: Vec<IndexAddress>, lock: LockFile },
    /// Whether to replace or delete a profile.
    LoseProfile { name: String, replacement: Option<LockFile> },
    /// Why work on the mods has failed. It has one answer.
    ModsFailed(String),
}

pub enum CoopDialog {
    Host { has_copied: bool },
    Join { typed: String, error: Option<String> },
    VisitOver(VisitEnd),
}

#[derive(Default)]
pub struct Prompts {
    /// The first is on the screen, in place of any co-op dialog.
    pub questions: VecDeque<Question>,
    pub coop: Option<CoopDialog>,
    pub is_mod_screen_open: bool,
    pub mod_screen: ModScreen,
}

impl Prompts {
    pub fn open_mod_screen(&mut self, page: ModPage) {
        self.is_mod_screen_open = true;
        self.mod_screen = ModScreen::at(page);
    }

    pub fn ask(&mut self, question: Question) {
        if let Question::Open { newer, .. } | Question::Reload { newer, .. } = &question {
            for data in newer {
                log::warn!("the game waits for an answer: {data}");
            }
        }
        self.questions.push_back(question);
    }
}
