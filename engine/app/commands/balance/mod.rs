//! `balance`: many runs of the bot, and the report on them.

mod page;
mod tables;
mod variants;

pub use tables::is_table_of_runs;
pub use variants::variant;

use crate::{
    arguments::{BalanceOptions, GlobalOptions},
    output,
    overwriting::OutputKind,
};
use anyhow::{Context, Result, bail, ensure};
use exile_host::Recorder;
use exile_lab::{
    Trial,
    balance::{self, Outlier, Run, Variant},
};
use rayon::prelude::*;
use std::path::{Path, PathBuf};

pub struct BalanceReport {
    /// The zone, map or scenario.
    title: String,
    variants: Vec<Variant>,
    /// Those of each variant.
    runs: Vec<Vec<Run>>,
    /// The folders that each variant's mods were named by.
    paths: Vec<Vec<PathBuf>>,
    replays: Option<PathBuf>,
}

/// An outlier, and the way to see it.
struct OutlierReplay<'a> {
    variant: usize,
    outlier: Outlier<'a>,
    replay: Option<PathBuf>,
}

impl BalanceReport {
    fn outlier_replays(&self) -> Vec<OutlierReplay<'_>> {
        let all = self
            .runs
            .iter()
            .enumerate()
            .flat_map(|(variant, runs)| Outlier::find(runs).into_iter().map(move |it| (variant, it)));
        all.map(|(variant, outlier)| {
            let name = format!("rules-{}-seed-{}.fxr", variant + 1, outlier.run.seed);
            OutlierReplay { variant, outlier, replay: self.replays.as_ref().map(|folder| folder.join(name)) }
        })
        .collect()
    }

    fn command_to_watch(&self, notable: &OutlierReplay) -> Option<String> {
        let quoted = |path: &Path| shlex::try_quote(&path.to_string_lossy()).unwrap_or_default().into_owned();
        let mods: String =
            self.paths[notable.variant].iter().map(|path| format!(" --mod {}", quoted(path))).collect();
        Some(format!("freeexile replay {} --watch{mods}", quoted(notable.replay.as_ref()?)))
    }
}

/// Hours of runs must not be lost to a slip in a path.
fn ensure_writable(common: &GlobalOptions, path: &Path, output: OutputKind) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    common.ensure_replaceable(path, output, None)?;
    tempfile::tempfile_in(folder).map(drop).with_context(|| format!("cannot write {}", path.display()))
}

pub fn run(common: &GlobalOptions, options: &BalanceOptions) -> Result<()> {
    let BalanceOptions { place, replays, csv, html, .. } = options;
    let (variants, paths) = variants::all(common, options)?.into_iter().unzip::<_, _, Vec<_>, _>();
    if let Some(folder) = replays {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    }
    for (path, output) in [(csv, OutputKind::Table), (html, OutputKind::Report)] {
        if let Some(path) = path {
            ensure_writable(common, path, output)?;
        }
    }
    ensure!(csv.is_none() || csv != html, "--csv and --html name the same file");

    let seeds: Vec<u64> =
        (0..options.runs).map(|run| place.seed.unwrap_or(1).wrapping_add(run.into())).collect();
    let (trial, bar) = (
        Trial { max_ticks: options.ticks, relaunch_every: None },
        output::progress_bar(seeds.len() * variants.len()),
    );
    let runs = balance::play_all(&variants, &seeds, &trial, options.threads.map(usize::from), || {
        bar.inc(1);
        bar.set_message(format!("{} s to go", bar.eta().as_secs()));
    })?;
    bar.finish_and_clear();

    let title = place
        .zone
        .clone()
        .or(place.scenario.clone())
        .or(place.map.as_ref().map(|it| it.display().to_string()));
    let study =
        BalanceReport { title: title.unwrap_or_default(), variants, runs, paths, replays: replays.clone() };
    if common.json {
        output::line(tables::json(&study))?
    } else {
        tables::print(&study)?
    }
    if let Some(path) = csv {
        common.write_output(path, OutputKind::Table, &tables::csv(&study)?)?;
    }
    if let Some(path) = html {
        common.write_output(path, OutputKind::Report, page::render(&study)?.as_bytes())?;
    }
    study.outlier_replays().par_iter().try_for_each(|OutlierReplay { variant, outlier, replay }| {
        let record = |path: &PathBuf| {
            common.ensure_replaceable(path, OutputKind::Replay, None)?;
            study.variants[*variant].play(outlier.run.seed, &trial, Some(Recorder::new(path.clone())))
        };
        replay.iter().try_for_each(|path| record(path).map(drop))
    })?;
    match study.runs.iter().flatten().find_map(|run| Some((run.seed, run.script_errors.first()?))) {
        Some((seed, error)) => {
            bail!("a script failed, first on seed {seed}, so these figures are of broken rules: {error}")
        }
        None => Ok(()),
    }
}
