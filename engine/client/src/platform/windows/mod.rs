//! What miniquad leaves undone on Windows.
#![expect(unsafe_code, reason = "these are calls to the system")]

mod keyboard;
mod messages;
mod placement;

pub use keyboard::poll_layout;
pub use messages::{adopt_window, centre_window, is_session_ending, set_fullscreen, take_dropped_paths};
pub use placement::largest_client_size;
