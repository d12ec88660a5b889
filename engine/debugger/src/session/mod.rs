//! The debugger on the game's thread.

mod configuration;
mod inspection;
mod state;
mod stopping;
mod tracing;
mod travel;

pub use state::{Intent, Session};
