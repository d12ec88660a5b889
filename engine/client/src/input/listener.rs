//! Gathers each frame's input from every device.

use super::{
    InputEvent, InputState,
    keyboard::Keyboard,
    touch::TouchInput,
    wheel::{self, Wheel},
};
use crate::platform::window;
use exile_script::interface::Device;
use glam::Vec2;
use macroquad::{
    input,
    miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase},
};

const BUTTONS: [(MouseButton, &str); 3] = [
    (MouseButton::Left, "mouse_left"),
    (MouseButton::Right, "mouse_right"),
    (MouseButton::Middle, "mouse_middle"),
];

pub struct InputListener {
    pub keyboard: Keyboard,
    subscriber: usize,
    wheel: Wheel,
    touch: TouchInput,
    #[cfg(feature = "gamepad")]
    gamepads: Option<super::gamepads::Gamepads>,
    device: Device,
    mouse: Vec2,
    /// This frame's mouse events.
    events: Vec<InputEvent>,
    touches: Vec<(u64, TouchPhase, Vec2)>,
}

impl InputListener {
    pub fn new() -> Self {
        input::simulate_mouse_with_touch(false);
        let physical = Vec2::from(input::mouse_position()) * macroquad::window::screen_dpi_scale();
        Self {
            keyboard: Keyboard::open(),
            subscriber: input::utils::register_input_subscriber(),
            wheel: Wheel::default(),
            touch: TouchInput::default(),
            #[cfg(feature = "gamepad")]
            gamepads: None,
            device: Device::Mouse,
            mouse: if physical.is_finite() { physical / window::pixel_ratio() } else { Vec2::ZERO },
            events: Vec::new(),
            touches: Vec::new(),
        }
    }

    pub fn poll(&mut self, uses_gamepads: bool) -> InputState {
        let subscriber = self.subscriber;
        let mouse_before = self.mouse;
        input::utils::repeat_all_miniquad_input(self, subscriber);
        let mut keys = InputState {
            pointer: self.mouse,
            events: std::mem::take(&mut self.events),
            ..InputState::default()
        };
        self.keyboard.add_to(&mut keys);
        for (button, name) in BUTTONS {
            if input::is_mouse_button_pressed(button) {
                keys.press(name);
            } else if input::is_mouse_button_down(button) {
                keys.held.push(name.into());
            }
        }
        // macroquad keeps every letter until it is taken.
        input::clear_input_queue();
        if let Some(step) = self.wheel.next_step() {
            keys.press(step);
        }
        let has_used_mouse_or_keys = self.mouse != mouse_before || !keys.pressed.is_empty();
        let has_lost_gamepad = self.device == Device::Gamepad && !uses_gamepads;
        keys.device = if has_used_mouse_or_keys || has_lost_gamepad { Device::Mouse } else { self.device };
        self.touch.add_to(&mut keys, &std::mem::take(&mut self.touches));
        #[cfg(feature = "gamepad")]
        if uses_gamepads {
            self.gamepads.get_or_insert_with(super::gamepads::Gamepads::open).add_to(&mut keys);
        } else {
            self.gamepads = None;
        }
        self.device = keys.device;
        keys
    }

    fn handle_button(&mut self, button: MouseButton, x: f32, y: f32, is_down: bool) {
        self.mouse = Vec2::new(x, y) / window::pixel_ratio();
        self.events.push(match button {
            // This is how macroquad says that the pointer has come into the window.
            MouseButton::Unknown => InputEvent::Pointer(self.mouse),
            _ => InputEvent::Button { button, at: self.mouse, is_down },
        });
    }
}

impl EventHandler for InputListener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, mods: KeyMods, _: bool) {
        self.keyboard.char_typed(letter, mods);
    }

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, is_repeat: bool) {
        self.keyboard.key_down(key, mods, is_repeat);
    }

    fn key_up_event(&mut self, key: KeyCode, mods: KeyMods) {
        self.keyboard.key_up(key, mods);
    }

    /// Miniquad calls this when the window loses the focus.
    fn window_minimized_event(&mut self) {
        self.keyboard.release_all();
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse = Vec2::new(x, y) / window::pixel_ratio();
        self.events.push(InputEvent::Pointer(self.mouse));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.handle_button(button, x, y, true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.handle_button(button, x, y, false);
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let notches = Vec2::new(x, y).map(wheel::notches);
        self.wheel.turn(notches.y);
        self.events.push(InputEvent::Wheel(notches));
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        self.touches.push((finger, phase, Vec2::new(x, y) / window::pixel_ratio()));
    }
}
