//! The keyboard: keys by their place, the text that they type, and the clipboard's shortcuts.

use super::{InputEvent, InputState};
#[cfg(target_os = "linux")]
use crate::platform::x11;
use crate::platform::{
    clipboard,
    keyboard_layout::{KeyboardLayout, key_name},
};
use macroquad::miniquad::{KeyCode, KeyMods};
use std::{collections::VecDeque, task::Poll};

enum QueuedInput {
    Event(InputEvent),
    Paste,
}

#[derive(Default)]
pub struct Keyboard {
    /// Whether a field of text may be listening.
    pub is_typing: bool,
    layout: KeyboardLayout,
    held: Vec<KeyCode>,
    pressed: Vec<KeyCode>,
    /// What is typed after a paste stays here until the clipboard has answered.
    queue: VecDeque<QueuedInput>,
    #[cfg(target_os = "linux")]
    x11: Option<x11::Keyboard>,
}

/// Whether Ctrl or Command is down. Windows reports AltGr as Ctrl and Alt, which does not count.
fn is_command(mods: KeyMods) -> bool {
    mods.ctrl && !mods.alt || mods.logo
}

/// X11 gives the modifiers as they were before the event.
fn mods_after(key: KeyCode, mut mods: KeyMods, is_down: bool) -> KeyMods {
    match key {
        KeyCode::LeftShift | KeyCode::RightShift => mods.shift = is_down,
        KeyCode::LeftControl | KeyCode::RightControl => mods.ctrl = is_down,
        KeyCode::LeftAlt => mods.alt = is_down,
        KeyCode::LeftSuper | KeyCode::RightSuper => mods.logo = is_down,
        _ => {}
    }
    mods
}

impl Keyboard {
    /// The keyboard must be given all of the window's key events from now on.
    pub fn open() -> Self {
        Self {
            #[cfg(target_os = "linux")]
            x11: x11::Keyboard::open(),
            ..Self::default()
        }
    }

    /// The layout in use, if it has changed since the last call.
    pub fn poll_layout(&mut self) -> Option<&KeyboardLayout> {
        #[cfg(target_os = "linux")]
        if let Some(layout) = self.x11.as_mut().and_then(x11::Keyboard::poll_layout) {
            self.layout = layout;
            return Some(&self.layout);
        }
        #[cfg(windows)]
        if let Some(layout) = crate::platform::windows::poll_layout() {
            self.layout = layout;
            return Some(&self.layout);
        }
        None
    }

    /// The layout by whose letters release 1.0 named keys. Only on X11 was it not the US one.
    pub fn legacy_layout(&mut self) -> KeyboardLayout {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11 {
            return x11.first_layout();
        }
        KeyboardLayout::default()
    }

