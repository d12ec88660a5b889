//! The window's connection to the X server.

use glam::UVec2;
use x11_dl::{
    glx::Glx,
    xlib::{Display, Xlib},
};

/// Miniquad's own connection to the server. It must not be used after the window has closed.
pub struct Connection {
    pub xlib: Xlib,
    pub display: *mut Display,
}

impl Connection {
    pub fn of_window() -> Option<Self> {
        let xlib = Xlib::open().ok()?;
        let glx = Glx::open().ok()?;
        // SAFETY: it takes nothing, and returns null if this thread has no context.
        let display = unsafe { (glx.glXGetCurrentDisplay)() };
        (!display.is_null()).then_some(Self { xlib, display })
    }
}

/// The screen's size in physical pixels.
pub fn screen_size() -> Option<UVec2> {
    let Connection { xlib, display } = Connection::of_window()?;
    // SAFETY: the display is open, and these only read its fields.
    let (width, height) = unsafe {
        let screen = (xlib.XDefaultScreen)(display);
        ((xlib.XDisplayWidth)(display, screen), (xlib.XDisplayHeight)(display, screen))
    };
    Some(UVec2::new(width.try_into().ok()?, height.try_into().ok()?))
}
