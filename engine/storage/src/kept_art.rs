//! The result of the mods' `art.lua`, kept in the data folder so that the next start need not run it.

use crate::{DataDir, files};
use exile_script::{ArtCache, ArtStore};
use std::{hash::Hash, path::PathBuf, time::SystemTime};
use xxhash_rust::xxh3::Xxh3;

/// The latest first.
const FILE_NAMES: [&str; 4] = ["art.bin", "art-2.bin", "art-3.bin", "art-4.bin"];

struct ArtCacheFiles {
    folder: PathBuf,
    /// The program's length and date. Another build may make other art of the same scripts.
    build_stamp: (u64, SystemTime),
}

impl ArtCacheFiles {
    fn checksum(&self, bytes: &[u8]) -> [u8; 16] {
        let mut hasher = Xxh3::new();
        (self.build_stamp, bytes).hash(&mut hasher);
        hasher.digest128().to_le_bytes()
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        let mut bytes = files::read(&self.folder.join(name)).ok()?;
        let seal = bytes.split_off(bytes.len().checked_sub(16)?);
        (seal == self.checksum(&bytes)).then_some(bytes)
    }
}

impl ArtStore for ArtCacheFiles {
    fn load_all(&self) -> Box<dyn Iterator<Item = Vec<u8>> + '_> {
        Box::new(FILE_NAMES.iter().filter_map(|name| self.read(name)))
    }

    fn store(&self, bytes: &[u8]) {
        for names in FILE_NAMES.windows(2).rev() {
            // One that is not there yet, or is lost, is only built again.
            let _ = std::fs::rename(self.folder.join(names[0]), self.folder.join(names[1]));
        }
        if let Err(error) = files::write_creating_dirs(
            &self.folder.join(FILE_NAMES[0]),
            &[bytes, &self.checksum(bytes)].concat(),
        ) {
            log::debug!("the next start will be slower: {error:#}");
        }
    }
}

impl DataDir {
    pub fn art_cache(&self) -> ArtCache {
        let program = std::env::current_exe().and_then(std::fs::metadata);
        let build = program.and_then(|facts| Ok((facts.len(), facts.modified()?)));
        build
            .map(|build| ArtCache::with_store(ArtCacheFiles { folder: self.cache_dir(), build_stamp: build }))
            .unwrap_or_default()
    }

    /// All in it is made again when it is missing.
    pub fn cache_dir(&self) -> PathBuf {
        self.0.join("cache")
    }
}
