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
            match rows.is_empty() {
                _ if global.json => output::line(json!(rows)),
                true => output::line("no profile has been saved"),
                false => output::table(&rows),
            }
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
            if !lock.mods.is_empty() && lock.other_indexes(&[]).is_empty() {
                log::info!("it names no index on the web; give --index URL if a friend is to fetch its mods");
            }
            output::report(&json!({ "file": file.to_string_lossy(), "mods": lock.mods.len() }), global.json)
        }
        ProfileCommand::Use { name, options } => {
            let is_file = name.extension().is_some() || name.components().count() > 1;
            let lock =
                LockFile::read(&if is_file { name } else { profiles.find(&name.to_string_lossy())? })?;
            let mut installer = managing::installer(global, &options.indexes)?;
            let others = lock.other_indexes(&installer.indexes);
            if options.indexes.is_empty() && !others.is_empty() && installer.lacks_any(&lock.mods)? {
                let warning =
                    |index| format!("{index} would be added to your indexes, and mods fetched from it");
                managing::confirm(&options, &others.iter().map(warning).collect::<Vec<_>>())?;
                for index in &others {
                    installer.keep_index(index, true)?;
                }
            }
            managing::carry_out(global, &options, installer, &Request::UseLock(lock))
        }
        ProfileCommand::Delete { name } => {
            profiles.delete(&name)?;
            output::report(&json!({ "deleted": name }), global.json)
        }
    }
}
