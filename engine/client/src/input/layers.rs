//! Input passes down a list of layers, and the first that wants a part of it keeps that part.

use super::InputState;

/// From the top. What is drawn last gets the input first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// A question of the engine's, or a co-op dialog.
    Dialog,
    Console,
    ModScreen,
    Workbench,
    /// The mods' own interface.
    Interface,
    /// The hero's controls.
    World,
}

/// The parts of the input that a layer keeps from those below it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Capture {
    /// Keys and gamepad buttons.
    pub keys: bool,
    pub mouse_buttons: bool,
    pub wheel: bool,
    pub text: bool,
    /// The pointer's position, touches, sticks and the raw events.
    pub motion: bool,
}

impl Capture {
    pub const NONE: Self = Self::all_if(false);

    pub const fn all_if(is_modal: bool) -> Self {
        Self { keys: is_modal, mouse_buttons: is_modal, wheel: is_modal, text: is_modal, motion: is_modal }
    }

    fn covers(self, key: &str) -> bool {
        match key.split('_').next() {
            Some("wheel") => self.wheel,
            Some("mouse") => self.mouse_buttons,
            _ => self.keys,
        }
    }
}

/// One frame's input on its way down the layers.
pub struct InputStack {
    remaining: InputState,
    last_layer: Option<Layer>,
    /// The top layer that captured the keys.
    focus: Option<Layer>,
}

impl InputStack {
    pub fn new(input: InputState) -> Self {
        Self { remaining: input, last_layer: None, focus: None }
    }

    /// What the next layer will get.
    pub fn peek(&self) -> &InputState {
        &self.remaining
    }

    /// Returns the input that reaches a layer, and keeps what that captures from the layers below.
    pub fn route(&mut self, layer: Layer, capture: Capture) -> InputState {
        debug_assert!(self.last_layer < Some(layer), "{layer:?} lies above {:?}", self.last_layer);
        self.last_layer = Some(layer);
        if capture.keys && self.focus.is_none() {
            self.focus = Some(layer);
        }
        let reached = self.remaining.clone();
        let rest = &mut self.remaining;
        rest.held.retain(|key| !capture.covers(key));
        rest.pressed.retain(|key| !capture.covers(key));
        if capture.text {
            rest.typed.clear();
        }
        if capture.motion {
            let InputState { held, pressed, typed, device, .. } = std::mem::take(rest);
            *rest = InputState { held, pressed, typed, device, ..InputState::empty() };
        }
        reached
    }

    /// Routes to a layer that keeps everything while it is open. A closed one gets nothing, so that the click
    /// which opens it on this frame does not also land on it.
    pub fn route_modal(&mut self, layer: Layer, is_open: bool) -> InputState {
        let reached = self.route(layer, Capture::all_if(is_open));
        if is_open { reached } else { InputState { device: reached.device, ..InputState::empty() } }
    }

    /// The top layer so far that has captured the keys.
    pub fn focus(&self) -> Option<Layer> {
        self.focus
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Vec2;

    fn busy_input() -> InputState {
        let pressed: Vec<String> = ["w", "pad_a", "mouse_left", "wheel_up"].map(String::from).into();
        InputState {
            held: pressed.clone(),
            pressed,
            typed: vec!["w".into()],
            pointer: Vec2::ONE,
            ..InputState::default()
        }
    }

    #[test]
    fn a_modal_layer_gets_everything_and_leaves_nothing() {
        let mut stack = InputStack::new(busy_input());
        assert!(stack.route_modal(Layer::Dialog, false).pressed.is_empty());
        assert_eq!(stack.route_modal(Layer::Console, true).pressed.len(), 4);
        let below = stack.route_modal(Layer::ModScreen, true);
        assert!(below.pressed.is_empty() && below.held.is_empty() && below.typed.is_empty());
        assert_eq!(below.pointer, InputState::empty().pointer);
        assert_eq!(stack.focus(), Some(Layer::Console));
    }

    #[test]
    fn a_layer_leaves_what_it_does_not_capture() {
        for (capture, left) in [
            (Capture { keys: true, ..Capture::NONE }, &["mouse_left", "wheel_up"][..]),
            (Capture { mouse_buttons: true, ..Capture::NONE }, &["w", "pad_a", "wheel_up"]),
            (Capture { wheel: true, ..Capture::NONE }, &["w", "pad_a", "mouse_left"]),
        ] {
            let mut stack = InputStack::new(busy_input());
            stack.route(Layer::Workbench, capture);
            let below = stack.route(Layer::Interface, Capture::NONE);
            assert_eq!(below.pressed, left);
            assert_eq!(below.held, left);
            assert_eq!((below.typed.len(), below.pointer), (1, Vec2::ONE));
        }
    }
}
