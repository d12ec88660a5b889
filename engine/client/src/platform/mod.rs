//! What the window system gives: the window, the clipboard and the keyboard's layout.

pub mod clipboard;
pub mod keyboard_layout;
pub mod window;
#[cfg(target_os = "linux")]
pub mod x11;
