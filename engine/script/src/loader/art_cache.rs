//! Runs each mod's `art.lua` before the rules, in a VM of its own. Building models takes most of a load, so the
//! result is cached until one of its source files changes, and the base game's comes with the desktop's program.

use super::entries::run_entries;
use crate::{
    catalog::{Catalog, PackedArt},
    mods::{ART_ENTRY, Mod, ModSet},
    vm::Role,
};
use bincode::config;
use exile_data::{BASE_MOD, Problem};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex},
};
use xxhash_rust::xxh3::xxh3_128;

const MAX_CACHED_BUILDS: usize = 4;
/// Bounds what prebuilt art of an outdated layout can make the decoder allocate.
const MAX_BYTES: usize = 1 << 30;
const PREBUILT_COMPRESSION_LEVEL: i32 = 19;

/// Stores the last few art builds between runs of the program.
pub trait ArtStore: Send + Sync {
    /// The entries that this same build of the game stored, the latest first.
    fn load_all(&self) -> Box<dyn Iterator<Item = Vec<u8>> + '_>;
    fn store(&self, bytes: &[u8]);
}

#[derive(Clone, Serialize, Deserialize)]
struct ArtSources {
    /// The files that were run, as mod and path.
    files: Vec<(String, String)>,
    /// The paths of all files that the mods had, by mod. A new file may change what a `require` finds.
    known_paths: Vec<BTreeSet<String>>,
    hash: u128,
}

impl ArtSources {
    /// `art_mods` are the mods that have an `art.lua`, in order.
    fn new(art_mods: &[&Mod], files: Vec<(String, String)>) -> Self {
        let paths = |package: &&Mod| package.files().map(|file| file.path.to_string()).collect();
        Self { hash: Self::hash(art_mods, &files), known_paths: art_mods.iter().map(paths).collect(), files }
    }

    /// The hash is of an encoding, since `Hash` depends on the width of a pointer.
    fn hash(art_mods: &[&Mod], files: &[(String, String)]) -> u128 {
        let manifests: Vec<_> = art_mods.iter().map(|package| &package.manifest).collect();
        let text_hash = |(owner, path): &(String, String)| {
            let package = art_mods.iter().find(|package| package.id() == owner)?;
            // `require` takes `a.lua` before `a/init.lua`.
            let shadow = path.strip_suffix("/init.lua").and_then(|stem| package.file(&format!("{stem}.lua")));
            Some((xxh3_128(package.file(path)?.text.as_bytes()), shadow.is_some()))
        };
        let texts: Vec<_> = files.iter().map(text_hash).collect();
        let encoded = bincode::serde::encode_to_vec((manifests, texts), config::standard());
        xxh3_128(&encoded.expect("they are plain data"))
    }

    /// Files that were not run may be gone, as they are from the mods that a host hands out.
    fn are_current(&self, art_mods: &[&Mod]) -> bool {
        let has_no_new_file = |(package, known): (&&Mod, &BTreeSet<String>)| {
            package.files().all(|file| known.contains(&*file.path))
        };
        Self::hash(art_mods, &self.files) == self.hash
            && art_mods.iter().zip(&self.known_paths).all(has_no_new_file)
    }
}

#[derive(Clone)]
struct ArtBuild {
    sources: ArtSources,
    catalog: Catalog,
}

impl ArtBuild {
    /// `first` is the build of the first mod alone, which this build continues.
    fn new(mods: &ModSet, art_mods: &[&Mod], first: Option<Self>) -> Result<Self, Vec<Problem>> {
        let (mut catalog, mut files, remaining) = match first {
            Some(first) => (first.catalog, first.sources.files, &art_mods[1..]),
            None => (Catalog::new(ModSet::default()), Vec::new(), art_mods),
        };
        catalog.mods = mods.clone();
        let vm = run_entries(catalog, Role::Art, remaining.iter().copied(), ART_ENTRY)?;
        let problems = vm.take_problems();
        if !problems.is_empty() {
            return Err(problems);
        }
        files.extend(vm.files_run());
        let mut catalog = std::mem::take(&mut *vm.catalog_mut());
        drop(vm);
        catalog.prevalidate_art();

        catalog.mods = ModSet::default();
        Ok(Self { sources: ArtSources::new(art_mods, files), catalog })
    }

    fn to_bytes(&self) -> Option<Vec<u8>> {
        bincode::serde::encode_to_vec((&self.sources, self.catalog.packed_art()?), config::standard()).ok()
    }

