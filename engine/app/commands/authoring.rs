//! `mod new`, `check`, `test`, `pack`, `install` and `unpack`: a mod from nothing to a player's shelf.

use crate::{arguments::Common, built_in, output};
use anyhow::{Context, Result, ensure};
use exile_data::{Problem, is_valid_name};
use exile_host::{Files, Host, Library, Loaded, Source, Trouble, files};
use exile_script::{API_VERSION, MANIFEST, Mod, Rules, reference, render, testing};
use exile_sim::{PlayerId, Start, TICKS_PER_SECOND};
use serde_json::json;
use std::path::Path;

/// The seeds on which `check` tries each zone.
const SEEDS_TRIED: u64 = 3;

const EDITOR_SETTINGS: &str = r#"{
  "runtime.version": "Lua 5.1",
  "workspace.library": [".types"]
}
"#;

fn write_folder(folder: &Path, contents: Files) -> Result<()> {
    let is_free = !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_free, "{} is there already, and is not an empty folder", folder.display());
    contents.into_iter().try_for_each(|(name, bytes)| files::write_within(&folder.join(name), &bytes))
}

pub fn create(common: &Common, folder: &Path) -> Result<()> {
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
        (".types/exile.lua", &reference::luals(&common.rules()?.catalog())),
    ];
    write_folder(folder, contents.map(|(path, text)| (path.into(), text.into())).into())?;
    output::report(&json!({ "id": id, "folder": folder.to_string_lossy() }), common.json)
}

pub fn unpack(common: &Common, folder: &Path) -> Result<()> {
    let contents = built_in::base_game().package()?.files;
    let result = json!({ "folder": folder.to_string_lossy(), "files": contents.len() });
    write_folder(folder, contents)?;
    output::report(&result, common.json)
}

/// Loads a mod with the base game, the `--mod`s, and the installed mods that any of those needs.
pub fn load(common: &Common, path: &Path) -> Result<(Mod, Rules)> {
    let subject = Source::at(path).read()?;
    let unreadable = subject.unreadable_scripts();
    ensure!(unreadable.is_empty(), Trouble::from(unreadable));
    let mut survey = Library { shelf: common.shelf(), ..common.library() }.survey();
    survey.named.retain(|other| other.id() != subject.id());
    survey.named.push(subject.clone());
    let mut spare: Vec<Mod> =
        std::mem::take(&mut survey.installed).into_iter().flat_map(|installed| installed.found).collect();
    let is_needed = |found: &Mod, by: &[Mod]| {
        by.iter().all(|other| other.id() != found.id())
            && by.iter().any(|other| other.manifest.dependencies.contains_key(found.id()))
    };
    while let Some(place) = spare.iter().position(|found| is_needed(found, &survey.named)) {
        survey.named.push(spare.remove(place));
    }
    survey.choices = Default::default();
    Ok((subject, common.load(&survey)?.rules))
}

/// What fails in the first second of a new game, on screen or off.
fn first_second(rules: &Rules) -> Result<Vec<Problem>> {
    let Loaded { rules, mut interface, .. } =
        Loaded::new(rules.mods().iter().cloned().collect(), &Default::default(), &rules.art)?;
    let mut host = Host::start(rules, 1, Start::Home)?;
    for _ in 0..TICKS_PER_SECOND {
        interface.labels(host.view(PlayerId(0))?);
        host.tick();
    }
    host.hash()?;
    Ok([host.rules_mut().take_problems(), interface.take_problems()].concat())
}

/// Loads a mod, compiles the files that loading did not reach, and tries its pictures, its sounds, its zones and its start.
pub fn checked(common: &Common, path: &Path) -> Result<(Mod, Rules)> {
    let (subject, mut rules) = load(common, path)?;
    let mut problems = rules.syntax_errors(&subject);
    let catalog = rules.catalog();
    problems.extend(exile_assets::file_faults(&catalog, subject.id()));
    let is_touched = |id: &&exile_data::Id| {
        catalog.history("zone", id).iter().any(|change| *change.origin.owner == *subject.id())
    };
    problems.extend(
        catalog
            .ids("zone")
            .filter(is_touched)
            .filter_map(|id| (1..=SEEDS_TRIED).find_map(|seed| rules.layout(id, seed).err())),
    );
    problems.extend(rules.take_problems());
    if problems.is_empty() {
        problems = first_second(&rules)?;
    }
    if problems.is_empty() {
        Ok((subject, rules))
    } else {
        Err(Trouble { problems, mods: rules.mods().clone() }.into())
    }
}

pub fn check(common: &Common, path: &Path) -> Result<()> {
    let (subject, rules) = checked(common, path)?;
    let catalog = rules.catalog();
    let own = catalog.definitions.values().flat_map(|all| all.keys()).filter(|id| id.owner() == subject.id());
    let warnings: Vec<String> = catalog.warnings.iter().map(ToString::to_string).collect();
    let result = json!({
        "id": subject.id(),
        "version": subject.manifest.version.to_string(),
        "definitions": own.count(),
        "warnings": warnings,
    });
    output::report(&result, common.json)
}

pub fn test(common: &Common, path: &Path) -> Result<()> {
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

pub fn install(common: &Common, path: &Path) -> Result<()> {
    let (subject, rules) = checked(common, path)?;
    super::packing::expect_complete(&subject, &rules)?;
    ensure!(
        subject.id() != exile_data::BASE_MOD,
        "the base game is not installed; it is read from scripts/ in the working directory"
    );
    let file = common
        .shelf()
        .context("there is no home folder; give --data-dir")?
        .install(&Source::at(path), subject.id())?;
    output::report(&json!({ "id": subject.id(), "file": file.to_string_lossy() }), common.json)
}
