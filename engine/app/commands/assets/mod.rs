//! `assets`: the art pipeline.

mod baking;
mod pictures;
mod requests;
mod samples;

use super::modding::checking;
use crate::output::progress;
use crate::{
    arguments::{Assets, Common},
    setup::{BASE_FOLDER, resolve},
};
use anyhow::{Context, Result, ensure};
use exile_assets::{Cookbook, Recipe, tools::Tool};
use exile_data::Id;
use exile_script::{MANIFEST, Mod, Rules};
use indicatif::ProgressBar;
use std::path::{Path, PathBuf};

pub fn run(common: &Common, tool: Assets) -> Result<()> {
    match tool {
        Assets::Bake { ids, verify, all } => baking::bake(common, &Subject::find(common)?, &ids, verify, all),
        Assets::Sheet { ids, heading, output } => samples::sheet(common, &ids, heading, &output),
        Assets::Sound { id, output } => samples::sound(common, &id, &output),
        Assets::Request(step) => requests::run(common, &Subject::find(common)?, step),
        Assets::Import { batch, cut } => {
            let tool = Tool::Import { cutting: cut.cutting(), folder: place_in_mod(&batch.output)? };
            pictures::apply(common, &batch, &tool, false)
        }
        Assets::Clean(batch) => pictures::apply(common, &batch, &Tool::Clean, false),
        Assets::Maps(batch) => pictures::apply(common, &batch, &Tool::Maps, false),
        Assets::Mips(batch) => pictures::apply(common, &batch, &Tool::Mipmaps, false),
        Assets::Lod { batch, verify } => pictures::apply(common, &batch, &Tool::Levels, verify),
        Assets::Compress { batch, loss, verify } => {
            pictures::apply(common, &batch, &Tool::Compress(loss.format()), verify)
        }
        Assets::Pack { batch, cut, side } => pictures::pack(common, &batch, &cut.cutting(), side),
    }
}

/// The mod that is worked on, loaded with all that it needs.
struct Subject {
    folder: PathBuf,
    found: Mod,
    rules: Rules,
}

impl Subject {
    fn find(common: &Common) -> Result<Self> {
        let nearby =
            || [".", BASE_FOLDER].map(PathBuf::from).into_iter().find(|it| it.join(MANIFEST).exists());
        let path = common
            .mods
            .last()
            .cloned()
            .or_else(nearby)
            .context("there is no mod here; name one with --mod")?;
        let (found, rules) = checking::load(common, &path)?;
        let folder = PathBuf::from(&found.location);
        ensure!(folder.is_dir(), "{} is a zip; unpack it to work on it", path.display());
        Ok(Self { folder, found, rules })
    }
}

/// The full id of a model or pattern, and its recipe.
fn find_recipe<'a>(rules: &Rules, book: &'a Cookbook, written: &str) -> Result<(Id, &'a Recipe)> {
    let (id, name) = match (resolve(rules, "model", written), resolve(rules, "pattern", written)) {
        (Ok(id), _) => (id.clone(), &book.models[&id].1),
        (_, Ok(id)) => (id.clone(), &book.patterns[&id].1),
        (Err(error), _) => return Err(error),
    };
    Ok((id, &book.recipes[name]))
}

/// The way from the mod that holds a folder down to it, such as `art/`. Empty outside any mod.
fn place_in_mod(folder: &Path) -> Result<String> {
    let folder = std::path::absolute(folder)?;
    let root = folder.ancestors().find(|above| above.join(MANIFEST).exists()).unwrap_or(&folder);
    Ok(folder.strip_prefix(root)?.iter().map(|part| format!("{}/", part.to_string_lossy())).collect())
}

/// Moves the bar on to the end of a step, or without a terminal logs a line.
fn finish_step(bar: &ProgressBar, position: usize, name: &str) {
    bar.set_position(position as u64);
    if bar.is_hidden() {
        log::info!("{:>3}% {name}", position as u64 * 100 / bar.length().unwrap_or_default().max(1));
    }
}
