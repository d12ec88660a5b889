//! `balance`: many runs of the bot, and the report on them.

mod page;
mod report;
mod tables;
mod variants;

pub use variants::variant;

use crate::{
    arguments::{BalanceOptions, GlobalOptions},
    output,
    overwriting::OutputKind,
};
use anyhow::{Context, Result, bail, ensure};
use exile_host::Recorder;
use exile_lab::{Trial, balance};
use exile_os::threads::try_parallel_map;
use report::{BalanceReport, OutlierReplay};

pub fn run(global: &GlobalOptions, options: &BalanceOptions) -> Result<()> {
    let BalanceOptions { start_options, replays, csv, html, .. } = options;
    let (variants, paths) = variants::all(global, options)?.into_iter().unzip::<_, _, Vec<_>, _>();
    if let Some(folder) = replays {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    }
    for (path, kind) in [(csv, OutputKind::Table), (html, OutputKind::Report)] {
        if let Some(path) = path {
            global.ensure_writable(path, kind)?;
        }
    }
    ensure!(csv.is_none() || csv != html, "--csv and --html name the same file");

    let seeds: Vec<u64> =
        (0..options.runs).map(|run| start_options.seed.unwrap_or(1).wrapping_add(run.into())).collect();
    let trial = Trial { bot_mode: options.skill.into(), max_ticks: options.ticks, relaunch_every: None };
    let bar = output::progress_bar(seeds.len() * variants.len());
    let runs = balance::play_all(&variants, &seeds, &trial, options.threads.map(usize::from), || {
        bar.inc(1);
        bar.set_message(format!("{} s to go", bar.eta().as_secs()));
    })?;
    bar.finish_and_clear();

    let map_name = start_options.map.as_ref().map(|path| path.display().to_string());
    let title = start_options.zone.clone().or(start_options.scenario.clone()).or(map_name);
    let report =
        BalanceReport { title: title.unwrap_or_default(), variants, runs, paths, replays: replays.clone() };
    if global.json {
        output::line(tables::json(&report))?
    } else {
        tables::print(&report)?
    }
    if let Some(path) = csv {
        global.write_output(path, OutputKind::Table, &tables::csv(&report)?)?;
    }
    if let Some(path) = html {
        global.write_output(path, OutputKind::Report, page::render(&report)?.as_bytes())?;
    }
    try_parallel_map(&report.outlier_replays(), |OutlierReplay { variant, outlier, replay }| {
        if let Some(path) = replay {
            global.ensure_replaceable(path, OutputKind::Replay, None)?;
            report.variants[*variant].play(outlier.run.seed, &trial, Some(Recorder::new(path.clone())))?;
        }
        anyhow::Ok(())
    })?;
    match report.runs.iter().flatten().find_map(|run| Some((run.seed, run.script_errors.first()?))) {
        Some((seed, error)) => {
            bail!("a script failed, first on seed {seed}, so these figures are of broken rules: {error}")
        }
        None => Ok(()),
    }
}
