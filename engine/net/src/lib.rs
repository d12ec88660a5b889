//! Co-op. A [`Server`] lets others into the game of a `Host`; a [`Guest`] turns what it sends into the view
//! that a window or the bot reads. Both are driven tick by tick, and read no clock; a
//! [`ServerThread`] drives a server in real time.

mod addresses;
mod files;
mod guest;
mod interest;
mod invitation;
mod server;
pub mod transport;
pub mod wire;

pub use addresses::local_addresses;
pub use files::{Digest, MissingMod, check_manifest};
pub use guest::{CommandHistory, Guest, GuestOptions, GuestStatus, LocalHero, Replica, VisitEnd};
pub use invitation::{Invitation, InviteKey};
pub use server::{Server, ServerOptions, ServerReport, ServerThread, TrafficStats};

/// Both sides must have the same. The number after the slash changes with the protocol.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/2");
pub const MAX_PLAYERS: usize = 8;
pub const DEFAULT_PORT: u16 = 27431;

const fn seconds_to_ticks(count: u32) -> u32 {
    count * exile_sim::TICKS_PER_SECOND
}

/// For how long a hero waits for its guest to come back.
const RECONNECT_GRACE_TICKS: u32 = seconds_to_ticks(60);

fn version_mismatch_message(hosts: &str, guests: &str) -> String {
    let [hosts, guests] = [hosts, guests].map(exile_sim::sanitize_name);
    format!("the host has FreeExile {hosts}, and you have {guests}; both need the same version")
}
