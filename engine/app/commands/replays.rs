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
/// The largest number that can be a date, such as 20251231.
const MAX_DATE: u64 = 99_999_999;

/// A recorder whose file is finished, and named on standard error, if the program panics.
pub fn crash_safe_recorder(global: &GlobalOptions, path: PathBuf) -> Result<Recorder> {
    global.ensure_replaceable(&path, OutputKind::Replay, None)?;
    let recorder = Recorder::new(path);
    let previous_hook = std::panic::take_hook();
    let copy = recorder.clone();
    std::panic::set_hook(Box::new(move |panic| {
        previous_hook(panic);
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

/// A new file name in the data folder. The oldest replays are deleted to make room. Returns `None` if the
/// folder cannot be made.
pub fn default_path(data_dir: &DataDir) -> Option<PathBuf> {
    let folder = data_dir.0.join("replays");
    std::fs::create_dir_all(&folder).ok()?;
    let names = folder.read_dir().ok()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut replays: Vec<_> =
        names.filter_map(|name| Some((parse_default_name(&name)?, folder.join(name)))).collect();
    replays.sort();
    for (_, old) in
        replays.iter().rev().skip(MAX_KEPT_REPLAYS - 1).filter(|(_, old)| !Recorder::is_writing_to(old))
    {
        if let Err(error) = std::fs::remove_file(old) {
            log::debug!("cannot remove {}: {error}", old.display());
        }
    }
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    Some(folder.join(format!("game-{seconds}-{}.fxr", std::process::id())))
}

/// The numbers in a default name: the time, the process and, from a run's second game on, the game. Returns
/// `None` for a file that a player has renamed, which is never deleted.
fn parse_default_name(name: &str) -> Option<Vec<u64>> {
    let parts = name.strip_prefix("game-")?.strip_suffix(".fxr")?.split('-');
    let numbers: Vec<u64> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    // `game-2025-06-01.fxr` is a player's name, which a time in seconds tells apart.
    ((2..=3).contains(&numbers.len()) && numbers[0] > MAX_DATE).then_some(numbers)
}

/// Opens a replay. Also returns how the mods differ from the recording's.
pub fn open(scan: &ModScan, path: &Path, is_rewindable: bool) -> Result<(Host, Vec<String>)> {
    let recording = Recording::read(path)?;
    if !scan.problems.is_empty() {
        return Err(Diagnostics::from(scan.problems.clone()).into());
    }
    if !recording.is_finished {
        log::warn!(
            "warning: its game crashed, was killed or still runs, or the file is cut off; this is as far as it was written"
        );
    }
    recording.open(scan.required.clone(), is_rewindable)
}

pub fn verify(global: &GlobalOptions, path: &Path) -> Result<()> {
    let (mut host, differences) = open(&global.library().scan(), path, false)?;
    let first_tick = host.current_tick();
    while host.is_replaying() && host.divergence().is_none() {
        host.tick();
        // Failures are logged at once, while the scripts that failed are there to be quoted.
        if let Some(diagnostics) = host.take_diagnostics() {
            log::warn!("a script failed in it:\n{diagnostics}");
        }
        host.take_journal_error()?;
    }
    let result = json!({
        "ticks": host.current_tick() - first_tick,
        "state_hash": format!("{:016x}", host.state_hash()?),
        "diverged_at": host.divergence().map(|divergence| divergence.tick),
    });
    output::report(&result, global.json)?;
    if let Some(divergence) = host.divergence() {
        let causes = [vec![divergence.to_string()], differences].concat();
        bail!("the replay diverges: {}", causes.join("; "));
    }
    for difference in differences {
        log::info!("it plays the same, though {difference}");
    }
    Ok(())
}
