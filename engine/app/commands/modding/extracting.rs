//! `mod extract`: a mod's texts as a gettext template.

use super::checking;
use crate::{arguments::GlobalOptions, output, overwriting::OutputKind};
use anyhow::{Context, Result};
use exile_data::BASE_MOD;
use exile_script::extraction;
use serde_json::json;
use std::path::{Path, PathBuf};

pub fn extract(global: &GlobalOptions, path: Option<&Path>, output: Option<PathBuf>) -> Result<()> {
    let (target, rules) = match path {
        Some(path) => checking::load(global, path)?,
        None => {
            let rules = global.load_rules()?;
            (rules.mods().get(BASE_MOD).context("there is no base game; name a mod")?.clone(), rules)
        }
    };
    let messages = extraction::extract(&rules.catalog(), &target);
    let file = output.unwrap_or_else(|| format!("{}.pot", target.id()).into());
    global.write_output(
        &file,
        OutputKind::Template,
        extraction::to_template(&target, &messages).as_bytes(),
    )?;
    output::report(&json!({ "file": file.to_string_lossy(), "texts": messages.len() }), global.json)
}
