//! The benchmarks that need a display.

use super::stages;
use crate::{
    arguments::{FrameBenchOptions, GlobalOptions, StartOptions},
    commands::windowed::{REVEAL, watched},
};
use anyhow::{Context, Result};
use exile_client::Session;
use exile_lab::Trial;
use exile_script::{API_VERSION, MANIFEST};
use exile_sim::{Bot, TICKS_PER_SECOND};
use exile_storage::{DataDir, LoadedMods, ModSource, Quality, files};
use glam::UVec2;
use serde_json::{Value as Json, json};

pub fn terrain(
    common: &GlobalOptions,
    size: UVec2,
    tiles: UVec2,
    zone: Option<&str>,
    quality: Quality,
) -> Result<Json> {
    let mut host = stages::tiled_zone(common.load_rules()?, zone, tiles)?;
    host.eval(REVEAL)?;
    let figures =
        exile_client::bench_terrain(host, common.atlas_store(), size, quality, crate::allocations::count)?;
    Ok(json!({
        "frame_ms": figures.frame_ms,
        "quad_ms": figures.quad_ms,
        "ratio": figures.frame_ms / figures.quad_ms,
        "with_walls_ms": figures.with_walls_ms,
        "with_walls_ratio": figures.with_walls_ms / figures.quad_ms,
        "draw_calls": figures.draw_calls,
        "cache_bytes": figures.cache_bytes,
        "builds": figures.builds,
        "rebuilds": figures.rebuilds,
        "evictions": figures.evictions,
        "allocations": figures.allocations,
        "steady_frames": figures.steady_frames,
    }))
}

pub fn frame(common: &GlobalOptions, fight: &FrameBenchOptions) -> Result<Json> {
    let (LoadedMods { rules, interface, .. }, place) =
        stages::load_arena(common, fight.monsters, fight.tiles)?;
    let mut host = place.start(rules)?;
    host.take_diagnostics().map_or(Ok(()), Err)?;
    let mut session = Session::new(host, interface, common.atlas_store());
    (session.bot, session.preferences.quality) = (Some(Bot::default()), fight.quality);
    let figures = exile_client::bench_frame(session, fight.size, fight.zoom, crate::allocations::count)?;
    Ok(json!({
        "frame_ms": figures.frame_ms,
        "slow_frame_ms": figures.slow_frame_ms,
        "monsters_drawn": figures.monsters_drawn,
        "monster_draw_calls": figures.monster_draw_calls,
        "draw_calls": figures.draw_calls,
        "allocations": figures.allocations,
        "atlas_bytes": figures.atlas_bytes,
        "rss_bytes": figures.rss_bytes,
        "passes_ms": Json::from_iter(figures.passes_ms.into_iter().map(|(name, ms)| (name, (ms * 100.0).round() / 100.0))),
    }))
}

pub fn reload(common: &GlobalOptions, size: UVec2, quality: Quality) -> Result<Json> {
    const SAVES: u32 = 31;
    let (folder, mut library) = (tempfile::tempdir()?, common.library());
    let (root, script) = (folder.path().join("palette"), folder.path().join("palette/init.lua"));
    std::fs::create_dir(&root)?;
    let manifest = format!("id = 'palette'\nname = 'Palette'\nversion = '1.0.0'\napi = {API_VERSION}");
    files::write(&root.join(MANIFEST), manifest.as_bytes())?;
    library.required.push(ModSource::from_path(&root));
    let save = move |round: u32| {
        let lua =
            format!("exile.patch_all.biome(function(biome) biome.light = '#ffe0{:02x}' end)", round * 8);
        files::write(&script, lua.as_bytes())
    };
    let mut session = watched(common, library, &StartOptions::default())?;
    session.preferences.quality = quality;
    let (times, frames) = exile_client::time_reloads(session, size, SAVES, save)?;
    let slowest = times.iter().copied().fold(0.0, f64::max);
    let [median_ms, frame_ms] = [times, frames].map(|seconds| exile_client::median(seconds) * 1e3);
    Ok(json!({ "saves": SAVES, "median_ms": median_ms, "slowest_ms": slowest * 1e3, "frame_ms": frame_ms }))
}

pub fn stutter(common: &GlobalOptions, place: StartOptions, size: UVec2, quality: Quality) -> Result<Json> {
    let (rules, place) = stages::load_or_largest_zone(common, place)?;
    let trial = Trial { max_ticks: 60 * 60 * u64::from(TICKS_PER_SECOND), relaunch_every: None };
    let opening =
        trial.run(&mut place.start(rules)?)?.gate_open_tick.context("the bot opens no gate there")?;

    let (LoadedMods { rules, interface, .. }, folder) = (place.load(common)?, tempfile::tempdir()?);
    let mut session = Session::new(place.start(rules)?, interface, common.atlas_store());
    (session.bot, session.preferences.quality) = (Some(Bot::default()), quality);
    let slot = DataDir(folder.path().into()).saves().create()?;
    let figures = exile_client::bench_stutter(session, size, opening, slot)?;
    Ok(json!({
        "frame_ms": figures.frame_ms,
        "slow_frame_ms": figures.slow_frame_ms,
        "ratio": figures.slow_frame_ms / figures.frame_ms,
        "slowest_frame_ms": figures.slowest_frame_ms,
        "gate_frame_ms": figures.gate_frame_ms,
        "save_frame_ms": figures.save_frame_ms,
    }))
}
