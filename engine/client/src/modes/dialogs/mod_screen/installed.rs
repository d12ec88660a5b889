//! The mod screen's first page: switching mods on and off, their settings and their errors.

use super::page::{Command, Page};
use crate::{
    modes::{context::Context, mod_screen_state::StoredMods},
    ui::{
        dialog::{Tone, clipped},
        mod_screen::{ModRow, SettingRow},
    },
};
use anyhow::Result;
use exile_data::{Problem, Value};
use exile_index::Request;
use exile_script::{Catalog, Setting};
use exile_storage::{ModListEntry, ModStatus};
use std::path::Path;

/// An exported game does not list the base game that its program carries.
fn entries(context: &Context) -> impl Iterator<Item = &ModListEntry> {
    let is_shown =
        |entry: &&ModListEntry| context.mods.offers_games || !matches!(entry.status, ModStatus::OtherGame);
    context.mods.entries.iter().filter(is_shown)
}

pub fn toggle(context: &Context, index: usize) -> Result<()> {
    let Some(data_dir) = &context.data_dir else { return Ok(()) };
    let Some(ModListEntry { id, .. }) = entries(context).nth(index) else { return Ok(()) };
    data_dir.edit_mod_config(|config| {
        let was_disabled = config.disabled.remove(id);
        if !was_disabled {
            config.disabled.insert(id.clone());
        }
    })
}

pub fn step_setting(context: &Context, index: usize, steps: i32) -> Result<()> {
    let catalog = context.host.rules().catalog();
    let selected = entries(context).nth(context.prompts.mod_screen.selected);
    let setting = selected.and_then(|entry| settings_of(&catalog, entry).nth(index));
    let Some(setting) = setting else { return Ok(()) };
    let Some(data_dir) = &context.data_dir else { return Ok(()) };
    data_dir.edit_mod_config(|config| config.settings.set(&setting.id, &setting.stepped(steps)))
}

pub fn page(context: &Context, stored: &StoredMods) -> Page {
    let mods_dir = context.data_dir.as_ref().map(|data_dir| data_dir.mods_dir());
    let hint = match &mods_dir {
        _ if cfg!(target_family = "wasm") => {
            Some("Drop a mod's zip here, or open it in Files and mods".into())
        }
        folder => folder
            .as_ref()
            .map(|folder| format!("Drop a mod's folder or zip here, or into {}", folder.display())),
    };
    let rows = entries(context).map(|entry| describe_row(context, entry)).collect();
    let mut page = Page { hint: hint.unwrap_or_default(), rows, ..Page::default() };
    if let Some(entry) = entries(context).nth(context.prompts.mod_screen.selected) {
        describe_mod(context, entry, &mut page);
        let location = entry.parsed.as_ref().map(|parsed| Path::new(&parsed.location));
        let is_installed =
            location.zip(mods_dir).is_some_and(|(location, folder)| location.starts_with(folder));
        if is_installed && !matches!(entry.status, ModStatus::Required) {
            page.buttons.push(("Remove", Command::Plan(Request::Remove(entry.id.clone()))));
        }
    }
    if stored.last_change.is_some() {
        page.buttons.push(("Undo last change", Command::Undo));
    }
    page
}

fn describe_mod(context: &Context, entry: &ModListEntry, page: &mut Page) {
    let catalog = context.host.rules().catalog();
    match &entry.parsed {
        Some(parsed) => page.describe(&parsed.manifest),
        None => page.title = entry.id.clone(),
    }
    if matches!(entry.status, ModStatus::OtherGame) {
        page.say("It is another game, or a mod for one.", Tone::Dim);
    }
    for error in errors_of(context, entry) {
        page.say(&error.to_string(), Tone::Bad);
    }
    for warning in catalog.warnings.iter().filter(|warning| is_in_mod(warning, entry)) {
        page.say(&warning.to_string(), Tone::Accent);
    }
    page.settings = settings_of(&catalog, entry).map(describe_setting).collect();
}

fn describe_row(context: &Context, entry: &ModListEntry) -> ModRow {
    let (status, status_tone) = match entry.status {
        ModStatus::Required => ("Always", Tone::Dim),
        ModStatus::Enabled => ("On", Tone::Good),
        ModStatus::Disabled => ("Off", Tone::Dim),
        ModStatus::Replaced(_) => ("Spare", Tone::Dim),
        ModStatus::OtherGame => ("Elsewhere", Tone::Dim),
        ModStatus::Broken(_) => ("Broken", Tone::Bad),
    };
    let is_optional =
        !matches!(entry.status, ModStatus::Required | ModStatus::Replaced(_) | ModStatus::OtherGame);
    ModRow {
        name: clipped(entry.parsed.as_ref().map_or(&entry.id, |parsed| &parsed.manifest.name)),
        has_errors: !errors_of(context, entry).is_empty(),
        status: status.into(),
        status_tone,
        can_toggle: is_optional && entry.parsed.is_some() && context.data_dir.is_some(),
    }
}

fn describe_setting(setting: &Setting) -> SettingRow {
    let value = match &setting.value {
        Value::Bool(true) => "Yes".into(),
        Value::Bool(false) => "No".into(),
        Value::Text(word) => clipped(word),
        number => number.describe(),
    };
    SettingRow { label: clipped(&setting.spec.label), value }
}

fn settings_of<'a>(catalog: &'a Catalog, entry: &ModListEntry) -> impl Iterator<Item = &'a Setting> {
    catalog.settings.iter().filter(|setting| setting.id.owner() == entry.id)
}

/// Why a mod does not load, or else what has failed in it during play.
fn errors_of<'a>(context: &'a Context, entry: &'a ModListEntry) -> Vec<&'a Problem> {
    match &entry.status {
        ModStatus::Broken(diagnostics) => diagnostics.problems.iter().collect(),
        _ => context.mods.runtime_errors.iter().filter(|error| is_in_mod(error, entry)).collect(),
    }
}

fn is_in_mod(problem: &Problem, entry: &ModListEntry) -> bool {
    problem.origin.as_ref().is_some_and(|origin| *origin.owner == entry.id)
}
