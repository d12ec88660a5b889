//! Touch. A finger belongs to the interface's pad on which it comes down. Of the others, the first is the pointer with
//! its left button. A second one taps the interface, or pinches if both are on the world.

use super::InputState;
use exile_script::interface::{Device, Finger, TouchArea, TouchPad};
use glam::Vec2;
use macroquad::miniquad::TouchPhase;

/// In the interface's pixels. `Finger::dragged` names it.
const DRAG_DISTANCE: f32 = 10.0;
/// The factor by which two fingers spread for one step of the zoom.
const PINCH_STEP: f32 = 1.12;

/// One event of a finger, in logical pixels.
pub type Touch = (u64, TouchPhase, Vec2);

#[derive(Clone, PartialEq)]
enum Role {
    Pointer { is_on_world: bool },
    Pad(TouchPad),
    Pinch,
}

/// A finger that is down, in the interface's pixels.
struct Contact {
    id: u64,
    role: Role,
    finger: Finger,
}

#[derive(Default)]
pub struct TouchInput {
    contacts: Vec<Contact>,
    /// The distance between two pinching fingers at the last step of the zoom.
    pinch_distance: f32,
}

impl TouchInput {
    /// `areas` are those of the last frame. `scale` is the logical pixels for each of the interface's.
    pub fn add_to(&mut self, keys: &mut InputState, touches: &[Touch], areas: &[TouchArea], scale: f32) {
        let mut tapped = None;
        for &(id, phase, position) in touches {
            keys.device = Device::Touch;
            let at = position / scale;
            match phase {
                TouchPhase::Started => self.put_down(keys, id, at, areas, scale),
                TouchPhase::Cancelled => self.contacts.retain(|contact| contact.id != id),
                TouchPhase::Moved | TouchPhase::Ended => {
                    let is_held = |contact: &&mut Contact| contact.id == id && !contact.finger.lifted;
                    let Some(Contact { role, finger, .. }) = self.contacts.iter_mut().find(is_held) else {
                        continue;
                    };
                    finger.at = at;
                    finger.dragged |= at.distance(finger.start) > DRAG_DISTANCE;
                    finger.lifted = phase == TouchPhase::Ended;
                    let is_tap = finger.lifted && !finger.dragged;
                    if is_tap && matches!(role, Role::Pad(TouchPad { passes_taps: true, .. })) {
                        tapped = Some(finger.start);
                    }
                }
            }
        }
        if keys.device == Device::Touch {
            self.report(keys, tapped, scale);
        }
        self.contacts.retain_mut(|contact| {
            contact.finger.began = false;
            !contact.finger.lifted
        });
    }

    /// Forgets every finger. A window that has lost the focus is not told when they are lifted.
    pub fn release_all(&mut self) {
        self.contacts.clear();
    }

    fn put_down(&mut self, keys: &mut InputState, id: u64, at: Vec2, areas: &[TouchArea], scale: f32) {
        let area = areas.iter().rev().find(|area| area.contains(at));
        let pad = area.and_then(|area| area.pad.clone());
        let is_taken = |pad: &TouchPad| {
            self.contacts.iter().any(|other| !other.finger.lifted && other.role == Role::Pad(pad.clone()))
        };
        let free_pad = pad.filter(|pad| !is_taken(pad));
        let mut others = self.contacts.iter_mut().filter(|other| !other.finger.lifted);
        let role = match (free_pad, others.find(|other| !matches!(other.role, Role::Pad(_)))) {
            (Some(pad), _) => Role::Pad(pad),
            (None, None) => Role::Pointer { is_on_world: area.is_none() },
            (None, Some(first)) if area.is_none() && first.role == (Role::Pointer { is_on_world: true }) => {
                first.role = Role::Pinch;
                self.pinch_distance = first.finger.at.distance(at).max(DRAG_DISTANCE);
                Role::Pinch
            }
            (None, Some(_)) => {
                keys.tap = Some(at * scale);
                return;
            }
        };
        let finger = Finger { at, start: at, began: true, lifted: false, dragged: false };
        self.contacts.push(Contact { id, role, finger });
    }

