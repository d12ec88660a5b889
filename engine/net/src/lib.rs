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

pub use addresses::own_addresses;
pub use files::{Digest, Wanted, check_manifest};
pub use guest::{Ending, Guest, Home, Mirror, Outbox, Status, Traveller};
pub use invitation::{Invitation, Key};
pub use server::{Report, Server, ServerThread, Terms, Traffic};

/// Both sides must have the same. The number after the slash changes with the protocol.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/2");
pub const MOST_PLAYERS: usize = 8;
pub const USUAL_PORT: u16 = 27431;

const fn seconds(count: u32) -> u32 {
    count * exile_sim::TICKS_PER_SECOND
}

/// For how long a hero waits for its guest to come back.
const GRACE: u32 = seconds(60);

fn mismatch(hosts: &str, guests: &str) -> String {
    let [hosts, guests] = [hosts, guests].map(exile_sim::plain_name);
    format!("the host has FreeExile {hosts}, and you have {guests}; both need the same version")
}
