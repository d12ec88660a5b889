//! Which of the engine's dialogs are open.

use exile_index::{IndexAddress, Listing, LockFile, Offer, Plan};
use exile_net::VisitEnd;
use exile_script::{Mod, NewerData, interface::UiAction};
use exile_sim::SaveFile;
use exile_storage::{LoadedMods, ModSource, SaveSlot};
use std::{collections::VecDeque, sync::Arc};

const MAX_FOUND: usize = 200;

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

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ModPage {
    #[default]
    Installed,
    Find,
    Indexes,
    Profiles,
    Games,
}

/// What the mod screen shows of the data folder. It is read again after each action.
#[derive(Default)]
pub struct StoredMods {
    pub indexes: Vec<String>,
    pub profiles: Vec<(String, Result<LockFile, String>)>,
    pub last_change: Option<Vec<String>>,
}

#[derive(Default)]
pub struct ModScreen {
    pub page: ModPage,
    /// The index of the row whose details show.
    pub selected: usize,
    /// The text in the page's field.
    pub typed: String,
    /// What has just been done.
    pub notice: String,
    pub stored: Option<StoredMods>,
    /// Whether the indexes have been asked for their lists since the screen opened.
    pub has_asked: bool,
    listing: Option<Listing>,
    /// The last query, and what it found.
    found: Option<(String, Vec<Offer>)>,
}

impl ModScreen {
    pub fn set_listing(&mut self, listing: Listing) {
        self.listing = Some(listing);
        self.found = None;
    }

    pub fn forget_listing(&mut self) {
        self.listing = None;
        self.found = None;
        self.has_asked = false;
    }

    /// Searches again if the query has changed.
    pub fn search(&mut self) {
        if let Some(listing) = &self.listing
            && self.found.as_ref().is_none_or(|(query, _)| *query != self.typed)
        {
            let offers = listing.search(&self.typed).into_iter().take(MAX_FOUND).cloned().collect();
            self.found = Some((self.typed.clone(), offers));
        }
    }

    /// `None` until the indexes have answered.
    pub fn found(&self) -> Option<&[Offer]> {
        self.found.as_ref().map(|(_, offers)| &offers[..])
    }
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
        self.mod_screen = ModScreen { page, ..ModScreen::default() };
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
