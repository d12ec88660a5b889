//! `replay`, and where recordings go.

use crate::{arguments::Common, output};
use anyhow::{Result, bail};
use exile_host::{Host, Recorder, Recording, Shelf, Survey, Trouble};
use serde_json::json;
use std::{
    io::Write,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

const KEPT: usize = 10;

/// One whose file a panic ends and names.
pub fn recorder(path: PathBuf) -> Recorder {
    let (recorder, report) = (Recorder::new(path), std::panic::take_hook());
    let copy = recorder.clone();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        if let Some(path) = copy.end_in_crash() {
            let _ = writeln!(
                std::io::stderr(),
                "The game so far is in {}; `freeexile replay` plays it.",
                path.display()
            );
        }
    }));
    recorder
}

/// A new name in the data folder, for which the oldest files make room. `None` if there can be no such folder.
pub fn usual_path(shelf: &Shelf) -> Option<PathBuf> {
    let folder = shelf.0.join("replays");
    std::fs::create_dir_all(&folder).ok()?;
    // One that a player has renamed is theirs.
    let is_usual = |name: &String| {
        let numbers = name.strip_prefix("game-").and_then(|rest| rest.strip_suffix(".fxr")?.split_once('-'));
        numbers.is_some_and(|(time, process)| time.parse::<u64>().is_ok() && process.parse::<u32>().is_ok())
    };
    let names = folder.read_dir().ok()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<String> = names.filter(is_usual).collect();
    names.sort();
    names.iter().rev().skip(KEPT - 1).for_each(|old| drop(std::fs::remove_file(folder.join(old))));
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    Some(folder.join(format!("game-{seconds}-{}.fxr", std::process::id())))
}

/// Also returns how the mods differ from the recording's.
pub fn open(survey: &Survey, path: &Path, is_rewindable: bool) -> Result<(Host, Vec<String>)> {
    let recording = Recording::read(path)?;
    if !survey.problems.is_empty() {
        return Err(Trouble::from(survey.problems.clone()).into());
    }
    if !recording.is_finished {
        log::warn!("warning: its game crashed, was killed or still runs; this is as far as it was written");
    }
    recording.open(survey.named.clone(), is_rewindable)
}

pub fn verify(common: &Common, path: &Path) -> Result<()> {
    let (mut host, differences) = open(&common.library().survey(), path, false)?;
    let first = host.now();
    while host.is_repeating() && host.divergence().is_none() {
        host.tick();
        // At once, while the scripts that failed are there to be quoted.
        host.take_trouble().into_iter().for_each(|trouble| log::warn!("a script failed in it:\n{trouble}"));
        host.check_journal()?;
    }
    let result = json!({
        "ticks": host.now() - first,
        "state_hash": format!("{:016x}", host.hash()?),
        "diverged_at": host.divergence().map(|divergence| divergence.tick),
    });
    output::report(&result, common.json)?;
    if let Some(divergence) = host.divergence() {
        bail!("the replay diverges: {}", [vec![divergence.to_string()], differences].concat().join("; "));
    }
    differences.iter().for_each(|difference| log::info!("it plays the same, though {difference}"));
    Ok(())
}
