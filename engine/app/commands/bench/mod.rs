//! `bench`.

mod core;
mod crowds;
mod designing;
mod drawing;
mod endurance;
mod scripts;
mod stages;

use crate::arguments::{Bench, Common};
use anyhow::Result;

pub fn run(common: &Common, bench: Bench) -> Result<()> {
    let figures = match bench {
        Bench::Terrain { size, tiles, zone, quality } => {
            drawing::terrain(common, size, tiles, zone.as_deref(), quality)
        }
        Bench::Frame(fight) => drawing::frame(common, &fight),
        Bench::Stutter { place, size, quality } => drawing::stutter(common, place, size, quality),
        Bench::Reload { size, quality } => drawing::reload(common, size, quality),
        Bench::Rewind(place) => designing::rewind(common, place),
        Bench::Balance(place) => designing::balance(common, place),
        Bench::Core(place) => core::all(common, place),
        Bench::Sim { monsters, tiles } => crowds::sim(common, monsters, tiles),
        Bench::Net(place) => crowds::net(common, place),
        Bench::Soak(soak) => crowds::soak(common, &soak),
        Bench::Endurance { minutes, seed } => endurance::run(common, minutes, seed),
        Bench::Mods => scripts::mods(common),
        Bench::Sandbox => scripts::sandbox(common),
    };
    crate::output::figures(figures?, common.json)
}
