//! The whole game, tested through what players and modders use: commands, views, Lua and the binary.

mod art;
mod command_line;
mod compatibility;
mod coop;
mod designing;
mod docs;
mod embedding;
mod gameplay;
mod harness;
mod interface;
mod layers;
mod maps;
mod modding;
mod readers;
mod storage;
mod window;
mod window_art;
mod window_coop;
mod window_display;
mod window_game;
mod window_keyboard;
mod window_resizing;
mod window_saves;
mod window_workbench;

// The paths that the window tests still use.
use harness::{self as baking, pictures};
mod coop_processes {
    pub use crate::harness::server_process::{ServerProcess as Served, signal};
}
