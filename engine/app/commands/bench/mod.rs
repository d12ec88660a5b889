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

pub fn run(common: &GlobalOptions, bench: BenchCommand) -> Result<()> {
    let figures = match bench {
        BenchCommand::Terrain { size, tiles, zone, quality } => {
            drawing::terrain(common, size, tiles, zone.as_deref(), quality)
        }
        BenchCommand::Frame(fight) => drawing::frame(common, &fight),
        BenchCommand::Stutter { place, size, quality } => drawing::stutter(common, place, size, quality),
        BenchCommand::Reload { size, quality } => drawing::reload(common, size, quality),
        BenchCommand::Rewind(place) => designing::rewind(common, place),
        BenchCommand::Balance(place) => designing::balance(common, place),
        BenchCommand::Core(place) => core::run(common, place),
        BenchCommand::Sim { monsters, tiles } => crowds::sim(common, monsters, tiles),
        BenchCommand::Net(place) => crowds::net(common, place),
        BenchCommand::Soak(soak) => crowds::soak(common, &soak),
        BenchCommand::Endurance { minutes, seed } => endurance::run(common, minutes, seed),
        BenchCommand::Mods => scripts::mods(common),
        BenchCommand::Sandbox => scripts::sandbox(common),
    };
    crate::output::measurements(figures?, common.json)
}
