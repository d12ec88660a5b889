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
const MAX_PASTED_CHARS: usize = 8192;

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

/// Copies or cuts all of a field of text. An empty one leaves the clipboard as it is.
pub fn copy_field(field: &mut String, is_cut: bool) {
    if field.is_empty() {
        return;
    }
    let is_copied = copy(field);
    if is_copied && is_cut {
        field.clear();
    }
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

/// The requested text, as one line. It is `None` if there was no request, or no text.
pub fn poll_paste() -> Poll<Option<String>> {
    let Some(paste) = PASTE.take() else { return Poll::Ready(None) };
    let failure = match paste.answer.recv_timeout(FIRST_WAIT.saturating_sub(paste.requested_at.elapsed())) {
        Ok(Ok(text)) => return Poll::Ready(Some(one_line(&text))),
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

/// Every field of text has one line. Breaks and tabs become spaces.
fn one_line(text: &str) -> String {
    let letters = text.trim_matches(char::is_control).chars().filter_map(|letter| match letter {
        '\n' | '\t' => Some(' '),
        '\u{feff}' => None,
        _ => Some(letter).filter(|letter| !letter.is_control()),
    });
    letters.take(MAX_PASTED_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_text_is_one_bounded_line() {
        assert_eq!(one_line("\u{feff}local é = 1\r\n\tprint(é)\0\u{1b}\r\n"), "local é = 1  print(é)");
        assert_eq!(one_line(&"ж".repeat(1 << 20)).chars().count(), MAX_PASTED_CHARS);
    }
}
