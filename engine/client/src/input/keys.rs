//! Keys, buttons and the pointer in one frame, by the names that scripts bind.

use super::layout::key_name;
use exile_script::interface::Device;
use glam::Vec2;
use macroquad::miniquad::{KeyCode, KeyMods, MouseButton};

#[derive(Clone, Default)]
pub struct InputState {
    /// A tap that began and ended within the frame counts as held too.
    pub held: Vec<String>,
    pub pressed: Vec<String>,
    pub pointer: Vec2,
    /// In order and with repeats: each letter that was typed or pasted, the name of each longer-named key, and
    /// "copy", "cut" and "paste".
    pub typed: Vec<String>,
    /// All that the keyboard and the mouse did, for egui.
    pub events: Vec<InputEvent>,
    /// Where a further finger came down, which only the interface hears.
    pub tap: Option<Vec2>,
    /// A gamepad's left and right stick, along the screen's axes.
    pub sticks: [Vec2; 2],
    pub device: Device,
}

/// Places are in logical pixels.
#[derive(Clone)]
pub enum InputEvent {
    Pointer(Vec2),
    Button {
        button: MouseButton,
        at: Vec2,
        is_down: bool,
    },
    /// In notches.
    Wheel(Vec2),
    /// With Ctrl or Command, `key` is the letter of the shortcut. A repeat is down and not new.
    Key {
        key: KeyCode,
        mods: KeyMods,
        is_down: bool,
        is_new: bool,
    },
    Char(char),
    Copy,
    Cut,
    Paste(String),
}

impl InputState {
    /// No key, and a pointer that is off the screen.
    pub fn empty() -> Self {
        Self { pointer: Vec2::splat(-1e4), ..Self::default() }
    }

    pub fn is_held(&self, key: &str) -> bool {
        self.held.iter().any(|held| held == key)
    }

    pub fn was_pressed(&self, key: &str) -> bool {
        self.pressed.iter().any(|pressed| pressed == key)
    }

    /// Counts as going down and being held.
    pub(super) fn press(&mut self, key: &str) {
        self.pressed.push(key.into());
        self.held.push(key.into());
    }

    /// Adds it to `events` and, as far as it edits text, to `typed`.
    pub(super) fn push_event(&mut self, event: InputEvent) {
        match &event {
            InputEvent::Char(letter) => self.typed.push(letter.to_string()),
            InputEvent::Key { key, is_down: true, .. } => {
                self.typed.extend(Some(key_name(*key)).filter(|name| name.len() > 1));
            }
            InputEvent::Copy => self.typed.push("copy".into()),
            InputEvent::Cut => self.typed.push("cut".into()),
            InputEvent::Paste(text) => {
                self.typed.push("paste".into());
                self.typed.extend(text.chars().map(String::from));
            }
            _ => {}
        }
        self.events.push(event);
    }
}
