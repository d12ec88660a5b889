//! `mod`, and its commands that only print: `list`, `why`, `types` and `reference`.

mod authoring;
pub mod checking;
mod extracting;
mod indexing;
mod installing;
mod junit;
mod managing;
pub mod packing;
mod profiles;
mod testing;

use crate::{
    arguments::{GlobalOptions, ModCommand},
    output, setup,
};
use anyhow::Result;
use exile_index::Request;
use exile_script::{Rules, reference};
use exile_storage::{ModSources, ModStatus};
use serde_json::json;
use std::collections::BTreeMap;

pub fn run(global: &GlobalOptions, command: ModCommand) -> Result<()> {
    let text = |text: String| output::text(&text, global.json);
    match command {
        ModCommand::New { path, game } => authoring::create(global, path, game),
        ModCommand::Check { path } => checking::check(global, &path),
        ModCommand::Test(options) => testing::run(global, &options),
        ModCommand::Pack { path, output } => packing::pack(global, &path, output),
        ModCommand::Index { folder } => indexing::write(global, &folder),
        ModCommand::Indexes { add, remove } => managing::indexes(global, &add, &remove),
        ModCommand::Search { words, indexes } => managing::search(global, &indexes, &words.join(" ")),
        ModCommand::Install { name, options } => match managing::install_request(&name, &options)? {
            Some(request) => managing::change(global, &options, request),
            None => installing::install(global, &name, options.yes),
        },
        ModCommand::Update { ids, options } => managing::change(global, &options, Request::Update(ids)),
        ModCommand::Remove { id, options } => managing::change(global, &options, Request::Remove(id)),
        ModCommand::Undo => managing::undo(global),
        ModCommand::Profile(command) => profiles::run(global, command),
        ModCommand::Unpack { path } => authoring::unpack(global, &path),
        ModCommand::Extract { path, output } => extracting::extract(global, path.as_deref(), output),
        ModCommand::List => list(global),
        ModCommand::Why { kind, id } => why(&global.load_rules()?, &kind, &id, global.json),
        ModCommand::Types => text(reference::luals(&global.load_rules()?.catalog())),
        ModCommand::Reference => text(reference::markdown(&global.load_rules()?.catalog())),
    }
}

fn list(global: &GlobalOptions) -> Result<()> {
    let scan = ModSources { data_dir: global.open_data_dir(), ..global.mod_sources() }.scan();
    let mut loaded = global.load(&scan)?;
    let order =
        |id: &str| loaded.rules.mods().iter().position(|other| other.id() == id).unwrap_or(usize::MAX);
    loaded.mod_list.sort_by_key(|entry| order(&entry.id));
    // An exported game does not offer the base game that its program carries.
    loaded
        .mod_list
        .retain(|entry| global.bundle.is_none() || entry.id != exile_data::BASE_MOD || order(&entry.id) == 0);
    let mut rows = Vec::new();
    for entry in &loaded.mod_list {
        let (state, problems) = match &entry.status {
            ModStatus::Required | ModStatus::Enabled => ("on", Vec::new()),
            ModStatus::Disabled | ModStatus::Replaced(_) | ModStatus::OtherGame => ("off", Vec::new()),
            ModStatus::Broken(diagnostics) => {
                ("broken", diagnostics.problems.iter().map(ToString::to_string).collect())
            }
        };
        let id = &entry.id;
        let parsed = entry.parsed.as_ref();
        let (version, location) = parsed
            .map(|parsed| (parsed.manifest.version.to_string(), parsed.location.as_str()))
            .unwrap_or_default();
        if !global.json {
            output::line(format_args!("{id:24} {version:10} {state:7} {location}"))?;
            for problem in &problems {
                output::line(format_args!("    {problem}"))?;
            }
            if let ModStatus::Replaced(other) = &entry.status {
                output::line(format_args!("    {other} loads in its place"))?;
            }
            if matches!(entry.status, ModStatus::OtherGame) {
                let is_game = parsed.is_some_and(|parsed| parsed.manifest.is_game());
                output::line(if is_game {
                    format!("    a game; --game {id} plays it")
                } else {
                    "    for another game".into()
                })?;
            }
        }
        rows.push(json!({
            "id": id,
            "version": version,
            "state": state,
            "location": location,
            "problems": problems,
        }));
    }
    if global.json { output::line(json!(rows)) } else { Ok(()) }
}

fn why(rules: &Rules, kind: &str, id: &str, as_json: bool) -> Result<()> {
    let mut fields = BTreeMap::<String, Vec<_>>::new();
    for change in rules.catalog().history(kind, &setup::resolve_id(rules, kind, id)?) {
        fields.entry(change.path.to_string()).or_default().push((change.value.to_json(), change.origin));
    }
    if as_json {
        let entry = |(value, origin): &(_, exile_data::SourceLocation)| {
            json!({
                "value": value,
                "mod": origin.owner,
                "file": origin.file,
                "line": origin.line,
            })
        };
        let fields =
            fields.iter().map(|(path, changes)| (path, changes.iter().map(entry).collect::<Vec<_>>()));
        return output::line(json!(fields.collect::<BTreeMap<_, _>>()));
    }
    for (path, changes) in fields {
        output::line(path)?;
        for (value, origin) in changes {
            output::line(format_args!("  = {value}  ({origin})"))?;
        }
    }
    Ok(())
}
