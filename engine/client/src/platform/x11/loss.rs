//! Keeps the program alive long enough to save when the X server goes away, as at a log-out. Xlib would call
//! `exit`.

use super::connection::Connection;
use std::{
    ffi::{c_int, c_void},
    sync::atomic::{AtomicBool, Ordering},
};
use x11_dl::xlib::Display;

type ExitHandler = extern "C" fn(*mut Display, *mut c_void);
type SetExitHandler = unsafe extern "C" fn(*mut Display, ExitHandler, *mut c_void);

static IS_LOST: AtomicBool = AtomicBool::new(false);

extern "C" fn on_io_error(_: *mut Display) -> c_int {
    IS_LOST.store(true, Ordering::Relaxed);
    0
}

extern "C" fn skip_exit(_: *mut Display, _: *mut c_void) {}

/// After the loss, Xlib's calls do nothing. Before its version 1.7, Xlib cannot be kept from exiting.
pub fn survive_display_loss() {
    let Some(Connection { xlib, display }) = Connection::of_window() else { return };
    // SAFETY: the library is loaded already, the symbol has this signature, and both handlers are static.
    unsafe {
        let library = libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY);
        let symbol = libc::dlsym(library, c"XSetIOErrorExitHandler".as_ptr());
        if let Some(set_exit_handler) = std::mem::transmute::<*mut c_void, Option<SetExitHandler>>(symbol) {
            set_exit_handler(display, skip_exit, std::ptr::null_mut());
            (xlib.XSetIOErrorHandler)(Some(on_io_error));
        }
    }
}

pub fn is_display_lost() -> bool {
    IS_LOST.load(Ordering::Relaxed)
}
