//! What is drawn to be measured or looked at rather than played.

mod frames;
mod stutter;
mod terrain;

pub use frames::{FrameFigures, bench_frame, take_shot, time_saves};
pub use stutter::{StutterFigures, bench_stutter};
pub use terrain::{TerrainFigures, bench_terrain};

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
