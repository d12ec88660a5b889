//! The game as a function: state and commands in, state and events out, 60 times a second.
//! This crate knows nothing of Lua, windows, files or clocks. It calls the rules through [`Scripts`].
//!
//! `content` holds the definitions, and `components` and `state` the data of a running game. [`Game`] owns both.
//! The behaviour is in `systems`, as methods of [`Game`]; start reading at `systems/tick.rs`.

mod bot;
mod carried;
mod command;
mod components;
pub mod content;
mod cues;
mod error;
pub mod events;
mod game;
mod inspection;
mod migration;
mod prediction;
mod queue;
mod save;
mod scripts;
mod sector;
mod setup;
mod state;
mod systems;
mod timestep;
pub mod view;

pub use bot::{Bot, BotMode};
pub use command::Command;
pub use components::{Action, Actor, Body, Cast, Effects, Identity, Item, Order, Stats, Vitals};
pub use content::{Content, EntityKind};
pub use error::SimError;
pub use game::Game;
pub use inspection::{InspectedStat, Intent};
pub use migration::MigrationScope;
pub use prediction::{HeroState, Prediction};
pub use queue::Blow;
pub use save::{Lineage, SaveError, SaveFile, SaveSummary, SharedItems, flat};
pub use scripts::Scripts;
pub use sector::Sector;
pub use setup::{GameStart, GuestHero, NewHero, sanitize_name};
pub use state::{Character, Choice, DataHolder, GameState, Menu, PlayerId, SnapshotError, Zone};
pub use systems::{Contribution, Dose, Parcel, Query, Release, Trigger};
pub use timestep::{TICK, TICKS_PER_SECOND};
pub use view::OwnedView;
