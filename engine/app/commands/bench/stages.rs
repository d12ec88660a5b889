//! The zones in which benchmarks play.

use crate::{
    arguments::{GlobalOptions, StartOptions},
    setup::resolve_id,
};
use anyhow::Result;
use exile_host::Host;
use exile_map::{Grid, MapLayout};
use exile_script::{Mod, Rules};
use exile_sim::GameStart;
use exile_storage::{LoadedMods, generate_mod};
use glam::UVec2;

/// What the benchmarks' arena holds.
#[derive(Default)]
pub struct Arena {
    pub monsters: u32,
    pub arrivals: u32,
    pub projectiles: u32,
    pub items: u32,
    pub tiles: Option<UVec2>,
}

/// Loads the arena, and returns the options that start in it.
pub fn load_arena(global: &GlobalOptions, arena: &Arena) -> Result<(LoadedMods, StartOptions)> {
    let mut scan = global.mod_sources().scan();
    let size = arena.tiles.unwrap_or_default();
    for (name, value) in [
        ("fight:monsters", arena.monsters),
        ("fight:arrivals", arena.arrivals),
        ("fight:projectiles", arena.projectiles),
        ("fight:items", arena.items),
        ("fight:width", size.x),
        ("fight:height", size.y),
    ] {
        scan.config.settings.set(&name.into(), &f64::from(value).into());
    }
    scan.required.push(generate_mod(
        "fight",
        ["base"],
        [("init.lua".into(), include_str!("fight.lua").into())],
    )?);
    let start_options = StartOptions { zone: Some("fight:arena".into()), ..StartOptions::default() };
    Ok((global.load(&scan)?, start_options))
}

/// A chain of mods that each define that many monsters, which extend `parent`, and patch it.
pub fn mod_chain(count: u32, definitions: u32, parent: &str) -> Result<Vec<Mod>> {
    let define = |number| {
        format!("exile.define.monster('beast_{number}', {{ extends = '{parent}', life = {number} }})\n")
    };
    let link = |index: u32| {
        let before = index.checked_sub(1).map_or("base".into(), |before| format!("made_{before}"));
        let patch = format!("exile.patch.monster('{parent}', function(it) it.life = it.life + 1 end)");
        let lua: String = (1..=definitions).map(define).chain([patch, format!(" -- {index}")]).collect();
        Ok(generate_mod(&format!("made_{index}"), [&*before], [("init.lua".into(), lua.into())])?)
    };
    (0..count).map(link).collect()
}

/// Loads the rules. The options start in the largest zone unless they name a start.
pub fn load_or_largest_zone(
    global: &GlobalOptions,
    mut start_options: StartOptions,
) -> Result<(Rules, StartOptions)> {
    let rules = start_options.load(global)?.rules;
    if !start_options.is_given() {
        start_options.zone = largest_zone(&rules);
    }
    Ok((rules, start_options))
}

fn largest_zone(rules: &Rules) -> Option<String> {
    rules.content.zones.iter().max_by_key(|(_, zone)| zone.width * zone.height).map(|(id, _)| id.to_string())
}

/// A game on a map of that size with no monsters. It repeats a zone's map: the largest, unless one is named.
pub fn tiled_zone(rules: Rules, zone: Option<&str>, size: UVec2) -> Result<Host> {
    let tiles = &rules.content.tile_set;
    let largest = largest_zone(&rules);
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
