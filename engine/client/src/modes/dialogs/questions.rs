//! Questions before something that could cost the player: older mods, a change to the mods, and settings changed on a visit.

use crate::{
    modes::{
        context::Context, files, mod_changes, mod_jobs::Work, mode::Mode, preferences, prompts::Question,
        reload, transitions,
    },
    ui::dialog::{Dialog, Tone, size_in_words},
};
use anyhow::Result;
use exile_index::Profiles;
use exile_script::{NewerData, interface::UiAction};

const MAX_LISTED: usize = 8;
const MAX_SETTING_CHARS: usize = 60;
/// Enter is not among them, since it may have been meant for the screen before.
const YES_KEYS: &[&str] = &["y", "pad_y"];

pub fn describe(question: &Question) -> Dialog<bool> {
    match question {
        Question::Open { newer, .. } => older_mods_dialog(newer, "Open anyway (Y)"),
        Question::Reload { newer, .. } => older_mods_dialog(newer, "Load it anyway (Y)"),
        Question::Install { offered, replaced, .. } => {
            let manifest = &offered.manifest;
            let replaces =
                replaced.as_ref().map(|version| format!(", in place of {version}")).unwrap_or_default();
            Dialog::new("Install this mod?", [("Install (Y)", true), ("Cancel", false)])
                .confirm_keys(YES_KEYS)
                .paragraph(format!("{:.60} {}{replaces}", manifest.name, manifest.version), Tone::Accent)
                .paragraph(
                    "It runs in a sandbox, and can change the games that you play with it.",
                    Tone::Plain,
                )
        }
        Question::ChangeMods(plan) => {
            let mut dialog = Dialog::new("Change the mods?", [("Change (Y)", true), ("Cancel", false)])
                .confirm_keys(YES_KEYS);
            for steps in plan.steps().chunks(MAX_LISTED) {
                dialog = dialog.paragraph(steps.join("\n"), Tone::Accent);
            }
            for warning in &plan.warnings {
                dialog = dialog.paragraph(warning, Tone::Bad);
            }
            for note in plan.notes.iter().take(MAX_LISTED) {
                dialog = dialog.paragraph(note, Tone::Plain);
            }
            if plan.download_bytes() > 0 {
                dialog = dialog
                    .paragraph(format!("To download: {}", size_in_words(plan.download_bytes())), Tone::Plain);
            }
            dialog.paragraph("It can be undone.", Tone::Dim)
        }
        Question::AddIndexes { indexes, .. } => {
            let dialog = Dialog::new("Add these indexes?", [("Add (Y)", true), ("Cancel", false)])
                .confirm_keys(YES_KEYS)
                .paragraph("The lock file's mods would be fetched from there.", Tone::Plain);
            indexes.iter().fold(dialog, |dialog, index| dialog.paragraph(index.to_string(), Tone::Accent))
        }
        Question::LoseProfile { name, replacement } => {
            let title = if replacement.is_some() { "Replace this profile?" } else { "Delete this profile?" };
            Dialog::new(title, [("Yes (Y)", true), ("Cancel", false)])
                .confirm_keys(YES_KEYS)
                .paragraph(name, Tone::Accent)
        }
        Question::ModsFailed(cause) => {
            Dialog::new("Nothing was changed", [("Close", false)]).paragraph(cause, Tone::Bad)
        }
        Question::KeepSettings(changes) => {
            Dialog::new("Keep these settings?", [("Keep (Y)", true), ("Discard", false)])
                .confirm_keys(YES_KEYS)
                .paragraph("They were changed during the visit, on the host's screens.", Tone::Plain)
                .paragraph(short_list(changes.iter().map(describe_setting)), Tone::Accent)
        }
    }
}

/// Answers the first question.
pub fn answer(mode: &mut Mode, context: &mut Context, is_yes: bool) -> Result<()> {
    context.prompts.mod_screen.stored = None;
    match context.prompts.questions.pop_front() {
        Some(Question::Open { slot, save, .. }) if is_yes => {
            transitions::play_save(mode, context, slot, &save)?
        }
        // A game without a title screen has nothing else to show.
        Some(Question::Open { .. }) if !context.has_title_screen() => transitions::quit(mode, context)?,
        Some(Question::Reload { loaded, .. }) if is_yes => {
            reload::apply(mode, context, *loaded, reload::swap_rules)
        }
        Some(Question::Install { source, offered, .. }) if is_yes => {
            files::install_mod(context, &source, offered.id())?
        }
        Some(Question::ChangeMods(plan)) if is_yes => mod_changes::start(context, Work::Apply(plan))?,
        Some(Question::AddIndexes { indexes, lock }) if is_yes => {
            mod_changes::keep_indexes(context, &indexes, true)?;
            mod_changes::use_lock(context, lock)?;
        }
        Some(Question::LoseProfile { name, replacement }) if is_yes => {
            let profiles = Profiles::of(&mod_changes::installer(context)?.data_dir);
            match replacement {
                Some(lock) => drop(profiles.save(&name, &lock)?),
                None => profiles.delete(&name)?,
            }
        }
        Some(Question::KeepSettings(changes)) if is_yes => {
            for change in &changes {
                preferences::store(context, change)?;
            }
        }
        _ => {}
    }
    Ok(())
}

fn older_mods_dialog(newer: &[NewerData], yes: &'static str) -> Dialog<bool> {
    let line =
        |data: &NewerData| format!("{}: played with {}, and now {}", data.id, data.stored, data.loaded);
    Dialog::new("A mod is older than this game", [(yes, true), ("Cancel", false)])
        .confirm_keys(YES_KEYS)
        .paragraph(short_list(newer.iter().map(line)), Tone::Accent)
        .paragraph(
            "An older mod may misread or lose what a newer one has stored. Updating it is safer.",
            Tone::Plain,
        )
        .paragraph("If you go on, the game as it is now stays as a backup.", Tone::Dim)
}

fn short_list(lines: impl ExactSizeIterator<Item = String>) -> String {
    let left_out = lines.len().saturating_sub(MAX_LISTED);
    let mut listed: Vec<String> = lines.take(MAX_LISTED).collect();
    if left_out > 0 {
        listed.push(format!("and {left_out} more"));
    }
    listed.join("\n")
}

/// The line is cut short, since a host's script chose the value.
fn describe_setting(change: &UiAction) -> String {
    let line = match change {
        UiAction::SetOption(name, value) => format!("{}: {}", name.replace('_', " "), value.to_json()),
        UiAction::Bind(input, Some(keys)) => format!("keys for {input}: {}", keys.join(", ")),
        UiAction::Bind(input, None) => format!("keys for {input}: its own"),
        _ => String::new(),
    };
    line.chars().take(MAX_SETTING_CHARS).collect()
}
