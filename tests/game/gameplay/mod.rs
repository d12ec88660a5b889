//! The simulation, the base game's rules and the bot.

mod base_game;
mod bot;
mod campaign;
mod combat;
mod fog;
mod inventory;
mod replaced_rules;
