//! A real window that is shrunk, hidden and shown again.

use super::driver::Window;
use crate::harness::{waiting::eventually, *};

#[test]
#[ignore = "needs a display"]
fn a_window_of_one_pixel_and_a_hidden_one_come_back() {
    let dir = TestDir::new();
    let window = Window::open(&dir, &[]);

    for script in [
        "key i windowsize ID 1 1",
        "key Tab windowsize ID 900 3",
        "windowunmap --sync ID",
        "windowmap --sync ID windowsize ID 640 480",
    ] {
        window.xdotool(&script.replace("ID", &window.id));
    }
    eventually("a whole frame", || {
        (window.picture().dimensions() == (640, 480) && window.share(|[red, ..]| red > 80) > 0.01)
            .then_some(())
    });
    assert!(!window.log().contains("failed"), "{}", window.log());
}
