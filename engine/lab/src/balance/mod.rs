//! The bot plays many seeds under one or more sets of rules, and the runs are summed up.

mod statistics;
mod summary;

pub use statistics::{Difference, Estimate};
pub use summary::{Metric, MetricSummary, Outlier, TallyGroup};

use crate::{Trial, TrialReport};
use anyhow::{Context, Result};
use exile_host::{Host, InitialState, Recorder};
use exile_script::{ArtCache, Diagnostics, ModSet, Rules};
use exile_sim::PlayerId;
use rayon::prelude::*;

/// One set of rules, and where its runs begin.
pub struct Variant {
    pub label: String,
    pub mods: ModSet,
    pub art: ArtCache,
    /// For a seed.
    pub initial_state: Box<dyn Fn(u64) -> InitialState + Sync>,
}

pub struct Run {
    pub seed: u64,
    pub map_seed: u64,
    /// A hash of its first tiles, by which runs on one map are known.
    pub map_hash: u64,
    pub report: TrialReport,
    pub script_errors: Vec<String>,
}

impl Variant {
    /// Each run has a VM of its own, so none depends on which others its thread has played.
    pub fn start(&self, seed: u64) -> Result<Host> {
        let rules = Rules::load(&self.mods, &self.art)
            .map_err(|problems| Diagnostics { problems, mods: self.mods.clone() })?;
        Host::open(rules, (self.initial_state)(seed))
    }

    pub fn play(&self, seed: u64, trial: &Trial, recorder: Option<Recorder>) -> Result<Run> {
        let mut host = self.start(seed)?;
        let zone = host.game().zone(host.view(PlayerId(0))?.zone)?;
        let cells: Vec<u8> =
            zone.layout.grid.bounds().tiles().map(|tile| zone.layout.grid.cell(tile)).collect();
        let (map_seed, map) = (zone.seed, xxhash_rust::xxh3::xxh3_64(&cells));
        recorder.map_or(Ok(()), |recorder| host.start_recording(recorder))?;
        let report = trial.run(&mut host)?;
        host.stop_recording()?;
        let problems = host.take_diagnostics().map(|trouble| trouble.problems).unwrap_or_default();
        Ok(Run {
            seed,
            map_seed,
            map_hash: map,
            report,
            script_errors: problems.iter().map(ToString::to_string).collect(),
        })
    }
}

/// The runs of each variant, in the order of the seeds. `threads` is the number of cores if `None`.
pub fn play_all(
    variants: &[Variant],
    seeds: &[u64],
    trial: &Trial,
    threads: Option<usize>,
    on_run: impl Fn() + Sync,
) -> Result<Vec<Vec<Run>>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or_default()).build()?;
    // Runs differ much in length, so each is a job of its own.
    let play = |variant: &Variant| {
        let runs = seeds
            .par_iter()
            .with_max_len(1)
            .map(|seed| variant.play(*seed, trial, None).inspect(|_| on_run()));
        runs.collect::<Result<Vec<Run>>>().with_context(|| format!("cannot play {}", variant.label))
    };
    pool.install(|| variants.par_iter().map(play).collect())
}
