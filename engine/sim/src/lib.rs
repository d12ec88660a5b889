//! The game as a function: state and commands in, state and events out, 60 times a second.
//! Nothing here knows of Lua, windows, files or clocks; rules are asked through [`Scripts`].

mod bot;
mod combat;
mod commands;
pub mod content;
mod cues;
mod effects;
mod entity;
pub mod events;
mod game;
mod loot;
mod minds;
mod movement;
mod nearby;
mod orders;
mod projectiles;
mod props;
mod queue;
mod refusal;
mod skills;
mod snapshot;
mod spawning;
mod state;
mod travel;
pub mod view;
mod zone;

pub use bot::Bot;
pub use combat::{Blow, Vitals};
pub use commands::Command;
pub use content::Content;
pub use effects::{Dose, Effects, Stats};
pub use entity::{Body, Identity, Kind};
pub use game::{Game, Start, TICK, TICKS_PER_SECOND};
pub use loot::{Item, Parcel};
pub use orders::{Action, Actor, Order};
pub use props::{Choice, Menu};
pub use queue::Scripts;
pub use refusal::Refusal;
pub use skills::Sector;
pub use snapshot::SnapshotError;
pub use state::{Holder, PlayerId, State};
pub use zone::Zone;
