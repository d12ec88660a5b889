//! The colours of the tools.

use egui::Color32;

/// The game under the newest scripts.
pub const NOW: Color32 = Color32::from_rgb(255, 205, 100);
/// The game before the last change.
pub const BEFORE: Color32 = Color32::from_rgb(110, 200, 255);
pub const ENEMY: Color32 = Color32::from_rgb(255, 110, 100);

pub const BACKGROUND: Color32 = Color32::from_rgba_premultiplied(7, 7, 11, 235);
pub const TEXT: Color32 = Color32::from_rgb(226, 220, 205);
pub const DIM: Color32 = Color32::from_rgb(150, 144, 132);
pub const GOOD: Color32 = Color32::from_rgb(134, 239, 172);
pub const BAD: Color32 = Color32::from_rgb(252, 165, 165);

/// The font of the console and the profiler. It grows with a large window, as the game's interface does.
pub fn code_font(context: &egui::Context) -> egui::FontId {
    let scale = (context.screen_rect().size() / egui::vec2(1280.0, 720.0)).min_elem().max(1.0);
    egui::FontId::monospace((13.0 * scale).round())
}
