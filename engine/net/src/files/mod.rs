//! The host's mods on their way to a guest: a manifest, and files that are named by their hashes.

mod fetching;
mod publishing;
mod serving;

pub use fetching::{DownloadPlan, MissingMod, ModDownloader, check_manifest};
pub use publishing::PublishedMods;
pub use serving::ModServer;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use std::{collections::BTreeMap, fmt, str::FromStr};

/// Of all the mods of a game together.
const MAX_TOTAL_BYTES: u64 = 512 << 20;
const MAX_MANIFEST_BYTES: u64 = 16 << 20;

/// A SHA-256.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "hex")] pub [u8; 32]);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Digest {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(Self)
    }
}

#[derive(Serialize, Deserialize)]
struct HostManifest {
    version: String,
    /// In the order that they load.
    mods: Vec<ManifestMod>,
    settings: BTreeMap<String, serde_json::Value>,
}

#[derive(Serialize, Deserialize)]
struct ManifestMod {
    id: String,
    name: String,
    version: String,
    sources: Vec<ManifestFile>,
    media: Vec<ManifestFile>,
}

#[derive(Serialize, Deserialize)]
struct ManifestFile {
    path: String,
    sha256: Digest,
    bytes: u64,
}

impl ManifestMod {
    fn files(&self) -> impl Iterator<Item = &ManifestFile> {
        self.sources.iter().chain(&self.media)
    }
}
