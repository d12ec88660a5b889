//! Packs a mod to pass it on.

use super::{
    archive,
    entry::{FileLocation, MAX_MOD_BYTES, ModFiles},
    index::FileIndex,
    source::ModSource,
};
use anyhow::{Context, Result, bail};
use std::path::Path;

/// All files of a mod that may be passed on, including its read-me and licence.
pub struct ModPackage {
    pub files: ModFiles,
    /// The path of each file that was left out, and the reason.
    pub left_out: Vec<(String, String)>,
}

impl ModSource {
    pub fn package(&self) -> Result<ModPackage> {
        ModPackage::read(self).with_context(|| format!("cannot read the mod at {}", self.location()))
    }

    /// The mod as a zip, inside a folder of that name.
    pub fn to_zip(&self, folder: &str) -> Result<Vec<u8>> {
        self.package()?.to_zip(folder)
    }
}

impl ModPackage {
    fn read(source: &ModSource) -> Result<Self> {
        let mut index = FileIndex::new(source)?;
        let entries = std::mem::take(&mut index.entries);
        let mut package = Self { files: ModFiles::new(), left_out: Vec::new() };
        let mut bytes_left = MAX_MOD_BYTES;
        for entry in entries {
            match (entry.withheld, &entry.location) {
                (Some(reason), _) => package.left_out.push((entry.path, reason.into())),
                (_, FileLocation::Unreadable(reason)) => package.left_out.push((entry.path, reason.clone())),
                _ => match index.read(&entry, &mut bytes_left).with_context(|| entry.path.clone())? {
                    Some(bytes) => package.files.push((entry.path, bytes)),
                    None => bail!("with {}, it is larger than {} MiB", entry.path, MAX_MOD_BYTES >> 20),
                },
            }
        }
        Ok(package)
    }

    /// The same files always give the same bytes.
    pub fn to_zip(&self, folder: &str) -> Result<Vec<u8>> {
        archive::write(folder, &self.files)
    }

    /// Whether a file is a zip that [`Self::to_zip`] made, and that nobody has changed since.
    pub fn is_unedited_zip(path: &Path) -> bool {
        archive::is_written_by_engine(path)
    }
}
