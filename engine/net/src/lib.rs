//! Co-op. A [`Server`] lets other players into the game of a `Host`. A [`Guest`] rebuilds, from the server's
//! messages, the view that a window or the bot reads. Both are driven tick by tick and read no clock; a
//! [`ServerThread`] drives a server in real time.

#[cfg(not(target_family = "wasm"))]
mod addresses;
mod digest;
mod guest;
#[cfg_attr(target_family = "wasm", path = "no_http.rs")]
mod http;
mod interest;
mod invitation;
mod mods;
mod protocol;
mod server;
pub mod transport;
pub mod wire;

#[cfg(not(target_family = "wasm"))]
pub use addresses::local_addresses;
pub use digest::Digest;
pub use guest::{CommandHistory, Guest, GuestOptions, GuestStatus, LocalHero, Replica, VisitEnd};
pub use invitation::{Invitation, InviteKey};
pub use mods::{MissingMod, check_manifest};
pub use protocol::{DEFAULT_PORT, MAX_PLAYERS, VERSION};
pub use server::{Server, ServerOptions, ServerReport, ServerThread, TrafficStats};
