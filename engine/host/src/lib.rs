//! Owns the running game: reads mods from disk, watches them, swaps rules between ticks and
//! hands out views. Everything that changes a game comes in through [`Host`].

mod archives;
mod autosave;
mod campaign;
mod changes;
mod clock;
pub mod files;
mod folders;
mod host;
mod library;
mod media;
mod preferences;
mod saves;
mod shelf;
mod trial;
mod watcher;

pub use autosave::Autosave;
pub use campaign::{Campaign, Stage};
pub use changes::Changes;
pub use clock::Clock;
pub use folders::{Files, REQUESTS_FOLDER, Source};
pub use host::Host;
pub use library::{Library, Listing, Loaded, Standing, Survey, Trouble};
pub use preferences::{Preferences, Quality};
pub use saves::{Saves, Slot};
pub use shelf::{Choices, Shelf};
pub use trial::{Outcome, Trial, TrialReport};
pub use watcher::Watcher;
