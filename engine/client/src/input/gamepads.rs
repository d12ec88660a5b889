//! Gamepads, through gilrs. All that are plugged in count as one, and other joysticks are ignored.

use super::InputState;
use exile_script::interface::Device;
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs, GilrsBuilder};
use glam::Vec2;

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

/// Gilrs lists whatever has a button and two axes: pedals, throttles, and some mice and LED controllers, whose
/// axes rest at full tilt. Its `mapping_source` never says `None`, but it maps only the controls that exist.
fn is_gamepad(device: &Gamepad) -> bool {
    has_gamepad_controls(
        |button| device.button_code(button).is_some(),
        |axis| device.axis_code(axis).is_some(),
    )
}

fn has_gamepad_controls(has_button: impl Fn(Button) -> bool, has_axis: impl Fn(Axis) -> bool) -> bool {
    let can_steer =
        STICKS[0].into_iter().all(&has_axis) || has_axis(Axis::DPadX) || has_button(Button::DPadLeft);
    can_steer && has_button(Button::South) && has_button(Button::East)
}

impl Gamepads {
    pub fn open() -> Self {
        // Nothing rumbles, and force feedback would keep a thread awake.
        let gilrs = GilrsBuilder::new().with_force_feedback(false).build();
        Self(gilrs.inspect_err(|error| log::warn!("warning: gamepads will not work: {error}")).ok())
    }

    pub fn add_to(&mut self, keys: &mut InputState) {
        let Some(gilrs) = &mut self.0 else { return };
        while let Some(event) = gilrs.next_event() {
            if let EventType::ButtonPressed(pressed, _) = event.event
                && is_gamepad(&gilrs.gamepad(event.id))
            {
                if let Some((_, name)) = BUTTONS.iter().find(|(button, _)| *button == pressed) {
                    keys.press(name);
                }
                keys.device = Device::Gamepad;
            }
        }
        for (_, pad) in gilrs.gamepads().filter(|(_, pad)| is_gamepad(pad)) {
            keys.held.extend(
                BUTTONS.iter().filter(|(button, _)| pad.is_pressed(*button)).map(|(_, name)| (*name).into()),
            );
            keys.set_sticks(STICKS.map(|[x, y]| Vec2::new(pad.value(x), -pad.value(y))));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gamepad_has_face_buttons_and_something_to_steer_with() {
        let counts = |buttons: &[Button], axes: &[Axis]| {
            has_gamepad_controls(|button| buttons.contains(&button), |axis| axes.contains(&axis))
        };
        let face = [Button::South, Button::East];
        assert!(counts(&BUTTONS.map(|(button, _)| button), STICKS.as_flattened()));
        assert!(counts(&face, &[Axis::DPadX, Axis::DPadY]), "a pad without sticks");
        // Linux gives a joystick's buttons other codes than a gamepad's, and gilrs maps none of them.
        assert!(!counts(&[], &[Axis::LeftStickX, Axis::LeftStickY, Axis::DPadX]), "a flight stick");
        assert!(!counts(&face, &[Axis::LeftZ, Axis::RightZ]), "pedals");
    }
}
