//! Keys, buttons and the pointer in one frame, by the names that scripts bind.

use super::fingers::Fingers;
use exile_script::interface::Device;
use glam::Vec2;
use macroquad::{
    input::{self, KeyCode, MouseButton},
    miniquad,
};

#[derive(Clone, Default)]
pub struct Keys {
    /// A tap that began and ended within the frame counts as held too.
    pub held: Vec<String>,
    pub pressed: Vec<String>,
    pub pointer: Vec2,
    /// In order and with repeats: each letter that was typed, and the name of each longer-named key.
    pub typed: Vec<String>,
    /// Where a further finger came down, which only the interface hears.
    pub tap: Option<Vec2>,
    /// A gamepad's left and right stick, along the screen's axes.
    pub sticks: [Vec2; 2],
    pub device: Device,
}

/// Gathers the keys of each frame from every device.
pub struct Listener {
    subscriber: usize,
    fingers: Fingers,
    #[cfg(feature = "gamepad")]
    gamepads: super::gamepads::Gamepads,
    device: Device,
    mouse: Vec2,
}

#[derive(Default)]
struct Events {
    typed: Vec<String>,
    touches: Vec<(u64, miniquad::TouchPhase, Vec2)>,
}

impl miniquad::EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, _: miniquad::KeyMods, _: bool) {
        // Some systems give keys such as the arrows letters from the private use area.
        if !letter.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&letter) {
            self.typed.push(letter.into());
        }
    }

    fn key_down_event(&mut self, key: KeyCode, _: miniquad::KeyMods, _: bool) {
        self.typed.extend(Some(name_of(key)).filter(|name| name.len() > 1));
    }

    fn touch_event(&mut self, phase: miniquad::TouchPhase, finger: u64, x: f32, y: f32) {
        self.touches.push((finger, phase, Vec2::new(x, y) / macroquad::window::screen_dpi_scale()));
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

impl Listener {
    pub fn new() -> Self {
        input::simulate_mouse_with_touch(false);
        Self {
            subscriber: input::utils::register_input_subscriber(),
            fingers: Fingers::default(),
            #[cfg(feature = "gamepad")]
            gamepads: super::gamepads::Gamepads::open(),
            device: Device::Mouse,
            mouse: input::mouse_position().into(),
        }
    }

    pub fn read(&mut self) -> Keys {
        let mut events = Events::default();
        input::utils::repeat_all_miniquad_input(&mut events, self.subscriber);
        let mut keys = Keys { typed: events.typed, ..Keys::of_desk() };
        let has_moved = std::mem::replace(&mut self.mouse, keys.pointer) != keys.pointer;
        keys.device = if has_moved || !keys.pressed.is_empty() { Device::Mouse } else { self.device };
        self.fingers.add_to(&mut keys, &events.touches);
        #[cfg(feature = "gamepad")]
        self.gamepads.add_to(&mut keys);
        self.device = keys.device;
        keys
    }
}

impl Keys {
    /// Those of the keyboard and the mouse.
    fn of_desk() -> Self {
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
        Self { held: held.collect(), pressed, pointer: input::mouse_position().into(), ..Self::default() }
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

    /// Counts as going down and being held.
    pub(super) fn press(&mut self, key: &str) {
        self.pressed.push(key.into());
        self.held.push(key.into());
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
