//! `bench mods`, `bench recording` and `bench sandbox`: what many mods, large data and hostile handlers cost.

use super::stages;
use crate::{arguments::GlobalOptions, setup::ensure_no_script_errors};
use anyhow::{Result, ensure};
use exile_host::{Host, Recorder};
use exile_script::Mod;
use exile_sim::{GameStart, TICKS_PER_SECOND};
use exile_storage::{LoadedMods, generate_mod};
use serde_json::{Value as Json, json};
use std::time::Instant;

/// Each line has the body of a handler, ` --> `, and words that its report must hold.
const HOSTILE: &str = include_str!("hostile.txt");
const RUNS: usize = 7;

fn generated_mod(id: &str, dependency: &str, lua: String) -> Result<Mod> {
    Ok(generate_mod(id, [dependency], [("init.lua".into(), lua.into())])?)
}

pub fn mods(global: &GlobalOptions) -> Result<Json> {
    let required = global.mod_sources().scan().required;
    let rules = global.load_rules()?;
    let parent = rules.content.monsters.iter().next().map(|(id, _)| id.to_string()).unwrap_or_default();
    let time = |count: u32| -> Result<f64> {
        let all = [required.clone(), stages::mod_chain(count, 100, &parent)?].concat();
        let mut times = Vec::new();
        for all in vec![all; RUNS] {
            let start = Instant::now();
            // The binding keeps the mods alive, so that dropping them is not timed.
            let _loaded = LoadedMods::new(all, &Default::default(), &rules.art)?;
            times.push(start.elapsed().as_secs_f64() * 1e3);
        }
        Ok(exile_client::median(times))
    };
    let none = time(0)?;
    let few = time(10)?;
    let many = time(100)?;
    Ok(json!({
        "base_ms": none,
        "ten_mods_ms": few,
        "hundred_mods_ms": many,
        "ratio": many / few,
        "ratio_without_base": (many - none) / (few - none),
    }))
}

pub fn recording(global: &GlobalOptions, rows: u32) -> Result<Json> {
    const SECONDS: u32 = 120;
    let lua = format!(
        "exile.on('tick', function()
           local state = exile.state
           state.ticks = (state.ticks or 0) + 1
           state.rows = state.rows or {{}}
           for row = #state.rows + 1, {rows} do state.rows[row] = {{ id = row, name = 'row', weight = row / 7 }} end
         end)"
    );
    let mods = [global.mod_sources().scan().required, vec![generated_mod("ledger", "base", lua)?]].concat();
    let art = global.load_rules()?.art;
    let folder = tempfile::tempdir()?;
    let time = |is_recorded: bool| -> Result<Vec<f64>> {
        let rules = LoadedMods::new(mods.clone(), &Default::default(), &art)?.rules;
        let mut host = Host::start(rules, 1, GameStart::Home)?;
        if is_recorded {
            host.start_recording(Recorder::new(folder.path().join("run.fxr")))?;
        }
        let second = |_| {
            let start = Instant::now();
            for _ in 0..TICKS_PER_SECOND {
                host.tick();
            }
            start.elapsed().as_secs_f64() * 1e3
        };
        // The first second fills the rows.
        let times = (0..=SECONDS).map(second).collect::<Vec<_>>().split_off(1);
        ensure_no_script_errors(&mut host)?;
        Ok(times)
    };
    let plain = exile_client::median(time(false)?);
    let added: Vec<f64> = time(true)?.into_iter().map(|ms| ms - plain).collect();
    Ok(json!({
        "unrecorded_second_ms": plain,
        "mean_added_ms": added.iter().sum::<f64>() / f64::from(SECONDS),
        "most_added_ms": added.iter().copied().fold(0.0, f64::max),
        "added_ms": exile_client::median(added),
    }))
}

pub fn sandbox(global: &GlobalOptions) -> Result<Json> {
    let required = global.mod_sources().scan().required;
    let art = crate::setup::prebuilt_art();
    let mut times = Vec::new();
    for (body, _) in HOSTILE.lines().filter_map(|line| line.split_once(" --> ")) {
        let evil = generated_mod(
            "evil",
            "base",
            format!(
                "exile.declare.event('echo', {{ fields = {{ words = {{ holds = 'text' }} }} }}) exile.on('tick', function(event) {body} end)"
            ),
        )?;
        let mut host = Host::start(
            LoadedMods::new([required.clone(), vec![evil]].concat(), &Default::default(), &art)?.rules,
            1,
            GameStart::Home,
        )?;
        let start = Instant::now();
        host.tick();
        host.state_hash()?;
        times.push((start.elapsed().as_secs_f64() * 1e3, body));
        ensure!(host.take_diagnostics().is_some(), "this was not stopped: {body}");
    }
    let (slowest_ms, slowest) = times.iter().copied().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    let median_ms = exile_client::median(times.iter().map(|(time, _)| *time).collect());
    Ok(json!({ "cases": times.len(), "median_ms": median_ms, "slowest_ms": slowest_ms, "slowest": slowest }))
}
