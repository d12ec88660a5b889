//! The places where benchmarks play.

use crate::{
    arguments::{GlobalOptions, StartOptions},
    setup::resolve_id,
};
use anyhow::Result;
use exile_host::Host;
use exile_map::{Grid, MapLayout};
use exile_script::Rules;
use exile_sim::GameStart;
use exile_storage::{LoadedMods, generate_mod};
use glam::UVec2;

/// The rules of the benchmarks' arena, and where it is.
pub fn load_arena(
    common: &GlobalOptions,
    monsters: u32,
    tiles: Option<UVec2>,
) -> Result<(LoadedMods, StartOptions)> {
    let mut survey = common.library().scan();
    let UVec2 { x, y } = tiles.unwrap_or_default();
    for (name, value) in [("fight:monsters", monsters), ("fight:width", x), ("fight:height", y)] {
        survey.config.settings.set(&name.into(), &f64::from(value).into());
    }
    survey.required.push(generate_mod("fight", [], [("init.lua".into(), include_str!("fight.lua").into())])?);
    let place = StartOptions { zone: Some("fight:arena".into()), ..StartOptions::default() };
    Ok((common.load(&survey)?, place))
}

/// The place that was asked for, or else the largest zone.
pub fn load_or_largest_zone(
    common: &GlobalOptions,
    mut place: StartOptions,
) -> Result<(Rules, StartOptions)> {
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
    let zone = resolve_id(&rules, "zone", zone.or(largest.as_deref()).unwrap_or_default())?;
    let sample = rules.layout(&zone, 1)?;
    let mut grid = Grid::new(size.as_ivec2(), &tiles.outside, tiles)?;
    for tile in grid.bounds().tiles() {
        grid.set(tile, sample.grid.id(tile % sample.grid.size()), tiles)?;
    }
    let spawn = sample.spawn.min(grid.size() - 1);
    let layout = MapLayout { spawn, ..MapLayout::new(grid, sample.biome) };
    Host::start(rules, 1, GameStart::Map(Box::new(layout)))
}
