//! What the mod screen shows. `scripts/dialogs/mod_screen.lua` lays it out.

use super::dialog::{Paragraph, Tone};
use exile_data::record;

record! {
    /// One line of the list of mods.
    pub struct ModRow {
        /// The mod's name.
        name: String,
        /// Whether it is broken, or has failed in play.
        has_errors: bool,
        /// A word such as "On".
        status: String,
        /// The meaning of that word.
        status_tone: Tone,
        /// Whether the player can switch it on and off.
        can_toggle: bool,
    }

    /// One setting of the selected mod.
    pub struct SettingRow {
        /// What the mod calls it.
        label: String,
        /// Its value, in words.
        value: String,
    }

    /// The mod screen as the scripts get it.
    pub struct ModScreenView {
        /// Where to put a new mod.
        hint: String,
        /// Every mod that was found.
        rows: Vec<ModRow>,
        /// The selected row, from 1.
        selected: u32,
        /// The selected mod's name and version.
        title: String,
        /// Its description, authors, errors and warnings.
        paragraphs: Vec<Paragraph>,
        /// Its settings.
        settings: Vec<SettingRow>,
    }
}

/// What was clicked. Indices count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModScreenAction {
    Close,
    Select(usize),
    Toggle(usize),
    StepSetting { index: usize, steps: i32 },
}
