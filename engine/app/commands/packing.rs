//! `mod pack`: a mod as a zip, with a list of what is in it and what is not.

use super::modding::checking::checked;
use crate::{arguments::Common, output, overwriting::Output};
use anyhow::{Result, ensure};
use exile_host::Source;
use exile_script::{Mod, Rules};
use serde_json::json;
use std::path::{Path, PathBuf};

/// Fails if the mod uses a file that a pack would leave out, and so would not work as one.
pub fn expect_complete(subject: &Mod, rules: &Rules) -> Result<()> {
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

pub fn pack(common: &Common, path: &Path, output: Option<PathBuf>) -> Result<()> {
    let (subject, rules) = checked(common, path)?;
    expect_complete(&subject, &rules)?;
    let file = output.unwrap_or_else(|| format!("{}-{}.zip", subject.id(), subject.manifest.version).into());
    let package = Source::at(path).package()?;
    let bytes = package.to_zip(subject.id())?;
    common.write(&file, Output::Pack, &bytes)?;

    let mut result = json!({ "file": file.to_string_lossy(), "bytes": bytes.len() });
    let packed: Vec<_> =
        package.files.iter().map(|(path, bytes)| json!({ "path": path, "bytes": bytes.len() })).collect();
    let left_out: Vec<_> =
        package.left_out.iter().map(|(path, reason)| json!({ "left_out": path, "reason": reason })).collect();
    if common.json {
        result["files"] = packed.into();
        result["left_out"] =
            package.left_out.iter().map(|(path, reason)| json!({ "path": path, "reason": reason })).collect();
    } else {
        output::table(&packed)?;
        output::table(&left_out)?;
    }
    output::report(&result, common.json)
}
