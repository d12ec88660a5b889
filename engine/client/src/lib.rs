//! The window: input, the renderer, sound and the interface. It sends commands and reads one player's view.
//!
//! From the bottom: `platform`, `input`, `render`, `audio`, `ui`, `modes`, `screen`, and the main loop.

mod audio;
mod bench;
mod dev_tools;
mod embedder;
mod input;
mod main_loop;
pub mod modes;
mod platform;
mod probe;
mod render;
mod screen;
mod ui;

pub use bench::{
    FrameFigures, StutterFigures, TerrainFigures, bench_frame, bench_stutter, bench_terrain, median,
    percentile, take_shot, time_reloads,
};
pub use dev_tools::DevTools;
pub use embedder::{Embedder, FrameReport};
pub use input::{Capture, InputEvent, InputState};
pub use main_loop::{WindowOptions, play};
pub use modes::{Client, PLAYER, random_seed};
pub use platform::{clipboard, window::pixel_ratio};
pub use screen::Display;
pub use ui::widgets::Widget;
