//! `mod pack`: a mod as a zip, with a list of what is in it and what is not.

use super::checking::load_checked;
use crate::{arguments::GlobalOptions, output, overwriting::OutputKind};
use anyhow::{Result, ensure};
use exile_script::{Mod, Rules};
use exile_storage::ModSource;
use serde_json::{Value as Json, json};
use std::path::{Path, PathBuf};

/// The most files that are listed one by one, among those left out of one folder for one reason.
const MAX_LISTED: usize = 10;

/// Fails if the mod uses a file that a pack would leave out, and so would not work as one.
pub fn ensure_packable(target: &Mod, rules: &Rules) -> Result<()> {
    let used = rules.catalog().used_mods();
    let paths = used
        .get(target.id())
        .into_iter()
        .flat_map(|used_mod| used_mod.files().map(|file| &*file.path).chain(used_mod.media_paths()));
    let error = |path| Some(format!("{path} is used, but cannot be packed: {}", target.why_withheld(path)?));
    let errors: Vec<String> = paths.filter_map(error).collect();
    ensure!(errors.is_empty(), "{}\nPut a copy among the mod's own files.", errors.join("\n       "));
    Ok(())
}

/// The table of what was left out. A folder stands for its files if they are many.
fn left_out_rows(left_out: &[(String, String)]) -> Vec<Json> {
    let top = |path: &str| path.split('/').next().map(str::to_owned);
    let mut rows = Vec::new();
    for group in left_out.chunk_by(|a, b| a.1 == b.1 && top(&a.0) == top(&b.0)) {
        let (first, reason) = &group[0];
        if group.len() > MAX_LISTED {
            let folder = format!("{}/ ({} files)", top(first).unwrap_or_default(), group.len());
            rows.push(json!({ "left out": folder, "reason": reason }));
        } else {
            rows.extend(group.iter().map(|(path, _)| json!({ "left out": path, "reason": reason })));
        }
    }
    rows
}

pub fn pack(global: &GlobalOptions, path: &Path, output: Option<PathBuf>) -> Result<()> {
    let (target, rules) = load_checked(global, path)?;
    ensure_packable(&target, &rules)?;
    let file = output.unwrap_or_else(|| format!("{}-{}.zip", target.id(), target.manifest.version).into());
    let package = ModSource::from_path(path).package()?;
    let bytes = package.to_zip(target.id())?;
    global.write_output(&file, OutputKind::Pack, &bytes)?;

    let mut result = json!({ "file": file.to_string_lossy(), "bytes": bytes.len() });
    let packed: Vec<_> =
        package.files.iter().map(|(path, bytes)| json!({ "path": path, "bytes": bytes.len() })).collect();
    if global.json {
        result["files"] = packed.into();
        result["left_out"] =
            package.left_out.iter().map(|(path, reason)| json!({ "path": path, "reason": reason })).collect();
    } else {
        output::table(&packed)?;
        output::table(&left_out_rows(&package.left_out))?;
    }
    output::report(&result, global.json)
}
