//! `mod`: the modder's tools.

use crate::{
    arguments::{Common, Mod},
    output, setup,
};
use anyhow::Result;
use exile_script::{Rules, reference};
use serde_json::json;
use std::collections::BTreeMap;

pub fn run(common: &Common, tool: Mod) -> Result<()> {
    let rules = common.rules()?;
    let text =
        |text: String| if common.json { output::line(json!(text)) } else { output::line(text.trim_end()) };
    match tool {
        Mod::Why { kind, id } => why(&rules, &kind, &id, common.json),
        Mod::Types => text(reference::luals(&rules.catalog())),
        Mod::Reference => text(reference::markdown(&rules.catalog())),
    }
}

fn why(rules: &Rules, kind: &str, id: &str, as_json: bool) -> Result<()> {
    let mut fields = BTreeMap::<String, Vec<_>>::new();
    for change in rules.catalog().history(kind, &setup::resolve(rules, kind, id)?) {
        fields.entry(change.path.to_string()).or_default().push((change.value.to_json(), change.origin));
    }
    if as_json {
        let entry = |(value, origin): &(_, exile_data::Origin)| json!({ "value": value, "mod": origin.owner, "file": origin.file, "line": origin.line });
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
