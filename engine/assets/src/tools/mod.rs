//! The steps of the pipeline that people run on their own pictures, with the `assets` commands.

mod image_tool;
mod model_script;
mod pack;

pub use image_tool::{ImageTool, ToolOutput};
pub use pack::{cut_frames, pack};
