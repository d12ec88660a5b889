//! `mod check`, which `pack` and `install` begin with.

use crate::{arguments::GlobalOptions, output, setup::ensure_no_problems};
use anyhow::{Result, ensure};
use exile_data::Problem;
use exile_host::Host;
use exile_script::{Diagnostics, Mod, Rules};
use exile_sim::{GameStart, PlayerId, TICKS_PER_SECOND};
use exile_storage::{LoadedMods, ModScan, ModSource, ModSources};
use serde_json::json;
use std::path::Path;

/// The number of seeds on which `check` tries each zone.
const SEEDS_TRIED: u64 = 3;

/// The game, the `--mod`s and `target`, with the installed mods that any of those needs.
pub fn scan_with_dependencies(global: &GlobalOptions, target: Option<&Mod>) -> ModScan {
    let sources = ModSources { data_dir: global.open_data_dir(), ..global.mod_sources() };
    let mut scan = sources.scan_all_games();
    if let Some(target) = target {
        scan.required.retain(|other| other.id() != target.id());
        scan.required.push(target.clone());
    }
    let mut installed_mods: Vec<Mod> =
        std::mem::take(&mut scan.installed).into_iter().flat_map(|installed| installed.parsed).collect();
    installed_mods.sort_by(|a, b| b.manifest.version.cmp_precedence(&a.manifest.version));
    let is_needed = |candidate: &Mod, loaded: &[Mod]| {
        let is_dependency =
            loaded.iter().any(|other| other.manifest.dependencies.contains_key(candidate.id()));
        loaded.iter().all(|other| other.id() != candidate.id())
            && (is_dependency || sources.game.as_deref() == Some(candidate.id()))
    };
    while let Some(index) = installed_mods.iter().position(|candidate| is_needed(candidate, &scan.required)) {
        scan.required.push(installed_mods.remove(index));
    }
    scan.config = Default::default();
    scan.choose_game(sources.game.as_deref());
    scan
}

pub fn load(global: &GlobalOptions, path: &Path) -> Result<(Mod, Rules)> {
    let target = ModSource::from_path(path).read()?;
    let unreadable = target.unreadable_scripts();
    ensure!(unreadable.is_empty(), Diagnostics::from(unreadable));
    let scan = scan_with_dependencies(global, Some(&target));
    if target.manifest.dependencies.keys().any(|id| scan.all_mods().all(|other| other.id() != id)) {
        log::info!(
            "the mod in {} gets what it needs from --mod PATH, or from the installed mods",
            path.display()
        );
    }
    let rules = global.load(&scan)?.rules;
    let game = rules.mods().game_id();
    ensure!(rules.mods().get(target.id()).is_some(), "`{}` is no mod for the game `{game}`", target.id());
    Ok((target, rules))
}

/// Runs and draws the first second of a new game, and returns what fails.
fn run_first_second(rules: &Rules) -> Result<Vec<Problem>> {
    let LoadedMods { rules, mut interface, .. } =
        LoadedMods::new(rules.mods().iter().cloned().collect(), &Default::default(), &rules.art)?;
    let mut host = Host::start(rules, 1, GameStart::Home)?;
    for _ in 0..TICKS_PER_SECOND {
        interface.draw_labels(host.view(PlayerId(0))?);
        host.tick();
    }
    host.state_hash()?;
    Ok([host.rules_mut().take_problems(), interface.take_problems()].concat())
}

/// Compiles the files that loading did not reach, and tries a mod's pictures, its actors, its sounds, its zones and its start.
fn smoke_test(target: &Mod, rules: &mut Rules) -> Result<Vec<Problem>> {
    let mut problems = rules.syntax_errors(target);
    let catalog = rules.catalog();
    problems.extend(exile_assets::check_media_files(&catalog, target.id()));
    problems.extend(exile_assets::check_meshes(&catalog, target.id()));
    let is_touched = |id: &&exile_data::Id| {
        catalog.history("zone", id).iter().any(|change| *change.origin.owner == *target.id())
    };
    problems.extend(
        catalog
            .ids("zone")
            .filter(is_touched)
            .filter_map(|id| (1..=SEEDS_TRIED).find_map(|seed| rules.layout(id, seed).err())),
    );
    problems.extend(rules.take_problems());
    if problems.is_empty() { run_first_second(rules) } else { Ok(problems) }
}

/// The problems of ids that this mod has removed while rules still use them, and of removed ids in its own
/// rules.
fn dangling_ids(target: &Mod, rules: &Rules) -> Vec<Problem> {
    let is_in_target =
        |problem: &Problem| problem.origin.as_ref().is_none_or(|origin| *origin.owner == *target.id());
    let mut problems = rules.dangling_ids();
    problems.retain(|problem| problem.blames(target.id()) || is_in_target(problem));
    problems
}

/// Loads and checks a mod that is to be packed or installed. A removed id is only a warning, as play may never
/// reach the rule that uses it.
pub fn load_checked(global: &GlobalOptions, path: &Path) -> Result<(Mod, Rules)> {
    let (target, mut rules) = load(global, path)?;
    ensure_no_problems(smoke_test(&target, &mut rules)?, &rules)?;
    for problem in dangling_ids(&target, &rules) {
        log::warn!("warning: {problem}");
    }
    Ok((target, rules))
}

pub fn check(global: &GlobalOptions, path: &Path) -> Result<()> {
    let (target, mut rules) = load(global, path)?;
    let mut problems = dangling_ids(&target, &rules);
    problems.extend(smoke_test(&target, &mut rules)?);
    ensure_no_problems(problems, &rules)?;
    let catalog = rules.catalog();
    let own = catalog
        .definitions
        .values()
        .flat_map(|definitions| definitions.keys())
        .filter(|id| id.owner() == target.id());
    let undrawable = exile_script::interface::undrawable_texts(&catalog, &target);
    for warning in &undrawable {
        log::warn!("warning: {warning}");
    }
    let warnings: Vec<String> = catalog.warnings.iter().chain(&undrawable).map(ToString::to_string).collect();
    let result = json!({
        "id": target.id(),
        "version": target.manifest.version.to_string(),
        "definitions": own.count(),
        "warnings": warnings,
    });
    output::report(&result, global.json)
}
