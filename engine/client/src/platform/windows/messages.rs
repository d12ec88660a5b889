//! A window procedure in front of miniquad's. That one aborts on a dropped folder, misses a button that comes up
//! outside the window, and lets Windows shut down over an unsaved game.

use super::placement;
use std::{
    cell::{Cell, RefCell},
    ffi::OsString,
    os::windows::ffi::OsStringExt,
    path::PathBuf,
    ptr::{null, null_mut},
};
use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, LRESULT, WPARAM},
    Graphics::{Gdi::WindowFromDC, OpenGL::wglGetCurrentDC},
    System::LibraryLoader::GetModuleHandleW,
    UI::{
        Input::KeyboardAndMouse::{ReleaseCapture, SetCapture},
        Shell::{DragFinish, DragQueryFileW, HDROP},
        WindowsAndMessaging::*,
    },
};

/// Moving the window calls back into miniquad, which must not happen within a frame. So it is asked for by a message.
const SET_FULLSCREEN: u32 = WM_APP;
const CENTRE: u32 = WM_APP + 1;
/// The bits of the left, right and middle button in a mouse message.
const ANY_BUTTON: WPARAM = 0x13;
/// The number of the icon in `packaging/freeexile.rc`.
const ICON: usize = 1;

thread_local! {
    static WINDOW: Cell<HWND> = const { Cell::new(null_mut()) };
    static MINIQUADS_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
    static IS_SESSION_ENDING: Cell<bool> = const { Cell::new(false) };
}

/// Call it once, in the window's first frame.
pub fn adopt_window() {
    // SAFETY: the window's context is current, and what `GWLP_WNDPROC` holds is a window procedure.
    unsafe {
        let window = WindowFromDC(wglGetCurrentDC());
        WINDOW.set(window);
        let previous = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as isize);
        MINIQUADS_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(previous));
        let icon = LoadIconW(GetModuleHandleW(null()), std::ptr::without_provenance(ICON));
        // An exported game's icon has another name, and miniquad has set that one.
        for size in [ICON_SMALL, ICON_BIG].into_iter().filter(|_| !icon.is_null()) {
            PostMessageW(window, WM_SETICON, size as WPARAM, icon as LPARAM);
        }
    }
}

pub fn set_fullscreen(is_fullscreen: bool) {
    post(SET_FULLSCREEN, is_fullscreen.into());
}

pub fn centre_window() {
    post(CENTRE, 0);
}

pub fn take_dropped_paths() -> Vec<PathBuf> {
    DROPPED.take()
}

/// Whether Windows waits for the game to end, so that it can shut down.
pub fn is_session_ending() -> bool {
    IS_SESSION_ENDING.get()
}

fn post(message: u32, value: WPARAM) {
    // SAFETY: neither of the message's values is a pointer.
    unsafe { PostMessageW(WINDOW.get(), message, value, 0) };
}

fn dropped_paths(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: the handle came with `WM_DROPFILES`, and each buffer has the length that is given with it.
    unsafe {
        let path = |index| {
            let length = DragQueryFileW(drop, index, null_mut(), 0);
            let mut wide = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, wide.as_mut_ptr(), length + 1);
            OsString::from_wide(&wide[..length as usize]).into()
        };
        let paths = (0..DragQueryFileW(drop, u32::MAX, null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}

unsafe extern "system" fn procedure(window: HWND, message: u32, word: WPARAM, long: LPARAM) -> LRESULT {
    match message {
        SET_FULLSCREEN => placement::set_fullscreen(window, word != 0),
        CENTRE => placement::centre(window),
        WM_DROPFILES => DROPPED.with_borrow_mut(|paths| paths.extend(dropped_paths(word as HDROP))),
        // The answer 0 asks Windows to wait. The next frame saves the game and ends it.
        WM_QUERYENDSESSION => IS_SESSION_ENDING.set(true),
        // SAFETY: the window is this thread's, and the message is passed on as it came.
        _ => unsafe {
            match message {
                WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN => _ = SetCapture(window),
                WM_LBUTTONUP | WM_RBUTTONUP | WM_MBUTTONUP if word & ANY_BUTTON == 0 => _ = ReleaseCapture(),
                _ => {}
            }
            return CallWindowProcW(MINIQUADS_PROCEDURE.get(), window, message, word, long);
        },
    }
    0
}
