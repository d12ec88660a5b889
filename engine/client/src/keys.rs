//! Keys, buttons and the pointer in one frame, by the names that scripts bind.

use exile_sim::content::Input;
use glam::Vec2;
use macroquad::{
    input::{self, KeyCode, MouseButton},
    miniquad,
};

#[derive(Default)]
pub struct Keys {
    /// A tap that began and ended within the frame counts as held too.
    pub held: Vec<String>,
    pub pressed: Vec<String>,
    pub pointer: Vec2,
    /// In order and with repeats: each letter that was typed, and the name of each longer-named key.
    pub typed: Vec<String>,
}

#[derive(Default)]
struct Typing(Vec<String>);

impl miniquad::EventHandler for Typing {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, _: miniquad::KeyMods, _: bool) {
        // Some systems give keys such as the arrows letters from the private use area.
        if !letter.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&letter) {
            self.0.push(letter.into());
        }
    }

    fn key_down_event(&mut self, key: KeyCode, _: miniquad::KeyMods, _: bool) {
        self.0.extend(Some(name_of(key)).filter(|name| name.len() > 1));
    }
}

/// `LeftShift` is "left_shift", and `Key1` is "1".
fn name_of(key: KeyCode) -> String {
    let mut name = String::new();
    for letter in format!("{key:?}").trim_start_matches("Key").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

impl Keys {
    /// `listener` comes from macroquad's `register_input_subscriber`.
    pub fn read(listener: usize) -> Self {
        let mut typing = Typing::default();
        input::utils::repeat_all_miniquad_input(&mut typing, listener);
        // macroquad keeps every letter until it is taken.
        while input::get_char_pressed().is_some() {}
        let buttons = [
            (MouseButton::Left, "mouse_left"),
            (MouseButton::Right, "mouse_right"),
            (MouseButton::Middle, "mouse_middle"),
        ];
        let those = |is: fn(MouseButton) -> bool| {
            buttons.into_iter().filter(move |(button, _)| is(*button)).map(|(_, name)| name.to_owned())
        };
        let turn = input::mouse_wheel().1;
        let wheel = (turn != 0.0).then(|| if turn > 0.0 { "wheel_up" } else { "wheel_down" }.to_owned());
        let pressed: Vec<String> = input::get_keys_pressed()
            .into_iter()
            .map(name_of)
            .chain(those(input::is_mouse_button_pressed))
            .chain(wheel)
            .collect();
        let held = input::get_keys_down()
            .into_iter()
            .map(name_of)
            .chain(those(input::is_mouse_button_down))
            .chain(pressed.clone());
        Self { held: held.collect(), pressed, pointer: input::mouse_position().into(), typed: typing.0 }
    }

    /// No key, and a pointer that is off the screen.
    pub fn unheard() -> Self {
        Self { pointer: Vec2::splat(-1e4), ..Self::default() }
    }

    pub fn is_held(&self, key: &str) -> bool {
        self.held.iter().any(|held| held == key)
    }

    pub fn was_pressed(&self, key: &str) -> bool {
        self.pressed.iter().any(|pressed| pressed == key)
    }

    /// Which of an input's keys is held.
    pub fn holding<'a>(&self, input: &'a Input) -> Option<&'a str> {
        input.keys.iter().map(String::as_str).find(|key| self.is_held(key))
    }

    pub fn pressing(&self, input: &Input) -> bool {
        input.keys.iter().any(|key| self.was_pressed(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_have_the_names_that_scripts_bind() {
        let keys =
            [KeyCode::W, KeyCode::Key1, KeyCode::F11, KeyCode::LeftShift, KeyCode::PageUp, KeyCode::Equal];
        assert_eq!(keys.map(name_of), ["w", "1", "f11", "left_shift", "page_up", "equal"]);
    }
}
