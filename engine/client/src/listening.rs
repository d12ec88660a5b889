//! What the devices and the session need to know of each other.

use crate::{
    Session,
    display::Display,
    input::{InputListener, InputState, KeyboardLayout},
};
use anyhow::{Context, Result};
use exile_data::suggest;
use exile_storage::Preferences;

impl Session {
    /// The keys of this frame.
    pub(crate) fn listen(&mut self, listener: &mut InputListener, display: &mut Display) -> InputState {
        for warning in std::mem::take(&mut self.preferences.warnings) {
            self.warn(&warning);
        }
        if let Some(layout) = listener.keyboard.poll_layout() {
            display.label_keys(layout);
        }
        if !self.preferences.keys_by_place {
            let placed = self.place_keys(&listener.keyboard.legacy_layout());
            self.report(placed);
        }
        listener.keyboard.is_typing = display.has_focus()
            || self.workshop.has_input()
            || self.has_dialog()
            || self.workbench.as_ref().is_some_and(|bench| bench.has_keyboard);
        listener.poll(self.preferences.gamepad)
    }

    /// Names the stored keys for inputs that a loaded mod does not have. Those of a mod that is away wait for it.
    pub(crate) fn warn_of_unknown_inputs(&mut self) {
        let content = self.host.rules().content.clone();
        for id in self.preferences.shell().keys.keys() {
            let is_away = id.contains(':') && self.host.rules().mods().get(id.owner()).is_none();
            if !is_away && !content.inputs.contains(id) {
                let hint = suggest(id, content.inputs.iter().map(|(known, _)| &**known));
                self.warn(&format!("settings.toml: the keys for `{id}` are ignored{hint}"));
            }
        }
    }

    /// Keeps keys that were bound by their letter where the player has them under their fingers.
    fn place_keys(&mut self, layout: &KeyboardLayout) -> Result<()> {
        let inputs = self.host.game().content.inputs.iter();
        let usual = inputs.map(|(id, input)| (id.clone(), input.keys.clone())).collect();
        let place = |preferences: &mut Preferences| {
            preferences.convert_keys_to_physical(&usual, |name| layout.physical_key_name(name))
        };
        if !place(&mut self.preferences) {
            return Ok(());
        }
        self.brief_interface();
        let Some(shelf) = &self.sitting.shelf else { return Ok(()) };
        let kept = shelf.edit_preferences(|kept| {
            place(kept);
        });
        kept.context("the keys could not be kept")
    }
}
