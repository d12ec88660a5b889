//! `replay`, and a recorder that outlives a panic.

use crate::{
    arguments::{GlobalOptions, ReplayOptions},
    output,
    overwriting::OutputKind,
};
use anyhow::{Result, bail};
use exile_host::{Host, Recorder, Recording};
use exile_script::Diagnostics;
use exile_sim::PlayerId;
use exile_storage::ModScan;
use serde_json::json;
use std::{io::Write, path::PathBuf};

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

/// Opens a replay. Also returns how the mods differ from the recording's.
pub fn open(scan: &ModScan, recording: Recording, options: &ReplayOptions) -> Result<(Host, Vec<String>)> {
    if !scan.problems.is_empty() {
        return Err(Diagnostics::from(scan.problems.clone()).into());
    }
    if !recording.is_finished {
        log::warn!(
            "warning: its game crashed, was killed or still runs, or the file is cut off; this is as far as it was written"
        );
    }
    let mods =
        if options.as_recorded { recording.mods_as_recorded(&scan.required)? } else { scan.required.clone() };
    recording.open(mods, &crate::setup::prebuilt_art(), options.watch)
}

pub fn verify(global: &GlobalOptions, options: &ReplayOptions) -> Result<()> {
    let recording = Recording::read(&options.file)?;
    let challenge = recording.challenge().map(exile_sim::sanitize_name);
    let (mut host, differences) = open(&global.mod_sources().scan(), recording, options)?;
    let first_tick = host.current_tick();
    while host.is_replaying() && host.divergence().is_none() {
        host.tick();
        // Failures are logged at once, while the scripts that failed are there to be quoted.
        if let Some(diagnostics) = host.take_diagnostics() {
            log::warn!("a script failed in it:\n{diagnostics}");
        }
        host.take_journal_error()?;
    }
    let mut result = json!({
        "ticks": host.current_tick() - first_tick,
        "state_hash": format!("{:016x}", host.state_hash()?),
        "diverged_at": host.divergence().map(|divergence| divergence.tick),
    });
    if let Some(name) = challenge.filter(|_| host.divergence().is_none()) {
        let shown = host.view(PlayerId(0))?.shown[1].get("result").map(|it| it.to_json());
        result["challenge"] = name.into();
        result["result"] = shown.into();
    }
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