    fn report(&mut self, keys: &mut InputState, tapped: Option<Vec2>, scale: f32) {
        // A lifted finger points at nothing.
        keys.pointer = InputState::empty().pointer;
        let mut pinching = Vec::new();
        for Contact { role, finger, .. } in &self.contacts {
            match role {
                Role::Pad(pad) => keys.fingers.push((pad.name.clone(), *finger)),
                Role::Pinch => pinching.push(finger.at),
                Role::Pointer { .. } if finger.began => {
                    keys.press("mouse_left");
                    keys.pointer = finger.start * scale;
                }
                Role::Pointer { .. } if !finger.lifted => {
                    keys.held.push("mouse_left".into());
                    keys.pointer = finger.at * scale;
                }
                Role::Pointer { .. } => {}
            }
        }
        if let Some(at) = tapped.filter(|_| !keys.is_held("mouse_left")) {
            keys.press("mouse_left");
            keys.pointer = at * scale;
        }
        if let [first, second] = pinching[..] {
            let spread = first.distance(second).max(DRAG_DISTANCE) / self.pinch_distance;
            keys.zoom_steps = spread.log(PINCH_STEP) as i32;
            self.pinch_distance *= PINCH_STEP.powi(keys.zoom_steps);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use TouchPhase::*;
    use glam::vec2;

    const GROUND: Vec2 = vec2(300.0, 10.0);
    const BUTTON: Vec2 = vec2(510.0, 10.0);
    const STICK: Vec2 = vec2(10.0, 10.0);
    const SKILL: Vec2 = vec2(710.0, 10.0);

    fn frame(input: &mut TouchInput, touches: &[Touch]) -> InputState {
        let area = |x, pad: Option<(&str, bool)>| TouchArea {
            min: vec2(x, 0.0),
            size: Vec2::splat(50.0),
            pad: pad.map(|(name, passes_taps)| TouchPad { name: name.into(), passes_taps }),
        };
        let areas =
            [area(0.0, Some(("stick", true))), area(500.0, None), area(700.0, Some(("skill", false)))];
        let mut keys = InputState { device: Device::Touch, ..InputState::default() };
        input.add_to(&mut keys, touches, &areas, 1.0);
        keys
    }

    fn pointer(keys: InputState) -> (bool, Option<Vec2>, Option<Vec2>) {
        (keys.was_pressed("mouse_left"), keys.is_held("mouse_left").then_some(keys.pointer), keys.tap)
    }

    #[test]
    fn one_finger_steers_while_another_taps() {
        let input = &mut TouchInput::default();
        let further = GROUND + 20.0;
        assert_eq!(pointer(frame(input, &[(7, Started, GROUND)])), (true, Some(GROUND), None));
        let tap = [(8, Started, BUTTON), (8, Ended, BUTTON)];
        assert_eq!(pointer(frame(input, &tap)), (false, Some(GROUND), Some(BUTTON)));
        assert_eq!(pointer(frame(input, &[(7, Moved, further)])), (false, Some(further), None));
        assert_eq!(pointer(frame(input, &[(7, Ended, further)])), (false, None, None));
        assert_eq!(pointer(frame(input, &tap)), (true, Some(BUTTON), None));
    }

    #[test]
    fn each_pad_keeps_its_finger_wherever_that_goes_and_leaves_the_pointer_free() {
        let input = &mut TouchInput::default();
        frame(input, &[(1, Started, STICK), (2, Started, SKILL)]);
        let keys = frame(input, &[(1, Moved, SKILL), (2, Ended, GROUND), (3, Started, BUTTON)]);
        let fingers: Vec<_> =
            keys.fingers.iter().map(|(pad, finger)| (&**pad, finger.at, finger.lifted)).collect();
        assert_eq!(fingers, [("stick", SKILL, false), ("skill", GROUND, true)]);
        assert_eq!(pointer(keys), (true, Some(BUTTON), None));
        assert_eq!(frame(input, &[(1, Cancelled, SKILL)]).fingers, []);
    }

    #[test]
    fn a_pad_passes_a_tap_on_but_no_drag() {
        let input = &mut TouchInput::default();
        assert_eq!(pointer(frame(input, &[(1, Started, STICK)])), (false, None, None));
        assert_eq!(pointer(frame(input, &[(1, Ended, STICK)])), (true, Some(STICK), None));
        let drag = [(1, Started, STICK), (1, Moved, GROUND), (1, Ended, STICK)];
        assert_eq!(pointer(frame(input, &drag)), (false, None, None));
        assert_eq!(pointer(frame(input, &[(1, Started, SKILL), (1, Ended, SKILL)])), (false, None, None));
    }

    #[test]
    fn two_fingers_on_the_world_zoom_and_do_not_walk() {
        let input = &mut TouchInput::default();
        let apart = |pixels: f32| GROUND + Vec2::Y * pixels;
        assert_eq!(
            pointer(frame(input, &[(1, Started, GROUND), (2, Started, apart(100.0))])),
            (false, None, None)
        );
        assert_eq!(frame(input, &[(2, Moved, apart(130.0))]).zoom_steps, 2);
        assert_eq!(frame(input, &[]).zoom_steps, 0);
        assert_eq!(frame(input, &[(2, Moved, apart(95.0))]).zoom_steps, -2);
        assert_eq!(pointer(frame(input, &[(2, Ended, apart(95.0))])), (false, None, None));
    }
}
