//! Keys, buttons and the pointer in one frame, by the names that scripts bind.

use crate::platform::keyboard_layout::key_name;
use exile_data::Id;
use exile_script::interface::{Device, Finger};
use glam::Vec2;
use macroquad::miniquad::{KeyCode, KeyMods, MouseButton};

const DEAD_ZONE: f32 = 0.2;

#[derive(Clone, Default)]
pub struct InputState {
    /// The keys that are down. A tap that began and ended within the frame counts too.
    pub held: Vec<String>,
    pub pressed: Vec<String>,
    pub pointer: Vec2,
    /// What edits text, in order and with repeats: each character that was typed or pasted, the name of each
    /// key whose name is longer than a character, and "copy", "cut" and "paste".
    pub typed: Vec<String>,
    /// All that the keyboard and the mouse did, for egui.
    pub events: Vec<InputEvent>,
    /// Where a second finger came down. Only the interface gets it.
    pub tap: Option<Vec2>,
    /// The finger on each of the interface's pads that has one.
    pub fingers: Vec<(Id, Finger)>,
    /// The steps by which two fingers have zoomed in.
    pub zoom_steps: i32,
    /// A gamepad's left and right stick, along the screen's axes.
    pub sticks: [Vec2; 2],
    pub device: Device,
}

/// One event of the keyboard or mouse. Positions are in logical pixels.
#[derive(Clone)]
pub enum InputEvent {
    Pointer(Vec2),
    Button {
        button: MouseButton,
        at: Vec2,
        is_down: bool,
    },
    /// The wheel's turn, in notches.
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

    /// The notches that the wheel has turned downwards.
    pub fn wheel_notches(&self) -> f32 {
        f32::from(i8::from(self.was_pressed("wheel_down")) - i8::from(self.was_pressed("wheel_up")))
    }

    /// Takes the tilt of a gamepad's sticks. One that is near its middle is at rest.
    pub fn set_sticks(&mut self, tilts: [Vec2; 2]) {
        for (stick, tilt) in self.sticks.iter_mut().zip(tilts).filter(|(_, tilt)| tilt.length() > DEAD_ZONE) {
            *stick = tilt.clamp_length_max(1.0);
            self.device = Device::Gamepad;
        }
    }

    /// Marks a key as pressed and held.
    pub fn press(&mut self, key: &str) {
        self.pressed.push(key.into());
        self.held.push(key.into());
    }

    /// Adds an event to `events` and, if it edits text, to `typed`.
    pub fn push_event(&mut self, event: InputEvent) {
        match &event {
            InputEvent::Char(letter) => self.typed.push(letter.to_string()),
            InputEvent::Key { key, is_down: true, .. } => {
                let name = key_name(*key);
                if name.len() > 1 {
                    self.typed.push(name);
                }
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
