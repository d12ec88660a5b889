//! An export for Linux or Windows: the program under the game's name, and the bundle beside it.

use super::{folder::Files, game::ExportedGame};
use crate::arguments::ExportTarget;
use anyhow::{Context, Result, ensure};
use exile_storage::Bundle;
use std::path::Path;

/// The key of the program among a runtime's files, until it gets its name.
const PROGRAM: &str = "";
/// What must go with any copy of the engine.
const NOTICES: [&str; 3] = ["LICENSE-MIT", "LICENSE-APACHE", "THIRD-PARTY.txt"];
const WINDOWS_ICON_SIDES: [u32; 4] = [256, 48, 32, 16];

pub fn read_runtime(folder: &Path, target: ExportTarget) -> Result<Files> {
    let (name, platform) =
        if target == ExportTarget::Windows { ("freeexile.exe", "Windows") } else { ("freeexile", "Linux") };
    let path = folder.join(name);
    ensure!(
        path.is_file(),
        "{} has no {name}; unpack FreeExile for {platform}, and give --runtime",
        folder.display()
    );
    let mut files = Files::from([(
        PROGRAM.into(),
        std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?,
    )]);
    for name in NOTICES {
        match std::fs::read(folder.join(name)) {
            Ok(text) => drop(files.insert(format!("licences/{name}"), text)),
            Err(_) => log::warn!(
                "warning: the runtime has no {name}, which should go with a game that is handed out"
            ),
        }
    }
    Ok(files)
}

/// Also returns the file that starts the game.
pub fn add_game(mut files: Files, game: &ExportedGame, target: ExportTarget) -> Result<(Files, String)> {
    let mut program = files.remove(PROGRAM).unwrap_or_default();
    let mut name = game.id.clone();
    if target == ExportTarget::Windows {
        name += ".exe";
        if game.icon.is_some() {
            program = with_icon(&program, game).context("cannot give the program its icon")?;
        }
    }
    files.insert(name.clone(), program);
    let icon = game.icon_png(256)?.map(|png| (Bundle::ICON.to_owned(), png));
    files.extend(
        game.files
            .clone()
            .into_iter()
            .chain(icon)
            .map(|(path, bytes)| (format!("{}/{path}", Bundle::FOLDER), bytes)),
    );
    Ok((files, name))
}

fn with_icon(program: &[u8], game: &ExportedGame) -> Result<Vec<u8>> {
    let mut image = editpe::Image::parse(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.remove_main_icon()?;
    resources.set_main_icon(ico_file(game)?)?;
    image.set_resource_directory(resources)?;
    Ok(image.data().into())
}

/// A directory of 16 bytes for each picture, and then the pictures as PNG.
fn ico_file(game: &ExportedGame) -> Result<Vec<u8>> {
    let mut head = vec![0, 0, 1, 0, WINDOWS_ICON_SIDES.len() as u8, 0];
    let start = head.len() + 16 * WINDOWS_ICON_SIDES.len();
    let mut pictures = Vec::new();
    for side in WINDOWS_ICON_SIDES {
        let png = game.icon_png(side)?.unwrap_or_default();
        // A side of 256 is written as 0.
        head.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        head.extend((png.len() as u32).to_le_bytes());
        head.extend(((start + pictures.len()) as u32).to_le_bytes());
        pictures.extend(png);
    }
    Ok([head, pictures].concat())
}
