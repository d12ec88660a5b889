//! A real window that is shrunk, hidden and shown again.

use crate::{harness::*, window::*};

#[test]
#[ignore = "needs a display"]
fn a_window_of_one_pixel_and_a_hidden_one_come_back() {
    let desk = Desk::new();
    let window = Window::open(&desk, &[]);
    let id = &window.id;
    window.xdotool(&format!("key i windowsize {id} 1 1 sleep 1 key Tab windowsize {id} 900 3 sleep 1"));
    window.xdotool(&format!("windowunmap {id} sleep 1 windowmap --sync {id} windowsize {id} 640 480"));
    eventually("a whole frame", || {
        (window.picture().dimensions() == (640, 480) && window.share(|[red, ..]| red > 80) > 0.01)
            .then_some(())
    });
    assert!(!window.log().contains("failed"), "{}", window.log());
}
