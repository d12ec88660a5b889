//! The simulation, the base game's rules and the bot.

mod base_game;
mod bosses;
mod bot;
mod builds;
mod campaign;
mod casts;
mod combat;
mod exports;
mod fog;
mod growth;
mod inventory;
mod minions;
mod modifiers;
mod projectiles;
mod replaced_rules;
mod story;
