//! What the tests share. `use crate::harness::*` gives the parts that most of them need.

mod binary;
mod game;
pub mod index_server;
mod mods;
pub mod party;
pub mod pictures;
pub mod raw_client;
pub mod relay;
pub mod server_process;
pub mod waiting;

pub use binary::*;
pub use game::*;
pub use mods::*;
