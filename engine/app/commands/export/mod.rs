//! `export`: a game with a copy of the engine, as a folder that runs by itself.

mod desktop;
mod folder;
mod game;
mod web;

use crate::{
    arguments::{ExportOptions, ExportTarget, GlobalOptions},
    output,
};
use anyhow::{Context, Result, ensure};
use game::ExportedGame;
use serde_json::json;

pub fn run(global: &GlobalOptions, options: &ExportOptions) -> Result<()> {
    let runtime = match &options.runtime {
        Some(folder) => folder.clone(),
        None => std::env::current_exe()?.parent().context("the program is in no folder")?.into(),
    };
    ensure!(
        runtime.is_dir(),
        "{} is no folder; unpack FreeExile's archive, and name that",
        runtime.display()
    );
    // An archive unpacks into one folder of its own.
    let runtime = match &runtime.read_dir()?.collect::<Result<Vec<_>, _>>()?[..] {
        [only] if only.path().is_dir() => only.path(),
        _ => runtime,
    };
    // The runtime and the output are checked before the game is baked.
    let files = match options.target {
        ExportTarget::Web => web::read_runtime(&runtime)?,
        target => desktop::read_runtime(&runtime, target)?,
    };
    folder::ensure_replaceable(global, &options.output)?;
    let game = ExportedGame::new(global, options)?;
    let (files, start) = match options.target {
        ExportTarget::Web => web::add_game(files, &game)?,
        target => desktop::add_game(files, &game, target)?,
    };
    folder::write(&options.output, &files, (options.target == ExportTarget::Linux).then_some(&start))?;
    let result = json!({
        "name": game.name,
        "start": options.output.join(start).to_string_lossy(),
        "mods": game.mod_ids,
        "bytes": files.values().map(Vec::len).sum::<usize>(),
    });
    output::report(&result, global.json)
}
