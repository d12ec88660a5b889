//! What the mod screen shows. `scripts/dialogs/mod_screen.lua` lays it out.

use super::dialog::{Paragraph, Tone};
use exile_data::record;

record! {
    /// One line of a page's list.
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

    /// A page's field of text.
    pub struct FieldView {
        /// What has been typed.
        text: String,
        /// What shows while it is empty.
        placeholder: String,
        /// The label of the button beside it, which Enter also presses.
        button: Option<String>,
    }

    /// The mod screen as the scripts get it.
    pub struct ModScreenView {
        /// The names of its pages.
        tabs: Vec<String>,
        /// The page that shows, from 1.
        tab: u32,
        /// What the foot of the window says.
        hint: String,
        /// While work goes on, the share of it that is done.
        progress: Option<f32>,
        /// The field above the list.
        field: Option<FieldView>,
        /// The page's list.
        rows: Vec<ModRow>,
        /// The selected row, from 1.
        selected: u32,
        /// The heading of the selected row's details.
        title: String,
        /// Such as its description, authors, errors and warnings.
        paragraphs: Vec<Paragraph>,
        /// A mod's settings.
        settings: Vec<SettingRow>,
        /// The labels of the buttons below the details.
        buttons: Vec<String>,
    }
}

/// What was clicked. Indices count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModScreenAction {
    Close,
    Cancel,
    Tab(usize),
    Submit,
    Select(usize),
    Toggle(usize),
    StepSetting { index: usize, steps: i32 },
    Press(usize),
}
