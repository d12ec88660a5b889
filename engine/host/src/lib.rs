//! Owns the running game: reads mods from disk, watches them, swaps rules between ticks and
//! hands out views. Everything that changes a game comes in through [`Host`].

mod changes;
mod clock;
pub mod files;
mod folders;
mod host;
mod trial;
mod watcher;

pub use changes::Changes;
pub use clock::Clock;
pub use folders::{Library, Source};
pub use host::{Host, Loaded, Trouble};
pub use trial::{Outcome, Trial, TrialReport};
pub use watcher::Watcher;