    fn from_bytes(bytes: &[u8], art_mods: &[&Mod]) -> Option<Self> {
        let config = config::standard().with_limit::<MAX_BYTES>();
        let (sources, length): (ArtSources, _) = bincode::serde::decode_from_slice(bytes, config).ok()?;
        if !sources.are_current(art_mods) {
            return None;
        }
        let (art, _): (PackedArt, _) = bincode::serde::decode_from_slice(&bytes[length..], config).ok()?;
        Some(Self { sources, catalog: Catalog::with_art(art) })
    }
}

/// Caches the last few art builds, since leaving out a broken mod switches between them. The cache never changes
/// the result of a load.
#[derive(Clone, Default)]
pub struct ArtCache {
    /// The builds in memory, the latest first.
    recent: Arc<Mutex<Vec<ArtBuild>>>,
    store: Option<Arc<dyn ArtStore>>,
    prebuilt: Option<&'static [u8]>,
}

impl ArtCache {
    /// A cache that begins with the result of [`Self::prebuild`]. It is used while the base game's files are the same.
    pub fn from_prebuilt(prebuilt: &'static [u8]) -> Self {
        Self { prebuilt: Some(prebuilt), ..Self::default() }
    }

    #[must_use]
    pub fn with_store(self, store: impl ArtStore + 'static) -> Self {
        Self { store: Some(Arc::new(store)), ..self }
    }

    /// Runs the base game's `art.lua`, and returns its result, compressed. `None` if `current` has the same.
    pub fn prebuild(base: &Mod, current: &[u8]) -> Result<Option<Vec<u8>>, Vec<Problem>> {
        let failure = |message: String| vec![Problem::new(format!("the art cannot be stored: {message}"))];
        let mods = ModSet::new(vec![base.clone()])?;
        let mut build = ArtBuild::new(&mods, &[base], None)?;
        // The base game's art tries no module that is missing, so a new rule or test leaves it as it is.
        build.sources.known_paths.clear();
        let bytes = build.to_bytes().ok_or_else(|| failure(format!("{ART_ENTRY} gives warnings")))?;
        if zstd::decode_all(current).is_ok_and(|current| current == bytes) {
            return Ok(None);
        }
        let compressed = zstd::bulk::compress(&bytes, PREBUILT_COMPRESSION_LEVEL);
        compressed.map(Some).map_err(|error| failure(error.to_string()))
    }

    /// A catalog that holds these mods' art, and nothing else yet.
    pub(crate) fn catalog(&self, mods: &ModSet) -> Result<Catalog, Vec<Problem>> {
        let mut recent = self.recent.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let art_mods: Vec<&Mod> = mods.iter().filter(|package| package.file(ART_ENTRY).is_some()).collect();
        let mut catalog = self.find_or_build(&mut recent, mods, &art_mods)?.catalog;
        catalog.mods = mods.clone();
        Ok(catalog)
    }

    /// The base game's art is built and cached separately: it is by far the largest, and seldom changes. The other
    /// mods share one VM, so they can import from each other.
    fn find_or_build(
        &self,
        recent: &mut Vec<ArtBuild>,
        mods: &ModSet,
        art_mods: &[&Mod],
    ) -> Result<ArtBuild, Vec<Problem>> {
        let recent_index = recent.iter().position(|build| build.sources.are_current(art_mods));
        let adds_to_base = art_mods.len() > 1 && art_mods[0].id() == BASE_MOD;
        let cached = match recent_index {
            Some(index) => Some(recent.remove(index)),
            // After an edit, reading the stored builds takes longer than adding to the base game's.
            None if adds_to_base && !recent.is_empty() => None,
            None => self.load_prebuilt(art_mods).or_else(|| self.load_stored(art_mods)),
        };
        let build = match cached {
            Some(build) => build,
            None => {
                let first = adds_to_base.then(|| self.find_or_build(recent, mods, &art_mods[..1]));
                let build = ArtBuild::new(mods, art_mods, first.transpose()?)?;
                if let Some(store) = &self.store
                    && let Some(bytes) = build.to_bytes()
                {
                    store.store(&bytes);
                }
                build
            }
        };
        recent.insert(0, build.clone());
        recent.truncate(MAX_CACHED_BUILDS);
        Ok(build)
    }

    fn load_prebuilt(&self, art_mods: &[&Mod]) -> Option<ArtBuild> {
        let prebuilt = self.prebuilt.filter(|_| matches!(art_mods, [only] if only.id() == BASE_MOD))?;
        ArtBuild::from_bytes(&zstd::decode_all(prebuilt).ok()?, art_mods)
    }

    fn load_stored(&self, art_mods: &[&Mod]) -> Option<ArtBuild> {
        self.store.as_ref()?.load_all().find_map(|bytes| ArtBuild::from_bytes(&bytes, art_mods))
    }
}
