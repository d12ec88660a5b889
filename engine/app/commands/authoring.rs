//! `mod new`, `test` and `unpack`: the tools for writing a mod.

use super::modding::checking::load;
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
    contents.into_iter().try_for_each(|(name, bytes)| files::write_creating_dirs(&folder.join(name), &bytes))
}

pub fn create(common: &GlobalOptions, folder: &Path) -> Result<()> {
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
        ("init.lua", include_str!("../template/init.lua")),
        ("tests/kills.lua", include_str!("../template/tests/kills.lua")),
        (".luarc.json", EDITOR_SETTINGS),
        (".types/exile.lua", &reference::luals(&common.load_rules()?.catalog())),
    ];
    write_folder(folder, contents.map(|(path, text)| (path.into(), text.into())).into())?;
    output::report(&json!({ "id": id, "folder": folder.to_string_lossy() }), common.json)
}

pub fn unpack(common: &GlobalOptions, folder: &Path) -> Result<()> {
    let contents = built_in::base_game().package()?.files;
    let result = json!({ "folder": folder.to_string_lossy(), "files": contents.len() });
    write_folder(folder, contents)?;
    output::report(&result, common.json)
}

pub fn test(common: &GlobalOptions, path: &Path) -> Result<()> {
    let (subject, rules) = load(common, path)?;
    let (mut cases, mut failed, mut printed) = (Vec::new(), 0, Ok(()));
    testing::run(rules.mods(), subject.id(), &rules.art, |verdict| {
        let has_passed = verdict.problems.is_empty();
        failed += usize::from(!has_passed);
        if !common.json && printed.is_ok() {
            printed = output::line(format_args!(
                "{} {}: {}",
                if has_passed { "ok    " } else { "FAILED" },
                verdict.file,
                verdict.name
            ));
        }
        verdict.problems.iter().for_each(|problem| log::error!("{}", render(problem, rules.mods())));
        let problems: Vec<String> = verdict.problems.iter().map(ToString::to_string).collect();
        cases.push(json!({ "file": verdict.file, "name": verdict.name, "problems": problems }));
    });
    printed?;
    ensure!(
        !cases.is_empty(),
        "{} has no tests; put a file that calls `test.case` in its tests/ folder",
        subject.location
    );
    let passed = cases.len() - failed;
    if common.json {
        output::line(json!({ "passed": passed, "failed": failed, "cases": cases }))?;
    } else {
        output::line(format_args!("{passed} passed, {failed} failed"))?;
    }
    ensure!(failed == 0, "not all tests passed");
    Ok(())
}
