//! How long the last frames took, how much of that was the simulation's, and which scripts ran.

use super::{BEFORE, NOW};
use egui::{Context, Sense, Stroke, vec2};
use std::collections::VecDeque;

const FRAMES: usize = 120;

/// In milliseconds.
#[derive(Default)]
pub struct FrameGraph(VecDeque<[f32; 2]>);

impl FrameGraph {
    pub fn push(&mut self, frame_seconds: f32, tick_seconds: f32) {
        self.0.push_front([frame_seconds * 1e3, tick_seconds * 1e3]);
        self.0.truncate(FRAMES);
    }

    pub fn show(&self, context: &Context, is_open: &mut bool, scripts: &[&str]) {
        let window = egui::Window::new("Time").open(is_open).resizable(false).default_pos([10.0, 90.0]);
        window.show(context, |ui| {
            let (response, painter) = ui.allocate_painter(vec2(FRAMES as f32 * 2.5, 60.0), Sense::hover());
            let (chart, longest) = (response.rect, self.0.iter().flatten().copied().fold(1.0, f32::max));
            for (part, name, color) in [(0, "frame", BEFORE), (1, "its ticks", NOW)] {
                for (back, times) in self.0.iter().enumerate() {
                    let top = chart.bottom() - chart.height() * times[part] / longest;
                    painter.vline(
                        chart.right() - 2.5 * back as f32,
                        top..=chart.bottom(),
                        Stroke::new(2.0, color),
                    );
                }
                let times: Vec<f64> = self.0.iter().map(|times| times[part].into()).collect();
                let (most, mean) = (
                    times.iter().copied().fold(0.0, f64::max),
                    times.iter().sum::<f64>() / times.len() as f64,
                );
                ui.colored_label(color, format!("{name}: {mean:.1} ms, at most {most:.1}"));
            }
            ui.monospace(scripts.join("\n"));
        });
    }
}
