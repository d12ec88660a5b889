//! `bench mods` and `bench sandbox`: how loading grows, and how soon a hostile handler is stopped.

use crate::arguments::GlobalOptions;
use anyhow::{Result, ensure};
use exile_host::Host;
use exile_script::{ArtCache, Mod};
use exile_sim::GameStart;
use exile_storage::{LoadedMods, generate_mod};
use serde_json::{Value as Json, json};
use std::time::Instant;

/// Each line has the body of a handler, ` --> `, and words that its report must hold.
const HOSTILE: &str = include_str!("hostile.txt");
const RUNS: usize = 7;

fn generated_mod(id: &str, dependency: &str, lua: String) -> Result<Mod> {
    Ok(generate_mod(id, [dependency], [("init.lua".into(), lua.into())])?)
}

/// A chain of mods with 100 monsters each, every one extending the first that is defined.
fn mod_chain(count: usize, parent: &str) -> Result<Vec<Mod>> {
    let define = |number| {
        format!("exile.define.monster('beast_{number}', {{ extends = '{parent}', life = {number} }})\n")
    };
    let link = |index: usize| {
        let before = index.checked_sub(1).map_or("base".into(), |before| format!("made_{before}"));
        let patch = format!("exile.patch.monster('{parent}', function(it) it.life = it.life + 1 end)");
        generated_mod(&format!("made_{index}"), &before, (1..=100).map(define).chain([patch]).collect())
    };
    (0..count).map(link).collect()
}

pub fn mods(global: &GlobalOptions) -> Result<Json> {
    let required = global.mod_sources().scan().required;
    let rules = global.load_rules()?;
    let parent = rules.content.monsters.iter().next().map(|(id, _)| id.to_string()).unwrap_or_default();
    let time = |count: usize| -> Result<f64> {
        let all = [required.clone(), mod_chain(count, &parent)?].concat();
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

pub fn sandbox(global: &GlobalOptions) -> Result<Json> {
    let required = global.mod_sources().scan().required;
    let art = ArtCache::default();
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
