//! The whole game, tested through what players and modders use: commands, views, Lua and the binary.

mod art_requests;
mod art_tools;
mod baking;
mod bot;
mod campaign;
mod combat;
mod command_line;
mod errors;
mod fog;
mod generated;
mod harness;
mod interface;
mod loading;
mod mod_tools;
mod pictures;
mod reloading;
mod replaced_rules;
mod sandbox;
mod saves;
mod upgrades;
mod visuals;
mod watching;
mod window;
mod window_art;
mod window_game;
mod zones;
