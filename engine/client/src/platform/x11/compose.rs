//! Dead keys and the Compose key, by libxkbcommon and the player's own table of sequences.

use crate::platform::keyboard_layout::Legend;
use std::{env, ffi::CString, ptr::NonNull};
use xkbcommon_dl::{
    XkbCommon, XkbCommonCompose, keysyms, xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS,
    xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED, xkb_compose_state,
    xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS, xkb_compose_status as Status,
    xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES, xkb_log_level::XKB_LOG_LEVEL_CRITICAL,
};

/// This locale has the general table, which nearly all other locales only include.
const FALLBACK_LOCALE: &str = "en_US.UTF-8";

pub struct Composer {
    xkb: &'static XkbCommon,
    compose: &'static XkbCommonCompose,
    /// The table has thousands of lines, so it is read when a sequence first begins. `Some(None)` means that it
    /// cannot be read.
    state: Option<Option<NonNull<xkb_compose_state>>>,
}

fn is_dead_key(keysym: u32) -> bool {
    (keysyms::dead_grave..=keysyms::dead_longsolidusoverlay).contains(&keysym)
}

impl Composer {
    pub fn new() -> Option<Self> {
        let xkb = xkbcommon_dl::xkbcommon_option()?;
        let compose = xkbcommon_dl::xkbcommon_compose_option()?;
        Some(Self { xkb, compose, state: None })
    }

    /// Feeds one keysym, and returns the text that it completes.
    pub fn feed(&mut self, keysym: u32) -> String {
        if is_dead_key(keysym) || keysym == keysyms::Multi_key {
            self.load_table();
        }
        let plain = self.keysym_to_char(keysym).map(String::from).unwrap_or_default();
        let Some(state) = self.state.flatten().map(NonNull::as_ptr) else { return plain };
        // SAFETY: the state lives as long as `self`, and the text is cut to the buffer's length.
        unsafe {
            if (self.compose.xkb_compose_state_feed)(state, keysym) == XKB_COMPOSE_FEED_IGNORED {
                return String::new();
            }
            match (self.compose.xkb_compose_state_get_status)(state) {
                Status::XKB_COMPOSE_NOTHING => plain,
                Status::XKB_COMPOSE_COMPOSING => String::new(),
                // No letter has that accent. The key then counts as if it had come alone.
                Status::XKB_COMPOSE_CANCELLED => self.feed(keysym),
                Status::XKB_COMPOSE_COMPOSED => {
                    let mut text = [0u8; 256];
                    (self.compose.xkb_compose_state_get_utf8)(state, text.as_mut_ptr().cast(), text.len());
                    String::from_utf8_lossy(&text).trim_end_matches('\0').into()
                }
            }
        }
    }

    /// What is printed on a key for this symbol. A dead key types its bare accent when it is pressed twice.
    pub fn legend(&mut self, keysym: u32) -> Option<Legend> {
        if !is_dead_key(keysym) {
            return self.keysym_to_char(keysym).map(Legend::Letter);
        }
        self.reset();
        self.feed(keysym);
        let accent = self.feed(keysym).chars().next();
        self.reset();
        accent.map(Legend::Dead)
    }

    fn keysym_to_char(&self, keysym: u32) -> Option<char> {
        // SAFETY: it is a plain look-up, which gives 0 for a symbol without a letter.
        let code = unsafe { (self.xkb.xkb_keysym_to_utf32)(keysym) };
        char::from_u32(code).filter(|letter| !letter.is_control())
    }

    fn reset(&mut self) {
        if let Some(state) = self.state.flatten() {
            // SAFETY: the state lives as long as `self`.
            unsafe { (self.compose.xkb_compose_state_reset)(state.as_ptr()) }
        }
    }

    fn load_table(&mut self) {
        if self.state.is_some() {
            return;
        }
        // The tables of other encodings, such as that of "C", hold bytes that are not UTF-8.
        let user_locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .iter()
            .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()));
        let user_locale =
            user_locale.filter(|locale| locale.to_lowercase().replace('-', "").contains(".utf8"));
        let state = user_locale
            .and_then(|locale| self.state_for(&locale))
            .or_else(|| self.state_for(FALLBACK_LOCALE));
        if state.is_none() {
            log::warn!("warning: dead keys will not work: X11's Compose tables cannot be read");
        }
        self.state = Some(state);
    }

    fn state_for(&self, locale: &str) -> Option<NonNull<xkb_compose_state>> {
        let locale = CString::new(locale).ok()?;
        // SAFETY: each pointer is tested before its use. A state holds its table, and a table its context.
        unsafe {
            let context = NonNull::new((self.xkb.xkb_context_new)(XKB_CONTEXT_NO_DEFAULT_INCLUDES))?.as_ptr();
            (self.xkb.xkb_context_set_log_level)(context, XKB_LOG_LEVEL_CRITICAL);
            let table = (self.compose.xkb_compose_table_new_from_locale)(
                context,
                locale.as_ptr(),
                XKB_COMPOSE_COMPILE_NO_FLAGS,
            );
            (self.xkb.xkb_context_unref)(context);
            let table = NonNull::new(table)?.as_ptr();
            let state = (self.compose.xkb_compose_state_new)(table, XKB_COMPOSE_STATE_NO_FLAGS);
            (self.compose.xkb_compose_table_unref)(table);
            NonNull::new(state)
        }
    }
}

impl Drop for Composer {
    fn drop(&mut self) {
        if let Some(state) = self.state.flatten() {
            // SAFETY: this is its only reference.
            unsafe { (self.compose.xkb_compose_state_unref)(state.as_ptr()) }
        }
    }
}
