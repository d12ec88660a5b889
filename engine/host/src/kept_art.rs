//! The result of the mods' `art.lua`, kept in the data folder so that the next start need not run it.

use crate::{Shelf, files};
use exile_script::{ArtCache, Keeper};
use std::{hash::Hash, path::PathBuf, time::SystemTime};
use xxhash_rust::xxh3::Xxh3;

struct KeptArt {
    path: PathBuf,
    /// The program's length and date. Another build may make other art of the same scripts.
    build: (u64, SystemTime),
}

impl KeptArt {
    fn seal(&self, bytes: &[u8]) -> [u8; 16] {
        let mut hasher = Xxh3::new();
        (self.build, bytes).hash(&mut hasher);
        hasher.digest128().to_le_bytes()
    }
}

impl Keeper for KeptArt {
    fn fetch(&self) -> Option<Vec<u8>> {
        let mut bytes = files::read(&self.path).ok()?;
        let seal = bytes.split_off(bytes.len().checked_sub(16)?);
        (seal == self.seal(&bytes)).then_some(bytes)
    }

    fn keep(&self, bytes: &[u8]) {
        if let Err(error) = files::write_within(&self.path, &[bytes, &self.seal(bytes)].concat()) {
            log::debug!("the next start will be slower: {error:#}");
        }
    }
}

impl Shelf {
    pub fn art_cache(&self) -> ArtCache {
        let program = std::env::current_exe().and_then(std::fs::metadata);
        let build = program.and_then(|facts| Ok((facts.len(), facts.modified()?)));
        let path = self.cache().join("art.bin");
        build.map(|build| ArtCache::kept_by(KeptArt { path, build })).unwrap_or_default()
    }

    /// All in it is made again when it is missing.
    pub fn cache(&self) -> PathBuf {
        self.0.join("cache")
    }
}
