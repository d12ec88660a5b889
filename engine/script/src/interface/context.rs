//! The state behind the `ui` table. Only the members of that table, and the VM that draws with it, can reach it.

use super::{
    draw_commands::Panel,
    frame::{KeyLabels, UiInput, UiOutput},
    shell::ShellState,
    touch::{Finger, TouchArea, TouchPad},
    translation::Translator,
};
use exile_data::{Callback, Id};
use glam::Vec2;
use std::rc::Rc;

const MAX_TOUCH_AREAS: usize = 10_000;

/// A function that `ui.element` added.
#[derive(Clone)]
pub struct Element {
    pub id: Id,
    pub draw: Callback,
    /// Whether the element draws on the title screen too.
    pub on_title: bool,
}

pub struct UiContext {
    pub elements: Vec<Element>,
    pub loot_filters: Vec<Callback>,
    pub shell: Rc<ShellState>,
    pub key_labels: KeyLabels,
    pub translator: Translator,
    pub is_title: bool,
    pub pointer: Vec2,
    /// The clicks of the left and the right button, until an element takes them.
    pub clicks: [bool; 2],
    pub fingers: Vec<(Id, Finger)>,
    pub text_width: fn(&str, f32) -> f32,
    /// The index of the element that is drawing.
    pub current_element: usize,
    /// Where the current element's draw commands begin in `output`.
    pub first_draw_command: usize,
    /// Where the current element's actions begin in `output`.
    pub first_action: usize,
    /// This frame's solid panels, with the indices of their elements.
    pub solid_panels: Vec<(usize, Panel)>,
    /// The last frame's solid panels, since a later element has yet to draw when an earlier one asks what covers it.
    previous_solid_panels: Vec<(usize, Panel)>,
    pub output: UiOutput,
}

impl Default for UiContext {
    fn default() -> Self {
        Self {
            elements: Vec::new(),
            loot_filters: Vec::new(),
            shell: Rc::default(),
            key_labels: KeyLabels::default(),
            translator: Translator::default(),
            is_title: false,
            pointer: Vec2::NEG_ONE,
            clicks: [false; 2],
            fingers: Vec::new(),
            text_width: |_, _| 0.0,
            current_element: 0,
            first_draw_command: 0,
            first_action: 0,
            solid_panels: Vec::new(),
            previous_solid_panels: Vec::new(),
            output: UiOutput::default(),
        }
    }
}

impl UiContext {
    pub fn begin_frame(&mut self, input: &UiInput, text_width: fn(&str, f32) -> f32) {
        self.pointer = input.pointer;
        self.clicks = input.clicks;
        self.fingers.clone_from(&input.fingers);
        self.text_width = text_width;
        self.is_title = input.is_title;
        self.previous_solid_panels = std::mem::take(&mut self.solid_panels);
        self.key_labels = input.key_labels.clone();
    }

    pub fn end_frame(&mut self) -> UiOutput {
        let output = std::mem::take(&mut self.output);
        self.begin_element(0);
        output
    }

    pub fn begin_element(&mut self, index: usize) {
        self.current_element = index;
        self.first_draw_command = self.output.draw_commands.len();
        self.first_action = self.output.actions.len();
    }

    pub fn add_touch_area(&mut self, area: &Panel, pad: Option<TouchPad>) {
        if self.output.touch_areas.len() < MAX_TOUCH_AREAS {
            let min = Vec2::new(area.x, area.y);
            self.output.touch_areas.push(TouchArea { min, size: Vec2::new(area.width, area.height), pad });
        }
    }

    pub fn is_covered(&self, point: Vec2) -> bool {
        self.previous_solid_panels
            .iter()
            .any(|(element, panel)| *element > self.current_element && panel.contains(point))
    }

    pub fn is_hovered(&self, area: &Panel) -> bool {
        area.contains(self.pointer) && !self.is_covered(self.pointer)
    }
}
