//! Owns the running game: reads mods from disk, watches them, swaps rules between ticks and
//! hands out views. Everything that changes a game comes in through [`Host`].

mod archives;
pub mod balance;
mod campaign;
mod changes;
mod clock;
pub mod files;
mod folders;
mod handover;
mod host;
mod journal;
mod kept_art;
mod library;
mod media;
mod opening;
mod preferences;
mod saves;
mod shelf;
mod takes;
mod tally;
mod toml_file;
mod trial;
mod trouble;
mod tuning;
mod watcher;

pub use campaign::{Campaign, Stage};
pub use changes::Changes;
pub use clock::{Clock, Stopwatch};
pub use folders::{Files, REQUESTS_FOLDER, Source};
pub use handover::Parked;
pub use host::Host;
pub use journal::{Divergence, Recorder, Recording};
pub use library::{Library, Listing, Loaded, Standing, Survey, make_mod};
pub use opening::Opening;
pub use preferences::{Preferences, Quality};
pub use saves::{Autosave, Backup, GameKey, Occasion, Saves, Slot, next_lineage};
pub use shelf::{Choices, Shelf};
pub use takes::{Sample, Take};
pub use tally::Tally;
pub use trial::{Outcome, Trial, TrialReport};
pub use trouble::Trouble;
pub use tuning::{Knob, Tuner, file_of};
pub use watcher::Watcher;
