//! Caches the result of the mods' `art.lua`, so that the next start need not run it.

use crate::{data_dir::DataDir, files};
use exile_os::files as os;
use exile_script::{ArtCache, ArtStore};
use std::{
    hash::Hash,
    path::{Path, PathBuf},
};
use xxhash_rust::xxh3::Xxh3;

/// The cache's files, the newest first.
const FILE_NAMES: [&str; 4] = ["art.bin", "art-2.bin", "art-3.bin", "art-4.bin"];
/// Backup programs leave out a folder with this file, and a mod is packed without a data folder that has it.
pub const CACHE_TAG: &str = "cache/CACHEDIR.TAG";
const CACHE_TAG_TEXT: &[u8] = b"Signature: 8a477f597d28d172789f06886806bc55\n";
/// The length of the checksum that each file ends in.
const CHECKSUM_BYTES: usize = 16;

struct ArtCacheFiles {
    folder: PathBuf,
    /// Tells builds apart, since another one may make other art from the same scripts.
    build: u64,
}

impl ArtCacheFiles {
    fn checksum(&self, bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
        let mut hasher = Xxh3::new();
        (self.build, bytes).hash(&mut hasher);
        hasher.digest128().to_le_bytes()
    }

    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        let mut bytes = files::read(path).ok()?;
        let checksum = bytes.split_off(bytes.len().checked_sub(CHECKSUM_BYTES)?);
        (checksum == self.checksum(&bytes)).then_some(bytes)
    }
}

impl ArtStore for ArtCacheFiles {
    fn load_all(&self) -> Box<dyn Iterator<Item = Vec<u8>> + '_> {
        Box::new(FILE_NAMES.iter().filter_map(|name| self.read(&self.folder.join(name))))
    }

    fn store(&self, bytes: &[u8]) {
        for names in FILE_NAMES.windows(2).rev() {
            // A file that is missing, or gets lost, is only built again.
            let _ = os::rename(&self.folder.join(names[0]), &self.folder.join(names[1]));
        }
        let contents = [bytes, &self.checksum(bytes)].concat();
        if let Err(error) = files::write_creating_dirs(&self.folder.join(FILE_NAMES[0]), &contents) {
            log::debug!("the next start will be slower: {error:#}");
        }
    }
}

impl DataDir {
    /// Lets `art` keep its builds here. Every load does this, so it also tags the folder.
    pub fn art_cache(&self, art: ArtCache, build: u64) -> ArtCache {
        let tag = self.0.join(CACHE_TAG);
        if !os::exists(&tag)
            && let Err(error) = files::write_creating_dirs(&tag, CACHE_TAG_TEXT)
        {
            log::debug!("the cache is not tagged: {error:#}");
        }
        art.with_store(ArtCacheFiles { folder: self.cache_dir(), build })
    }
}
