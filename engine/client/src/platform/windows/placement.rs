//! The window's size and place. miniquad's own fullscreen takes the first monitor, and never gives the size back.

use glam::{IVec2, UVec2};
use std::cell::Cell;
use windows_sys::Win32::{
    Foundation::{HWND, RECT},
    Graphics::{
        Gdi::{GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, WindowFromDC},
        OpenGL::wglGetCurrentDC,
    },
    UI::WindowsAndMessaging::*,
};

thread_local! {
    /// The style and the place that a window in fullscreen had before.
    static WINDOWED: Cell<Option<(isize, WINDOWPLACEMENT)>> = const { Cell::new(None) };
}

fn corner(rect: RECT) -> IVec2 {
    IVec2::new(rect.left, rect.top)
}

fn size(rect: RECT) -> IVec2 {
    IVec2::new(rect.right, rect.bottom) - corner(rect)
}

fn monitor_of(window: HWND) -> MONITORINFO {
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the structure has the size that it names.
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &raw mut monitor) };
    monitor
}

/// The window's size with its frame, and without.
fn sizes_of(window: HWND) -> [IVec2; 2] {
    let [mut outer, mut inner] = [RECT::default(); 2];
    // SAFETY: each call writes one rectangle.
    unsafe {
        GetWindowRect(window, &raw mut outer);
        GetClientRect(window, &raw mut inner);
    }
    [outer, inner].map(size)
}

/// The largest picture with which the window fits beside the task bar.
pub fn largest_client_size() -> Option<UVec2> {
    // SAFETY: the window's context is current.
    let window = unsafe { WindowFromDC(wglGetCurrentDC()) };
    let [outer, inner] = sizes_of(window);
    (size(monitor_of(window).rcWork) - outer + inner).try_into().ok()
}

pub fn centre(window: HWND) {
    let work = monitor_of(window).rcWork;
    let [outer, _] = sizes_of(window);
    let IVec2 { x, y } = corner(work) + ((size(work) - outer) / 2).max(IVec2::ZERO);
    // SAFETY: the window is this thread's.
    unsafe { SetWindowPos(window, HWND_TOP, x, y, 0, 0, SWP_NOSIZE) };
}

pub fn set_fullscreen(window: HWND, is_fullscreen: bool) {
    // SAFETY: the window is this thread's, and the placement has the size that it names.
    unsafe {
        match (is_fullscreen, WINDOWED.get()) {
            (true, None) => {
                let mut place =
                    WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
                GetWindowPlacement(window, &raw mut place);
                let style = GetWindowLongPtrW(window, GWL_STYLE);
                WINDOWED.set(Some((style, place)));
                SetWindowLongPtrW(window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as isize));
                let screen = monitor_of(window).rcMonitor;
                let IVec2 { x: width, y: height } = size(screen);
                SetWindowPos(window, HWND_TOP, screen.left, screen.top, width, height, SWP_FRAMECHANGED);
            }
            (false, Some((style, place))) => {
                WINDOWED.set(None);
                SetWindowLongPtrW(window, GWL_STYLE, style);
                SetWindowPlacement(window, &raw const place);
                SetWindowPos(window, HWND_TOP, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED);
            }
            _ => {}
        }
    }
}
