//! What is drawn to be measured or looked at rather than played.

mod frames;
mod stutter;
mod terrain;

pub use frames::{FrameFigures, bench_frame, take_shot, time_reloads};
pub use stutter::{StutterFigures, bench_stutter};
pub use terrain::{TerrainFigures, bench_terrain};

/// What that many in a hundred stay under; 100 gives the largest.
pub fn percentile(values: &mut [f64], share: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * share / 100).min(values.len() - 1)]
}

pub fn median(mut values: Vec<f64>) -> f64 {
    percentile(&mut values, 50)
}
