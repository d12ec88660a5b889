//! Which of a host's files a guest has and lacks, and the mods that they make once all are there.

use super::manifest::{HostManifest, ManifestFile, ManifestMod};
use crate::Digest;
use anyhow::Result;
use exile_data::{Media, Value};
use exile_script::{Diagnostics, Mod, ModSet};
use exile_sim::sanitize_name;
use serde_json::Value as Json;
use std::{collections::BTreeMap, sync::Arc};

/// A mod with files that the guest must download.
#[derive(Clone, Debug, PartialEq)]
pub struct MissingMod {
    pub id: String,
    pub name: String,
    pub version: String,
    /// The number of missing files.
    pub files: usize,
    /// The size of the missing files together.
    pub bytes: u64,
}

/// A host's manifest, with the files of it that the guest already has.
pub struct DownloadPlan {
    /// The hash of the manifest.
    pub digest: Digest,
    pub(super) manifest: HostManifest,
    pub(super) available: BTreeMap<Digest, Arc<[u8]>>,
}

impl DownloadPlan {
    /// Makes a plan in which every file is missing.
    pub(super) fn from_manifest(bytes: &[u8]) -> Result<Self> {
        Ok(Self {
            digest: Digest::of(bytes),
            manifest: HostManifest::parse(bytes)?,
            available: BTreeMap::new(),
        })
    }

    pub fn missing_mods(&self) -> Vec<MissingMod> {
        let mods = self.manifest.mods.iter().map(|entry| {
            let missing_files = || entry.files().filter(|file| !self.available.contains_key(&file.sha256));
            MissingMod {
                id: entry.id.clone(),
                name: sanitize_name(&entry.name),
                version: sanitize_name(&entry.version),
                files: missing_files().count(),
                bytes: missing_files().map(|file| file.bytes).sum(),
            }
        });
        mods.filter(|missing| missing.files > 0).collect()
    }

    /// Builds the host's mods. No file may be missing.
    pub(super) fn build_mod_set(&self) -> Result<ModSet> {
        let mods =
            self.manifest.mods.iter().map(|entry| self.build_mod(entry)).collect::<Result<Vec<_>>>()?;
        let settings =
            self.manifest.settings.iter().map(|(id, json)| (id.as_str().into(), setting_value(json)));
        Ok(ModSet::new(mods).map_err(Diagnostics::from)?.with_settings(settings.collect()))
    }

    fn build_mod(&self, entry: &ManifestMod) -> Result<Mod> {
        let sources =
            entry.sources.iter().map(|file| (file.path.clone(), self.available[&file.sha256].to_vec()));
        let media = entry.media.iter().map(|ManifestFile { path, sha256, .. }| {
            let bytes = self.available[sha256].clone();
            let revision = xxhash_rust::xxh3::xxh3_64(&sha256.0);
            (path.clone(), Media { revision, read: Arc::new(move || Ok(bytes.to_vec().into())) })
        });
        Ok(Mod::new(&format!("host/{}", sanitize_name(&entry.id)), sources)?.with_media(media))
    }
}

fn setting_value(json: &Json) -> Value {
    match json {
        Json::Number(number) => number.as_f64().map(Value::Number).unwrap_or_default(),
        Json::Bool(flag) => Value::Bool(*flag),
        Json::String(text) => text.as_str().into(),
        Json::Null | Json::Array(_) | Json::Object(_) => Value::Nil,
    }
}

/// Validates a manifest, and returns the mods that a guest with no files would have to download.
pub fn check_manifest(bytes: &[u8]) -> Result<Vec<MissingMod>> {
    Ok(DownloadPlan::from_manifest(bytes)?.missing_mods())
}
