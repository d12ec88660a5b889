//! The window: input, the renderer, sound and the interface. It sends commands and reads one player's
//! view. This is the only crate that knows macroquad.

mod art;
mod bench;
mod clipboard;
mod company;
mod display;
mod feedback;
mod hearing;
mod input;
mod listening;
mod overlay;
mod questions;
mod render;
mod saved_games;
mod session;
mod showing;
mod sitting;
mod window;
mod workbench;
mod workshop;
#[cfg(target_os = "linux")]
mod x11;
mod zoom;

pub use bench::{
    FrameFigures, StutterFigures, TerrainFigures, bench_frame, bench_stutter, bench_terrain, median,
    percentile, take_shot, time_reloads,
};
pub use session::{Session, play};
pub use sitting::random_seed;
