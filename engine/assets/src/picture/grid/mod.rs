//! Where in a sprite sheet its frames lie.
//!
//! What a definition leaves open is read from the picture. If that could be read in two ways, a warning says so.

mod detect;
mod frames;
mod guess;
mod layout;

pub use guess::Guess;
pub use layout::{GridSpec, SheetGrid};
