//! A browser's clipboard. The page sends what is pasted by itself, since only it is told.

use std::task::Poll;

/// Returns true: the page says so itself if the browser refuses.
pub fn copy(text: &str) -> bool {
    macroquad::miniquad::window::clipboard_set(&text.replace('\0', ""));
    true
}

pub fn request_paste() {}

pub fn poll_paste() -> Poll<Option<String>> {
    Poll::Ready(None)
}
