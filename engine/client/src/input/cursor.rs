//! A pointer for gamepads, which lets them work any panel that a mouse can.

use super::InputState;
use glam::Vec2;

/// The cursor's speed, in the interface's pixels a second.
const SPEED: f32 = 700.0;
const DPAD_DIRECTIONS: [(&str, Vec2); 4] =
    [("pad_up", Vec2::NEG_Y), ("pad_down", Vec2::Y), ("pad_left", Vec2::NEG_X), ("pad_right", Vec2::X)];
const BUTTON_MAPPING: [(&str, &str); 3] =
    [("pad_a", "mouse_left"), ("pad_x", "mouse_right"), ("pad_b", "escape")];

/// The cursor's positions are in the interface's pixels.
#[derive(Default)]
pub struct GamepadCursor {
    pub position: Option<Vec2>,
    /// The first target of the last frame. A change means that another panel has opened.
    first_target: Option<Vec2>,
}

impl GamepadCursor {
    /// Moves among the `targets`, and returns the input that a mouse would have given.
    pub fn update(&mut self, keys: &InputState, targets: &[Vec2], window: Vec2, seconds: f32) -> InputState {
        let is_same_panel = self.first_target == targets.first().copied();
        self.first_target = targets.first().copied();
        let mut position =
            self.position.filter(|_| is_same_panel).or(targets.first().copied()).unwrap_or(window / 2.0);
        position += keys.sticks[0] * keys.sticks[0].length() * SPEED * seconds;
        for (_, direction) in DPAD_DIRECTIONS.into_iter().filter(|(key, _)| keys.was_pressed(key)) {
            // What lies straight ahead is preferred to what is nearer but off to the side.
            let cost = |target: &Vec2| {
                (*target - position).dot(direction) + 2.5 * (*target - position).perp_dot(direction).abs()
            };
            let ahead = targets.iter().copied().filter(|target| (*target - position).dot(direction) > 4.0);
            position = ahead.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(position);
        }
        let pointer = position.clamp(Vec2::ZERO, window);
        self.position = Some(pointer);
        let mut as_mouse = InputState { pointer, device: keys.device, ..InputState::default() };
        for button in
            keys.pressed.iter().filter(|button| DPAD_DIRECTIONS.iter().all(|(step, _)| step != button))
        {
            as_mouse.press(
                BUTTON_MAPPING
                    .iter()
                    .find(|(pad_button, _)| pad_button == button)
                    .map_or(button, |(_, key)| key),
            );
        }
        as_mouse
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
