//! Each mod's `art.lua`, run before the rules in a VM of its own. Building models is most of the
//! time of a load, so the result is kept until a file that went into it changes.

use crate::{Catalog, Mod, ModSet, catalog::PackedArt, entries::ART as ENTRY, rules, vm::Vm};
use bincode::config;
use exile_data::Problem;
use serde::{Deserialize, Serialize};
use std::{
    hash::Hash,
    sync::{Arc, Mutex},
};
use xxhash_rust::xxh3::Xxh3;

const MAX_CACHED_BUILDS: usize = 4;
pub(crate) const ART_KINDS: [&str; 3] = ["model", "pattern", "sound"];

/// Keeps the last few results beyond the end of the process.
pub trait ArtStore: Send + Sync {
    /// Just the bytes that this very build of the game kept, the latest first.
    fn load_all(&self) -> Box<dyn Iterator<Item = Vec<u8>> + '_>;
    fn store(&self, bytes: &[u8]);
}

#[derive(Clone, Serialize, Deserialize)]
struct ArtSources {
    /// The files that were run, as mod and path.
    files: Vec<(String, String)>,
    hash: u128,
}

impl ArtSources {
    /// `artists` are the mods that have an `art.lua`, in order.
    fn new(artists: &[&Mod], files: Vec<(String, String)>) -> Self {
        let mut hasher = Xxh3::new();
        for found in artists {
            (&found.manifest, found.files().map(|file| &file.path).collect::<Vec<_>>()).hash(&mut hasher);
        }
        for (owner, path) in &files {
            let found = artists.iter().find(|found| found.id() == owner);
            found.and_then(|found| found.file(path)).map(|file| &file.text).hash(&mut hasher);
        }
        Self { files, hash: hasher.digest128() }
    }

    fn are_current(&self, artists: &[&Mod]) -> bool {
        Self::new(artists, self.files.clone()).hash == self.hash
    }
}

#[derive(Clone)]
struct ArtBuild {
    sources: ArtSources,
    catalog: Catalog,
}

impl ArtBuild {
    /// `first` is the art of the first of them alone, to go on from.
    fn new(mods: &ModSet, artists: &[&Mod], first: Option<Self>) -> Result<Self, Vec<Problem>> {
        let (mut catalog, mut files, waiting) = match first {
            Some(first) => (first.catalog, first.sources.files, &artists[1..]),
            None => (Catalog::new(ModSet::default()), Vec::new(), artists),
        };
        catalog.mods = mods.clone();
        catalog.is_art_stage = true;
        let vm: Vm = rules::run_entries(catalog, waiting.iter().copied(), ENTRY)?;
        let problems = vm.take_problems();
        if !problems.is_empty() {
            return Err(problems);
        }
        files.extend(vm.files_run());
        let mut catalog = std::mem::take(&mut *vm.catalog_mut());
        drop(vm);
        catalog.prevalidate_art();
        catalog.is_art_stage = false;
        catalog.mods = ModSet::default();
        Ok(Self { sources: ArtSources::new(artists, files), catalog })
    }

    fn to_bytes(&self) -> Option<Vec<u8>> {
        bincode::serde::encode_to_vec((&self.sources, self.catalog.packed_art()?), config::standard()).ok()
    }

    fn from_bytes(bytes: &[u8], artists: &[&Mod]) -> Option<Self> {
        let (sources, length): (ArtSources, _) =
            bincode::serde::decode_from_slice(bytes, config::standard()).ok()?;
        if !sources.are_current(artists) {
            return None;
        }
        let (art, _): (PackedArt, _) =
            bincode::serde::decode_from_slice(&bytes[length..], config::standard()).ok()?;
        Some(Self { sources, catalog: Catalog::with_art(art) })
    }
}

/// Remembers the last few results, since leaving out a broken mod goes back and forth between them. Using one never
/// changes what a load gives.
#[derive(Clone, Default)]
pub struct ArtCache {
    /// The latest first.
    recent: Arc<Mutex<Vec<ArtBuild>>>,
    store: Option<Arc<dyn ArtStore>>,
}

impl ArtCache {
    pub fn with_store(keeper: impl ArtStore + 'static) -> Self {
        Self { store: Some(Arc::new(keeper)), ..Self::default() }
    }

    /// A catalog that holds these mods' art, and nothing else yet.
    pub(crate) fn catalog(&self, mods: &ModSet) -> Result<Catalog, Vec<Problem>> {
        let mut recent = self.recent.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let artists: Vec<&Mod> = mods.iter().filter(|found| found.file(ENTRY).is_some()).collect();
        let mut catalog = self.find_or_build(&mut recent, mods, &artists)?.catalog;
        catalog.mods = mods.clone();
        Ok(catalog)
    }

    /// The first mod's art is built and kept by itself: it is the base game's, by far the most, and seldom changes.
    fn find_or_build(
        &self,
        recent: &mut Vec<ArtBuild>,
        mods: &ModSet,
        artists: &[&Mod],
    ) -> Result<ArtBuild, Vec<Problem>> {
        let known = recent.iter().position(|built| built.sources.are_current(artists));
        let built = match known.map(|place| recent.remove(place)).or_else(|| self.load_stored(artists)) {
            Some(built) => built,
            None => {
                let first = (artists.len() > 1).then(|| self.find_or_build(recent, mods, &artists[..1]));
                let built = ArtBuild::new(mods, artists, first.transpose()?)?;
                if let Some(keeper) = &self.store
                    && let Some(bytes) = built.to_bytes()
                {
                    keeper.store(&bytes);
                }
                built
            }
        };
        recent.insert(0, built.clone());
        recent.truncate(MAX_CACHED_BUILDS);
        Ok(built)
    }

    fn load_stored(&self, artists: &[&Mod]) -> Option<ArtBuild> {
        self.store.as_ref()?.load_all().find_map(|bytes| ArtBuild::from_bytes(&bytes, artists))
    }
}
