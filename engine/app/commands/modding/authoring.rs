//! `mod new`, `test` and `unpack`: the tools for writing a mod.

use super::checking::load;
use crate::{arguments::GlobalOptions, built_in, output};
use anyhow::{Result, ensure};
use exile_data::is_valid_name;
use exile_script::{API_VERSION, MANIFEST, reference, render, testing};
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

pub fn test(global: &GlobalOptions, path: &Path) -> Result<()> {
    let (target, rules) = load(global, path)?;
    let mut cases = Vec::new();
    let mut failed = 0;
    let mut printed = Ok(());
    testing::run(rules.mods(), target.id(), &rules.art, |case| {
        let has_passed = case.problems.is_empty();
        failed += usize::from(!has_passed);
        if !global.json && printed.is_ok() {
            printed = output::line(format_args!(
                "{} {}: {}",
                if has_passed { "ok    " } else { "FAILED" },
                case.file,
                case.name
            ));
        }
        for problem in &case.problems {
            log::error!("{}", render(problem, rules.mods()));
        }
        let problems: Vec<String> = case.problems.iter().map(ToString::to_string).collect();
        cases.push(json!({ "file": case.file, "name": case.name, "problems": problems }));
    });
    printed?;
    ensure!(
        !cases.is_empty(),
        "{} has no tests; put a file that calls `test.case` in its tests/ folder",
        target.location
    );
    let passed = cases.len() - failed;
    if global.json {
        output::line(json!({ "passed": passed, "failed": failed, "cases": cases }))?;
    } else {
        output::line(format_args!("{passed} passed, {failed} failed"))?;
    }
    ensure!(failed == 0, "not all tests passed");
    Ok(())
}
