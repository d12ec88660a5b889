//! `bench rewind`, `bench balance` and `bench builds`.

use super::stages;
use crate::arguments::{GlobalOptions, StartOptions};
use anyhow::{Context, Result, ensure};
use exile_client::median;
use exile_host::Host;
use exile_lab::{Trial, balance, builds::Search};
use exile_sim::{Bot, PlayerId, TICKS_PER_SECOND};
use serde_json::{Value as Json, json};
use std::time::{Duration, Instant};

const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;

fn play(host: &mut Host, bot: &mut Bot, ticks: u64) {
    for _ in 0..ticks {
        host.run_bot(PlayerId(0), bot);
        host.tick();
    }
}

/// The median and the slowest seek, in milliseconds. The seeks land all over the last minute, each far from the
/// one before.
fn time_seeks(host: &mut Host) -> Result<[f64; 2]> {
    const SEEKS: u64 = 200;
    const STRIDE: u64 = 2221;
    let last = *host.seek_range().end();
    let mut times = Vec::new();
    for seek in 1..=SEEKS {
        let start = Instant::now();
        host.seek(last - seek * STRIDE % MINUTE)?;
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    host.seek(last)?;
    Ok([median(times.clone()), times.into_iter().fold(0.0, f64::max)])
}

pub fn rewind(global: &GlobalOptions, start_options: StartOptions) -> Result<Json> {
    let (rules, start_options) = stages::load_or_largest_zone(global, start_options)?;
    let mut host = start_options.start(rules)?;
    let mut bot = Bot::default();
    host.enable_rewind();
    play(&mut host, &mut bot, 3 * MINUTE);
    let [seek_ms, slowest_seek_ms] = time_seeks(&mut host)?;
    let bytes = host.rewind_bytes();

    let hash = host.state_hash()?;
    let start = Instant::now();
    host.seek(host.current_tick() - MINUTE)?;
    for _ in 0..MINUTE {
        host.tick();
    }
    let minute_ms = start.elapsed().as_secs_f64() * 1e3;
    ensure!(host.state_hash()? == hash && host.divergence().is_none(), "the last minute did not repeat");

    host.reload(host.fresh_rules()?);
    play(&mut host, &mut bot, MINUTE / 2);
    Ok(json!({
        "seek_ms": seek_ms,
        "slowest_seek_ms": slowest_seek_ms,
        "slowest_across_a_reload_ms": time_seeks(&mut host)?[1],
        "bytes_for_three_minutes": bytes,
        "repeating_a_minute_ms": minute_ms,
    }))
}

pub fn balance(global: &GlobalOptions, start_options: StartOptions) -> Result<Json> {
    let (rules, start_options) = stages::load_or_largest_zone(global, start_options)?;
    let variants = [crate::commands::balance::variant(String::new(), &rules, &start_options, None)?];
    let seeds = Vec::from_iter(1..=24);
    let trial = Trial::lasting(2 * MINUTE);
    let time = |threads| -> Result<_> {
        let start = Instant::now();
        let runs = balance::play_all(&variants, &seeds, &trial, Some(threads), || {})?;
        let seconds = start.elapsed().as_secs_f64();
        let reports: Vec<_> = runs.into_iter().flatten().map(|run| run.report).collect();
        Ok((seconds, reports))
    };
    let (one, reports) = time(1)?;
    let (two, again) = time(2)?;
    ensure!(reports == again, "two threads gave other results than one");
    Ok(
        json!({ "runs": seeds.len(), "one_thread_seconds": one, "two_threads_seconds": two, "ratio": one / two }),
    )
}

pub fn builds(global: &GlobalOptions, rounds: u32) -> Result<Json> {
    let rules = global.load_rules()?;
    let search = Search {
        mods: rules.mods().clone(),
        art: rules.art.clone(),
        seed: 1,
        time: Duration::ZERO,
        rounds: Some(rounds),
        skills: Vec::new(),
        threads: 1,
    };
    let mut builds = search.run(|| {})?.builds;
    builds.sort_by(|a, b| a.slow_tick_ms.total_cmp(&b.slow_tick_ms));
    let heaviest = builds.last().context("no skill deals damage")?;
    Ok(json!({
        "skill": heaviest.build.skill,
        "picks": heaviest.build.picks,
        "slow_tick_ms": heaviest.slow_tick_ms,
        "median_build_slow_tick_ms": builds[builds.len() / 2].slow_tick_ms,
    }))
}
