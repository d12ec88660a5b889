//! `mod`, and those of its tools that only tell: `list`, `why`, `types` and `reference`.

pub mod checking;
mod installing;

use super::authoring;
use crate::{
    arguments::{GlobalOptions, ModCommand},
    output, setup,
};
use anyhow::Result;
use exile_script::{Rules, reference};
use exile_storage::{ModSources, ModStatus};
use serde_json::json;
use std::collections::BTreeMap;

pub fn run(common: &GlobalOptions, tool: ModCommand) -> Result<()> {
    let text = |text: String| output::text(&text, common.json);
    match tool {
        ModCommand::New { path } => authoring::create(common, &path),
        ModCommand::Check { path } => checking::check(common, &path),
        ModCommand::Test { path } => authoring::test(common, &path),
        ModCommand::Pack { path, output } => super::packing::pack(common, &path, output),
        ModCommand::Install { path } => installing::install(common, &path),
        ModCommand::Unpack { path } => authoring::unpack(common, &path),
        ModCommand::List => list(common),
        ModCommand::Why { kind, id } => why(&common.load_rules()?, &kind, &id, common.json),
        ModCommand::Types => text(reference::luals(&common.load_rules()?.catalog())),
        ModCommand::Reference => text(reference::markdown(&common.load_rules()?.catalog())),
    }
}

fn list(common: &GlobalOptions) -> Result<()> {
    let survey = ModSources { data_dir: common.open_data_dir(), ..common.library() }.scan();
    let mut loaded = common.load(&survey)?;
    let order =
        |id: &str| loaded.rules.mods().iter().position(|found| found.id() == id).unwrap_or(usize::MAX);
    loaded.mod_list.sort_by_key(|listing| order(&listing.id));
    let mut rows = Vec::new();
    for listing in &loaded.mod_list {
        let (state, problems) = match &listing.status {
            ModStatus::Required | ModStatus::Enabled => ("on", Vec::new()),
            ModStatus::Disabled => ("off", Vec::new()),
            ModStatus::Replaced(_) => ("off", Vec::new()),
            ModStatus::Broken(trouble) => {
                ("broken", trouble.problems.iter().map(ToString::to_string).collect())
            }
        };
        let (id, found) = (&listing.id, listing.parsed.as_ref());
        let (version, location) =
            found.map(|it| (it.manifest.version.to_string(), it.location.as_str())).unwrap_or_default();
        if !common.json {
            output::line(format_args!("{id:24} {version:10} {state:7} {location}"))?;
            problems.iter().try_for_each(|problem| output::line(format_args!("    {problem}")))?;
            if let ModStatus::Replaced(other) = &listing.status {
                output::line(format_args!("    {other} loads in its place"))?;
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
    if common.json { output::line(json!(rows)) } else { Ok(()) }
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
        changes
            .iter()
            .try_for_each(|(value, origin)| output::line(format_args!("  = {value}  ({origin})")))?;
    }
    Ok(())
}
