//! `mod new` and `unpack`, which write a folder to work in.

use super::checking;
use crate::{
    arguments::{GlobalOptions, NO_PATH},
    built_in, output, setup,
};
use anyhow::{Result, bail, ensure};
use exile_data::is_valid_name;
use exile_script::{API_VERSION, LIBRARIES, MANIFEST, Mod, reference};
use exile_storage::{ModFiles, files};
use serde_json::json;
use std::path::{Path, PathBuf};

const EDITOR_SETTINGS: &str = r#"{
  "runtime.version": "Lua 5.1",
  "workspace.library": [".types"]
}
"#;

const EDITOR_FILES: [(&str, &str); 2] =
    [(".luarc.json", EDITOR_SETTINGS), (".vscode/launch.json", include_str!("../../template/launch.json"))];

const MOD_ENDING: &str = "\n[dependencies]\nbase = \"*\"\n";
const MOD_FILES: [(&str, &str); 2] = [
    ("init.lua", include_str!("../../template/init.lua")),
    ("tests/kills.lua", include_str!("../../template/tests/kills.lua")),
];

const GAME_ENDING: &str = "game = true\n\n[dependencies]\nmodel_kit = \"*\"\nui_kit = \"*\"\n";
const GAME_FILES: [(&str, &str); 4] = [
    ("art.lua", include_str!("../../template/game/art.lua")),
    ("init.lua", include_str!("../../template/game/init.lua")),
    ("interface.lua", include_str!("../../template/game/interface.lua")),
    ("tests/score.lua", include_str!("../../template/game/tests/score.lua")),
];

fn write_folder(folder: &Path, contents: ModFiles) -> Result<()> {
    let is_free = !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_free, "{} is there already, and is not an empty folder", folder.display());
    for (name, bytes) in contents {
        files::write_creating_dirs(&folder.join(name), &bytes)?;
    }
    Ok(())
}

/// `game` is what followed `--game`, which may be the folder.
pub fn create(global: &GlobalOptions, path: Option<PathBuf>, game: Option<String>) -> Result<()> {
    let is_game = game.is_some();
    let folder = match (path, game.filter(|word| word != NO_PATH)) {
        (Some(path), None) => path,
        (None, Some(path)) => path.into(),
        _ => bail!("name one new folder, as in `freeexile mod new --game rockfall`"),
    };
    let name = std::path::absolute(&folder)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let id = setup::id_for(&name);
    let is_taken = id == exile_data::BASE_MOD || LIBRARIES.iter().any(|library| library.id == id);
    ensure!(
        is_valid_name(&id) && !is_taken,
        "{name:?} cannot be the name of a new mod; choose another folder"
    );
    let name = json!(name).to_string();
    let ending = if is_game { GAME_ENDING } else { MOD_ENDING };
    let manifest =
        format!("id = \"{id}\"\nname = {name}\nversion = \"0.1.0\"\napi = {API_VERSION}\n{ending}");
    let mut contents: ModFiles = vec![(MANIFEST.into(), manifest.into())];
    for (path, text) in if is_game { &GAME_FILES[..] } else { &MOD_FILES }.iter().chain(&EDITOR_FILES) {
        contents.push((path.to_string(), text.replace("\"My Game\"", &name).into()));
    }
    let new_game = is_game.then(|| Mod::new(&id, contents.clone())).transpose()?;
    let global = &GlobalOptions { game: None, ..global.clone() };
    let rules = global.load(&checking::scan_with_dependencies(global, new_game.as_ref()))?.rules;
    contents.push((".types/exile.lua".into(), reference::luals(&rules.catalog()).into()));
    write_folder(&folder, contents)?;
    output::report(&json!({ "id": id, "folder": folder.to_string_lossy() }), global.json)
}

pub fn unpack(global: &GlobalOptions, folder: &Path) -> Result<()> {
    let contents = built_in::base_game().package()?.files;
    let result = json!({ "folder": folder.to_string_lossy(), "files": contents.len() });
    write_folder(folder, contents)?;
    output::report(&result, global.json)
}
