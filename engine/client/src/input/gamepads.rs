//! Gamepads, through gilrs. All that are plugged in count as one.

use super::Keys;
use exile_script::interface::Device;
use gilrs::{Axis, Button, EventType, Gilrs};
use glam::Vec2;

/// A stick that is tilted less is at rest.
const DEAD_ZONE: f32 = 0.2;
const STICKS: [[Axis; 2]; 2] = [[Axis::LeftStickX, Axis::LeftStickY], [Axis::RightStickX, Axis::RightStickY]];
const BUTTONS: [(Button, &str); 16] = [
    (Button::South, "pad_a"),
    (Button::East, "pad_b"),
    (Button::West, "pad_x"),
    (Button::North, "pad_y"),
    (Button::LeftTrigger, "pad_lb"),
    (Button::RightTrigger, "pad_rb"),
    (Button::LeftTrigger2, "pad_lt"),
    (Button::RightTrigger2, "pad_rt"),
    (Button::LeftThumb, "pad_ls"),
    (Button::RightThumb, "pad_rs"),
    (Button::Select, "pad_back"),
    (Button::Start, "pad_start"),
    (Button::DPadUp, "pad_up"),
    (Button::DPadDown, "pad_down"),
    (Button::DPadLeft, "pad_left"),
    (Button::DPadRight, "pad_right"),
];

pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(Gilrs::new().inspect_err(|error| log::warn!("warning: gamepads will not work: {error}")).ok())
    }

    pub fn add_to(&mut self, keys: &mut Keys) {
        let Some(gilrs) = &mut self.0 else { return };
        while let Some(event) = gilrs.next_event() {
            if let EventType::ButtonPressed(pressed, _) = event.event {
                BUTTONS
                    .iter()
                    .filter(|(button, _)| *button == pressed)
                    .for_each(|(_, name)| keys.press(name));
                keys.device = Device::Gamepad;
            }
        }
        for (_, pad) in gilrs.gamepads() {
            keys.held.extend(
                BUTTONS.iter().filter(|(button, _)| pad.is_pressed(*button)).map(|(_, name)| (*name).into()),
            );
            for (stick, [x, y]) in keys.sticks.iter_mut().zip(STICKS) {
                let tilt = Vec2::new(pad.value(x), -pad.value(y));
                if tilt.length() > DEAD_ZONE {
                    (*stick, keys.device) = (tilt.clamp_length_max(1.0), Device::Gamepad);
                }
            }
        }
    }
}
