//! The mods that a player has.

use anyhow::{Context, Result};
use exile_script::{Manifest, is_in_range};
use exile_storage::{DataDir, InstalledMod, ModConfig, ModSource};
use semver::VersionReq;
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, path::PathBuf};

/// A mod's zip or folder in the data folder.
#[derive(Clone, Debug)]
pub struct LocalCopy {
    pub path: PathBuf,
    pub manifest: Manifest,
    /// A folder is somebody's work, so no install replaces it.
    pub is_folder: bool,
}

#[derive(Default)]
pub struct Inventory {
    /// The mods that come with the program, or that were given by their paths.
    pub(crate) provided: BTreeMap<String, Manifest>,
    /// The copies of each installed mod, the newest first.
    pub(crate) installed: BTreeMap<String, Vec<LocalCopy>>,
    pub(crate) config: ModConfig,
}

impl LocalCopy {
    pub(crate) fn new(InstalledMod { path, parsed }: InstalledMod) -> Option<Self> {
        Some(Self { is_folder: exile_os::files::is_dir(&path), manifest: parsed.ok()?.manifest, path })
    }
}

/// A hash of a mod's files, which is the same for its folder and for any zip of it.
pub(crate) fn contents_hash(source: &ModSource) -> Result<String> {
    let mut files = source.package()?.files;
    files.sort();
    let mut hasher = Sha256::new();
    for part in files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]) {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    Ok(hex::encode(hasher.finalize()))
}

impl Inventory {
    pub fn read(data_dir: &DataDir, provided: &[Manifest]) -> Result<Self> {
        let mut installed = BTreeMap::<_, Vec<_>>::new();
        for copy in data_dir.installed_mods().into_iter().filter_map(LocalCopy::new) {
            installed.entry(copy.manifest.id.clone()).or_default().push(copy);
        }
        for copies in installed.values_mut() {
            copies.sort_by(|first, second| second.manifest.version.cmp_precedence(&first.manifest.version));
        }
        let provided = provided.iter().map(|manifest| (manifest.id.clone(), manifest.clone())).collect();
        let (config, _) = data_dir.read_mod_config().context("the list of mods cannot be read")?;
        Ok(Self { provided, installed, config })
    }

    pub(crate) fn newest(&self, id: &str) -> Option<&LocalCopy> {
        self.installed.get(id)?.first()
    }

    /// The manifest of the copy that would load.
    pub fn manifest(&self, id: &str) -> Option<&Manifest> {
        self.provided.get(id).or_else(|| Some(&self.newest(id)?.manifest))
    }

    pub(crate) fn is_on(&self, id: &str) -> bool {
        self.installed.contains_key(id) && !self.config.disabled.contains(id)
    }

    /// The installed mods that are on, without those whose manifests already keep them from loading.
    pub(crate) fn working(&self) -> Vec<&Manifest> {
        let ids = self.installed.keys().filter(|id| self.is_on(id)).chain(self.provided.keys());
        let mut working: BTreeMap<&str, &Manifest> =
            ids.filter_map(|id| Some((&**id, self.manifest(id)?))).collect();
        loop {
            let fits =
                |(id, range): (&String, &VersionReq)| Some(is_in_range(&working.get(&**id)?.version, range));
            let is_broken = |it: &&&Manifest| {
                it.dependencies.iter().any(|needed| fits(needed) != Some(true))
                    || it.optional_dependencies.iter().any(|optional| fits(optional) == Some(false))
                    || !it.game && it.conflicts.iter().any(|conflict| fits(conflict) == Some(true))
            };
            let Some(broken) = working.values().find(is_broken).copied() else {
                return working.into_values().filter(|it| self.installed.contains_key(&it.id)).collect();
            };
            working.remove(&*broken.id);
        }
    }
}
