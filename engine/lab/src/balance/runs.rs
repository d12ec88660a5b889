//! Plays the runs, in parallel.

use crate::trial::{Trial, TrialReport};
use anyhow::{Context, Result};
use exile_host::{Host, InitialState, Recorder};
use exile_os::threads::{Pool, try_parallel_map};
use exile_script::{ArtCache, Diagnostics, ModSet, Rules};
use exile_sim::PlayerId;

/// One set of rules, and where its runs begin.
pub struct Variant {
    pub label: String,
    pub mods: ModSet,
    pub art: ArtCache,
    /// Gives the start of the run with a seed.
    pub initial_state: Box<dyn Fn(u64) -> InitialState + Sync>,
}

pub struct Run {
    pub seed: u64,
    pub map_seed: u64,
    /// A hash of the first zone's tiles, which identifies runs on the same map.
    pub map_hash: u64,
    pub report: TrialReport,
    pub script_errors: Vec<String>,
}

impl Variant {
    /// Each run has a VM of its own, so it does not depend on what its thread has played before.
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
        let map_seed = zone.seed;
        let map_hash = xxhash_rust::xxh3::xxh3_64(&cells);
        if let Some(recorder) = recorder {
            host.start_recording(recorder)?;
        }
        let report = trial.run(&mut host)?;
        host.stop_recording()?;
        let problems = host.take_diagnostics().map(|diagnostics| diagnostics.problems).unwrap_or_default();
        Ok(Run {
            seed,
            map_seed,
            map_hash,
            report,
            script_errors: problems.iter().map(ToString::to_string).collect(),
        })
    }
}

/// The runs of each variant, in the order of the seeds. If `threads` is `None`, all cores are used.
pub fn play_all(
    variants: &[Variant],
    seeds: &[u64],
    trial: &Trial,
    threads: Option<usize>,
    on_run: impl Fn() + Sync,
) -> Result<Vec<Vec<Run>>> {
    let play_variant = |variant: &Variant| {
        let runs = try_parallel_map(seeds, |seed| variant.play(*seed, trial, None).inspect(|_| on_run()));
        runs.with_context(|| format!("cannot play {}", variant.label))
    };
    Pool::new(threads)?.install(|| try_parallel_map(variants, play_variant))
}
