//! The JSON that lists a host's mods, their files and their settings.

use crate::{Digest, VERSION, protocol::version_mismatch_message};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The largest size of all the mods of a game together.
pub const MAX_TOTAL_BYTES: u64 = 512 << 20;
pub const MAX_MANIFEST_BYTES: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
pub struct HostManifest {
    pub version: String,
    /// The mods, in load order.
    pub mods: Vec<ManifestMod>,
    pub settings: BTreeMap<String, serde_json::Value>,
}

#[derive(Serialize, Deserialize)]
pub struct ManifestMod {
    pub id: String,
    pub name: String,
    pub version: String,
    pub sources: Vec<ManifestFile>,
    pub media: Vec<ManifestFile>,
}

#[derive(Serialize, Deserialize)]
pub struct ManifestFile {
    pub path: String,
    pub sha256: Digest,
    pub bytes: u64,
}

/// The one field that the manifest has in every version.
#[derive(Deserialize)]
struct VersionOnly {
    version: String,
}

impl HostManifest {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let VersionOnly { version } =
            serde_json::from_slice(bytes).context("what answers there is no FreeExile game")?;
        ensure!(version == VERSION, version_mismatch_message(&version, VERSION));
        let manifest: Self = serde_json::from_slice(bytes).context("the host's manifest is damaged")?;
        let total = manifest.files().fold(0, |sum, file| file.bytes.saturating_add(sum));
        ensure!(total <= MAX_TOTAL_BYTES, "the host's mods are larger than {} MiB", MAX_TOTAL_BYTES >> 20);
        Ok(manifest)
    }

    pub fn files(&self) -> impl Iterator<Item = &ManifestFile> {
        self.mods.iter().flat_map(ManifestMod::files)
    }
}

impl ManifestMod {
    pub fn files(&self) -> impl Iterator<Item = &ManifestFile> {
        self.sources.iter().chain(&self.media)
    }
}