    pub fn char_typed(&mut self, letter: char, mods: KeyMods) {
        #[cfg(target_os = "linux")]
        if self.x11.is_some() {
            return;
        }
        // Some systems give keys such as the arrows letters from the private use area.
        if !is_command(mods) && !letter.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&letter) {
            self.queue.push_back(QueuedInput::Event(InputEvent::Char(letter)));
        }
    }

    pub fn key_down(&mut self, key: KeyCode, mods: KeyMods, is_repeat: bool) {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11
            && let Some(event) = x11.next_event()
        {
            let key = event.key(key);
            // Where the console's key is a dead one, its accent must not fall on the console's first letter.
            if !is_command(mods) && (key != KeyCode::GraveAccent || self.is_typing) {
                let text = x11.text(&event);
                self.queue.extend(text.chars().map(|letter| QueuedInput::Event(InputEvent::Char(letter))));
            }
            return self.press(key, mods, is_repeat);
        }
        self.press(key, mods, is_repeat);
    }

    pub fn key_up(&mut self, key: KeyCode, mods: KeyMods) {
        #[cfg(target_os = "linux")]
        let key = self.x11.as_mut().and_then(x11::Keyboard::next_event).map_or(key, |event| event.key(key));
        self.release(key, mods);
    }

    /// Releases every key. A window that has lost the focus is not told when keys come up.
    pub fn release_all(&mut self) {
        for key in self.held.clone() {
            self.release(key, KeyMods::default());
        }
    }

    fn press(&mut self, key: KeyCode, mods: KeyMods, is_repeat: bool) {
        // While the player types, the console's key goes to the text if it gives a letter, an accent or Lua's
        // `~`.
        if key == KeyCode::GraveAccent && self.is_typing && (mods.shift || self.layout.types_letter(key)) {
            return;
        }
        // Miniquad takes a press for a repeat if the key last came up in another window.
        let is_held = self.held.contains(&key);
        if !is_held {
            self.held.push(key);
        }
        let is_new = !is_held || !is_repeat;
        if is_new {
            self.pressed.push(key);
        }
        let mods = mods_after(key, mods, true);
        let key = self.logical_key(key, mods);
        let event = match key {
            KeyCode::C | KeyCode::Insert if is_command(mods) => QueuedInput::Event(InputEvent::Copy),
            KeyCode::X if is_command(mods) => QueuedInput::Event(InputEvent::Cut),
            KeyCode::V if is_command(mods) => QueuedInput::Paste,
            KeyCode::Insert if mods.shift => QueuedInput::Paste,
            _ => QueuedInput::Event(InputEvent::Key { key, mods, is_down: true, is_new }),
        };
        // In play, Ctrl and V are keys like others, and must not show the clipboard to scripts.
        if !matches!(event, QueuedInput::Paste) || is_new && self.is_typing {
            self.queue.push_back(event);
        }
    }

    fn release(&mut self, key: KeyCode, mods: KeyMods) {
        self.held.retain(|held| *held != key);
        let mods = mods_after(key, mods, false);
        let key = self.logical_key(key, mods);
        self.queue.push_back(QueuedInput::Event(InputEvent::Key {
            key,
            mods,
            is_down: false,
            is_new: false,
        }));
    }

    fn logical_key(&self, key: KeyCode, mods: KeyMods) -> KeyCode {
        if is_command(mods) { self.layout.shortcut(key) } else { key }
    }

    /// Adds what has happened since the last frame.
    pub fn add_to(&mut self, keys: &mut InputState) {
        for key in self.pressed.drain(..) {
            keys.press(&key_name(key));
        }
        keys.held.extend(self.held.iter().copied().map(key_name));
        while let Poll::Ready(pasted) = clipboard::poll_paste() {
            if let Some(text) = pasted {
                keys.push_event(InputEvent::Paste(text));
            }
            match self.queue.pop_front() {
                Some(QueuedInput::Event(event)) => keys.push_event(event),
                Some(QueuedInput::Paste) => clipboard::request_paste(),
                None => break,
            }
        }
    }
}

impl InputState {
    /// Whether Ctrl or Command went down with the key of that Latin letter.
    pub fn was_shortcut_pressed(&self, letter: KeyCode) -> bool {
        self.events.iter().any(|event| {
            matches!(event, InputEvent::Key { key, mods, is_new: true, .. } if *key == letter && is_command(*mods))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CTRL: KeyMods = KeyMods { ctrl: true, shift: false, alt: false, logo: false };

    fn frame(keyboard: &mut Keyboard) -> InputState {
        let mut keys = InputState::default();
        keyboard.add_to(&mut keys);
        keys
    }

    #[test]
    fn a_key_that_came_up_in_another_window_goes_down_again() {
        let mut keyboard = Keyboard::default();
        keyboard.key_down(KeyCode::E, KeyMods::default(), false);
        assert!(frame(&mut keyboard).was_pressed("e"));
        keyboard.key_down(KeyCode::E, KeyMods::default(), true);
        let keys = frame(&mut keyboard);
        assert!(keys.is_held("e") && !keys.was_pressed("e"));
        keyboard.release_all();
        assert!(!frame(&mut keyboard).is_held("e"));
        keyboard.key_down(KeyCode::E, KeyMods::default(), true);
        assert!(frame(&mut keyboard).was_pressed("e"));
    }

    #[test]
    fn a_shortcut_types_no_letter_and_nothing_is_pasted_in_play() {
        let mut keyboard = Keyboard::default();
        for (key, letter) in [(KeyCode::C, 'c'), (KeyCode::V, 'v'), (KeyCode::Z, 'z')] {
            keyboard.char_typed(letter, CTRL);
            keyboard.key_down(key, CTRL, false);
        }
        keyboard.char_typed('@', KeyMods { alt: true, ..CTRL });
        let keys = frame(&mut keyboard);
        assert_eq!(keys.typed, ["copy", "@"]);
        assert!(keys.was_pressed("v") && keys.was_shortcut_pressed(KeyCode::Z));
    }
}
