//! The designer's panels: a timeline, an inspector that tunes, overlays and tools. Unlike the player's
//! interface they see the whole game. They only draw and make wishes; `acting` carries those out.

mod acting;
mod comparison;
mod gui;
mod inspector;
mod knobs;
mod overlays;
mod timeline;
mod timing;
mod tools;
mod transport;

pub use acting::WatchedMap;

use crate::{display::Display, input::InputState};
use egui::{Align2, Color32, Context, Pos2};
use exile_data::{SourceLocation, Value};
use exile_host::Host;
use exile_lab::{Tunable, Tuner};
use exile_script::TracedValue;
use exile_sim::TICK;
use glam::Vec2;
use gui::EguiBackend;
use inspector::Inspector;
use macroquad::miniquad::KeyCode;
use overlays::{Overlays, WorldPainter};
use timing::FrameGraph;
use tools::Tools;
use transport::Transport;

const NOW: Color32 = Color32::from_rgb(255, 205, 100);
const BEFORE: Color32 = Color32::from_rgb(110, 200, 255);
const ENEMY: Color32 = Color32::from_rgb(255, 110, 100);

enum ToolAction {
    Tune(Tunable, Box<TracedValue>, Value),
    Undo,
    Edit(SourceLocation),
    Console(String),
    /// On the same seed, unless one is given.
    Regenerate(Option<u64>),
    TakeControl,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Inspect,
    Overlays,
    Tools,
}

#[derive(Default)]
pub struct Workbench {
    pub is_open: bool,
    pub map: Option<WatchedMap>,
    transport: Transport,
    inspector: Inspector,
    overlays: Overlays,
    tools: Tools,
    timing: FrameGraph,
    tuner: Tuner,
    tab: Tab,
    /// Made when the workbench is first opened.
    gui: Option<EguiBackend>,
    has_pointer: bool,
    pub has_keyboard: bool,
}

fn point(at: Vec2) -> Pos2 {
    Pos2::new(at.x, at.y)
}

fn seconds_of(ticks: u64) -> f32 {
    ticks as f32 * TICK
}

impl Workbench {
    /// Whether the hero is out of the player's hands, so that keys and clicks are for the panels.
    fn is_watching(&self, host: &Host) -> bool {
        self.transport.is_paused || host.is_replaying()
    }

    fn is_picking(&self, host: &Host, keys: &InputState) -> bool {
        self.is_open && (self.is_watching(host) || self.tools.is_armed() || keys.is_held("left_control"))
    }

    /// The keys that are left for the game.
    pub fn pass_on(&self, host: &Host, keys: &InputState) -> InputState {
        let mut left = keys.clone();
        let is_kept = |key: &String| match key.split('_').next() {
            Some("wheel") => !self.has_pointer,
            _ if self.is_watching(host) => false,
            Some("mouse") => !self.has_pointer && !self.is_picking(host, keys),
            _ => !self.has_keyboard,
        };
        [&mut left.held, &mut left.pressed].into_iter().for_each(|keys| keys.retain(is_kept));
        if self.has_keyboard {
            left.typed.clear();
        }
        left
    }

    fn listen(
        &mut self,
        host: &Host,
        keys: &InputState,
        display: &mut Display,
        seconds: f32,
        wishes: &mut Vec<ToolAction>,
    ) {
        const PAN_SPEED: f32 = 900.0;
        self.is_open ^= keys.was_pressed("f9");
        self.is_open |= self.transport.handle_shortcuts(host, keys);
        if !self.is_watching(host) {
            display.pan = Vec2::ZERO;
        }
        if self.has_keyboard {
            return;
        }
        if self.is_open && keys.was_shortcut_pressed(KeyCode::Z) {
            wishes.push(ToolAction::Undo);
        }
        if self.is_watching(host) {
            self.transport.handle_playback_keys(host, keys, wishes);
            let axis = |less, more| f32::from(keys.is_held(more)) - f32::from(keys.is_held(less));
            let pixels =
                Vec2::new(axis("a", "d"), axis("w", "s")) * PAN_SPEED * seconds / display.camera.zoom;
            display.pan = (display.pan + exile_map::Camera::iso_to_world(pixels)).clamp_length_max(40.0);
        }
        if keys.was_pressed("mouse_left") && !self.has_pointer && self.is_picking(host, keys) {
            match self.tools.command_at(display.camera.screen_to_world(keys.pointer)) {
                Some(line) => wishes.push(ToolAction::Console(line)),
                None => {
                    self.inspector.pick(host, display, keys.pointer);
                    self.tab = Tab::Inspect;
                }
            }
        }
    }

    /// `scripts` is the profiler's table.
    fn draw(
        &mut self,
        host: &Host,
        display: &Display,
        keys: &InputState,
        seconds: f32,
        scripts: &[&str],
        wishes: &mut Vec<ToolAction>,
    ) {
        let Some(mut gui) = self.gui.take().or_else(|| self.is_open.then(EguiBackend::new)) else { return };
        gui.show(keys, seconds, |context| {
            if self.is_open {
                self.lay_out(context, host, display, scripts, wishes);
            }
            self.has_pointer = self.is_open && (context.is_pointer_over_area() || context.is_using_pointer());
            self.has_keyboard = self.is_open && context.wants_keyboard_input();
            if !context.input(|input| input.pointer.any_down()) && wishes.is_empty() {
                self.tuner.end_gesture();
            }
        });
        self.gui = Some(gui);
    }

    fn lay_out(
        &mut self,
        context: &Context,
        host: &Host,
        display: &Display,
        scripts: &[&str],
        wishes: &mut Vec<ToolAction>,
    ) {
        let screen = context.screen_rect();
        if let Some(ground) = WorldPainter::new(context, host, display.camera) {
            self.overlays.draw(&ground);
            comparison::draw_trails(&ground, &self.transport);
            self.inspector.highlight(&ground);
        }
        timeline::show(context, host, &mut self.transport, wishes);
        comparison::show(context, host, &self.transport);
        self.timing.show(context, &mut self.overlays.time, scripts);
        let window = egui::Window::new("Workbench").pivot(Align2::RIGHT_TOP).default_pos(screen.right_top());
        window.default_size([390.0, screen.height() - 230.0]).vscroll(true).show(context, |ui| {
            ui.horizontal(|ui| {
                for (tab, name) in
                    [(Tab::Inspect, "Inspect"), (Tab::Overlays, "Overlays"), (Tab::Tools, "Tools")]
                {
                    ui.selectable_value(&mut self.tab, tab, name);
                }
                if let Some(knob) = self.tuner.last_tuned()
                    && ui.button(format!("Undo {}", knob.path)).on_hover_text("Ctrl+Z").clicked()
                {
                    wishes.push(ToolAction::Undo);
                }
            });
            ui.separator();
            match self.tab {
                Tab::Inspect => self.inspector.show(ui, host, wishes),
                Tab::Overlays => self.overlays.show(ui),
                Tab::Tools => self.tools.show(ui, host, wishes),
            }
        });
    }
}
