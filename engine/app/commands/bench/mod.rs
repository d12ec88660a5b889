//! `bench`.

mod core;
mod crowds;
mod designing;
mod drawing;
mod endurance;
mod scripts;
mod stages;

use crate::arguments::{BenchCommand, GlobalOptions};
use anyhow::Result;
use stages::Arena;

pub fn run(global: &GlobalOptions, bench: BenchCommand) -> Result<()> {
    let figures = match bench {
        BenchCommand::Terrain { size, tiles, zone, quality } => {
            drawing::terrain(global, size, tiles, zone.as_deref(), quality)
        }
        BenchCommand::Frame(options) => drawing::frame(global, &options),
        BenchCommand::Stutter { start_options, size, quality } => {
            drawing::stutter(global, start_options, size, quality)
        }
        BenchCommand::Reload { model, other_mods, size, quality } => {
            drawing::reload(global, model, other_mods, size, quality)
        }
        BenchCommand::Rewind(start_options) => designing::rewind(global, start_options),
        BenchCommand::Balance(start_options) => designing::balance(global, start_options),
        BenchCommand::Core(start_options) => core::run(global, start_options),
        BenchCommand::Sim { monsters, projectiles, tiles } => {
            crowds::sim(global, &Arena { monsters, projectiles, tiles, ..Arena::default() })
        }
        BenchCommand::Builds { rounds } => designing::builds(global, rounds),
        BenchCommand::Recording { rows } => scripts::recording(global, rows),
        BenchCommand::Net(start_options) => crowds::net(global, start_options),
        BenchCommand::Soak(options) => crowds::soak(global, &options),
        BenchCommand::Endurance { minutes, seed } => endurance::run(global, minutes, seed),
        BenchCommand::Mods => scripts::mods(global),
        BenchCommand::Sandbox => scripts::sandbox(global),
    };
    crate::output::measurements(figures?, global.json)
}
