//! The mod screen: switching mods on and off, their settings and their errors. It only writes `mods.toml`; the
//! watcher then reloads, as after any other edit.

use crate::{
    input::InputState,
    modes::{context::Context, mode::Mode},
    ui::{
        dialog::{Paragraph, Tone, clipped},
        dialog_renderer::DialogRenderer,
        mod_screen::{ModRow, ModScreenAction, ModScreenView, SettingRow},
        pen::Pen,
    },
};
use anyhow::Result;
use exile_data::{Problem, Value};
use exile_script::{Catalog, Setting};
use exile_storage::{ModListEntry, ModStatus};

/// More than the screen has room for.
const MAX_PARAGRAPHS: usize = 24;

/// Opens or closes the screen by its keys. Escape opens it only in a game that has no use for that key.
/// A guest has no mod screen, since the mods are the host's.
pub fn handle_keys(mode: &Mode, context: &mut Context, input: &InputState) {
    let is_open = context.prompts.is_mod_screen_open;
    let is_toggled = input.was_pressed("f10")
        || input.was_pressed("escape") && (is_open || !context.ui.is_key_bound("escape"))
        || input.was_pressed("pad_b") && is_open;
    if is_toggled && !matches!(mode, Mode::Visiting(_)) {
        context.prompts.is_mod_screen_open = !is_open;
    }
}

/// Lays the screen out if it is open, and acts on a click.
pub fn update(
    context: &mut Context,
    renderer: &mut DialogRenderer,
    pen: Pen,
    input: &InputState,
) -> Result<()> {
    if !context.prompts.is_mod_screen_open {
        return Ok(());
    }
    if context.prompts.selected_mod >= context.mods.entries.len() {
        context.prompts.selected_mod = 0;
    }
    let catalog = context.host.rules().catalog();
    match renderer.mod_screen(pen, &describe(context, &catalog), input) {
        Some(action) => handle_action(context, &catalog, action),
        None => Ok(()),
    }
}

fn handle_action(context: &mut Context, catalog: &Catalog, action: ModScreenAction) -> Result<()> {
    let entries = &context.mods.entries;
    match (action, &context.data_dir) {
        (ModScreenAction::Close, _) => context.prompts.is_mod_screen_open = false,
        (ModScreenAction::Select(index), _) => context.prompts.selected_mod = index,
        (ModScreenAction::Toggle(index), Some(data_dir)) => {
            let Some(ModListEntry { id, .. }) = entries.get(index) else { return Ok(()) };
            context.prompts.selected_mod = index;
            data_dir.edit_mod_config(|config| {
                let was_disabled = config.disabled.remove(id);
                if !was_disabled {
                    config.disabled.insert(id.clone());
                }
            })?;
        }
        (ModScreenAction::StepSetting { index, steps }, Some(data_dir)) => {
            let selected = entries.get(context.prompts.selected_mod);
            let Some(setting) = selected.and_then(|entry| settings_of(catalog, entry).nth(index)) else {
                return Ok(());
            };
            data_dir.edit_mod_config(|config| config.settings.set(&setting.id, &setting.stepped(steps)))?;
        }
        (_, None) => {}
    }
    Ok(())
}

fn describe(context: &Context, catalog: &Catalog) -> ModScreenView {
    let mods_dir = context.data_dir.as_ref().map(|data_dir| data_dir.mods_dir());
    let hint = match mods_dir {
        _ if cfg!(target_family = "wasm") => {
            Some("Drop a mod's zip here, or open it in Files and mods".into())
        }
        folder => {
            folder.map(|folder| format!("Drop a mod's folder or zip here, or into {}", folder.display()))
        }
    };
    let mut view = ModScreenView {
        hint: clipped(&hint.unwrap_or_default()),
        rows: context.mods.entries.iter().map(|entry| describe_row(context, entry)).collect(),
        selected: context.prompts.selected_mod as u32 + 1,
        title: String::new(),
        paragraphs: Vec::new(),
        settings: Vec::new(),
    };
    let Some(entry) = context.mods.entries.get(context.prompts.selected_mod) else { return view };

    let mut texts = Vec::new();
    match entry.parsed.as_ref().map(|parsed| &parsed.manifest) {
        Some(manifest) => {
            view.title = clipped(&format!("{} {}", manifest.name, manifest.version));
            texts.push((manifest.description.clone(), Tone::Plain));
            texts.push((manifest.authors.join(", "), Tone::Dim));
        }
        None => view.title = clipped(&entry.id),
    }
    texts.extend(errors_of(context, entry).iter().map(|error| (error.to_string(), Tone::Bad)));
    let warnings = catalog.warnings.iter().filter(|warning| is_in_mod(warning, entry));
    texts.extend(warnings.map(|warning| (warning.to_string(), Tone::Accent)));
    texts.retain(|(text, _)| !text.is_empty());
    view.paragraphs =
        texts.iter().take(MAX_PARAGRAPHS).map(|(text, tone)| Paragraph::new(text, *tone)).collect();
    view.settings = settings_of(catalog, entry).map(describe_setting).collect();
    view
}

fn describe_row(context: &Context, entry: &ModListEntry) -> ModRow {
    let (status, status_tone) = match entry.status {
        ModStatus::Required => ("Always", Tone::Dim),
        ModStatus::Enabled => ("On", Tone::Good),
        ModStatus::Disabled => ("Off", Tone::Dim),
        ModStatus::Replaced(_) => ("Spare", Tone::Dim),
        ModStatus::Broken(_) => ("Broken", Tone::Bad),
    };
    let is_optional = !matches!(entry.status, ModStatus::Required | ModStatus::Replaced(_));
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
