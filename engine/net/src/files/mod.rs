//! The host's mods on their way to a guest: a manifest, and files that are named by their hashes.

mod fetching;
mod publishing;
mod serving;

pub use fetching::{Fetcher, Offer, Wanted, check_manifest};
pub use publishing::Publication;
pub use serving::Endpoint;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use std::{collections::BTreeMap, fmt, str::FromStr};

/// Of all the mods of a game together.
const MOST_BYTES: u64 = 512 << 20;
const MOST_MANIFEST_BYTES: u64 = 16 << 20;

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
struct Manifest {
    version: String,
    /// In the order that they load.
    mods: Vec<Listed>,
    settings: BTreeMap<String, serde_json::Value>,
}

#[derive(Serialize, Deserialize)]
struct Listed {
    id: String,
    name: String,
    version: String,
    sources: Vec<File>,
    media: Vec<File>,
}

#[derive(Serialize, Deserialize)]
struct File {
    path: String,
    sha256: Digest,
    bytes: u64,
}

impl Listed {
    fn files(&self) -> impl Iterator<Item = &File> {
        self.sources.iter().chain(&self.media)
    }
}
