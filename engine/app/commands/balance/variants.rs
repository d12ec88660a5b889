//! The sets of rules that `--against` and `--sweep` stand for.

use crate::{
    arguments::{BalanceOptions, GlobalOptions, StartOptions, Sweep},
    setup,
};
use anyhow::{Context, Result, bail, ensure};
use exile_data::{BASE_MOD, TableKey, Value, ValuePath, suggest};
use exile_host::InitialState;
use exile_lab::balance::Variant;
use exile_script::{Diagnostics, Mod, Rules};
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
    let with_value = |value: &Value| {
        let (name, swept) = if sweep.kind == Sweep::SETTING {
            (sweep.id.clone(), with_setting(&rules, sweep, value)?)
        } else {
            let mods = rules.mods().iter().cloned().chain([sweep_mod(&rules, sweep, value)?]).collect();
            (sweep.fields.join("."), LoadedMods::new(mods, &Default::default(), &rules.art)?.rules)
        };
        let label = format!("{name} = {}", plain(value));
        Ok((variant(label, &swept, start_options, *map_seed)?, global.mods.clone()))
    };
    sweep.values.iter().map(with_value).collect()
}

fn plain(value: &Value) -> String {
    match value {
        Value::Text(text) => text.to_string(),
        Value::Number(number) => number.to_string(),
        other => other.to_json().to_string(),
    }
}

fn with_setting(rules: &Rules, Sweep { id, fields, .. }: &Sweep, value: &Value) -> Result<Rules> {
    let catalog = rules.catalog();
    ensure!(fields.is_empty(), "a setting has no fields; write setting.{id}=VALUES");
    let named: Vec<_> = catalog.settings.iter().filter(|it| *it.id == **id || it.id.name() == id).collect();
    let [setting] = named[..] else {
        ensure!(named.is_empty(), "several mods have a setting `{id}`; write it as `{}`", named[0].id);
        bail!("there is no setting `{id}`{}", suggest(id, catalog.settings.iter().map(|it| it.id.name())));
    };
    // A choice may look like a number.
    let value = if setting.spec.choices.is_empty() { value.clone() } else { plain(value).as_str().into() };
    if let Some(flaw) = setting.spec.validation_error(&value) {
        bail!("the setting `{}` {flaw}", setting.id);
    }
    let mut settings = rules.mods().settings().clone();
    settings.insert(setting.id.clone(), value);
    let mods = rules.mods().clone().with_settings(settings);
    Ok(Rules::load(&mods, &rules.art).map_err(|problems| Diagnostics { problems, mods })?)
}

fn sweep_mod(rules: &Rules, Sweep { kind, id, fields, .. }: &Sweep, value: &Value) -> Result<Mod> {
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
    let lua = format!("exile.patch.{kind}('{id}', function(it) it{lua_path} = {} end)", plain(value));
    Ok(generate_mod("balance-sweep", rules.mods().iter().map(Mod::id), [("init.lua".into(), lua.into())])?)
}
