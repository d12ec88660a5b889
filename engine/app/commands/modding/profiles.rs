//! `mod profile`.

use super::managing;
use crate::{
    arguments::{GlobalOptions, ProfileCommand},
    output,
};
use anyhow::{Context, Result};
use exile_index::{LockFile, Profiles, Request};
use serde_json::json;

pub fn run(global: &GlobalOptions, command: ProfileCommand) -> Result<()> {
    let profiles = Profiles::of(&global.open_data_dir().context("there is no home folder; give --data-dir")?);
    match command {
        ProfileCommand::List => {
            let row =
                |name: String| Ok(json!({ "name": name, "file": profiles.find(&name)?.to_string_lossy() }));
            let rows = profiles.names().into_iter().map(row).collect::<Result<Vec<_>>>()?;
            if global.json { output::line(json!(rows)) } else { output::table(&rows) }
        }
        ProfileCommand::Save { name, options } => {
            let installer = managing::installer(global, &options.indexes)?;
            let lock = LockFile::of(&installer.inventory()?, &installer.indexes)?;
            if profiles.has(&name) && !global.force {
                managing::confirm(
                    &options,
                    &[format!("the profile `{name}` is there already, and would be replaced")],
                )?;
            }
            let file = profiles.save(&name, &lock)?;
            output::report(&json!({ "file": file.to_string_lossy(), "mods": lock.mods.len() }), global.json)
        }
        ProfileCommand::Use { name, options } => {
            let is_file = name.extension().is_some() || name.components().count() > 1;
            let lock =
                LockFile::read(&if is_file { name } else { profiles.find(&name.to_string_lossy())? })?;
            let mut installer = managing::installer(global, &options.indexes)?;
            let others = lock.other_indexes(&installer.indexes);
            if options.indexes.is_empty() && !others.is_empty() && installer.lacks_any(&lock.mods)? {
                let warning = |index| format!("mods would be fetched from {index}, which you have not added");
                managing::confirm(&options, &others.iter().map(warning).collect::<Vec<_>>())?;
                installer.indexes.splice(..0, others);
            }
            managing::carry_out(global, &options, installer, &Request::UseLock(lock))
        }
        ProfileCommand::Delete { name } => {
            profiles.delete(&name)?;
            output::report(&json!({ "deleted": name }), global.json)
        }
    }
}
