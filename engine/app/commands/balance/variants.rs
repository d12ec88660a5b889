//! The sets of rules that `--against` and `--sweep` stand for.

use crate::{
    arguments::{BalanceOptions, GlobalOptions, StartOptions, Sweep},
    setup,
};
use anyhow::{Context, Result, ensure};
use exile_data::{BASE_MOD, TableKey, Value, ValuePath, suggest};
use exile_host::InitialState;
use exile_lab::balance::Variant;
use exile_script::{Mod, Rules};
use exile_storage::{LoadedMods, generate_mod};
use std::path::PathBuf;

pub fn variant(label: String, rules: &Rules, place: &StartOptions, map_seed: Option<u64>) -> Result<Variant> {
    let (start, newcomer) = place.start_and_hero(rules)?;
    let opening = move |seed| InitialState::New {
        seed,
        map_seed: map_seed.unwrap_or(seed),
        start: start.clone(),
        newcomer: Some(newcomer.clone()),
    };
    Ok(Variant {
        label,
        mods: rules.mods().clone(),
        art: rules.art.clone(),
        initial_state: Box::new(opening),
    })
}

/// Each with the paths that its mods were named by.
pub fn all(common: &GlobalOptions, options: &BalanceOptions) -> Result<Vec<(Variant, Vec<PathBuf>)>> {
    let BalanceOptions { place, map_seed, against, sweep, .. } = options;
    let of_mods = |mods: &Vec<PathBuf>| {
        let names: Vec<String> = mods.iter().map(|path| path.display().to_string()).collect();
        let label = if names.is_empty() { BASE_MOD.into() } else { names.join(" + ") };
        let rules = place.load(&GlobalOptions { mods: mods.clone(), ..common.clone() })?.rules;
        Ok((variant(label, &rules, place, *map_seed)?, mods.clone()))
    };
    let Some(sweep) = sweep else {
        return [&common.mods]
            .into_iter()
            .chain(Some(against).filter(|it| !it.is_empty()))
            .map(of_mods)
            .collect();
    };
    let rules = place.load(common)?.rules;
    let of_value = |value: &f64| {
        let label = format!("{} = {value}", sweep.fields.join("."));
        let mods = rules.mods().iter().cloned().chain([sweep_mod(&rules, sweep, *value)?]).collect();
        let swept = LoadedMods::new(mods, &Default::default(), &rules.art)?.rules;
        Ok((variant(label, &swept, place, *map_seed)?, common.mods.clone()))
    };
    sweep.values.iter().map(of_value).collect()
}

fn sweep_mod(rules: &Rules, Sweep { kind, id, fields, .. }: &Sweep, value: f64) -> Result<Mod> {
    let (catalog, id) = (rules.catalog(), setup::resolve_id(rules, kind, id)?);
    let (mut found, mut place) =
        (catalog.value_at(kind, &id, &ValuePath::default()).unwrap_or(&Value::Nil), String::new());
    for field in fields {
        let keys: Vec<TableKey> = match found {
            Value::Map(map) => map.keys().cloned().collect(),
            Value::List(items) => (0..items.len()).map(TableKey::index).collect(),
            _ => Vec::new(),
        };
        let names: Vec<String> = keys.iter().map(TableKey::to_string).collect();
        let position = names.iter().position(|name| name == field || name.rsplit(':').next() == Some(field));
        let missing = || {
            format!("the {kind} `{id}` has no `{field}`{}", suggest(field, names.iter().map(String::as_str)))
        };
        let key = &keys[position.with_context(missing)?];
        found = found.child(key);
        place += &match key {
            TableKey::Number(index) => format!("[{index}]"),
            TableKey::Text(name) => format!("[{name:?}]"),
        };
    }
    ensure!(
        matches!(found, Value::Number(_)),
        "`{}` of `{id}` is {}, and only a number can be swept",
        fields.join("."),
        found.describe()
    );
    let lua = format!("exile.patch.{kind}('{id}', function(it) it{place} = {value} end)");
    Ok(generate_mod("balance-sweep", rules.mods().iter().map(Mod::id), [("init.lua".into(), lua.into())])?)
}
