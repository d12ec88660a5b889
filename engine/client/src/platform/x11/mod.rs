//! What miniquad does not tell on X11: where a key lies, what it types, how large the screen is, and why
//! a window did not open.

#![allow(unsafe_code)]

mod compose;
mod keyboard;
mod loss;

pub use keyboard::Keyboard;
pub use loss::{is_display_lost, survive_display_loss};

use glam::UVec2;
use std::cell::Cell;
use x11_dl::{
    glx::Glx,
    xlib::{Display, Xlib},
};

/// Miniquad's own connection to the server. It must not be used after the window has closed.
struct Connection {
    xlib: Xlib,
    display: *mut Display,
}

impl Connection {
    fn of_window() -> Option<Self> {
        let (xlib, glx) = (Xlib::open().ok()?, Glx::open().ok()?);
        // SAFETY: it takes nothing, and returns null if this thread has no context.
        let display = unsafe { (glx.glXGetCurrentDisplay)() };
        (!display.is_null()).then_some(Self { xlib, display })
    }
}

/// Logged if the process exits while this thread holds them.
struct ExitMessage(Cell<Option<String>>);

impl Drop for ExitMessage {
    fn drop(&mut self) {
        if let Some(words) = self.0.take() {
            log::error!("{words}");
        }
    }
}

/// Xlib answers a refused request by printing its code and calling `exit`, and miniquad resets any other handler
/// just before it asks for OpenGL. But `exit` drops the thread's locals.
pub fn set_exit_message(words: Option<String>) {
    thread_local!(static LAST_WORDS: ExitMessage = const { ExitMessage(Cell::new(None)) });
    LAST_WORDS.with(|last| last.0.set(words));
}

/// In physical pixels.
pub fn screen_size() -> Option<UVec2> {
    let Connection { xlib, display } = Connection::of_window()?;
    // SAFETY: the display is open, and these only read its fields.
    let (width, height) = unsafe {
        let screen = (xlib.XDefaultScreen)(display);
        ((xlib.XDisplayWidth)(display, screen), (xlib.XDisplayHeight)(display, screen))
    };
    Some(UVec2::new(width.try_into().ok()?, height.try_into().ok()?))
}
