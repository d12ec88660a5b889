//! `assets`: the art pipeline.

mod baking;
mod pictures;
mod requests;
mod samples;
mod target;

use crate::arguments::{AssetsCommand, GlobalOptions};
use anyhow::Result;
use exile_assets::tools::ImageTool;
use exile_script::MANIFEST;
use std::path::Path;
use target::TargetMod;

pub fn run(global: &GlobalOptions, command: AssetsCommand) -> Result<()> {
    match command {
        AssetsCommand::Bake { ids, verify, all } => {
            baking::bake(global, &TargetMod::find(global)?, &ids, verify, all)
        }
        AssetsCommand::Sheet { ids, heading, output } => {
            samples::contact_sheet(global, &ids, heading, &output)
        }
        AssetsCommand::Export { id, output } => samples::export_model(global, &id, &output),
        AssetsCommand::Sound { id, output } => samples::export_sound(global, &id, &output),
        AssetsCommand::Request(request) => requests::run(global, &TargetMod::find(global)?, request),
        AssetsCommand::Import { batch, grid } => {
            let import = ImageTool::Import { grid: grid.spec(), folder: path_in_mod(&batch.output)? };
            pictures::apply(global, &batch, &import, false)
        }
        AssetsCommand::Clean(batch) => pictures::apply(global, &batch, &ImageTool::Clean, false),
        AssetsCommand::Maps(batch) => pictures::apply(global, &batch, &ImageTool::Maps, false),
        AssetsCommand::Mips(batch) => pictures::apply(global, &batch, &ImageTool::Mipmaps, false),
        AssetsCommand::Lod { batch, verify } => pictures::apply(global, &batch, &ImageTool::Levels, verify),
        AssetsCommand::Compress { batch, compression, verify } => {
            pictures::apply(global, &batch, &ImageTool::Compress(compression.encoding()), verify)
        }
        AssetsCommand::Pack { batch, grid, side } => pictures::pack(global, &batch, &grid.spec(), side),
    }
}

/// The path from the enclosing mod to a folder, such as `art/`. It is empty outside any mod.
fn path_in_mod(folder: &Path) -> Result<String> {
    let folder = std::path::absolute(folder)?;
    let root = folder.ancestors().find(|ancestor| ancestor.join(MANIFEST).exists()).unwrap_or(&folder);
    Ok(folder.strip_prefix(root)?.iter().map(|part| format!("{}/", part.to_string_lossy())).collect())
}
