//! One page of the mod screen: what it shows, and what its buttons do.

use crate::ui::{
    dialog::{Paragraph, Tone, clipped},
    mod_screen::{ModRow, SettingRow},
};
use exile_index::{LockFile, Request};
use exile_script::Manifest;

/// More than the screen has room for.
const MAX_PARAGRAPHS: usize = 24;

pub enum Command {
    Plan(Request),
    Undo,
    AskIndexesAgain,
    AddIndex,
    RemoveIndex(String),
    SaveProfile,
    UseProfile(LockFile),
    ExportProfile(String),
    DeleteProfile(String),
    Play(String),
}

#[derive(Default)]
pub struct Page {
    pub hint: String,
    /// What its field shows while it is empty, if it has one.
    pub placeholder: Option<&'static str>,
    /// The button beside the field.
    pub submit: Option<(&'static str, Command)>,
    pub rows: Vec<ModRow>,
    pub title: String,
    pub paragraphs: Vec<Paragraph>,
    pub settings: Vec<SettingRow>,
    pub buttons: Vec<(&'static str, Command)>,
}

pub fn row(name: &str, status: &str, status_tone: Tone) -> ModRow {
    ModRow { name: clipped(name), has_errors: false, status: status.into(), status_tone, can_toggle: false }
}

impl Page {
    pub fn say(&mut self, text: &str, tone: Tone) {
        if !text.is_empty() && self.paragraphs.len() < MAX_PARAGRAPHS {
            self.paragraphs.push(Paragraph::new(text, tone));
        }
    }

    pub fn describe(&mut self, manifest: &Manifest) {
        self.title = format!("{} {}", manifest.name, manifest.version);
        self.say(&manifest.description, Tone::Plain);
        self.say(&manifest.authors.join(", "), Tone::Dim);
    }
}
