//! One frame of the workbench: its shortcuts, clicks on the world, and the layout of its windows.

use super::{
    action::ToolAction,
    comparison,
    state::{Tab, Workbench},
    timeline,
    world_painter::WorldPainter,
};
use crate::backend::EguiBackend;
use egui::Align2;
use exile_client::{Display, InputState, modes::Context};
use exile_host::Host;
use exile_map::Camera;
use glam::Vec2;
use macroquad::miniquad::KeyCode;

/// In pixels a second.
const PAN_SPEED: f32 = 900.0;
/// In tiles.
const MAX_PAN: f32 = 40.0;

impl Workbench {
    /// Draws the panels over the frame, and does what was asked in them. `profile` is the profiler's table.
    pub fn update(
        &mut self,
        context: &mut Context,
        display: &mut Display,
        backend: &mut EguiBackend,
        profile: &str,
        input: &InputState,
        seconds: f32,
    ) {
        self.sync_with_game(context);
        if let Some(entity) = self.inspector.selected_entity().filter(|_| self.is_open) {
            context.host.refresh_script_data(entity);
        }
        let host = &context.host;
        let mut actions = Vec::new();
        self.handle_input(host, display, input, seconds, &mut actions);
        if self.is_open || backend.has_started() {
            backend.show(input, seconds, |egui| {
                if self.is_open {
                    self.lay_out(egui, host, display.camera, profile, &mut actions);
                }
                self.has_pointer = self.is_open && (egui.is_pointer_over_area() || egui.is_using_pointer());
                self.has_keyboard = self.is_open && egui.wants_keyboard_input();
                if !egui.input(|input| input.pointer.any_down()) && actions.is_empty() {
                    self.tuner.end_gesture();
                }
            });
        }
        self.reload_map_if_edited(context);
        for action in actions {
            let result = self.handle_action(context, action);
            context.messages.report(result);
        }
    }

    fn handle_input(
        &mut self,
        host: &Host,
        display: &mut Display,
        input: &InputState,
        seconds: f32,
        actions: &mut Vec<ToolAction>,
    ) {
        self.is_open ^= input.was_pressed("f9");
        self.is_open |= self.transport.handle_shortcuts(host, input);
        if !self.is_watching(host) {
            display.pan = Vec2::ZERO;
        }
        if self.has_keyboard {
            return;
        }
        if self.is_open && input.was_shortcut_pressed(KeyCode::Z) {
            actions.push(ToolAction::Undo);
        }
        if self.is_watching(host) {
            self.transport.handle_playback_keys(host, input, actions);
            let axis = |less, more| f32::from(input.is_held(more)) - f32::from(input.is_held(less));
            let pixels =
                Vec2::new(axis("a", "d"), axis("w", "s")) * PAN_SPEED * seconds / display.camera.zoom;
            display.pan = (display.pan + Camera::iso_to_world(pixels)).clamp_length_max(MAX_PAN);
        }
        if input.was_pressed("mouse_left") && !self.has_pointer && self.is_picking(host, input) {
            match self.tools.command_at(display.camera.screen_to_world(input.pointer)) {
                Some(line) => actions.push(ToolAction::Console(line)),
                None => {
                    self.inspector.pick(host, display, input.pointer);
                    self.tab = Tab::Inspect;
                }
            }
        }
    }

    fn lay_out(
        &mut self,
        egui: &egui::Context,
        host: &Host,
        camera: Camera,
        profile: &str,
        actions: &mut Vec<ToolAction>,
    ) {
        if let Some(world) = WorldPainter::new(egui, host, camera) {
            self.overlays.draw(&world);
            comparison::draw_trails(&world, &self.transport);
            self.inspector.highlight(&world);
        }
        timeline::show(egui, host, &mut self.transport, actions);
        comparison::show(egui, host, &mut self.transport);
        self.frame_graph.show(egui, &mut self.overlays.shows_frame_graph, profile);

        let screen = egui.screen_rect();
        let window = egui::Window::new("Workbench").pivot(Align2::RIGHT_TOP).default_pos(screen.right_top());
        window.default_size([390.0, screen.height() - 230.0]).vscroll(true).show(egui, |ui| {
            ui.horizontal(|ui| {
                for (tab, name) in
                    [(Tab::Inspect, "Inspect"), (Tab::Overlays, "Overlays"), (Tab::Tools, "Tools")]
                {
                    ui.selectable_value(&mut self.tab, tab, name);
                }
                if let Some(tunable) = self.tuner.last_tuned()
                    && ui.button(format!("Undo {}", tunable.path)).on_hover_text("Ctrl+Z").clicked()
                {
                    actions.push(ToolAction::Undo);
                }
            });
            ui.separator();
            match self.tab {
                Tab::Inspect => self.inspector.show(ui, host, actions),
                Tab::Overlays => self.overlays.show(ui),
                Tab::Tools => self.tools.show(ui, host, actions),
            }
        });
    }
}
