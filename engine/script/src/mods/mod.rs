//! Mods in memory: a manifest, Lua files, pictures and sounds each, in the order that they load.

mod manifest;
mod order;
mod paths;
mod requires;
mod versions;

pub use manifest::{API_VERSION, MANIFEST, Manifest};
pub use order::{DependencyError, DependencyErrorKind, dependency_errors};
pub(crate) use paths::normalize_path;

use crate::entries;
use exile_data::{Id, Media, Problem, SourceLocation, Value};
use paths::path_key;
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, sync::Arc};

/// The files that the engine looks for by name. All others are used only if one of these leads to them.
const ENTRIES: [&str; 4] = [MANIFEST, entries::RULES, entries::ART, entries::INTERFACE];

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    /// As it is spelt on disk, with forward slashes.
    pub path: Arc<str>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Mod {
    pub manifest: Manifest,
    /// Where people find it, for messages.
    pub location: String,
    /// By the [`key`] of their paths, as are the maps below.
    files: BTreeMap<String, SourceFile>,
    media: BTreeMap<String, Media>,
    /// Why files or folders that are there cannot be used. That is no error until something names one.
    unreadable: BTreeMap<String, Arc<str>>,
    /// Why files that can be used are not the mod's to pass on.
    withheld: BTreeMap<String, &'static str>,
}

/// A stray file that comes or goes makes no other mod of it, and so no reload.
impl PartialEq for Mod {
    fn eq(&self, other: &Self) -> bool {
        (&self.manifest, &self.location, &self.files, &self.media)
            == (&other.manifest, &other.location, &other.files, &other.media)
    }
}

