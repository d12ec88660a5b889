//! From the keyboard, mouse, fingers and gamepads to commands.

mod controls;
mod cursor;
mod fingers;
#[cfg(feature = "gamepad")]
mod gamepads;
mod keys;

pub use controls::{Controls, Held, Pointing};
pub use cursor::Cursor;
pub use keys::{Keys, Listener};
