//! Saying why the window did not open, when Xlib ends the process.

use std::cell::Cell;

/// A message that is logged if the process exits while this thread holds it.
struct ExitMessage(Cell<Option<String>>);

impl Drop for ExitMessage {
    fn drop(&mut self) {
        if let Some(message) = self.0.take() {
            log::error!("{message}");
        }
    }
}

/// Sets a message to log if Xlib exits. Xlib answers a refused request by printing its code and calling `exit`,
/// and miniquad resets any other handler just before it asks for OpenGL. But `exit` drops the thread's locals.
pub fn set_exit_message(message: Option<String>) {
    thread_local!(static EXIT_MESSAGE: ExitMessage = const { ExitMessage(Cell::new(None)) });
    EXIT_MESSAGE.with(|slot| slot.0.set(message));
}
