//! `mod check`, which `pack` and `install` begin with.

use crate::{arguments::GlobalOptions, output};
use anyhow::{Result, ensure};
use exile_data::Problem;
use exile_host::Host;
use exile_script::{Diagnostics, Mod, Rules};
use exile_sim::{GameStart, PlayerId, TICKS_PER_SECOND};
use exile_storage::{LoadedMods, ModSource, ModSources};
use serde_json::json;
use std::path::Path;

/// The seeds on which `check` tries each zone.
const SEEDS_TRIED: u64 = 3;

/// Loads a mod with the base game, the `--mod`s, and the installed mods that any of those needs.
pub fn load(common: &GlobalOptions, path: &Path) -> Result<(Mod, Rules)> {
    let subject = ModSource::from_path(path).read()?;
    let unreadable = subject.unreadable_scripts();
    ensure!(unreadable.is_empty(), Diagnostics::from(unreadable));
    let mut survey = ModSources { data_dir: common.open_data_dir(), ..common.library() }.scan();
    survey.required.retain(|other| other.id() != subject.id());
    survey.required.push(subject.clone());
    let mut spare: Vec<Mod> =
        std::mem::take(&mut survey.installed).into_iter().flat_map(|installed| installed.parsed).collect();
    spare.sort_by(|a, b| b.manifest.version.cmp_precedence(&a.manifest.version));
    let is_needed = |found: &Mod, by: &[Mod]| {
        by.iter().all(|other| other.id() != found.id())
            && by.iter().any(|other| other.manifest.dependencies.contains_key(found.id()))
    };
    while let Some(place) = spare.iter().position(|found| is_needed(found, &survey.required)) {
        survey.required.push(spare.remove(place));
    }
    survey.config = Default::default();
    Ok((subject, common.load(&survey)?.rules))
}

/// What fails in the first second of a new game, on screen or off.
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

/// Compiles the files that loading did not reach, and tries a mod's pictures, its sounds, its zones and its start.
fn smoke_test(subject: &Mod, rules: &mut Rules) -> Result<Vec<Problem>> {
    let mut problems = rules.syntax_errors(subject);
    let catalog = rules.catalog();
    problems.extend(exile_assets::check_media_files(&catalog, subject.id()));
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
    if problems.is_empty() { run_first_second(rules) } else { Ok(problems) }
}

/// The ids in rules that this mod has removed, and the removed ones in its own rules.
fn dangling_ids(subject: &Mod, rules: &Rules) -> Vec<Problem> {
    let is_in_subject =
        |problem: &Problem| problem.origin.as_ref().is_none_or(|it| *it.owner == *subject.id());
    let mut problems = rules.dangling_ids();
    problems.retain(|problem| problem.blames(subject.id()) || is_in_subject(problem));
    problems
}

fn ensure_no_problems(problems: Vec<Problem>, rules: &Rules) -> Result<()> {
    if problems.is_empty() {
        Ok(())
    } else {
        Err(Diagnostics { problems, mods: rules.mods().clone() }.into())
    }
}

/// For a mod that is to be handed on. A removed id is only warned of, as play may never reach the rule that uses it.
pub fn load_checked(common: &GlobalOptions, path: &Path) -> Result<(Mod, Rules)> {
    let (subject, mut rules) = load(common, path)?;
    ensure_no_problems(smoke_test(&subject, &mut rules)?, &rules)?;
    for problem in dangling_ids(&subject, &rules) {
        log::warn!("warning: {problem}");
    }
    Ok((subject, rules))
}

pub fn check(common: &GlobalOptions, path: &Path) -> Result<()> {
    let (subject, mut rules) = load(common, path)?;
    ensure_no_problems([dangling_ids(&subject, &rules), smoke_test(&subject, &mut rules)?].concat(), &rules)?;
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
