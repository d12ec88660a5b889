//! Turns definitions of sounds into samples, and plays them.
//!
//! [`render()`] makes samples, with `synth` or `decode`. [`AudioOutput`] mixes them for the sound device.

mod decode;
mod error;
mod output;
mod render;
mod samples;
mod synth;

pub use error::Error;
pub use output::{AudioOutput, SampleSource, Volumes};
pub use render::render;
pub use samples::Samples;
