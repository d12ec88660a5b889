//! How long the last frames took, how much of that was the simulation's, and which scripts ran.

use crate::theme::{BEFORE, NOW};
use egui::{Context, Sense, Stroke, vec2};
use std::collections::VecDeque;

const FRAMES: usize = 120;
const BAR_WIDTH: f32 = 2.5;

/// The milliseconds of each frame and of its ticks, the newest first.
#[derive(Default)]
pub struct FrameGraph(VecDeque<[f32; 2]>);

impl FrameGraph {
    pub fn push(&mut self, frame_seconds: f32, tick_seconds: f32) {
        self.0.push_front([frame_seconds * 1e3, tick_seconds * 1e3]);
        self.0.truncate(FRAMES);
    }

    /// `profile` is the profiler's table.
    pub fn show(&self, context: &Context, is_open: &mut bool, profile: &str) {
        let window = egui::Window::new("Time").open(is_open).resizable(false).default_pos([10.0, 90.0]);
        window.show(context, |ui| {
            let (response, painter) =
                ui.allocate_painter(vec2(FRAMES as f32 * BAR_WIDTH, 60.0), Sense::hover());
            let chart = response.rect;
            let longest = self.0.iter().flatten().copied().fold(1.0, f32::max);
            for (series, name, color) in [(0, "frame", BEFORE), (1, "its ticks", NOW)] {
                let times: Vec<f32> = self.0.iter().map(|times| times[series]).collect();
                for (age, time) in times.iter().enumerate() {
                    let top = chart.bottom() - chart.height() * time / longest;
                    painter.vline(
                        chart.right() - BAR_WIDTH * age as f32,
                        top..=chart.bottom(),
                        Stroke::new(2.0, color),
                    );
                }
                let max = times.iter().copied().fold(0.0, f32::max);
                let mean = times.iter().sum::<f32>() / times.len() as f32;
                ui.colored_label(color, format!("{name}: {mean:.1} ms, at most {max:.1}"));
            }
            ui.monospace(profile);
        });
    }
}
