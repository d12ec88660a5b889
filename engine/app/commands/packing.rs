//! `mod pack`: a mod as a zip, with a list of what is in it and what is not.

use super::modding::checking::load_checked;
use crate::{arguments::GlobalOptions, output, overwriting::OutputKind};
use anyhow::{Result, ensure};
use exile_script::{Mod, Rules};
use exile_storage::ModSource;
use serde_json::{Value as Json, json};
use std::path::{Path, PathBuf};

/// Of the files of one folder that are left out for one reason.
const MAX_LISTED: usize = 10;

/// Fails if the mod uses a file that a pack would leave out, and so would not work as one.
pub fn ensure_packable(subject: &Mod, rules: &Rules) -> Result<()> {
    let used = rules.catalog().used_mods();
    let paths = used
        .get(subject.id())
        .into_iter()
        .flat_map(|it| it.files().map(|file| &*file.path).chain(it.media_paths()));
    let fault = |path| Some(format!("{path} is used, but cannot be packed: {}", subject.why_withheld(path)?));
    let faults: Vec<String> = paths.filter_map(fault).collect();
    ensure!(faults.is_empty(), "{}\nPut a copy among the mod's own files.", faults.join("\n       "));
    Ok(())
}

/// The rows for people, in which a folder stands for its files if they are many.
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

pub fn pack(common: &GlobalOptions, path: &Path, output: Option<PathBuf>) -> Result<()> {
    let (subject, rules) = load_checked(common, path)?;
    ensure_packable(&subject, &rules)?;
    let file = output.unwrap_or_else(|| format!("{}-{}.zip", subject.id(), subject.manifest.version).into());
    let package = ModSource::from_path(path).package()?;
    let bytes = package.to_zip(subject.id())?;
    common.write_output(&file, OutputKind::Pack, &bytes)?;

    let mut result = json!({ "file": file.to_string_lossy(), "bytes": bytes.len() });
    let packed: Vec<_> =
        package.files.iter().map(|(path, bytes)| json!({ "path": path, "bytes": bytes.len() })).collect();
    if common.json {
        result["files"] = packed.into();
        result["left_out"] =
            package.left_out.iter().map(|(path, reason)| json!({ "path": path, "reason": reason })).collect();
    } else {
        output::table(&packed)?;
        output::table(&left_out_rows(&package.left_out))?;
    }
    output::report(&result, common.json)
}
