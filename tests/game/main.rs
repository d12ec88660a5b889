//! The whole game, tested through what players and modders use: commands, views, Lua and the binary.
//!
//! A test that takes about five seconds or more goes in a `mod slow` at the end of its file.
//! `tools/test quick` leaves those modules out.

mod art;
mod command_line;
mod compatibility;
mod coop;
mod debugging;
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
