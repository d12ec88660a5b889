//! From the keyboard, mouse, fingers and gamepads to commands.

mod controls;
mod cursor;
mod fingers;
#[cfg(feature = "gamepad")]
mod gamepads;
mod keyboard;
mod keys;
mod layers;
mod layout;
mod listener;
mod wheel;

pub use controls::{Controls, HeldInput, PointerTarget};
pub use cursor::GamepadCursor;
pub use keys::{InputEvent, InputState};
pub use layers::{Capture, InputStack, Layer};
pub use layout::KeyboardLayout;
#[cfg(target_os = "linux")]
pub use layout::{Legend, TYPING_KEYS};
pub use listener::InputListener;
