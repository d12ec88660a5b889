//! The window: input, the renderer, sound and the interface. It sends commands and reads one player's
//! view. This is the only crate that knows macroquad.

mod audio;
mod bench;
mod company;
mod display;
mod input;
mod listening;
mod platform;
mod questions;
mod render;
mod saved_games;
mod session;
mod sitting;
mod ui;
mod workbench;
mod workshop;

pub use bench::{
    FrameFigures, StutterFigures, TerrainFigures, bench_frame, bench_stutter, bench_terrain, median,
    percentile, take_shot, time_reloads,
};
pub use input::{Capture, InputStack, Layer};
pub use session::{Session, play};
pub use sitting::random_seed;
