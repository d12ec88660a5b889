//! What miniquad does not tell on X11: where a key lies, what it types, how large the screen is, and why
//! a window did not open.

#![allow(unsafe_code)]

mod compose;
mod connection;
mod exit_message;
mod keyboard;
mod loss;

pub use connection::screen_size;
pub use exit_message::set_exit_message;
pub use keyboard::Keyboard;
pub use loss::{is_display_lost, survive_display_loss};
