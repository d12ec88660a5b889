//! `save`: listing, exporting and importing saved games.

use crate::{
    arguments::{GlobalOptions, SaveCommand},
    output,
};
use anyhow::{Context, Result};
use exile_sim::SaveSummary;
use serde_json::{Value as Json, json};
use std::path::Path;

pub fn run(global: &GlobalOptions, command: SaveCommand) -> Result<()> {
    let slots = global.open_data_dir().context("there is no home folder; give --data-dir")?.saves();
    match command {
        SaveCommand::List => {
            let rows: Vec<Json> = slots.list().into_iter().map(describe).collect();
            if global.json { output::line(json!({ "saves": rows })) } else { output::table(&rows) }
        }
        SaveCommand::Export { slot } => {
            let file = slots.export(slot, Path::new("."))?;
            output::report(&json!({ "file": file.to_string_lossy() }), global.json)
        }
        SaveCommand::Import { file } => {
            let save = exile_storage::read_whole_save(&file)
                .with_context(|| format!("cannot import {}", file.display()))?;
            let slot = slots.create()?;
            slot.write(&save)?;
            output::report(
                &json!({ "name": save.summary()?.name, "folder": slot.folder().to_string_lossy() }),
                global.json,
            )
        }
    }
}

fn describe((slot, summary): (u32, Result<SaveSummary>)) -> Json {
    let problem = summary.as_ref().err().map(|error| format!("{error:#}"));
    let SaveSummary { name, seconds_played, .. } = summary.unwrap_or_default();
    json!({ "slot": slot, "name": name, "minutes": (seconds_played / 60.0).round(), "problem": problem })
}
