//! What the player's keyboard layout has on each key.

use crate::platform::keyboard_layout::{KeyboardLayout, Legend, TYPING_KEYS};
use std::{cell::Cell, ptr::null_mut};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, HKL, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ToUnicodeEx, VK_SHIFT,
};

/// Keeps `ToUnicodeEx` from leaving an accent for the next key that is really typed.
const KEEPS_STATE: u32 = 4;
const IS_DOWN: u8 = 0x80;

thread_local!(static LAST_LAYOUT: Cell<HKL> = const { Cell::new(null_mut()) });

fn legend(layout: HKL, scan_code: u32, is_shifted: bool) -> Option<Legend> {
    let mut keys = [0; 256];
    keys[usize::from(VK_SHIFT)] = if is_shifted { IS_DOWN } else { 0 };
    let mut text = [0; 4];
    // SAFETY: there are 256 keys, and the text has the length that is given.
    let length = unsafe {
        let key = MapVirtualKeyExW(scan_code, MAPVK_VSC_TO_VK, layout);
        ToUnicodeEx(key, scan_code, keys.as_ptr(), text.as_mut_ptr(), text.len() as i32, KEEPS_STATE, layout)
    };
    let sign = char::from_u32(text[0].into()).filter(|sign| !sign.is_control())?;
    (length != 0).then_some(if length < 0 { Legend::Dead(sign) } else { Legend::Letter(sign) })
}

/// The layout in use, if it has changed since the last call.
pub fn poll_layout() -> Option<KeyboardLayout> {
    // SAFETY: 0 stands for this thread.
    let layout = unsafe { GetKeyboardLayout(0) };
    let legends = |(_, scan_code)| [false, true].map(|is_shifted| legend(layout, scan_code, is_shifted));
    (LAST_LAYOUT.replace(layout) != layout).then(|| KeyboardLayout(TYPING_KEYS.map(legends)))
}
