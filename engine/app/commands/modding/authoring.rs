//! `mod new` and `unpack`, which write a folder to work in.

use crate::{arguments::GlobalOptions, built_in, output};
use anyhow::{Result, ensure};
use exile_data::is_valid_name;
use exile_script::{API_VERSION, MANIFEST, reference};
use exile_storage::{ModFiles, files};
use serde_json::json;
use std::path::Path;

const EDITOR_SETTINGS: &str = r#"{
  "runtime.version": "Lua 5.1",
  "workspace.library": [".types"]
}
"#;

fn write_folder(folder: &Path, contents: ModFiles) -> Result<()> {
    let is_free = !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_free, "{} is there already, and is not an empty folder", folder.display());
    for (name, bytes) in contents {
        files::write_creating_dirs(&folder.join(name), &bytes)?;
    }
    Ok(())
}

pub fn create(global: &GlobalOptions, folder: &Path) -> Result<()> {
    let name = std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let id = deunicode::deunicode(&name)
        .to_lowercase()
        .replace(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-', "_");
    ensure!(
        is_valid_name(&id) && id != exile_data::BASE_MOD,
        "{name:?} cannot be the name of a new mod; choose another folder"
    );
    let manifest = format!(
        "id = \"{id}\"\nname = {}\nversion = \"0.1.0\"\napi = {API_VERSION}\n\n[dependencies]\nbase = \"*\"\n",
        json!(name)
    );
    let contents = [
        (MANIFEST, manifest.as_str()),
        ("init.lua", include_str!("../../template/init.lua")),
        ("tests/kills.lua", include_str!("../../template/tests/kills.lua")),
        (".luarc.json", EDITOR_SETTINGS),
        (".vscode/launch.json", include_str!("../../template/launch.json")),
        (".types/exile.lua", &reference::luals(&global.load_rules()?.catalog())),
    ];
    write_folder(folder, contents.map(|(path, text)| (path.into(), text.into())).into())?;
    output::report(&json!({ "id": id, "folder": folder.to_string_lossy() }), global.json)
}

pub fn unpack(global: &GlobalOptions, folder: &Path) -> Result<()> {
    let contents = built_in::base_game().package()?.files;
    let result = json!({ "folder": folder.to_string_lossy(), "files": contents.len() });
    write_folder(folder, contents)?;
    output::report(&result, global.json)
}
