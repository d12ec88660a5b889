//! The input layer of the mods' interface: it runs the elements, and says what they keep from the world.

use crate::{
    input::{Capture, GamepadCursor, HeldInput, InputState, KeyboardLayout},
    render::feedback::Feedback,
    ui::pen::Pen,
};
use exile_data::Id;
use exile_script::interface::{Device, Interface, KeyLabels, ShellState, UiInput, UiOutput};
use exile_sim::{
    content::{InputAction, is_key_name},
    view::View,
};
use exile_text::Fonts;

/// How fast a gamepad's right stick scrolls, in notches a second.
const STICK_SCROLL_RATE: f32 = 14.0;

#[derive(Default)]
pub struct InterfaceLayer {
    pub cursor: GamepadCursor,
    /// What the elements did on the last frame.
    pub output: UiOutput,
    /// The inputs that elements have pressed for the player. They count on the next frame.
    pub pressed: Vec<Id>,
    key_labels: KeyLabels,
}

impl InterfaceLayer {
    /// A key whose sign the font lacks goes by its name.
    pub fn set_key_labels(&mut self, layout: &KeyboardLayout) {
        let fonts = Fonts::default();
        let labels = layout.labels().filter(|(_, label)| fonts.can_draw(*label));
        self.key_labels = KeyLabels::new(labels.map(|(key, label)| (key, label.into())).collect());
    }

    /// The label of the first key for using things that is on the device in hand.
    pub fn use_key_label(&self, view: &View, shell: &ShellState, device: Device) -> Option<String> {
        let inputs = view.content.inputs.iter().filter(|(_, input)| input.does == InputAction::Use);
        let mut keys = inputs.filter_map(|(id, _)| shell.keys.get(id)).flatten();
        let key = keys
            .find(|key| device != Device::Touch && key.starts_with("pad_") == (device == Device::Gamepad))?;
        Some(
            self.key_labels
                .get(key)
                .cloned()
                .unwrap_or_else(|| key.trim_start_matches("pad_").to_uppercase()),
        )
    }

    /// Runs the elements. `scene` holds what they are told of the frame; the input is added to it here.
    pub fn update(
        &mut self,
        interface: &mut Interface,
        view: &View,
        pen: Pen,
        scene: UiInput,
        raw: &InputState,
        seconds: f32,
    ) {
        let input = self.through_cursor(pen, raw, seconds);
        let held = HeldInput::all(view.content, &interface.shell(), &input, &self.pressed);
        // The right button may be a skill's too, which a click on a panel must not press.
        let is_pressed =
            |held: &&HeldInput| held.is_new && !(held.is_mouse_button && self.output.captures_pointer);
        let ui_input = UiInput {
            size: pen.window,
            pointer: input.tap.unwrap_or(input.pointer) / pen.scale,
            clicks: [
                input.was_pressed("mouse_left") || input.tap.is_some(),
                input.was_pressed("mouse_right"),
            ],
            held: input.held.clone(),
            scroll: input.wheel_notches() + raw.sticks[1].y * STICK_SCROLL_RATE * seconds,
            device: input.device,
            fingers: input.fingers.clone(),
            typed: input.typed.clone(),
            key: raw.pressed.iter().find(|key| is_key_name(key) && raw.device != Device::Touch).cloned(),
            key_labels: self.key_labels.clone(),
            pressed: held.iter().filter(is_pressed).map(|held| held.id.clone()).collect(),
            ..scene
        };
        self.output = interface.draw(view, &ui_input);

        // A script, perhaps a host's, writes to the clipboard only when the player has done something.
        let may_copy =
            self.output.was_clicked || input.typed.iter().any(|typed| typed == "copy" || typed == "cut");
        if !may_copy {
            self.output.copied_text = None;
        }
    }

    /// The title screen, a pause and a gamepad's cursor leave nothing. A panel under the pointer is no capture,
    /// since a button that went down on the ground still steers there.
    pub fn capture(&self, is_title: bool) -> Capture {
        let capture = Capture::all_if(is_title || self.output.is_paused || self.cursor.position.is_some());
        Capture {
            wheel: capture.wheel || self.output.captures_wheel || self.output.captures_pointer,
            keys: capture.keys || self.output.captures_keys,
            ..capture
        }
    }

    /// While a panel is open, a gamepad stands in for the mouse.
    fn through_cursor(&mut self, pen: Pen, input: &InputState, seconds: f32) -> InputState {
        if input.device != Device::Gamepad || !self.output.has_focus {
            self.cursor.position = None;
            return input.clone();
        }
        let as_mouse = self.cursor.update(input, &self.output.click_targets, pen.window, seconds);
        InputState { pointer: as_mouse.pointer * pen.scale, ..as_mouse }
    }
}

/// Each notice with its age in seconds, the oldest first.
pub fn notices(feedback: &Feedback) -> Vec<(String, f32)> {
    feedback.notices.iter().map(|notice| (notice.value.clone(), notice.age)).collect()
}
