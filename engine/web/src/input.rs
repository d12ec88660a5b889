//! The input that only the page hears: gamepads, pastes, and a phone's keyboard.

use exile_client::{InputEvent, InputState, clipboard};
use exile_script::interface::Device;
use glam::Vec2;

/// No field holds more.
const MAX_EDIT_CHARS: usize = 8192;

#[derive(Default)]
pub struct PageInput {
    /// This frame's edits.
    typed: InputState,
    held_buttons: Vec<String>,
    pressed_buttons: Vec<String>,
    sticks: [Vec2; 2],
}

impl PageInput {
    pub fn edit(&mut self, removed: usize, inserted: &str) {
        self.typed.typed.extend(std::iter::repeat_n("backspace".into(), removed.min(MAX_EDIT_CHARS)));
        for letter in inserted.chars().filter(|letter| !letter.is_control()).take(MAX_EDIT_CHARS) {
            self.typed.push_event(InputEvent::Char(letter));
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.typed.push_event(InputEvent::Paste(clipboard::one_line(text)));
    }

    pub fn set_gamepad(&mut self, buttons: Vec<String>, sticks: [[f32; 2]; 2]) {
        self.pressed_buttons
            .extend(buttons.iter().filter(|button| !self.held_buttons.contains(button)).cloned());
        self.held_buttons = buttons;
        self.sticks = sticks.map(Vec2::from);
    }

    pub fn add_to(&mut self, input: &mut InputState, uses_gamepads: bool) {
        // An edit comes before the Enter that ends it.
        input.typed.splice(0..0, self.typed.typed.drain(..));
        input.events.splice(0..0, self.typed.events.drain(..));
        let pressed = std::mem::take(&mut self.pressed_buttons);
        if !uses_gamepads {
            return;
        }
        for button in &pressed {
            input.press(button);
        }
        input.held.extend(self.held_buttons.iter().cloned());
        input.set_sticks(self.sticks);
        if !pressed.is_empty() {
            input.device = Device::Gamepad;
        }
    }
}
