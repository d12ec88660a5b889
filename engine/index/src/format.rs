//! `index.json`: the releases that an index offers. Whoever wrote it is not trusted.

use anyhow::{Context, Result, bail, ensure};
use exile_data::is_valid_name;
use exile_script::{API_VERSION, Manifest};
use exile_storage::MAX_MOD_BYTES;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, BTreeSet};

pub const INDEX_FILE: &str = "index.json";
pub const MAX_INDEX_BYTES: u64 = 16 << 20;
const FORMAT: u32 = 1;
const MAX_RELEASES: usize = 20_000;
const MAX_VERSIONS: usize = 500;
/// Its dependencies, optional dependencies and conflicts together.
const MAX_RELATIONS: usize = 500;
const MAX_PATH_BYTES: usize = 400;

/// One version of one mod.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Release {
    #[serde(rename = "mod")]
    pub manifest: Manifest,
    /// The zip's path within the index.
    pub file: String,
    pub bytes: u64,
    pub sha256: String,
    /// The path of its icon within the index.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct IndexFile<T> {
    freeexile_index: u32,
    releases: T,
}

pub fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

pub fn write_index(releases: &[Release]) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec_pretty(&IndexFile { freeexile_index: FORMAT, releases })?)
}

/// A later FreeExile may have a later API, or more keys in its manifests.
fn is_for_later_version(manifest: &Json) -> bool {
    manifest["api"].as_u64().is_some_and(|api| api > API_VERSION.into())
        || Manifest::deserialize(manifest).is_err_and(|error| error.to_string().starts_with("unknown field"))
}

/// Releases for a later FreeExile are left out.
pub fn parse_index(bytes: &[u8]) -> Result<Vec<Release>> {
    ensure!(bytes.len() as u64 <= MAX_INDEX_BYTES, "it is larger than {} MiB", MAX_INDEX_BYTES >> 20);
    let text = exile_data::decode_text(bytes).ok().context("it is no text")?;
    let file: IndexFile<Vec<Json>> =
        serde_json::from_str(&text).or_else(|error| bail!("it is no index: {}", quoted(&error)))?;
    let format = file.freeexile_index;
    ensure!(format == FORMAT, "it has format {format}, and this FreeExile reads format {FORMAT}");
    ensure!(file.releases.len() <= MAX_RELEASES, "it lists more than {MAX_RELEASES} releases");
    let mut versions = BTreeMap::<String, BTreeSet<_>>::new();
    let mut releases = Vec::new();
    for (entry, number) in file.releases.into_iter().zip(1..) {
        if is_for_later_version(&entry["mod"]) {
            continue;
        }
        let release = parse_release(entry).with_context(|| format!("its release {number} is wrong"))?;
        let Manifest { id, version, .. } = &release.manifest;
        let known = versions.entry(id.clone()).or_default();
        ensure!(known.insert(version.clone()), "it lists `{id}` {version} twice");
        ensure!(known.len() <= MAX_VERSIONS, "it lists more than {MAX_VERSIONS} versions of `{id}`");
        releases.push(release);
    }
    Ok(releases)
}

/// A parser's message may quote the index, which must not send control codes to a terminal.
fn quoted(error: &serde_json::Error) -> String {
    format!("{:.300}", error.to_string().replace(char::is_control, " "))
}

fn parse_release(entry: Json) -> Result<Release> {
    let release: Release = serde_json::from_value(entry).or_else(|error| bail!(quoted(&error)))?;
    let Manifest { id, version, dependencies, optional_dependencies, conflicts, .. } = &release.manifest;
    let related = || dependencies.iter().chain(optional_dependencies).chain(conflicts);
    ensure!(related().count() <= MAX_RELATIONS, "it names more than {MAX_RELATIONS} other mods");
    for id in related().map(|(id, _)| id).chain([id]) {
        ensure!(is_valid_name(id), "{:.80} is no mod's id", format!("{id:?}"));
    }
    ensure!(version.to_string().len() <= 64, "its version has more than 64 letters");
    for path in [&release.file].into_iter().chain(&release.picture) {
        ensure!(is_within(path), "{:.80} is no file within the index", format!("{path:?}"));
    }
    ensure!(release.bytes <= MAX_MOD_BYTES, "`{id}` is larger than {} MiB", MAX_MOD_BYTES >> 20);
    ensure!(hex::decode(&release.sha256).is_ok_and(|hash| hash.len() == 32), "its `sha256` is no hash");
    Ok(release)
}

fn is_within(path: &str) -> bool {
    path.len() <= MAX_PATH_BYTES
        && !path.contains(|letter: char| letter.is_control() || "\\:".contains(letter))
        && path.split('/').all(|part| !part.is_empty() && !part.starts_with('.'))
}
