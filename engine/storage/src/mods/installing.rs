//! The mods in the data folder's `mods/`.

use super::changes::ModChange;
use crate::{data_dir::DataDir, files, mod_files::ModSource};
use anyhow::{Result, bail};
use exile_data::Problem;
use exile_os::files as os;
use exile_script::Mod;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, PartialEq)]
pub struct InstalledMod {
    pub path: PathBuf,
    pub parsed: Result<Mod, Problem>,
}

/// Where a mod's zip goes.
pub struct InstallTarget {
    pub file: PathBuf,
    /// The mod that is there now.
    pub existing: Option<Mod>,
}

/// What an install has written.
pub struct InstallReport {
    pub file: PathBuf,
    /// Where the replaced zip is now.
    pub replaced: Option<PathBuf>,
}

impl DataDir {
    /// Reads every folder and zip in `mods/`, in the order of their names.
    pub fn installed_mods(&self) -> Vec<InstalledMod> {
        self.settle_mods();
        Self::mods_in(&self.mods_dir())
    }

    /// The mods that changes have replaced or removed.
    pub fn shelved_mods(&self) -> Vec<InstalledMod> {
        Self::mods_in(&self.replaced_mods_dir())
    }

    fn mods_in(folder: &Path) -> Vec<InstalledMod> {
        let is_mod = |path: &PathBuf| {
            !files::has_hidden_name(path) && (os::is_dir(path) || files::has_extension(path, &["zip"]))
        };
        let entries = os::read_dir(folder).unwrap_or_default();
        let paths: BTreeSet<PathBuf> = entries.into_iter().map(|entry| entry.path).filter(is_mod).collect();
        let read = |path: PathBuf| InstalledMod { parsed: ModSource::from_path(&path).read(), path };
        paths.into_iter().map(read).collect()
    }

    /// Where a mod would be installed: in place of its newest copy, if it has one.
    pub fn install_target(&self, id: &str) -> Result<InstallTarget> {
        let copies = self
            .installed_mods()
            .into_iter()
            .filter_map(|installed| Some((installed.path, installed.parsed.ok()?)));
        let newest = copies
            .filter(|(_, game_mod)| game_mod.id() == id)
            .reduce(|best, next| if next.1.is_newer_than(&best.1) { next } else { best });
        match newest {
            Some((folder, _)) if os::is_dir(&folder) => {
                bail!("`{id}` is installed as the folder {}; move that away first", folder.display())
            }
            Some((file, existing)) => Ok(InstallTarget { file, existing: Some(existing) }),
            None => Ok(InstallTarget { file: self.unused_zip_path(id), existing: None }),
        }
    }

    /// Installs a mod as a zip, and enables it. If it replaces a zip of another version, a copy of that is kept.
    pub fn install(&self, source: &ModSource, id: &str) -> Result<InstallReport> {
        let InstallTarget { file, existing } = self.install_target(id)?;
        let version = source.read()?.manifest.version;
        let zip = source.to_zip(id)?;
        let staged = self.stage_zip(&format!("{id}-{version}"), &zip)?;
        let mut change = ModChange::default();
        change.summary.push(format!("install {id} {version}"));
        let replaced = existing.and_then(|existing| {
            let old_version = existing.manifest.version;
            let is_spare = old_version == version;
            let shelved = change.shelve(self, &file, &format!("{id}-{old_version}"), is_spare);
            (!is_spare).then_some(shelved)
        });
        let file = change.install(self, &staged.0, id, Some(&file));
        self.change_mods(change)?;
        Ok(InstallReport { file, replaced })
    }

    pub fn disable_all_mods(&self) -> Result<()> {
        let mods = self.installed_mods().into_iter().filter_map(|installed| installed.parsed.ok());
        self.edit_mod_config(|config| config.disabled.extend(mods.map(|installed| installed.id().to_owned())))
    }

    fn unused_zip_path(&self, id: &str) -> PathBuf {
        let mut path = self.mods_dir().join(format!("{id}.zip"));
        let mut number = 1;
        while os::exists(&path) {
            number += 1;
            path = self.mods_dir().join(format!("{id}-{number}.zip"));
        }
        path
    }
}
