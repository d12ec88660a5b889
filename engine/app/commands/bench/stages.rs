//! The places where benchmarks play.

use crate::{
    arguments::{Common, Place},
    setup::resolve,
};
use anyhow::Result;
use exile_host::{Host, Loaded, make_mod};
use exile_map::{Grid, Layout};
use exile_script::Rules;
use exile_sim::Start;
use glam::UVec2;

/// The rules of the benchmarks' arena, and where it is.
pub fn fight(common: &Common, monsters: u32, tiles: Option<UVec2>) -> Result<(Loaded, Place)> {
    let mut survey = common.library().survey();
    let UVec2 { x, y } = tiles.unwrap_or_default();
    for (name, value) in [("fight:monsters", monsters), ("fight:width", x), ("fight:height", y)] {
        survey.choices.settings.set(&name.into(), &f64::from(value).into());
    }
    survey.named.push(make_mod("fight", [], [("init.lua".into(), include_str!("fight.lua").into())])?);
    let place = Place { zone: Some("fight:arena".into()), ..Place::default() };
    Ok((common.load(&survey)?, place))
}

/// The place that was asked for, or else the largest zone.
pub fn somewhere_to_fight(common: &Common, mut place: Place) -> Result<(Rules, Place)> {
    let rules = place.load(common)?.rules;
    if !place.is_given() {
        place.zone = largest_zone(&rules);
    }
    Ok((rules, place))
}

fn largest_zone(rules: &Rules) -> Option<String> {
    rules.content.zones.iter().max_by_key(|(_, plan)| plan.width * plan.height).map(|(id, _)| id.to_string())
}

/// A game on an empty map of that size, made by repeating a zone's: the largest, unless one is named.
pub fn tiled_zone(rules: Rules, zone: Option<&str>, size: UVec2) -> Result<Host> {
    let (tiles, largest) = (&rules.content.tile_set, largest_zone(&rules));
    let zone = resolve(&rules, "zone", zone.or(largest.as_deref()).unwrap_or_default())?;
    let sample = rules.layout(&zone, 1)?;
    let mut grid = Grid::new(size.as_ivec2(), &tiles.outside, tiles)?;
    for tile in grid.bounds().tiles() {
        grid.set(tile, sample.grid.id(tile % sample.grid.size()), tiles)?;
    }
    let spawn = sample.spawn.min(grid.size() - 1);
    let layout = Layout { spawn, ..Layout::bare(grid, sample.biome) };
    Host::start(rules, 1, Start::Map(Box::new(layout)))
}
