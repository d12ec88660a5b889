//! Each mod's `art.lua`, run before the rules in a VM of its own. Building models is most of the
//! time of a load, so the result is kept until a file that went into it changes.

use crate::{Catalog, ModSet, catalog::PackedArt, rules, vm::Vm};
use bincode::config;
use exile_data::Problem;
use serde::{Deserialize, Serialize};
use std::{
    hash::Hash,
    sync::{Arc, Mutex},
};
use xxhash_rust::xxh3::Xxh3;

const ENTRY: &str = "art.lua";
pub(crate) const KINDS: [&str; 3] = ["model", "pattern", "sound"];

/// Keeps the last art that was built beyond the end of the process.
pub trait Keeper: Send + Sync {
    /// Just the bytes that this very build of the game kept, or none.
    fn fetch(&self) -> Option<Vec<u8>>;
    fn keep(&self, bytes: &[u8]);
}

#[derive(Clone, Serialize, Deserialize)]
struct Sources {
    /// The files that were run, as mod and path.
    files: Vec<(String, String)>,
    hash: u128,
}

impl Sources {
    fn new(mods: &ModSet, files: Vec<(String, String)>) -> Self {
        let mut hasher = Xxh3::new();
        for found in mods.iter().filter(|found| found.file(ENTRY).is_some()) {
            (&found.manifest, found.files().map(|file| &file.path).collect::<Vec<_>>()).hash(&mut hasher);
        }
        for (owner, path) in &files {
            mods.get(owner).and_then(|found| found.file(path)).map(|file| &file.text).hash(&mut hasher);
        }
        Self { files, hash: hasher.digest128() }
    }

    fn are_in(&self, mods: &ModSet) -> bool {
        Self::new(mods, self.files.clone()).hash == self.hash
    }
}

struct Built {
    sources: Sources,
    catalog: Catalog,
}

impl Built {
    fn new(mods: &ModSet) -> Result<Self, Vec<Problem>> {
        let mut catalog = Catalog::new(mods.clone());
        catalog.is_art_stage = true;
        let vm: Vm = rules::run_entries(catalog, ENTRY)?;
        let (sources, problems) = (Sources::new(mods, vm.files_run()), vm.take_problems());
        let mut catalog = std::mem::take(&mut *vm.draft());
        drop(vm);
        catalog.check_art_ahead();
        catalog.is_art_stage = false;
        if problems.is_empty() { Ok(Self { sources, catalog }) } else { Err(problems) }
    }

    fn to_bytes(&self) -> Option<Vec<u8>> {
        bincode::serde::encode_to_vec((&self.sources, self.catalog.packed_art()?), config::standard()).ok()
    }

    fn from_bytes(bytes: &[u8], mods: &ModSet) -> Option<Self> {
        let ((sources, art), _): ((Sources, PackedArt), _) =
            bincode::serde::decode_from_slice(bytes, config::standard()).ok()?;
        sources.are_in(mods).then(|| Self { sources, catalog: Catalog::with_art(mods.clone(), art) })
    }
}

/// Remembers the last art that was built. Using one never changes what a load gives.
#[derive(Clone, Default)]
pub struct ArtCache {
    last: Arc<Mutex<Option<Built>>>,
    keeper: Option<Arc<dyn Keeper>>,
}

impl ArtCache {
    pub fn kept_by(keeper: impl Keeper + 'static) -> Self {
        Self { keeper: Some(Arc::new(keeper)), ..Self::default() }
    }

    /// A catalog that holds these mods' art, and nothing else yet.
    pub(crate) fn catalog(&self, mods: &ModSet) -> Result<Catalog, Vec<Problem>> {
        let mut last = self.last.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let mut catalog = match last.as_ref().filter(|built| built.sources.are_in(mods)) {
            Some(built) => built.catalog.clone(),
            None => last.insert(self.fetch_or_build(mods)?).catalog.clone(),
        };
        catalog.mods = mods.clone();
        Ok(catalog)
    }

    fn fetch_or_build(&self, mods: &ModSet) -> Result<Built, Vec<Problem>> {
        let Some(keeper) = &self.keeper else { return Built::new(mods) };
        let build =
            || Built::new(mods).inspect(|built| built.to_bytes().iter().for_each(|it| keeper.keep(it)));
        keeper.fetch().and_then(|bytes| Built::from_bytes(&bytes, mods)).map_or_else(build, Ok)
    }
}
