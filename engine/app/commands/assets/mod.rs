//! `assets`: the art pipeline.

mod baking;
mod pictures;
mod requests;
mod samples;

use super::modding::checking;
use crate::output::progress_bar;
use crate::{
    arguments::{AssetsCommand, GlobalOptions},
    setup::{BASE_FOLDER, resolve_id},
};
use anyhow::{Context, Result, ensure};
use exile_assets::{AtlasRecipe, AtlasRecipes, tools::ImageTool};
use exile_data::Id;
use exile_script::{MANIFEST, Mod, Rules};
use indicatif::ProgressBar;
use std::path::{Path, PathBuf};

pub fn run(common: &GlobalOptions, tool: AssetsCommand) -> Result<()> {
    match tool {
        AssetsCommand::Bake { ids, verify, all } => {
            baking::bake(common, &TargetMod::find(common)?, &ids, verify, all)
        }
        AssetsCommand::Sheet { ids, heading, output } => {
            samples::contact_sheet(common, &ids, heading, &output)
        }
        AssetsCommand::Sound { id, output } => samples::export_sound(common, &id, &output),
        AssetsCommand::Request(step) => requests::run(common, &TargetMod::find(common)?, step),
        AssetsCommand::Import { batch, cut } => {
            let tool = ImageTool::Import { grid: cut.cutting(), folder: path_in_mod(&batch.output)? };
            pictures::apply(common, &batch, &tool, false)
        }
        AssetsCommand::Clean(batch) => pictures::apply(common, &batch, &ImageTool::Clean, false),
        AssetsCommand::Maps(batch) => pictures::apply(common, &batch, &ImageTool::Maps, false),
        AssetsCommand::Mips(batch) => pictures::apply(common, &batch, &ImageTool::Mipmaps, false),
        AssetsCommand::Lod { batch, verify } => pictures::apply(common, &batch, &ImageTool::Levels, verify),
        AssetsCommand::Compress { batch, loss, verify } => {
            pictures::apply(common, &batch, &ImageTool::Compress(loss.format()), verify)
        }
        AssetsCommand::Pack { batch, cut, side } => pictures::pack(common, &batch, &cut.cutting(), side),
    }
}

/// The mod that is worked on, loaded with all that it needs.
struct TargetMod {
    folder: PathBuf,
    source: Mod,
    rules: Rules,
}

impl TargetMod {
    fn find(common: &GlobalOptions) -> Result<Self> {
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
        Ok(Self { folder, source: found, rules })
    }
}

/// The full id of a model or pattern, and its recipe.
fn find_recipe<'a>(rules: &Rules, book: &'a AtlasRecipes, written: &str) -> Result<(Id, &'a AtlasRecipe)> {
    let (id, name) = match (resolve_id(rules, "model", written), resolve_id(rules, "pattern", written)) {
        (Ok(id), _) => (id.clone(), &book.models[&id].1),
        (_, Ok(id)) => (id.clone(), &book.patterns[&id].1),
        (Err(error), _) => return Err(error),
    };
    Ok((id, &book.recipes[name]))
}

/// The way from the mod that holds a folder down to it, such as `art/`. Empty outside any mod.
fn path_in_mod(folder: &Path) -> Result<String> {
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
