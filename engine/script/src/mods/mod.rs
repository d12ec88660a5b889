//! Mods in memory: a manifest, Lua files, pictures and sounds each, in the order that they load.

mod manifest;
mod order;

pub use manifest::{API_VERSION, MANIFEST, Manifest};

use exile_data::{Id, Media, Origin, Problem, Value};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    /// As it is spelt on disk, with forward slashes.
    pub path: Arc<str>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mod {
    pub manifest: Manifest,
    /// Where people find it, for messages.
    pub location: String,
    /// By path in lower case, so that a mod behaves the same on every file system.
    files: BTreeMap<String, SourceFile>,
    /// Likewise.
    media: BTreeMap<String, Media>,
}

impl Mod {
    /// Reads a mod from its files, given by their paths within it.
    pub fn new(location: &str, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Self, Problem> {
        let mut texts: BTreeMap<String, SourceFile> = BTreeMap::new();
        for (path, bytes) in files {
            let path: Arc<str> = path.replace('\\', "/").into();
            let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
            if let Some(fault) =
                text.find(|letter| letter == '\0' || is_damaged && letter == char::REPLACEMENT_CHARACTER)
            {
                let line = text[..fault].matches('\n').count() + 1;
                return Err(Problem::new(format!(
                    "{location}/{path}:{line}: this is not UTF-8 text; save the file as UTF-8"
                )));
            }
            // Lines are counted at line feeds alone, by Lua and by every message.
            let file =
                SourceFile { path: path.clone(), text: text.replace("\r\n", "\n").replace('\r', "\n") };
            if let Some(twin) = texts.insert(path.to_lowercase(), file) {
                let message =
                    format!("{location}: `{}` and `{path}` differ only in case; rename one", twin.path);
                return Err(Problem::new(message));
            }
        }
        let missing = || Problem::new(format!("{location} is not a mod: it has no {MANIFEST}"));
        let manifest = Manifest::parse(location, &texts.get(MANIFEST).ok_or_else(missing)?.text)?;
        Ok(Self { manifest, location: location.into(), files: texts, media: BTreeMap::new() })
    }

    pub fn with_media(self, media: impl IntoIterator<Item = (String, Media)>) -> Self {
        Self { media: media.into_iter().map(|(path, media)| (path.to_lowercase(), media)).collect(), ..self }
    }

    /// The same mod with other texts, by path.
    pub fn with_files(&self, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Self, Problem> {
        Ok(Self { media: self.media.clone(), ..Self::new(&self.location, files)? })
    }

    pub fn media(&self, path: &str) -> Option<&Media> {
        self.media.get(&path.to_lowercase())
    }

    pub fn media_paths(&self) -> impl Iterator<Item = &str> {
        self.media.keys().map(String::as_str)
    }

    pub fn id(&self) -> &str {
        &self.manifest.id
    }

    pub fn file(&self, path: &str) -> Option<&SourceFile> {
        self.files.get(&path.to_lowercase())
    }

    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.values()
    }
}

/// Mods in the order that they load: each after those it depends on, and otherwise by id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModSet {
    mods: Arc<[Mod]>,
    settings: Arc<BTreeMap<Id, Value>>,
}

impl ModSet {
    pub fn new(mods: Vec<Mod>) -> Result<Self, Vec<Problem>> {
        Ok(Self { mods: order::sort(mods)?.into(), settings: Arc::default() })
    }

    /// The same mods, with the values that a player gave their settings.
    pub fn with_settings(self, settings: BTreeMap<Id, Value>) -> Self {
        Self { settings: Arc::new(settings), ..self }
    }

    pub fn settings(&self) -> &BTreeMap<Id, Value> {
        &self.settings
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Mod> {
        self.mods.iter()
    }

    pub fn get(&self, id: &str) -> Option<&Mod> {
        self.iter().find(|found| found.id() == id)
    }

    pub fn text_at(&self, origin: &Origin) -> Option<&str> {
        Some(&self.get(&origin.owner)?.file(&origin.file)?.text)
    }

    /// Whether `later` asks to load after `earlier`, itself or through other mods.
    pub fn builds_on(&self, later: &str, earlier: &str) -> bool {
        let mut reached = std::collections::BTreeSet::from([later, exile_data::BASE_MOD]);
        for found in self.iter().rev() {
            if reached.contains(found.id()) {
                reached.extend(found.manifest.predecessors());
            }
        }
        reached.contains(earlier)
    }
}
