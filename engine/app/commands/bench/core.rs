//! `bench core`: tiles, culling, fog, generating, and a zone with the bot.

use super::stages;
use crate::arguments::{GlobalOptions, StartOptions};
use anyhow::Result;
use exile_client::median;
use exile_data::Id;
use exile_lab::Trial;
use exile_map::{Camera, Fog, Grid, Overhang, centre_of};
use exile_script::{FunctionCost, Rules};
use exile_sim::{PlayerId, TICK, TICKS_PER_SECOND};
use exile_storage::{LoadedMods, generate_mod};
use glam::{IVec2, Vec2};
use serde_json::{Value as Json, json};
use std::{hint::black_box, time::Instant};

fn seconds_of<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

/// Tiles that are spread evenly, in an order that no branch predictor learns.
fn scattered_tiles(grid: &Grid, count: u32) -> Vec<IVec2> {
    const STRIDE: Vec2 = Vec2::new(0.754_877_7, 0.569_840_3);
    let tile = |number: u32| ((STRIDE * number as f32).fract() * grid.size().as_vec2()).as_ivec2();
    (0..count).map(|number| tile(number).min(grid.size() - 1)).collect()
}

/// The seconds for one query, and for one index into a bare slice with the same answers.
fn time_tile_queries(grid: &Grid) -> [f64; 2] {
    let tiles = scattered_tiles(grid, 4096);
    let width = grid.size().x as usize;
    let bare: Vec<bool> = grid.bounds().tiles().map(|tile| grid.is_walkable(tile)).collect();
    let round = |_| {
        let (grid, bare, tiles) = black_box((grid, &bare[..], &tiles));
        [
            seconds_of(|| tiles.iter().filter(|tile| grid.is_walkable(**tile)).count()),
            seconds_of(|| {
                tiles.iter().filter(|tile| bare[tile.y as usize * width + tile.x as usize]).count()
            }),
        ]
    };
    let rounds: Vec<[f64; 2]> = (0..2001).map(round).collect();
    [0, 1].map(|side| median(rounds.iter().map(|round| round[side]).collect()) / tiles.len() as f64)
}

/// The seconds for 1,000 entities, and the share of them that show.
fn time_culling(grid: &Grid) -> (f64, f64) {
    let points: Vec<Vec2> = scattered_tiles(grid, 1000).into_iter().map(centre_of).collect();
    let camera = Camera { centre: grid.size().as_vec2() / 2.0, size: Vec2::new(1280.0, 720.0), zoom: 1.0 };
    let shown = || {
        let (camera, points) = black_box((&camera, &points));
        points
            .iter()
            .copied()
            .filter(|point| camera.is_point_visible(*point, Overhang::SPRITE))
            .collect::<Vec<_>>()
    };
    (median((0..2001).map(|_| seconds_of(shown)).collect()), shown().len() as f64 / points.len() as f64)
}

/// The seconds for one update of the fog. Each update is from another tile, so that all lines are traced again.
fn time_fog_update(grid: &Grid, radius: f32) -> f64 {
    let mut fog = Fog::new(grid);
    let eyes = grid.bounds().tiles().filter(|tile| grid.is_walkable(*tile));
    median(eyes.map(|eye| seconds_of(|| fog.update(grid, centre_of(eye), radius))).collect())
}

fn time_generation(rules: &Rules, zone: &Id) -> Result<f64> {
    let time = |seed| {
        let start = Instant::now();
        rules.layout(zone, seed).map(|_| start.elapsed().as_secs_f64())
    };
    Ok(median((1..=15).map(time).collect::<Result<_, _>>()?))
}

pub fn run(global: &GlobalOptions, start_options: StartOptions) -> Result<Json> {
    let (rules, start_options) = stages::load_or_largest_zone(global, start_options)?;
    let mut host = start_options.start(rules)?;
    let view = host.view(PlayerId(0))?;
    let zone = view.zone_definition.clone();
    let size = view.grid.size();
    let [query, bare] = time_tile_queries(view.grid);
    let (cull, shown) = time_culling(view.grid);
    let fog = time_fog_update(view.grid, view.fog.radius());

    let IVec2 { x, y } = (size.as_vec2() * 10f32.sqrt()).round().as_ivec2();
    let patch = format!("exile.patch.zone('{zone}', {{ width = {x}, height = {y} }})");
    let larger = generate_mod("larger", [zone.owner()], [("init.lua".into(), patch.into())])?;
    let mods = host.rules().mods().iter().cloned().chain([larger]).collect();
    let larger = LoadedMods::new(mods, &Default::default(), &host.rules().art)?.rules;
    let generate = time_generation(host.rules(), &zone)?;
    let generate_larger = time_generation(&larger, &zone)?;

    host.rules_mut().take_costs();
    let trial = Trial::lasting(20 * 60 * u64::from(TICKS_PER_SECOND));
    let start = Instant::now();
    let played = trial.run(&mut host)?.ticks as f64 * f64::from(TICK);
    let elapsed = start.elapsed();
    let mut costs = host.rules_mut().take_costs();
    costs.sort_by_key(|cost| std::cmp::Reverse(cost.time));
    let share =
        |cost: &FunctionCost| format!("{} {:.0}%", cost.origin, cost.time.div_duration_f64(elapsed) * 100.0);
    Ok(json!({
        "zone": zone.to_string(),
        "times_real_time": played / elapsed.as_secs_f64(),
        "costliest_scripts": costs.iter().take(5).map(share).collect::<Vec<_>>(),
        "million_tile_queries_a_second": 1e-6 / query,
        "tile_query_ratio": query / bare,
        "cull_us": cull * 1e6,
        "share_not_culled": shown,
        "fog_us": fog * 1e6,
        "generate_ms": generate * 1e3,
        "ten_times_the_area_ratio": generate_larger / generate,
    }))
}