/// The text with plain line feeds, or the first line that is no UTF-8.
fn decode(bytes: &[u8]) -> Result<String, usize> {
    let text = exile_data::decode_text(bytes).map_err(|invalid| invalid.line)?;
    // Lines are counted at line feeds alone, by Lua and by every message.
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

impl Mod {
    /// Reads a mod from its files, given by their paths within it.
    pub fn new(location: &str, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Self, Problem> {
        const ADVICE: &str = "is not UTF-8 text; save the file as UTF-8";
        let mut texts: BTreeMap<String, SourceFile> = BTreeMap::new();
        let mut unread: BTreeMap<String, Arc<str>> = BTreeMap::new();
        for (path, bytes) in files {
            let path: Arc<str> = path.replace('\\', "/").into();
            let key = path_key(&path);
            let is_entry = ENTRIES.contains(&key.as_str());
            match (decode(&bytes), texts.remove(&key)) {
                (_, Some(twin)) => {
                    let message = format!("`{}` and `{path}` differ only in case; rename one", twin.path);
                    if is_entry {
                        return Err(Problem::new(format!("{location}: {message}")));
                    }
                    unread.insert(key, message.into());
                }
                (Err(line), _) if is_entry => {
                    return Err(Problem::new(format!("{location}/{path}:{line}: this {ADVICE}")));
                }
                (Err(line), _) => {
                    unread.insert(key, format!("its line {line} {ADVICE}").into());
                }
                (Ok(_), _) if unread.contains_key(&key) => {}
                (Ok(text), _) => {
                    texts.insert(key, SourceFile { path, text });
                }
            }
        }
        let missing = || Problem::new(format!("{location} is not a mod: it has no {MANIFEST}"));
        Ok(Self {
            manifest: Manifest::parse(location, &texts.get(MANIFEST).ok_or_else(missing)?.text)?,
            location: location.into(),
            files: texts,
            media: BTreeMap::new(),
            unreadable: unread,
            withheld: BTreeMap::new(),
        })
    }

    /// Whether the engine itself looks for a file at this path, so that a mod cannot do without reading it.
    pub fn is_entry(path: &str) -> bool {
        ENTRIES.iter().any(|entry| path.eq_ignore_ascii_case(entry))
    }

    pub fn with_media(mut self, media: impl IntoIterator<Item = (String, Media)>) -> Self {
        for (path, media) in media {
            let key = path_key(&path);
            if self.media.remove(&key).is_some() {
                self.unreadable
                    .insert(key, "another file's name differs from it only in case; rename one".into());
            } else if !self.unreadable.contains_key(&key) {
                self.media.insert(key, media);
            }
        }
        self
    }

    /// Each path comes with the reason that [`Self::why_unread`] gives.
    pub fn with_unreadable(mut self, unread: impl IntoIterator<Item = (String, Arc<str>)>) -> Self {
        self.unreadable.extend(unread.into_iter().map(|(path, reason)| (path_key(&path), reason)));
        self
    }

    /// Each path comes with the reason that [`Self::why_withheld`] gives.
    pub fn with_withheld(mut self, withheld: impl IntoIterator<Item = (String, &'static str)>) -> Self {
        self.withheld.extend(withheld.into_iter().map(|(path, reason)| (path_key(&path), reason)));
        self
    }

    /// The same mod with other texts, by path.
    pub fn with_files(&self, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Self, Problem> {
        let mut new = Self::new(&self.location, files)?;
        new.media = self.media.clone();
        new.withheld = self.withheld.clone();
        new.unreadable.extend(self.unreadable.clone());
        Ok(new)
    }

    /// The same mod with only the texts and media at these paths.
    pub(crate) fn reduced_to<'a>(&self, paths: impl IntoIterator<Item = &'a str>) -> Self {
        let keys: Vec<String> = paths.into_iter().map(path_key).collect();
        Self {
            manifest: self.manifest.clone(),
            location: self.location.clone(),
            files: keys.iter().filter_map(|key| Some((key.clone(), self.files.get(key)?.clone()))).collect(),
            media: keys.iter().filter_map(|key| Some((key.clone(), self.media.get(key)?.clone()))).collect(),
            unreadable: BTreeMap::new(),
            withheld: BTreeMap::new(),
        }
    }

    pub fn media(&self, path: &str) -> Option<&Media> {
        self.media.get(&path_key(path))
    }

    pub fn media_paths(&self) -> impl Iterator<Item = &str> {
        self.media.keys().map(String::as_str)
    }

    pub fn id(&self) -> &str {
        &self.manifest.id
    }

    pub fn file(&self, path: &str) -> Option<&SourceFile> {
        self.files.get(&path_key(path))
    }

    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.values()
    }

    /// Why what is at this path, or a folder above it, cannot be used. `None` if nothing is known to be there.
    pub fn why_unreadable(&self, path: &str) -> Option<&str> {
        let key = path_key(path);
        let mut ends = key.match_indices('/').map(|(end, _)| end).chain([key.len()]);
        ends.find_map(|end| self.unreadable.get(&key[..end])).map(|reason| &**reason)
    }

    pub(crate) fn unreadable_paths(&self) -> impl Iterator<Item = &str> {
        self.unreadable.keys().map(String::as_str)
    }

    /// Why a file stays out of packs, such as that a link leads to it from outside the mod.
    pub fn why_withheld(&self, path: &str) -> Option<&'static str> {
        self.withheld.get(&path_key(path)).copied()
    }

    /// One for each Lua file of the mod's own that cannot be read, whether or not anything requires it.
    pub fn unreadable_scripts(&self) -> Vec<Problem> {
        let is_own_script = |path: &str| path.ends_with(".lua") && !self.withheld.contains_key(path);
        let scripts = self.unreadable.iter().filter(|(path, _)| is_own_script(path));
        scripts.map(|(path, reason)| Problem::new(format!("{}/{path}: {reason}", self.location))).collect()
    }

    pub fn is_newer_than(&self, other: &Self) -> bool {
        self.manifest.version.cmp_precedence(&other.manifest.version).is_gt()
    }
}

/// Mods in the order that they load: each after those it depends on, and otherwise by id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModSet {
    mods: Arc<[Mod]>,
    /// By id.
    index_by_id: Arc<FxHashMap<String, usize>>,
    settings: Arc<BTreeMap<Id, Value>>,
}

impl ModSet {
    pub fn new(mods: Vec<Mod>) -> Result<Self, Vec<Problem>> {
        let mods = order::sort(mods)?;
        let places = mods.iter().map(|found| found.id().to_owned()).zip(0..).collect();
        Ok(Self { mods: mods.into(), index_by_id: Arc::new(places), settings: Arc::default() })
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
        self.index_by_id.get(id).map(|place| &self.mods[*place])
    }

    pub fn text_at(&self, origin: &SourceLocation) -> Option<&str> {
        Some(&self.get(&origin.owner)?.file(&origin.file)?.text)
    }

    /// Whether `later` asks to load after `earlier`, itself or through other mods.
    pub fn depends_on(&self, later: &str, earlier: &str) -> bool {
        let mut reached = std::collections::BTreeSet::from([later, exile_data::BASE_MOD]);
        for found in self.iter().rev() {
            if reached.contains(found.id()) {
                reached.extend(found.manifest.predecessors());
            }
        }
        reached.contains(earlier)
    }
}
