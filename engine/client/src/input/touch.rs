//! Touch: the first finger is the pointer and its left button, and a further one taps the interface.

use super::InputState;
use exile_script::interface::Device;
use glam::Vec2;
use macroquad::miniquad::TouchPhase;

#[derive(Default)]
pub struct TouchInput {
    primary_finger: Option<u64>,
    position: Vec2,
}

impl TouchInput {
    pub fn add_to(&mut self, keys: &mut InputState, touches: &[(u64, TouchPhase, Vec2)]) {
        for &(finger, phase, position) in touches {
            keys.device = Device::Touch;
            match (phase, self.primary_finger) {
                (TouchPhase::Started, None) => {
                    self.primary_finger = Some(finger);
                    self.position = position;
                    keys.press("mouse_left");
                }
                (TouchPhase::Started, Some(_)) => keys.tap = Some(position),
                (_, primary) if primary != Some(finger) => {}
                (TouchPhase::Moved, _) => self.position = position,
                _ => self.primary_finger = None,
            }
        }
        if keys.device == Device::Touch {
            if self.primary_finger.is_some() {
                keys.held.push("mouse_left".into());
            }
            // A lifted finger points at nothing.
            keys.pointer =
                if keys.is_held("mouse_left") { self.position } else { InputState::empty().pointer };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use TouchPhase::*;
    use glam::vec2;

    #[test]
    fn one_finger_steers_while_another_taps() {
        let mut touch = TouchInput::default();
        let mut frame = |touches: &[_]| {
            let mut keys = InputState { device: Device::Touch, ..InputState::default() };
            touch.add_to(&mut keys, touches);
            (keys.was_pressed("mouse_left"), keys.is_held("mouse_left").then_some(keys.pointer), keys.tap)
        };
        let ground = vec2(10.0, 10.0);
        let further = vec2(30.0, 10.0);
        let button = vec2(500.0, 300.0);
        assert_eq!(frame(&[(7, Started, ground)]), (true, Some(ground), None));
        assert_eq!(frame(&[(8, Started, button), (8, Ended, button)]), (false, Some(ground), Some(button)));
        assert_eq!(frame(&[(7, Moved, further)]), (false, Some(further), None));
        assert_eq!(frame(&[(7, Ended, further)]), (false, None, None));
        assert_eq!(frame(&[(9, Started, button), (9, Ended, button)]), (true, Some(button), None));
    }
}
