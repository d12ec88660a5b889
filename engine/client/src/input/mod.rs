//! From the keyboard, mouse, fingers and gamepads to commands.

mod controls;
mod cursor;

#[cfg(feature = "gamepad")]
mod gamepads;
mod keyboard;

mod layers;

mod listener;
mod state;
mod touch;
mod wheel;

pub use crate::platform::keyboard_layout::KeyboardLayout;
pub use controls::{Controls, HeldInput, PointerTarget};
pub use cursor::GamepadCursor;
pub use layers::{Capture, InputStack, Layer};
pub use listener::InputListener;
pub use state::{InputEvent, InputState};
