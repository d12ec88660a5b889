//! The benchmarks that need a display.

use super::stages::{self, Arena};
use crate::{
    arguments::{FrameBenchOptions, GlobalOptions, StartOptions},
    commands::windowed::{REVEAL, bot_client, watching_client},
};
use anyhow::{Context, Result};

use exile_lab::Trial;
use exile_script::{API_VERSION, MANIFEST};
use exile_sim::TICKS_PER_SECOND;
use exile_storage::{DataDir, LoadedMods, ModSource, Quality, files};
use glam::UVec2;
use serde_json::{Value as Json, json};

pub fn terrain(
    global: &GlobalOptions,
    size: UVec2,
    tiles: UVec2,
    zone: Option<&str>,
    quality: Quality,
) -> Result<Json> {
    let mut host = stages::tiled_zone(global.load_rules()?, zone, tiles)?;
    host.eval(REVEAL)?;
    let figures =
        exile_client::bench_terrain(host, global.atlas_store(), size, quality, crate::allocations::count)?;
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

pub fn frame(global: &GlobalOptions, fight: &FrameBenchOptions) -> Result<Json> {
    let &FrameBenchOptions { monsters, arrivals, items, tiles, .. } = fight;
    let (LoadedMods { rules, interface, .. }, start_options) =
        stages::load_arena(global, &Arena { monsters, arrivals, items, tiles, projectiles: 0 })?;
    let mut host = start_options.start(rules)?;
    host.take_diagnostics().map_or(Ok(()), Err)?;
    let client = bot_client(host, interface, fight.quality);
    let figures = exile_client::bench_frame(
        client,
        global.atlas_store(),
        fight.size,
        fight.zoom,
        fight.smooth,
        crate::allocations::count,
    )?;
    Ok(json!({
        "frame_ms": figures.frame_ms,
        "slow_frame_ms": figures.slow_frame_ms,
        "slowest_frame_ms": figures.slowest_frame_ms,
        "monsters_drawn": figures.monsters_drawn,
        "monster_draw_calls": figures.monster_draw_calls,
        "draw_calls": figures.draw_calls,
        "allocations": figures.allocations,
        "atlas_bytes": figures.atlas_bytes,
        "rss_bytes": figures.rss_bytes,
        "passes_ms": Json::from_iter(figures.passes_ms.into_iter().map(|(name, ms)| (name, (ms * 100.0).round() / 100.0))),
    }))
}

pub fn reload(
    global: &GlobalOptions,
    edits_model: bool,
    mods: u32,
    size: UVec2,
    quality: Quality,
) -> Result<Json> {
    const EDITS: u32 = 31;
    let folder = tempfile::tempdir()?;
    let root = folder.path().join("palette");
    let script = root.join(if edits_model { "art.lua" } else { "init.lua" });
    std::fs::create_dir(&root)?;
    let manifest = format!("id = 'palette'\nname = 'Palette'\nversion = '1.0.0'\napi = {API_VERSION}");
    files::write(&root.join(MANIFEST), manifest.as_bytes())?;
    files::write(&script, b"")?;
    let mut sources = global.mod_sources();
    sources.required.push(ModSource::from_path(&root));
    for package in stages::mod_chain(mods, 20, "base:bone_hound")? {
        let root = folder.path().join(package.id());
        for file in package.files() {
            files::write_creating_dirs(&root.join(&*file.path), file.text.as_bytes())?;
        }
        sources.required.push(ModSource::from_path(&root));
    }
    let edit = move |round: u32| {
        let color = format!("'#ffe0{:02x}'", round * 8);
        let lua = if edits_model {
            format!("exile.patch.model('base:hero', {{ materials = {{ skin = {{ color = {color} }} }} }})")
        } else {
            format!("exile.patch_all.biome(function(biome) biome.light = {color} end)")
        };
        files::write(&script, lua.as_bytes())
    };
    let mut client = watching_client(global, sources, &StartOptions::default())?;
    client.context.preferences.quality = quality;
    let (times, frames) = exile_client::time_reloads(client, global.atlas_store(), size, EDITS, edit)?;
    let slowest = times.iter().copied().fold(0.0, f64::max);
    let [median_ms, frame_ms] = [times, frames].map(|seconds| exile_client::median(seconds) * 1e3);
    Ok(json!({ "saves": EDITS, "median_ms": median_ms, "slowest_ms": slowest * 1e3, "frame_ms": frame_ms }))
}

pub fn stutter(
    global: &GlobalOptions,
    start_options: StartOptions,
    size: UVec2,
    quality: Quality,
) -> Result<Json> {
    let (rules, start_options) = stages::load_or_largest_zone(global, start_options)?;
    let trial = Trial::lasting(60 * 60 * u64::from(TICKS_PER_SECOND));
    let gate_tick =
        trial.run(&mut start_options.start(rules)?)?.gate_open_tick.context("the bot opens no gate there")?;

    let LoadedMods { rules, interface, .. } = start_options.load(global)?;
    let client = bot_client(start_options.start(rules)?, interface, quality);
    let folder = tempfile::tempdir()?;
    let slot = DataDir(folder.path().into()).saves().create()?;
    let figures = exile_client::bench_stutter(client, global.atlas_store(), size, gate_tick, slot)?;
    Ok(json!({
        "frame_ms": figures.frame_ms,
        "slow_frame_ms": figures.slow_frame_ms,
        "ratio": figures.slow_frame_ms / figures.frame_ms,
        "slowest_frame_ms": figures.slowest_frame_ms,
        "gate_frame_ms": figures.gate_frame_ms,
        "save_frame_ms": figures.save_frame_ms,
    }))
}
