//! `play`, `shot` and `bench`: the commands that need a display.

use super::maps::png;
use crate::{
    arguments::{Bench, Common, Place, Play, Shot},
    output,
};
use anyhow::{Result, ensure};
use exile_client::Session;
use exile_host::{Loaded, Watcher, files};
use exile_sim::Bot;
use glam::UVec2;
use serde_json::json;
use std::hash::{BuildHasher, RandomState};

const WINDOW: UVec2 = UVec2::new(1280, 720);
const REVEAL: &str = "exile.world:reveal(exile.heroes()[1])";

pub fn play(common: &Common, play: Play) -> Result<()> {
    let library = common.library_with_installed()?;
    let Loaded { rules, interface } = Loaded::read(&library)?;
    let watcher = Watcher::new(library, rules.mods().clone())?;
    let seed = play.place.seed.unwrap_or_else(|| u64::from(RandomState::new().hash_one(()) as u32));
    let mut session = Session::new(Place { seed: Some(seed), ..play.place }.start(rules)?, interface);
    (session.watcher, session.bot) = (Some(watcher), play.bot.then(Bot::default));
    exile_client::play(session, play.size.unwrap_or(WINDOW))
}

pub fn shoot(common: &Common, shot: &Shot) -> Result<()> {
    let is_png = shot.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(is_png, "cannot write {}: its name must end in .png", shot.output.display());
    let Loaded { rules, interface } = Loaded::read(&common.library())?;
    let mut host = shot.place.start(rules)?;
    if shot.reveal {
        host.eval(REVEAL)?;
    }
    let mut session = Session::new(host, interface);
    session.bot = Some(Bot::default());
    let (picture, trouble) = exile_client::take_shot(session, shot.size, shot.tick, shot.zoom)?;
    files::write(&shot.output, &png(&picture)?)?;
    let result = json!({ "file": shot.output.to_string_lossy(), "width": picture.width(), "height": picture.height() });
    output::report(&result, common.json)?;
    trouble.map_or(Ok(()), |trouble| Err(trouble.into()))
}

pub fn bench(common: &Common, Bench::Terrain { size, tiles, zone }: Bench) -> Result<()> {
    let mut host = crate::setup::tiled_zone(common.rules()?, zone.as_deref(), tiles)?;
    host.eval(REVEAL)?;
    let allocations = || crate::ALLOCATOR.stats().allocations + crate::ALLOCATOR.stats().reallocations;
    let figures = exile_client::bench_terrain(host, size, allocations)?;
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
    let result = json!({
        "frame_ms": rounded(figures.frame_ms),
        "quad_ms": rounded(figures.quad_ms),
        "ratio": rounded(figures.frame_ms / figures.quad_ms),
        "with_walls_ms": rounded(figures.with_walls_ms),
        "with_walls_ratio": rounded(figures.with_walls_ms / figures.quad_ms),
        "draw_calls": figures.draw_calls,
        "cache_bytes": figures.cache_bytes,
        "builds": figures.builds,
        "rebuilds": figures.rebuilds,
        "evictions": figures.evictions,
        "allocations": figures.allocations,
        "steady_frames": figures.steady_frames,
    });
    output::report(&result, common.json)
}
