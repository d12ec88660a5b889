//! The whole game, tested through what players and modders use: commands, views, Lua and the binary.

mod bot;
mod combat;
mod command_line;
mod errors;
mod fog;
mod game_loop;
mod generated;
mod harness;
mod loading;
mod reloading;
mod replaced_rules;
mod sandbox;
mod watching;
mod window;
mod zones;
