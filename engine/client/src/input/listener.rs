//! Gathers each frame's input from every device.

use super::{
    InputEvent, InputState,
    keyboard::Keyboard,
    touch::{Touch, TouchInput},
    wheel::{self, Wheel},
};
use crate::platform::window;
use exile_script::interface::{Device, TouchArea};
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
    touches: Vec<Touch>,
    /// Whether the mouse stands in for a finger, so that a phone's controls can be tried.
    is_mouse_a_finger: bool,
}

impl InputListener {
    pub fn new(is_mouse_a_finger: bool) -> Self {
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
            is_mouse_a_finger,
        }
    }

    /// `areas` are what the interface offered to fingers on the last frame, and `scale` is the interface's.
    pub fn poll(&mut self, uses_gamepads: bool, areas: &[TouchArea], scale: f32) -> InputState {
        let subscriber = self.subscriber;
        let mouse_before = self.mouse;
        input::utils::repeat_all_miniquad_input(self, subscriber);
        let mut keys = InputState {
            pointer: self.mouse,
            events: std::mem::take(&mut self.events),
            ..InputState::default()
        };
        self.keyboard.add_to(&mut keys);
        for (button, name) in BUTTONS.into_iter().filter(|_| !self.is_mouse_a_finger) {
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
        // A phone's keyboard sends keys too.
        let is_phone_typing = self.device == Device::Touch && self.keyboard.is_typing;
        let has_used_keys = !keys.pressed.is_empty() && !is_phone_typing;
        let has_used_mouse_or_keys = self.mouse != mouse_before || has_used_keys;
        let has_lost_gamepad = self.device == Device::Gamepad && !uses_gamepads;
        keys.device = if has_used_mouse_or_keys || has_lost_gamepad { Device::Mouse } else { self.device };
        if self.is_mouse_a_finger {
            keys.device = Device::Touch;
        }
        self.touch.add_to(&mut keys, &std::mem::take(&mut self.touches), areas, scale);
        #[cfg(feature = "gamepad")]
        if uses_gamepads {
            self.gamepads.get_or_insert_with(super::gamepads::Gamepads::open).add_to(&mut keys);
        } else {
            self.gamepads = None;
        }
        self.device = keys.device;
        keys
    }

    /// Takes note of a device that something else has heard.
    pub fn set_device(&mut self, device: Device) {
        self.device = device;
    }

    fn handle_button(&mut self, button: MouseButton, x: f32, y: f32, is_down: bool) {
        self.mouse = Vec2::new(x, y) / window::pixel_ratio();
        if self.is_mouse_a_finger && button == MouseButton::Left {
            self.touches.push((0, if is_down { TouchPhase::Started } else { TouchPhase::Ended }, self.mouse));
        }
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
        self.touch.release_all();
        let releases =
            BUTTONS.map(|(button, _)| InputEvent::Button { button, at: self.mouse, is_down: false });
        self.events.extend(releases);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse = Vec2::new(x, y) / window::pixel_ratio();
        self.events.push(InputEvent::Pointer(self.mouse));
        if self.is_mouse_a_finger {
            self.touches.push((0, TouchPhase::Moved, self.mouse));
        }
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
