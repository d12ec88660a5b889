//! What the window system gives: the window and the clipboard.

pub mod clipboard;
pub mod window;
#[cfg(target_os = "linux")]
pub mod x11;
