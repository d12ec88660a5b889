//! Changing, storing and checking the player's options and keys.

use super::context::Context;
use crate::input::KeyboardLayout;
use anyhow::{Context as _, Result};
use exile_data::suggest;
use exile_script::interface::UiAction;
use exile_storage::Preferences;

/// Applies a changed option, key or remembered value, and writes it. It takes effect even if it cannot be written.
pub fn store(context: &mut Context, change: &UiAction) -> Result<()> {
    context.preferences.apply(change);
    let Some(data_dir) = &context.data_dir else { return Ok(()) };
    data_dir.edit_preferences(|stored| stored.apply(change))
}

/// Reports what was ignored in `settings.toml`. The keys of a mod that is not loaded wait for it.
pub fn report_ignored(context: &mut Context) {
    let rules = context.host.rules();
    let inputs = &rules.content.inputs;
    for id in context.preferences.to_shell_state().keys.keys() {
        let is_of_absent_mod = id.contains(':') && rules.mods().get(id.owner()).is_none();
        if !is_of_absent_mod && !inputs.contains(id) {
            let hint = suggest(id, inputs.iter().map(|(known, _)| &**known));
            context.messages.warn(&format!("settings.toml: the keys for `{id}` are ignored{hint}"));
        }
    }
    for warning in context.preferences.warnings.drain(..) {
        context.messages.warn(&warning);
    }
}

/// Renames keys that release 1.0 bound by their letter, so that they stay under the same fingers.
pub fn convert_legacy_keys(context: &mut Context, layout: &KeyboardLayout) -> Result<()> {
    let inputs = context.host.game().content.inputs.iter();
    let default_keys = inputs.map(|(id, input)| (id.clone(), input.keys.clone())).collect();
    let convert = |preferences: &mut Preferences| {
        preferences.convert_keys_to_physical(&default_keys, |name| layout.physical_key_name(name))
    };
    let has_changed = convert(&mut context.preferences);
    let Some(data_dir) = context.data_dir.as_ref().filter(|_| has_changed) else { return Ok(()) };
    let written = data_dir.edit_preferences(|stored| {
        convert(stored);
    });
    written.context("the keys could not be kept")
}
