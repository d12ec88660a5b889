//! The state behind the `ui` table. Only the members of that table, and the VM that draws with it, can reach it.

use super::{
    draw_commands::DrawCommand,
    frame::{KeyLabels, UiInput, UiOutput},
    rect::Rect,
    shell::ShellState,
    touch::{Finger, TouchArea, TouchPad},
    world_style::WorldStyle,
};
use crate::translation::Translator;
use exile_data::{Callback, Id, choice};
use exile_text::Fonts;
use glam::Vec2;
use std::rc::Rc;

const MAX_DRAW_COMMANDS: usize = 10_000;
const MAX_AREAS: usize = 10_000;

choice! {
    /// From the bottom.
    pub enum Layer {
        World = "world",
        Hud = "hud",
        Panels = "panels",
        Dialogs = "dialogs",
        Screens = "screens",
        Overlay = "overlay",
        Tooltips = "tooltips",
    }
}

/// A function that `ui.element` added.
#[derive(Clone)]
pub struct Element {
    pub id: Id,
    pub draw: Callback,
    /// Whether the element draws on the title screen too.
    pub on_title: bool,
    pub layer: Layer,
}

#[derive(Default)]
pub struct UiContext {
    /// In the order in which they draw.
    pub elements: Vec<Element>,
    pub loot_filters: Vec<Callback>,
    pub shell: Rc<ShellState>,
    pub key_labels: KeyLabels,
    pub translator: Translator,
    pub fonts: Rc<Fonts>,
    pub world_style: Rc<WorldStyle>,
    pub is_title: bool,
    pub fingers: Vec<(Id, Finger)>,
    /// The wheel's notches, until an element takes them.
    pub scroll: f32,
    /// The current element's clip and opacity.
    pub clip: Option<Rect>,
    pub opacity: f32,
    /// Where the current element's actions begin in `output`.
    pub first_action: usize,
    pub output: UiOutput,
    pointer: Vec2,
    /// The clicks of the left and the right button, until an element takes them.
    clicks: [bool; 2],
    /// The index of the element that is drawing.
    current_element: usize,
    /// Where the current element's draw commands begin in `output`.
    first_draw_command: usize,
    /// This frame's solid panels, with the indices of their elements.
    solid_panels: Vec<(usize, Rect)>,
    /// The last frame's solid panels, since a later element has yet to draw when an earlier one asks what covers it.
    previous_solid_panels: Vec<(usize, Rect)>,
}

impl UiContext {
    pub fn begin_frame(&mut self, input: &UiInput) {
        self.pointer = input.pointer;
        self.clicks = input.clicks;
        self.scroll = input.scroll;
        self.fingers.clone_from(&input.fingers);
        self.is_title = input.is_title;
        self.previous_solid_panels = std::mem::take(&mut self.solid_panels);
        self.key_labels = input.key_labels.clone();
    }

    pub fn end_frame(&mut self) -> UiOutput {
        self.end_clip();
        let output = std::mem::take(&mut self.output);
        self.begin_element(0);
        output
    }

    pub fn begin_element(&mut self, index: usize) {
        self.end_clip();
        self.opacity = 1.0;
        self.current_element = index;
        self.first_draw_command = self.output.draw_commands.len();
        self.first_action = self.output.actions.len();
    }

    fn end_clip(&mut self) {
        if self.clip.take().is_some() {
            self.output.draw_commands.push(DrawCommand::Clip(None));
        }
    }

    pub fn push_draw_command(&mut self, mut command: DrawCommand) -> Result<(), String> {
        if self.output.draw_commands.len() - self.first_draw_command >= MAX_DRAW_COMMANDS {
            return Err(format!("an element can have at most {MAX_DRAW_COMMANDS} marks in a frame"));
        }
        if self.opacity < 1.0 {
            command.fade(self.opacity);
        }
        self.output.draw_commands.push(command);
        Ok(())
    }

    fn clipped(&self, area: Rect) -> Rect {
        self.clip.map_or(area, |clip| clip.intersection(area))
    }

    pub fn add_solid(&mut self, area: Rect) {
        let area = self.clipped(area);
        self.output.captures_pointer |= area.contains(self.pointer);
        self.add_touch_area(area, None);
        self.solid_panels.push((self.current_element, area));
    }

    pub fn add_touch_area(&mut self, area: Rect, pad: Option<TouchPad>) {
        let area = self.clipped(area);
        if self.output.touch_areas.len() < MAX_AREAS {
            self.output.touch_areas.push(TouchArea { min: area.min, size: area.size(), pad });
        }
    }

    pub fn is_covered(&self, point: Vec2) -> bool {
        self.previous_solid_panels
            .iter()
            .any(|(element, panel)| *element > self.current_element && panel.contains(point))
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        self.clipped(area).contains(self.pointer) && !self.is_covered(self.pointer)
    }

    /// Offers an area to a button, and returns whether it gets this frame's click.
    pub fn take_click(&mut self, area: Rect, button: usize) -> bool {
        let shown = self.clipped(area);
        let is_reachable = shown.size().min_element() > 0.0 && !self.is_covered(shown.centre());
        if is_reachable && self.output.click_targets.len() < MAX_AREAS {
            self.output.click_targets.push(shown.centre());
        }
        self.add_touch_area(area, None);
        let is_over = self.is_hovered(area);
        self.output.captures_pointer |= is_over;
        let is_clicked = is_over && std::mem::take(&mut self.clicks[button]);
        self.output.was_clicked |= is_clicked;
        is_clicked
    }
}
