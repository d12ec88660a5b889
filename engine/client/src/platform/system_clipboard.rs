//! The system's clipboard. Another program answers a paste, perhaps never, so a thread waits for it.

use exile_os::{threads, time::Instant};
use std::{
    cell::RefCell,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    task::Poll,
    time::Duration,
};

/// A frame waits this long for a paste that it has asked for, so that most arrive before the next key.
const FIRST_WAIT: Duration = Duration::from_millis(30);
/// A paste that takes longer is given up.
const MAX_WAIT: Duration = Duration::from_secs(1);

struct PendingPaste {
    answer: Receiver<Result<String, arboard::Error>>,
    requested_at: Instant,
}

thread_local! {
    /// On X11, copied text stays available only as long as this clipboard object lives.
    static OWNER: RefCell<Option<arboard::Clipboard>> = const { RefCell::new(None) };
    static PASTE: RefCell<Option<PendingPaste>> = const { RefCell::new(None) };
}

/// Returns whether the clipboard took the text. If not, the log says why.
pub fn copy(text: &str) -> bool {
    let copied = OWNER.with_borrow_mut(|owner| {
        let clipboard = match owner {
            Some(clipboard) => clipboard,
            None => owner.insert(arboard::Clipboard::new()?),
        };
        clipboard.set_text(text)
    });
    copied.inspect_err(|error| log::warn!("warning: the text could not be copied: {error}")).is_ok()
}

/// Asks for the clipboard's text. It arrives in a later frame's `InputState::typed`: "paste", and then its
/// characters.
pub fn request_paste() {
    let (sender, answer) = mpsc::channel();
    let fetch = move || sender.send(arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()));
    match threads::spawn("paste", fetch) {
        Ok(_) => PASTE.set(Some(PendingPaste { answer, requested_at: Instant::now() })),
        Err(error) => log::warn!("warning: nothing could be pasted: {error}"),
    }
}

/// The requested text. It is `None` if there was no request, or no text.
pub fn poll_paste() -> Poll<Option<String>> {
    let Some(paste) = PASTE.take() else { return Poll::Ready(None) };
    let failure = match paste.answer.recv_timeout(FIRST_WAIT.saturating_sub(paste.requested_at.elapsed())) {
        Ok(Ok(text)) => return Poll::Ready(Some(text)),
        Ok(Err(arboard::Error::ContentNotAvailable)) => return Poll::Ready(None),
        Ok(Err(error)) => error.to_string(),
        Err(RecvTimeoutError::Timeout) if paste.requested_at.elapsed() < MAX_WAIT => {
            PASTE.set(Some(paste));
            return Poll::Pending;
        }
        Err(_) => "the program that holds the clipboard does not answer".into(),
    };
    log::warn!("warning: nothing could be pasted: {failure}");
    Poll::Ready(None)
}
