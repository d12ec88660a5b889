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
