//! The files that VMs have loaded, and how the editor names them.

use exile_data::SourceLocation;
use exile_os::files;
use exile_script::{
    MANIFEST, Manifest,
    debug::{Chunk, ChunkId},
};
use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};
use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

const MAX_FILE_BYTES: u64 = 32 << 20;

/// A file, whichever version of it runs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum FileKey {
    OnDisk(PathBuf),
    /// A mod and a path in it, for a file that the editor gets from the debugger.
    InMod(Rc<str>, String),
}

/// One version of a file.
pub struct Source {
    pub owner: Rc<str>,
    pub file: String,
    pub text: String,
    /// The lines that have code.
    pub lines: Vec<u32>,
    /// Where it is on disk, as the mod was named and with links followed.
    paths: Option<(PathBuf, PathBuf)>,
}

#[derive(Default)]
pub struct Sources {
    all: Vec<Source>,
    /// The versions of each file, from the oldest.
    by_name: FxHashMap<(String, String), Vec<ChunkId>>,
}

/// A script on disk, with its lines ended as the engine ends them.
pub fn read_script(path: &Path) -> Result<String, String> {
    let unreadable = |cause: &dyn std::fmt::Display| format!("cannot read {}: {cause}", path.display());
    let metadata = files::metadata(path).map_err(|error| unreadable(&error))?;
    if !files::is_file(path) || metadata.len > MAX_FILE_BYTES {
        return Err(unreadable(&format!("it is no file of at most {} MiB", MAX_FILE_BYTES >> 20)));
    }
    let bytes = files::read(path).map_err(|error| unreadable(&error))?;
    exile_script::decode_script(&bytes).map_err(|_| unreadable(&"it is not UTF-8 text"))
}

impl FileKey {
    /// For a file on disk, the same file of its mod wherever that was loaded from.
    pub fn in_mod(&self) -> Option<Self> {
        let Self::OnDisk(path) = self else { return None };
        let folder = path.ancestors().find(|folder| files::is_file(&folder.join(MANIFEST)))?;
        let manifest = Manifest::parse("", &read_script(&folder.join(MANIFEST)).ok()?).ok()?;
        let file = path.strip_prefix(folder).ok()?.to_string_lossy().replace('\\', "/");
        Some(Self::InMod(manifest.id.into(), file))
    }
}

impl Source {
    pub fn key_in_mod(&self) -> FileKey {
        FileKey::InMod(self.owner.clone(), self.file.clone())
    }

    pub fn keys(&self) -> impl Iterator<Item = FileKey> {
        self.paths.iter().map(|(_, real)| FileKey::OnDisk(real.clone())).chain([self.key_in_mod()])
    }

    pub fn is_on_disk(&self) -> bool {
        self.paths.is_some()
    }
}

impl Sources {
    /// Returns the id, and whether it is new.
    pub fn add(&mut self, chunk: Chunk) -> (ChunkId, bool) {
        let versions = self.by_name.entry((chunk.owner.into(), chunk.file.into())).or_default();
        if let Some(known) = versions.iter().find(|id| self.all[**id as usize].text == chunk.text) {
            return (*known, false);
        }
        let id = self.all.len() as ChunkId;
        versions.push(id);
        let path = Path::new(chunk.location).join(chunk.file);
        self.all.push(Source {
            owner: chunk.owner.into(),
            file: chunk.file.into(),
            text: chunk.text.into(),
            lines: chunk.lines,
            paths: std::path::absolute(&path).ok().zip(files::canonicalize(&path).ok()),
        });
        (id, true)
    }

    pub fn get(&self, id: ChunkId) -> &Source {
        &self.all[id as usize]
    }

    pub fn ids(&self) -> std::ops::Range<ChunkId> {
        0..self.all.len() as ChunkId
    }

    pub fn by_reference(&self, reference: u32) -> Result<&Source, String> {
        let source = reference.checked_sub(1).and_then(|id| self.all.get(id as usize));
        source.ok_or_else(|| format!("there is no source {reference}"))
    }

    /// The newest version of the file of a location.
    pub fn find(&self, location: &SourceLocation) -> Option<ChunkId> {
        self.by_name.get(&(location.owner.to_string(), location.file.to_string()))?.last().copied()
    }

    /// The protocol's `Source`. It is the file on disk only while that has this very text.
    pub fn to_json(&self, id: ChunkId) -> Json {
        let source = self.get(id);
        let name = format!("{}/{}", source.owner, source.file);
        match &source.paths {
            Some((path, _)) if read_script(path).is_ok_and(|text| text == source.text) => {
                json!({ "name": name, "path": path.to_string_lossy() })
            }
            Some(_) => json!({ "name": name, "sourceReference": id + 1, "origin": "as it was then" }),
            None => json!({ "name": name, "sourceReference": id + 1, "origin": "not a file on disk" }),
        }
    }
}
