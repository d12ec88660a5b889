//! [`Host`]: `state.rs` declares it, and each other file adds the methods for one subject.

mod console;
mod detach;
mod history;
mod opening;
mod players;
mod reload;
mod replay;
mod rewind;
mod save;
mod state;
mod tick;

pub use detach::DetachedGame;
pub use state::Host;
