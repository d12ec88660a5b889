//! Each mod's `art.lua`, run before the rules in a VM of its own. Building models is most of the
//! time of a load, so the result is kept until a file that went into it changes.

use crate::{Catalog, ModSet, rules, vm::Vm};
use exile_data::Problem;
use std::sync::{Arc, Mutex};

const ENTRY: &str = "art.lua";
pub(crate) const KINDS: [&str; 3] = ["model", "pattern", "sound"];

struct Built {
    mods: ModSet,
    /// The files that were run, as mod and path.
    files: Vec<(String, String)>,
    catalog: Catalog,
}

/// Remembers the last art that was built. Using one never changes what a load gives.
#[derive(Clone, Default)]
pub struct ArtCache(Arc<Mutex<Option<Arc<Built>>>>);

impl Built {
    fn holds_for(&self, mods: &ModSet) -> bool {
        let artists = |mods: &ModSet| {
            let found = mods.iter().filter(|found| found.file(ENTRY).is_some());
            found
                .map(|found| (found.manifest.clone(), found.files().map(|file| file.path.clone()).collect()))
                .collect::<Vec<(_, Vec<_>)>>()
        };
        let is_unchanged = |(owner, path): &(String, String)| {
            let [before, now] =
                [&self.mods, mods].map(|mods| mods.get(owner).and_then(|found| found.file(path)));
            before == now
        };
        artists(&self.mods) == artists(mods) && self.files.iter().all(is_unchanged)
    }

    fn new(mods: &ModSet) -> Result<Self, Vec<Problem>> {
        let mut catalog = Catalog::new(mods.clone());
        catalog.is_art_stage = true;
        let vm: Vm = rules::run_entries(catalog, ENTRY)?;
        let (mut catalog, problems) = ((**vm.catalog.borrow()).clone(), vm.take_problems());
        catalog.check_art_ahead();
        catalog.is_art_stage = false;
        if problems.is_empty() {
            Ok(Self { mods: mods.clone(), files: vm.files_run(), catalog })
        } else {
            Err(problems)
        }
    }
}

impl ArtCache {
    /// A catalog that holds these mods' art, and nothing else yet.
    pub(crate) fn catalog(&self, mods: &ModSet) -> Result<Catalog, Vec<Problem>> {
        let mut kept = self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let built = match kept.clone().filter(|built| built.holds_for(mods)) {
            Some(built) => built,
            None => kept.insert(Arc::new(Built::new(mods)?)).clone(),
        };
        let mut catalog = built.catalog.clone();
        catalog.mods = mods.clone();
        Ok(catalog)
    }
}
