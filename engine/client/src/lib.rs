//! The window: input, the renderer and the interface. It sends commands and reads one player's
//! view. This is the only crate that knows macroquad.

mod art;
mod bench;
mod controls;
mod feedback;
mod keys;
mod overlay;
mod render;
mod session;
mod window;
mod workshop;
mod zoom;

pub use bench::{TerrainFigures, bench_terrain, median};
pub use session::{Session, play, take_shot, time_saves};
