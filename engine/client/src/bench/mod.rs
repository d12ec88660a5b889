//! Screenshots and the benchmarks that draw.

mod frames;
mod stage;
mod statistics;
mod stutter;
mod terrain;

pub use frames::{FrameFigures, bench_frame, take_shot, time_reloads};
pub use statistics::{median, percentile};
pub use stutter::{StutterFigures, bench_stutter};
pub use terrain::{TerrainFigures, bench_terrain};
