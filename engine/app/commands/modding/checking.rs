//! `mod check`, which `pack` and `install` begin with.

use crate::{arguments::Common, output};
use anyhow::{Result, ensure};
use exile_data::Problem;
use exile_host::{Host, Library, Loaded, Source, Trouble};
use exile_script::{Mod, Rules};
use exile_sim::{PlayerId, Start, TICKS_PER_SECOND};
use serde_json::json;
use std::path::Path;

/// The seeds on which `check` tries each zone.
const SEEDS_TRIED: u64 = 3;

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
    spare.sort_by(|a, b| b.manifest.version.cmp_precedence(&a.manifest.version));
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

/// Compiles the files that loading did not reach, and tries a mod's pictures, its sounds, its zones and its start.
fn try_out(subject: &Mod, rules: &mut Rules) -> Result<Vec<Problem>> {
    let mut problems = rules.syntax_errors(subject);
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
    if problems.is_empty() { first_second(rules) } else { Ok(problems) }
}

/// The ids in rules that this mod has removed, and the removed ones in its own rules.
fn dangling_ids(subject: &Mod, rules: &Rules) -> Vec<Problem> {
    let is_in_subject =
        |problem: &Problem| problem.origin.as_ref().is_none_or(|it| *it.owner == *subject.id());
    let mut problems = rules.dangling_ids();
    problems.retain(|problem| problem.blames(subject.id()) || is_in_subject(problem));
    problems
}

fn expect_none(problems: Vec<Problem>, rules: &Rules) -> Result<()> {
    if problems.is_empty() { Ok(()) } else { Err(Trouble { problems, mods: rules.mods().clone() }.into()) }
}

/// For a mod that is to be handed on. A removed id is only warned of, as play may never reach the rule that uses it.
pub fn checked(common: &Common, path: &Path) -> Result<(Mod, Rules)> {
    let (subject, mut rules) = load(common, path)?;
    expect_none(try_out(&subject, &mut rules)?, &rules)?;
    for problem in dangling_ids(&subject, &rules) {
        log::warn!("warning: {problem}");
    }
    Ok((subject, rules))
}

pub fn check(common: &Common, path: &Path) -> Result<()> {
    let (subject, mut rules) = load(common, path)?;
    expect_none([dangling_ids(&subject, &rules), try_out(&subject, &mut rules)?].concat(), &rules)?;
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
