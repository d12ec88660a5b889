//! Finding and installing mods. An [`Installer`] turns a [`Request`] into a [`Plan`], from the installed mods and the
//! [`Listing`] of the player's indexes, and carries it out.

mod address;
mod fetch;
mod format;
#[cfg(not(target_family = "wasm"))]
mod https;
mod installer;
mod inventory;
mod listing;
mod plan;
mod planning;
mod profiles;
mod solver;

pub use address::{IndexAddress, encode_path};
pub use fetch::{Download, Fetch, Progress};
pub use format::{INDEX_FILE, Release, parse_index, sha256, write_index};
#[cfg(not(target_family = "wasm"))]
pub use https::Https;
pub use installer::Installer;
pub use inventory::Inventory;
pub use listing::{Listing, Offer};
pub use plan::{Plan, Request};
pub use profiles::{LOCK_EXTENSION, LockFile, LockedMod, Profiles};
