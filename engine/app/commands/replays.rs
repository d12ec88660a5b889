//! `replay`, and where recordings go.

use crate::{arguments::GlobalOptions, output, overwriting::OutputKind};
use anyhow::{Result, bail};
use exile_host::{Host, Recorder, Recording};
use exile_script::Diagnostics;
use exile_storage::{DataDir, ModScan};
use serde_json::json;
use std::{
    io::Write,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

const MAX_KEPT_REPLAYS: usize = 10;
/// As a number, such as 20251231.
const MAX_DATE: u64 = 99_999_999;

/// One whose file a panic ends and names.
pub fn crash_safe_recorder(common: &GlobalOptions, path: PathBuf) -> Result<Recorder> {
    common.ensure_replaceable(&path, OutputKind::Replay, None)?;
    let (recorder, report) = (Recorder::new(path), std::panic::take_hook());
    let copy = recorder.clone();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        if let Some(path) = copy.finish_after_crash() {
            let _ = writeln!(
                std::io::stderr(),
                "The game so far is in {}; `freeexile replay` plays it.",
                path.display()
            );
        }
    }));
    Ok(recorder)
}

/// A new name in the data folder, for which the oldest files make room. `None` if there can be no such folder.
pub fn default_path(shelf: &DataDir) -> Option<PathBuf> {
    let folder = shelf.0.join("replays");
    std::fs::create_dir_all(&folder).ok()?;
    let names = folder.read_dir().ok()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut usual: Vec<_> =
        names.filter_map(|name| Some((parse_default_name(&name)?, folder.join(name)))).collect();
    usual.sort();
    for (_, old) in
        usual.iter().rev().skip(MAX_KEPT_REPLAYS - 1).filter(|(_, old)| !Recorder::is_writing_to(old))
    {
        if let Err(error) = std::fs::remove_file(old) {
            log::debug!("cannot remove {}: {error}", old.display());
        }
    }
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    Some(folder.join(format!("game-{seconds}-{}.fxr", std::process::id())))
}

/// The time, the process and, from a run's second game on, the game. `None` for a file that a player has renamed,
/// which is theirs.
fn parse_default_name(name: &str) -> Option<Vec<u64>> {
    let parts = name.strip_prefix("game-")?.strip_suffix(".fxr")?.split('-');
    let numbers: Vec<u64> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    // `game-2025-06-01.fxr` is a player's name, which a time in seconds tells apart.
    ((2..=3).contains(&numbers.len()) && numbers[0] > MAX_DATE).then_some(numbers)
}

/// Also returns how the mods differ from the recording's.
pub fn open(survey: &ModScan, path: &Path, is_rewindable: bool) -> Result<(Host, Vec<String>)> {
    let recording = Recording::read(path)?;
    if !survey.problems.is_empty() {
        return Err(Diagnostics::from(survey.problems.clone()).into());
    }
    if !recording.is_finished {
        log::warn!(
            "warning: its game crashed, was killed or still runs, or the file is cut off; this is as far as it was written"
        );
    }
    recording.open(survey.required.clone(), is_rewindable)
}

pub fn verify(common: &GlobalOptions, path: &Path) -> Result<()> {
    let (mut host, differences) = open(&common.library().scan(), path, false)?;
    let first = host.current_tick();
    while host.is_replaying() && host.divergence().is_none() {
        host.tick();
        // At once, while the scripts that failed are there to be quoted.
        host.take_diagnostics()
            .into_iter()
            .for_each(|trouble| log::warn!("a script failed in it:\n{trouble}"));
        host.take_journal_error()?;
    }
    let result = json!({
        "ticks": host.current_tick() - first,
        "state_hash": format!("{:016x}", host.state_hash()?),
        "diverged_at": host.divergence().map(|divergence| divergence.tick),
    });
    output::report(&result, common.json)?;
    if let Some(divergence) = host.divergence() {
        bail!("the replay diverges: {}", [vec![divergence.to_string()], differences].concat().join("; "));
    }
    differences.iter().for_each(|difference| log::info!("it plays the same, though {difference}"));
    Ok(())
}
