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

pub fn variant(
    label: String,
    rules: &Rules,
    start_options: &StartOptions,
    map_seed: Option<u64>,
) -> Result<Variant> {
    let (start, hero) = start_options.start_and_hero(rules)?;
    let initial_state = move |seed| InitialState::New {
        seed,
        map_seed: map_seed.unwrap_or(seed),
        start: start.clone(),
        newcomer: Some(hero.clone()),
    };
    Ok(Variant {
        label,
        mods: rules.mods().clone(),
        art: rules.art.clone(),
        initial_state: Box::new(initial_state),
    })
}

/// Every variant, each with the paths that named its mods.
pub fn all(global: &GlobalOptions, options: &BalanceOptions) -> Result<Vec<(Variant, Vec<PathBuf>)>> {
    let BalanceOptions { start_options, map_seed, against, sweep, .. } = options;
    let with_mods = |mods: &Vec<PathBuf>| -> Result<_> {
        let names: Vec<String> = mods.iter().map(|path| path.display().to_string()).collect();
        let label = if names.is_empty() { BASE_MOD.into() } else { names.join(" + ") };
        let rules = start_options.load(&GlobalOptions { mods: mods.clone(), ..global.clone() })?.rules;
        Ok((variant(label, &rules, start_options, *map_seed)?, mods.clone()))
    };
    let Some(sweep) = sweep else {
        let mut variants = vec![with_mods(&global.mods)?];
        if !against.is_empty() {
            variants.push(with_mods(against)?);
        }
        return Ok(variants);
    };
    let rules = start_options.load(global)?.rules;
    let with_value = |value: &f64| {
        let label = format!("{} = {value}", sweep.fields.join("."));
        let mods = rules.mods().iter().cloned().chain([sweep_mod(&rules, sweep, *value)?]).collect();
        let swept = LoadedMods::new(mods, &Default::default(), &rules.art)?.rules;
        Ok((variant(label, &swept, start_options, *map_seed)?, global.mods.clone()))
    };
    sweep.values.iter().map(with_value).collect()
}

fn sweep_mod(rules: &Rules, Sweep { kind, id, fields, .. }: &Sweep, value: f64) -> Result<Mod> {
    let catalog = rules.catalog();
    let id = setup::resolve_id(rules, kind, id)?;
    let mut current = catalog.value_at(kind, &id, &ValuePath::default()).unwrap_or(&Value::Nil);
    let mut lua_path = String::new();
    for field in fields {
        let keys: Vec<TableKey> = match current {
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
        current = current.child(key);
        lua_path += &match key {
            TableKey::Number(index) => format!("[{index}]"),
            TableKey::Text(name) => format!("[{name:?}]"),
        };
    }
    ensure!(
        matches!(current, Value::Number(_)),
        "`{}` of `{id}` is {}, and only a number can be swept",
        fields.join("."),
        current.describe()
    );
    let lua = format!("exile.patch.{kind}('{id}', function(it) it{lua_path} = {value} end)");
    Ok(generate_mod("balance-sweep", rules.mods().iter().map(Mod::id), [("init.lua".into(), lua.into())])?)
}
