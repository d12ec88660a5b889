//! The results of a balance run, from which the text, JSON, CSV and HTML are made.

use exile_lab::balance::{Outlier, Run, Variant};
use std::path::{Path, PathBuf};

pub struct BalanceReport {
    /// The zone, map or scenario.
    pub title: String,
    pub variants: Vec<Variant>,
    /// The runs of each variant.
    pub runs: Vec<Vec<Run>>,
    /// The paths that named each variant's mods.
    pub paths: Vec<Vec<PathBuf>>,
    pub replays: Option<PathBuf>,
}

/// An outlier, with the file for its replay.
pub struct OutlierReplay<'a> {
    pub variant: usize,
    pub outlier: Outlier<'a>,
    pub replay: Option<PathBuf>,
}

impl BalanceReport {
    pub fn outlier_replays(&self) -> Vec<OutlierReplay<'_>> {
        let mut all = Vec::new();
        for (variant, runs) in self.runs.iter().enumerate() {
            for outlier in Outlier::find(runs) {
                let name = format!("rules-{}-seed-{}.fxr", variant + 1, outlier.run.seed);
                let replay = self.replays.as_ref().map(|folder| folder.join(name));
                all.push(OutlierReplay { variant, outlier, replay });
            }
        }
        all
    }

    pub fn command_to_watch(&self, outlier: &OutlierReplay) -> Option<String> {
        let quoted = |path: &Path| shlex::try_quote(&path.to_string_lossy()).unwrap_or_default().into_owned();
        let mods: String =
            self.paths[outlier.variant].iter().map(|path| format!(" --mod {}", quoted(path))).collect();
        Some(format!("freeexile replay {} --watch{mods}", quoted(outlier.replay.as_ref()?)))
    }
}
