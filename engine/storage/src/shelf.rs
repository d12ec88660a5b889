//! A player's installed mods, and `mods.toml`, which says which are off and how they are set.

use crate::{ModSource, files, folders, toml_file};
use anyhow::{Context, Result, bail};
use exile_data::{Id, Problem, Value, suggest};
use exile_script::Mod;
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

/// The folder for zips that an install has replaced.
const REPLACED_FOLDER: &str = "replaced-mods";

/// The data folder.
#[derive(Clone)]
pub struct DataDir(pub PathBuf);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModConfig {
    #[serde(default)]
    pub disabled: BTreeSet<String>,
    #[serde(default)]
    pub settings: StoredValues,
    /// What a later version of the game may have added.
    #[serde(flatten)]
    unknown: toml::Table,
}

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
    /// Where the zip that was there is now.
    pub replaced: Option<PathBuf>,
}

/// Booleans, numbers and texts of mods, by full id. Those of mods that are away wait for their return.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredValues(BTreeMap<String, toml::Value>);

impl StoredValues {
    pub fn to_map(&self) -> BTreeMap<Id, Value> {
        let plain = |value: &toml::Value| match value {
            toml::Value::Boolean(flag) => Value::Bool(*flag),
            toml::Value::Integer(number) => Value::Number(*number as f64),
            toml::Value::Float(number) => Value::Number(*number),
            other => other.as_str().map_or_else(|| other.to_string().as_str().into(), Value::from),
        };
        self.0.iter().map(|(id, value)| (id.as_str().into(), plain(value))).collect()
    }

    /// Nil takes it away.
    pub fn set(&mut self, id: &Id, value: &Value) {
        self.0.remove(&**id);
        self.0.extend(toml::Value::try_from(value.to_json()).map(|value| (id.to_string(), value)));
    }
}

impl DataDir {
    pub(crate) const MOD_CONFIG_FILE: &str = "mods.toml";

    pub fn mods_dir(&self) -> PathBuf {
        self.0.join("mods")
    }

    fn mod_config_path(&self) -> PathBuf {
        self.0.join(Self::MOD_CONFIG_FILE)
    }

    /// With the entries that had to be ignored.
    pub fn read_mod_config(&self) -> Result<(ModConfig, Vec<Problem>)> {
        let path = self.mod_config_path();
        let (choices, mut ignored): (ModConfig, _) = toml_file::read(&path)?;
        for key in choices.unknown.keys() {
            let hint = suggest(key, ["disabled", "settings"]);
            ignored.push(Problem::new(format!(
                "{}: `{key}` is ignored, as it is no known key{hint}",
                path.display()
            )));
        }
        Ok((choices, ignored))
    }

    /// Everything else in the file stays as it was typed.
    pub fn edit_mod_config(&self, change: impl FnOnce(&mut ModConfig)) -> Result<()> {
        self.create_mods_dir()?;
        toml_file::edit(&self.mod_config_path(), change)
    }

    pub fn create_mods_dir(&self) -> Result<()> {
        std::fs::create_dir_all(self.mods_dir())
            .with_context(|| format!("cannot create {}", self.mods_dir().display()))
    }

    /// Every folder and zip in `mods/`, by name.
    pub fn installed_mods(&self) -> Vec<InstalledMod> {
        let is_mod = |path: &PathBuf| {
            path.is_dir() || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
        };
        let entries = self.mods_dir().read_dir().into_iter().flatten().flatten();
        let paths: BTreeSet<PathBuf> = entries
            .filter(|it| !folders::is_hidden(&it.file_name()))
            .map(|it| it.path())
            .filter(is_mod)
            .collect();
        paths
            .into_iter()
            .map(|path| InstalledMod { parsed: ModSource::from_path(&path).read(), path })
            .collect()
    }

    /// Where a mod would be installed: in place of its newest copy, if it has one.
    pub fn install_target(&self, id: &str) -> Result<InstallTarget> {
        let copies = self.installed_mods().into_iter().filter_map(|it| Some((it.path, it.parsed.ok()?)));
        let newest = copies
            .filter(|(_, found)| found.id() == id)
            .reduce(|best, next| if next.1.is_newer_than(&best.1) { next } else { best });
        match newest {
            Some((folder, _)) if folder.is_dir() => {
                bail!("`{id}` is installed as the folder {}; move that away first", folder.display())
            }
            Some((file, earlier)) => Ok(InstallTarget { file, existing: Some(earlier) }),
            None => Ok(InstallTarget { file: self.unused_zip_path(id), existing: None }),
        }
    }

    /// Puts a mod on the shelf as a zip, and switches it on. A zip of another version that it replaces is kept.
    pub fn install(&self, source: &ModSource, id: &str) -> Result<InstallReport> {
        let InstallTarget { file, existing: earlier } = self.install_target(id)?;
        let version = source.read()?.manifest.version;
        let packed = source.to_zip(id)?;
        let replaced = earlier.filter(|earlier| earlier.manifest.version != version).map(|earlier| {
            self.0.join(REPLACED_FOLDER).join(format!("{id}-{}.zip", earlier.manifest.version))
        });
        if let Some(copy) = &replaced {
            let bytes = std::fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
            files::write_creating_dirs(copy, &bytes)?;
        }
        self.edit_mod_config(|choices| choices.disabled.retain(|other| other != id))?;
        files::write(&file, &packed)?;
        Ok(InstallReport { file, replaced })
    }

    fn unused_zip_path(&self, id: &str) -> PathBuf {
        let names = [format!("{id}.zip")].into_iter().chain((2..).map(|number| format!("{id}-{number}.zip")));
        names.map(|name| self.mods_dir().join(name)).find(|path| !Path::exists(path)).unwrap_or_default()
    }
}
