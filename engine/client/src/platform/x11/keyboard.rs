//! Miniquad names a key by the letter on it, drops the keys whose letter it does not know, and knows no dead
//! keys. It also hides the key's code. So a hook in Xlib records each key event on its way to miniquad.

use super::{compose::Composer, connection::Connection};
use crate::platform::keyboard_layout::{KeyboardLayout, TYPING_KEYS};
use macroquad::miniquad::KeyCode;
use std::{
    collections::VecDeque,
    ffi::{c_char, c_int},
    mem, ptr,
    sync::{Mutex, MutexGuard, OnceLock, PoisonError},
};
use x11_dl::xlib::{self, Display, XEvent, XKeyEvent, xEvent};

/// X's key codes are Linux's scan codes plus this.
const CODE_OFFSET: u32 = 8;
/// Where an event's state holds the number of the layout in use.
const GROUP_SHIFT: u32 = 13;
const CORE_KEYBOARD: u32 = 0x100;

type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

/// The code and the state of each key event that miniquad has yet to hand over.
static PENDING_EVENTS: Mutex<VecDeque<(u32, u32)>> = Mutex::new(VecDeque::new());
/// Xlib's own decoder, which is the same for presses and releases.
static DECODER: OnceLock<Decoder> = OnceLock::new();

fn pending_events() -> MutexGuard<'static, VecDeque<(u32, u32)>> {
    PENDING_EVENTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Records a key event. As a predicate it matches no event, so all of them stay in Xlib's queue.
unsafe extern "C" fn record_event(_: *mut Display, event: *mut XEvent, _: *mut c_char) -> c_int {
    // SAFETY: Xlib passes a whole event.
    let event = unsafe { &*event };
    if matches!(event.get_type(), xlib::KeyPress | xlib::KeyRelease) {
        let key = XKeyEvent::from(event);
        pending_events().push_back((key.keycode, key.state));
    }
    xlib::False
}

unsafe extern "C" fn decode_and_record(
    display: *mut Display,
    event: *mut XEvent,
    wire: *mut xEvent,
) -> c_int {
    // SAFETY: the arguments are Xlib's, and its decoder has filled the event if it returns true.
    unsafe {
        let is_queued = DECODER.get().map_or(xlib::False, |decode| decode(display, event, wire));
        if is_queued != xlib::False {
            record_event(display, event, ptr::null_mut());
        }
        is_queued
    }
}

pub struct Keyboard {
    connection: Connection,
    composer: Composer,
    /// The plain and the shifted symbol of each typing key, when the layout was last read.
    symbols: [[u32; 2]; TYPING_KEYS.len()],
}

/// A key event, as the server sent it.
pub struct RawKeyEvent {
    /// The key by its position. It is `None` outside the typing keys.
    physical_key: Option<KeyCode>,
    keysym: u32,
}

impl RawKeyEvent {
    /// The key that was meant. Miniquad's name is right for a key such as Escape, wherever the player has moved
    /// it.
    pub fn key(&self, by_miniquad: KeyCode) -> KeyCode {
        let is_by_letter = matches!(by_miniquad, KeyCode::Unknown | KeyCode::World1)
            || TYPING_KEYS.iter().any(|(key, _)| *key == by_miniquad);
        self.physical_key.filter(|_| is_by_letter).unwrap_or(by_miniquad)
    }
}

impl Keyboard {
    /// From now on, [`Self::next_event`] must be called once for each of miniquad's key events.
    pub fn open() -> Option<Self> {
        let connection = Connection::of_window()?;
        let composer = Composer::new()?;
        let Connection { xlib, display } = &connection;
        pending_events().clear();
        // SAFETY: the display is open, an event may be all zeros, and neither callback calls into Xlib's locks.
        unsafe {
            (xlib.XCheckIfEvent)(*display, &mut mem::zeroed(), Some(record_event), ptr::null_mut());
            for kind in [xlib::KeyPress, xlib::KeyRelease] {
                let decoder = (xlib.XESetWireToEvent)(*display, kind, Some(decode_and_record))?;
                DECODER.get_or_init(|| decoder);
            }
        }
        Some(Self { connection, composer, symbols: [[0; 2]; TYPING_KEYS.len()] })
    }

    pub fn next_event(&mut self) -> Option<RawKeyEvent> {
        let (code, state) = pending_events().pop_front()?;
        let typing = TYPING_KEYS.iter().find(|(_, scan_code)| scan_code + CODE_OFFSET == code);
        let symbol = self.symbol(code, state);
        Some(RawKeyEvent { physical_key: typing.map(|(key, _)| *key), keysym: symbol })
    }

    /// What a press types: nothing for a dead key, and the accented letter for the key after it.
    pub fn text(&mut self, event: &RawKeyEvent) -> String {
        self.composer.feed(event.keysym)
    }

    /// The layout in use, if it has changed since the last call.
    pub fn poll_layout(&mut self) -> Option<KeyboardLayout> {
        let symbols = self.symbols(self.group());
        let has_changed = symbols != self.symbols;
        self.symbols = symbols;
        has_changed.then(|| self.layout(symbols))
    }

    /// The first of the player's layouts, whichever is in use.
    pub fn first_layout(&mut self) -> KeyboardLayout {
        self.layout(self.symbols(0))
    }

    fn layout(&mut self, symbols: [[u32; 2]; TYPING_KEYS.len()]) -> KeyboardLayout {
        KeyboardLayout(symbols.map(|levels| levels.map(|symbol| self.composer.legend(symbol))))
    }

    fn symbols(&self, group: u32) -> [[u32; 2]; TYPING_KEYS.len()] {
        TYPING_KEYS.map(|(_, scan_code)| {
            [0, xlib::ShiftMask]
                .map(|shift| self.symbol(scan_code + CODE_OFFSET, group << GROUP_SHIFT | shift))
        })
    }

    fn group(&self) -> u32 {
        let Connection { xlib, display } = &self.connection;
        // SAFETY: the display is open, and the state is plain numbers, which stay zero if the call fails.
        unsafe {
            let mut state: xlib::XkbStateRec = mem::zeroed();
            (xlib.XkbGetState)(*display, CORE_KEYBOARD, &mut state);
            state.group.into()
        }
    }

    /// Xlib answers from its copy of the keymap, which it keeps fresh.
    fn symbol(&self, keycode: u32, state: u32) -> u32 {
        let Connection { xlib, display } = &self.connection;
        let mut symbol = 0;
        // SAFETY: the display is open, only these fields of the event are read, and no text is asked for.
        unsafe {
            let mut event = XKeyEvent { display: *display, keycode, state, ..mem::zeroed() };
            (xlib.XLookupString)(&mut event, ptr::null_mut(), 0, &mut symbol, ptr::null_mut());
        }
        symbol as u32
    }
}
