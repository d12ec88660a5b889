//! Windows gives a program either a console of its own on every start, or none. This one has none, and joins that
//! of the shell that started it. `packaging/launcher.c` makes the shell wait for it.
#![expect(unsafe_code, reason = "these are calls to the system")]

use std::{
    ptr::null_mut,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};
use windows_sys::{
    Win32::{
        System::Console::{
            ATTACH_PARENT_PROCESS, AttachConsole, CTRL_C_EVENT, GetStdHandle, STD_ERROR_HANDLE,
            SetConsoleCtrlHandler,
        },
        UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
    },
    core::{BOOL, w},
};

/// Windows ends the process this long after its console is closed.
const CLOSING_TIME: Duration = Duration::from_secs(5);

static MUST_STOP: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// Streams that were redirected stay as they are.
pub fn attach() {
    // SAFETY: it takes no pointer.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows an error in a box if nothing else can, as after a double click.
pub fn show_if_unseen(error: &str) {
    let text: Vec<u16> = error.encode_utf16().chain([0]).collect();
    // SAFETY: both texts end in a zero.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), text.as_ptr(), w!("FreeExile"), MB_ICONERROR);
        }
    }
}

/// Sets the flag on Ctrl-Break, and when the console is closed. Ctrl-C is a signal, as on other systems.
pub fn stop_on_close(must_stop: Arc<AtomicBool>) {
    MUST_STOP.get_or_init(|| must_stop);
    // SAFETY: the handler is a function, which lives for ever.
    unsafe { SetConsoleCtrlHandler(Some(handle_event), 1) };
}

/// Runs on a thread of its own. The process ends as soon as this returns from a closing, so it waits for the save.
extern "system" fn handle_event(event: u32) -> BOOL {
    let Some(must_stop) = MUST_STOP.get().filter(|_| event != CTRL_C_EVENT) else { return 0 };
    must_stop.store(true, Ordering::Relaxed);
    std::thread::sleep(CLOSING_TIME);
    1
}
