//! The pointer of a gamepad, which lets it work any panel that a mouse can.

use super::InputState;
use glam::Vec2;

/// In the interface's pixels a second.
const SPEED: f32 = 700.0;
const DPAD_DIRECTIONS: [(&str, Vec2); 4] =
    [("pad_up", Vec2::NEG_Y), ("pad_down", Vec2::Y), ("pad_left", Vec2::NEG_X), ("pad_right", Vec2::X)];
const BUTTON_MAPPING: [(&str, &str); 3] =
    [("pad_a", "mouse_left"), ("pad_x", "mouse_right"), ("pad_b", "escape")];

/// In the interface's pixels.
#[derive(Default)]
pub struct GamepadCursor {
    pub position: Option<Vec2>,
    /// The first target of the last frame, by which another panel is noticed.
    first_target: Option<Vec2>,
}

impl GamepadCursor {
    /// Moves among the `targets`, and returns the keys that a mouse would have given.
    pub fn update(&mut self, keys: &InputState, targets: &[Vec2], window: Vec2, seconds: f32) -> InputState {
        let is_same_panel =
            std::mem::replace(&mut self.first_target, targets.first().copied()) == self.first_target;
        let mut at =
            self.position.filter(|_| is_same_panel).or(targets.first().copied()).unwrap_or(window / 2.0);
        at += keys.sticks[0] * keys.sticks[0].length() * SPEED * seconds;
        for (_, way) in DPAD_DIRECTIONS.into_iter().filter(|(key, _)| keys.was_pressed(key)) {
            // What lies straight ahead is preferred to what is nearer but off to the side.
            let effort = |target: &Vec2| (*target - at).dot(way) + 2.5 * (*target - at).perp_dot(way).abs();
            let ahead = targets.iter().copied().filter(|target| (*target - at).dot(way) > 4.0);
            at = ahead.min_by(|a, b| effort(a).total_cmp(&effort(b))).unwrap_or(at);
        }
        let mut heard = InputState {
            pointer: *self.position.insert(at.clamp(Vec2::ZERO, window)),
            device: keys.device,
            ..InputState::default()
        };
        for button in
            keys.pressed.iter().filter(|button| DPAD_DIRECTIONS.iter().all(|(step, _)| step != button))
        {
            heard.press(BUTTON_MAPPING.iter().find(|(of, _)| of == button).map_or(button, |(_, key)| key));
        }
        heard
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn it_steps_between_buttons_and_clicks_them() {
        let targets = [vec2(100.0, 100.0), vec2(160.0, 130.0), vec2(100.0, 200.0), vec2(300.0, 100.0)];
        let mut cursor = GamepadCursor::default();
        let mut press = |button: &str| {
            let mut keys = InputState::default();
            keys.press(button);
            cursor.update(&keys, &targets, vec2(800.0, 600.0), 0.016)
        };
        assert_eq!(press("pad_up").pointer, targets[0]);
        assert_eq!(press("pad_down").pointer, targets[2]);
        assert_eq!(press("pad_right").pointer, targets[1]);
        assert_eq!(press("pad_a").pressed, ["mouse_left"]);
        assert_eq!(press("pad_b").pressed, ["escape"]);
        assert_eq!(press("pad_y").pressed, ["pad_y"]);
        assert!(press("pad_up").held.is_empty());
    }
}
