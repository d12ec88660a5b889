//! What the engine asks before it does something that could cost the player. No script draws or answers these.

use crate::{
    Session,
    input::InputState,
    ui::pen::Pen,
    workshop::{DIM, PLAIN, pane::GOLD, sheet::Sheet},
};
use anyhow::Result;
use exile_script::{NewerData, interface::UiAction};
use exile_sim::SaveFile;
use exile_storage::{LoadedMods, SaveSlot};
use std::sync::Arc;

const MAX_LISTED: usize = 8;
const YES: &[&str] = &["y", "pad_y"];

pub enum Question {
    /// Whether to open a save whose data is newer than its mods.
    Open { newer: Vec<NewerData>, slot: Arc<SaveSlot>, save: Box<SaveFile> },
    /// Whether to go on under mods that are older than the running game's data.
    Reload { newer: Vec<NewerData>, loaded: Box<LoadedMods> },
    /// Whether to keep the options and keys that were changed on a visit.
    KeepSettings(Vec<UiAction>),
}

fn listed(lines: impl ExactSizeIterator<Item = String>) -> String {
    let more = lines.len().checked_sub(MAX_LISTED).filter(|count| *count > 0);
    lines.take(MAX_LISTED).chain(more.map(|count| format!("and {count} more"))).collect::<Vec<_>>().join("\n")
}

/// It is cut short, since a host's script chose the value.
fn describe_setting(act: &UiAction) -> String {
    let line = match act {
        UiAction::SetOption(name, value) => format!("{}: {}", name.replace('_', " "), value.to_json()),
        UiAction::Bind(input, Some(keys)) => format!("keys for {input}: {}", keys.join(", ")),
        UiAction::Bind(input, None) => format!("keys for {input}: its own"),
        _ => String::new(),
    };
    line.chars().take(60).collect()
}

fn about_older_mods(newer: &[NewerData], yes: &'static str) -> Sheet<bool> {
    let line = |it: &NewerData| format!("{}: played with {}, and now {}", it.id, it.stored, it.loaded);
    Sheet::new("A mod is older than this game", [(yes, true), ("Cancel", false)])
        .with_first_keys(YES)
        .say(listed(newer.iter().map(line)), GOLD)
        .say("An older mod may misread or lose what a newer one has stored. Updating it is safer.", PLAIN)
        .say("If you go on, the game as it is now stays as a backup.", DIM)
}

impl Question {
    fn sheet(&self) -> Sheet<bool> {
        match self {
            Self::Open { newer, .. } => about_older_mods(newer, "Open anyway (Y)"),
            Self::Reload { newer, .. } => about_older_mods(newer, "Load it anyway (Y)"),
            Self::KeepSettings(changes) => {
                Sheet::new("Keep these settings?", [("Keep (Y)", true), ("Discard", false)])
                    .with_first_keys(YES)
                    .say("They were changed during the visit, on the host's screens.", PLAIN)
                    .say(listed(changes.iter().map(describe_setting)), GOLD)
            }
        }
    }
}

impl Session {
    pub(crate) fn ask(&mut self, question: Question) {
        if let Question::Open { newer, .. } | Question::Reload { newer, .. } = &question {
            for data in newer {
                log::warn!("the game waits for an answer: {data}");
            }
        }
        self.sitting.questions.push_back(question);
    }

    /// Draws the first question, and acts on its answer.
    pub(crate) fn put_question(&mut self, pen: Pen, keys: &InputState) -> Result<()> {
        let answer = self.sitting.questions.front().and_then(|question| question.sheet().show(pen, keys));
        let Some(is_yes) = answer else { return Ok(()) };
        match (self.sitting.questions.pop_front(), is_yes) {
            (Some(Question::Open { slot, save, .. }), true) => self.play_save(slot, &save)?,
            // A game without a title screen has nothing else to show.
            (Some(Question::Open { .. }), false) => {
                self.sitting.is_over = !self.host.rules().content.game_rules().title_screen
            }
            (Some(Question::Reload { loaded, .. }), true) => self.reload(*loaded),
            (Some(Question::KeepSettings(changes)), true) => {
                for act in &changes {
                    self.keep_preference(act)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}
