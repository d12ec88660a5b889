//! Profiles: named sets of mods. Each is a lock file, which gives whoever uses it the same mods and settings.

use crate::{
    address::IndexAddress,
    inventory::{Inventory, contents_hash},
};
use anyhow::{Context, Result, ensure};
use exile_data::{Id, Value, is_valid_name, suggest};
use exile_os::files as os;
use exile_storage::{DataDir, ModSource, StoredValues, files};
use semver::Version;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

pub const LOCK_EXTENSION: &str = "lock";
const FORMAT: u32 = 1;
const MAX_MODS: usize = 2000;
const MAX_INDEXES: usize = 20;
const MAX_NAME_LETTERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LockedMod {
    pub id: String,
    pub version: Version,
    /// The hash of its files. Without one, any copy of that version will do.
    pub contents: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LockFile {
    freeexile_lock: u32,
    /// Where its mods may be found.
    #[serde(default)]
    indexes: Vec<String>,
    #[serde(default, rename = "mod")]
    pub mods: Vec<LockedMod>,
    #[serde(default)]
    settings: StoredValues,
}

impl LockFile {
    /// The installed mods that are on. Only indexes on the web are named, as a folder would mean nothing to a friend.
    pub fn of(inventory: &Inventory, indexes: &[IndexAddress]) -> Result<Self> {
        let mut mods = Vec::new();
        for copy in
            inventory.installed.keys().filter(|id| inventory.is_on(id)).filter_map(|id| inventory.newest(id))
        {
            let contents = Some(contents_hash(&ModSource::from_path(&copy.path))?);
            mods.push(LockedMod {
                id: copy.manifest.id.clone(),
                version: copy.manifest.version.clone(),
                contents,
            });
        }
        let on_the_web = indexes.iter().filter(|index| matches!(index, IndexAddress::Web(_)));
        let indexes = on_the_web.take(MAX_INDEXES).map(ToString::to_string).collect();
        let mut lock = Self { freeexile_lock: FORMAT, indexes, mods, settings: StoredValues::default() };
        for (id, value) in inventory.config.settings.to_map() {
            if lock.covers(inventory, &id) {
                lock.settings.set(&id, &value);
            }
        }
        Ok(lock)
    }

    fn covers(&self, inventory: &Inventory, setting: &Id) -> bool {
        let owner = setting.owner();
        inventory.provided.contains_key(owner) || self.mods.iter().any(|locked| locked.id == owner)
    }

    /// The player's settings with those of its mods replaced, if that changes any.
    pub(crate) fn changed_settings(&self, inventory: &Inventory) -> Option<StoredValues> {
        let old = inventory.config.settings.to_map();
        let own = self.settings.to_map();
        let mut new = inventory.config.settings.clone();
        for id in old.keys().chain(own.keys()).filter(|id| self.covers(inventory, id)) {
            new.set(id, own.get(id).unwrap_or(&Value::Nil));
        }
        (new.to_map() != old).then_some(new)
    }

    pub fn read(path: &Path) -> Result<Self> {
        let text = files::read_text(path)?;
        Self::parse(&text).with_context(|| format!("cannot use the lock file {}", path.display()))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let lock: Self = toml::from_str(text)?;
        let format = lock.freeexile_lock;
        ensure!(format == FORMAT, "it has format {format}, and this FreeExile reads format {FORMAT}");
        ensure!(lock.mods.len() <= MAX_MODS, "it lists more than {MAX_MODS} mods");
        ensure!(lock.indexes.len() <= MAX_INDEXES, "it names more than {MAX_INDEXES} indexes");
        for (number, LockedMod { id, .. }) in lock.mods.iter().enumerate() {
            ensure!(is_valid_name(id), "{:.80} is no mod's id", format!("{id:?}"));
            ensure!(lock.mods[..number].iter().all(|other| other.id != *id), "it lists `{id}` twice");
        }
        for index in &lock.indexes {
            ensure!(matches!(index.parse()?, IndexAddress::Web(_)), "its indexes must begin with https://");
        }
        Ok(lock)
    }

    pub fn to_text(&self) -> Result<String> {
        Ok(toml::to_string(self)?)
    }

    /// Those of its indexes that are not among these.
    pub fn other_indexes(&self, known: &[IndexAddress]) -> Vec<IndexAddress> {
        self.indexes.iter().flat_map(|index| index.parse()).filter(|index| !known.contains(index)).collect()
    }
}

/// The profiles of a data folder.
pub struct Profiles(PathBuf);

impl Profiles {
    pub fn of(data_dir: &DataDir) -> Self {
        Self(data_dir.profiles_dir())
    }

    pub fn names(&self) -> Vec<String> {
        let entries = os::read_dir(&self.0).unwrap_or_default();
        let locks =
            entries.iter().filter(|entry| entry.path.extension().is_some_and(|it| it == LOCK_EXTENSION));
        let mut names: Vec<String> =
            locks.filter_map(|entry| Some(entry.path.file_stem()?.to_str()?.into())).collect();
        names.sort();
        names
    }

    /// The file of a profile that is there.
    pub fn find(&self, name: &str) -> Result<PathBuf> {
        let names = self.names();
        let hint = suggest(name, names.iter().map(String::as_str));
        ensure!(names.iter().any(|other| other == name), "there is no profile `{name}`{hint}");
        Ok(self.path(name))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.{LOCK_EXTENSION}"))
    }

    pub fn has(&self, name: &str) -> bool {
        os::exists(&self.path(name))
    }

    pub fn save(&self, name: &str, lock: &LockFile) -> Result<PathBuf> {
        let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || " _-".contains(letter));
        ensure!(
            is_plain && name == name.trim() && (1..=MAX_NAME_LETTERS).contains(&name.chars().count()),
            "a profile's name is 1 to {MAX_NAME_LETTERS} letters, digits, spaces, `_` and `-`"
        );
        let path = self.path(name);
        files::write_creating_dirs(&path, lock.to_text()?.as_bytes())?;
        Ok(path)
    }

    pub fn delete(&self, name: &str) -> Result<()> {
        let path = self.find(name)?;
        os::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))
    }
}
