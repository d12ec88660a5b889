//! The version, limits and timeouts on which the server and its guests agree.

use exile_sim::{TICKS_PER_SECOND, sanitize_name};

/// The version that both sides must share. The number after the slash changes with the protocol.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/2");
pub const MAX_PLAYERS: usize = 8;
pub const DEFAULT_PORT: u16 = 27431;

/// How long a hero stays in the game while its guest reconnects.
pub const RECONNECT_GRACE_TICKS: u32 = seconds_to_ticks(60);

/// A guest cuts a name, notice or other text from the server to this many characters.
pub const MAX_TEXT_CHARS: usize = 300;

pub const fn seconds_to_ticks(seconds: u32) -> u32 {
    seconds * TICKS_PER_SECOND
}

pub fn truncate_text(text: &str) -> String {
    text.chars().take(MAX_TEXT_CHARS).collect()
}

pub fn version_mismatch_message(host_version: &str, guest_version: &str) -> String {
    let host_version = sanitize_name(host_version);
    let guest_version = sanitize_name(guest_version);
    format!("the host has FreeExile {host_version}, and you have {guest_version}; both need the same version")
}
