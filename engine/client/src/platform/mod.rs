//! What the window system gives: the window, the clipboard and the keyboard's layout.

pub mod clipboard;
pub mod heap;
pub mod keyboard_layout;
#[cfg_attr(target_family = "wasm", path = "page_clipboard.rs")]
mod system_clipboard;
pub mod window;
#[cfg(windows)]
pub mod windows;
#[cfg(target_os = "linux")]
pub mod x11;
