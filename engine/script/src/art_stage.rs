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

const MAX_REMEMBERED: usize = 4;
pub(crate) const KINDS: [&str; 3] = ["model", "pattern", "sound"];

/// Keeps the last few results beyond the end of the process.
pub trait Keeper: Send + Sync {
    /// Just the bytes that this very build of the game kept, the latest first.
    fn fetch(&self) -> Box<dyn Iterator<Item = Vec<u8>> + '_>;
    fn keep(&self, bytes: &[u8]);
}

#[derive(Clone, Serialize, Deserialize)]
struct Sources {
    /// The files that were run, as mod and path.
    files: Vec<(String, String)>,
    hash: u128,
}

impl Sources {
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

    fn are_in(&self, artists: &[&Mod]) -> bool {
        Self::new(artists, self.files.clone()).hash == self.hash
    }
}

#[derive(Clone)]
struct Built {
    sources: Sources,
    catalog: Catalog,
}

impl Built {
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
        let mut catalog = std::mem::take(&mut *vm.draft());
        drop(vm);
        catalog.check_art_ahead();
        catalog.is_art_stage = false;
        catalog.mods = ModSet::default();
        Ok(Self { sources: Sources::new(artists, files), catalog })
    }

    fn to_bytes(&self) -> Option<Vec<u8>> {
        bincode::serde::encode_to_vec((&self.sources, self.catalog.packed_art()?), config::standard()).ok()
    }

    fn from_bytes(bytes: &[u8], artists: &[&Mod]) -> Option<Self> {
        let (sources, length): (Sources, _) =
            bincode::serde::decode_from_slice(bytes, config::standard()).ok()?;
        if !sources.are_in(artists) {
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
    recent: Arc<Mutex<Vec<Built>>>,
    keeper: Option<Arc<dyn Keeper>>,
}

impl ArtCache {
    pub fn kept_by(keeper: impl Keeper + 'static) -> Self {
        Self { keeper: Some(Arc::new(keeper)), ..Self::default() }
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
        recent: &mut Vec<Built>,
        mods: &ModSet,
        artists: &[&Mod],
    ) -> Result<Built, Vec<Problem>> {
        let known = recent.iter().position(|built| built.sources.are_in(artists));
        let built = match known.map(|place| recent.remove(place)).or_else(|| self.fetch(artists)) {
            Some(built) => built,
            None => {
                let first = (artists.len() > 1).then(|| self.find_or_build(recent, mods, &artists[..1]));
                let built = Built::new(mods, artists, first.transpose()?)?;
                if let Some(keeper) = &self.keeper
                    && let Some(bytes) = built.to_bytes()
                {
                    keeper.keep(&bytes);
                }
                built
            }
        };
        recent.insert(0, built.clone());
        recent.truncate(MAX_REMEMBERED);
        Ok(built)
    }

    fn fetch(&self, artists: &[&Mod]) -> Option<Built> {
        self.keeper.as_ref()?.fetch().find_map(|bytes| Built::from_bytes(&bytes, artists))
    }
}
