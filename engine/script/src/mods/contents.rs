//! One mod in memory: its manifest, Lua files, pictures and sounds.

use super::{
    entries::{ART_ENTRY, ENTRIES, INTERFACE_ENTRY, RULES_ENTRY, TESTS_FOLDER},
    manifest::{MANIFEST, Manifest},
    paths::{normalize_path, path_key},
};
use exile_data::{Media, Problem, suggest};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    /// The path as it is spelt on disk, with forward slashes.
    pub path: Arc<str>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Mod {
    pub manifest: Manifest,
    /// The mod's folder or archive, for messages.
    pub location: String,
    /// The text files. This map and the others are keyed by [`path_key`].
    pub(super) files: BTreeMap<String, SourceFile>,
    media: BTreeMap<String, Media>,
    /// Why files or folders that are there cannot be used. That is no error until something names one.
    unreadable: BTreeMap<String, Arc<str>>,
    /// Why usable files must not be passed on with the mod.
    pub(super) withheld: BTreeMap<String, &'static str>,
}

/// Unreadable and withheld paths are not compared, so a stray file that comes or goes causes no reload.
impl PartialEq for Mod {
    fn eq(&self, other: &Self) -> bool {
        (&self.manifest, &self.location, &self.files, &self.media)
            == (&other.manifest, &other.location, &other.files, &other.media)
    }
}

/// The text with plain line feeds, or the number of the first line that is not UTF-8.
pub fn decode_script(bytes: &[u8]) -> Result<String, usize> {
    let text = exile_data::decode_text(bytes).map_err(|invalid| invalid.line)?;
    // Lines are counted at line feeds alone, by Lua and by every message.
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

impl Mod {
    /// Reads a mod from its files, given by their paths within it.
    pub fn new(location: &str, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Self, Problem> {
        const ADVICE: &str = "is not UTF-8 text; save the file as UTF-8";
        let mut texts: BTreeMap<String, SourceFile> = BTreeMap::new();
        let mut unreadable: BTreeMap<String, Arc<str>> = BTreeMap::new();
        for (path, bytes) in files {
            let path: Arc<str> = path.replace('\\', "/").into();
            let key = path_key(&path);
            let is_entry = ENTRIES.contains(&key.as_str());
            let twin = texts.remove(&key);
            match (decode_script(&bytes), twin) {
                (_, Some(twin)) => {
                    let message = format!("`{}` and `{path}` differ only in case; rename one", twin.path);
                    if is_entry {
                        return Err(Problem::new(format!("{location}: {message}")));
                    }
                    unreadable.insert(key, message.into());
                }
                (Err(line), _) if is_entry => {
                    return Err(Problem::new(format!("{location}/{path}:{line}: this {ADVICE}")));
                }
                (Err(line), _) => {
                    unreadable.insert(key, format!("its line {line} {ADVICE}").into());
                }
                (Ok(_), _) if unreadable.contains_key(&key) => {}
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
            unreadable,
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
            let twin = self.media.remove(&key);
            if twin.is_some() {
                self.unreadable
                    .insert(key, "another file's name differs from it only in case; rename one".into());
            } else if !self.unreadable.contains_key(&key) {
                self.media.insert(key, media);
            }
        }
        self
    }

    /// Adds paths that cannot be used, with the reasons that [`Self::why_unreadable`] gives.
    pub fn with_unreadable(mut self, unreadable: impl IntoIterator<Item = (String, Arc<str>)>) -> Self {
        self.unreadable.extend(unreadable.into_iter().map(|(path, reason)| (path_key(&path), reason)));
        self
    }

    /// Adds paths that stay out of packs, with the reasons that [`Self::why_withheld`] gives.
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

    /// A problem for each Lua file of the mod's own that cannot be read, whether or not anything requires it.
    pub fn unreadable_scripts(&self) -> Vec<Problem> {
        let is_own_script = |path: &str| path.ends_with(".lua") && !self.withheld.contains_key(path);
        let scripts = self.unreadable.iter().filter(|(path, _)| is_own_script(path));
        scripts.map(|(path, reason)| Problem::new(format!("{}/{path}: {reason}", self.location))).collect()
    }

    pub fn is_newer_than(&self, other: &Self) -> bool {
        self.manifest.version.cmp_precedence(&other.manifest.version).is_gt()
    }
}

/// A warning for a mod in which nothing would ever run. A mod that only gathers other mods, or only has tests, is
/// fine.
pub fn missing_entry_warning(package: &Mod) -> Option<Problem> {
    const MAX_LISTED: usize = 4;
    if [RULES_ENTRY, ART_ENTRY, INTERFACE_ENTRY].iter().any(|entry| package.file(entry).is_some()) {
        return None;
    }
    let scripts =
        package.files().map(|file| &*file.path).filter(|path| path.to_lowercase().ends_with(".lua"));
    let (tests, mut unrun): (Vec<&str>, Vec<&str>) =
        scripts.partition(|path| path.to_lowercase().starts_with(TESTS_FOLDER));
    let gathers_mods = package.manifest.predecessors().any(|other| other != exile_data::BASE_MOD);
    if unrun.is_empty() && (gathers_mods || !tests.is_empty()) {
        return None;
    }
    unrun.truncate(MAX_LISTED);
    let advice =
        if unrun.is_empty() { String::new() } else { format!("; nothing requires {}", unrun.join(", ")) };
    Some(Problem::new(format!(
        "mod `{}` does nothing, as it has no entry file: no {RULES_ENTRY}, {ART_ENTRY} or {INTERFACE_ENTRY} is beside {}/{}{advice}",
        package.id(),
        package.location,
        MANIFEST
    )))
}

/// A map, tileset or template of a mod.
pub(crate) fn map_file<'a>(owner: &'a Mod, path: &std::path::Path) -> Result<&'a SourceFile, String> {
    let inside = normalize_path(&path.to_string_lossy()).ok_or("it is outside the mod")?;
    owner.file(&inside).ok_or_else(|| match owner.why_unreadable(&inside) {
        Some(reason) => reason.into(),
        None if owner.media(&inside).is_some() => "it is no Tiled file".into(),
        None => {
            let maps = owner.files().map(|file| &*file.path).filter(|path| !path.ends_with(".lua"));
            format!("the mod has no such file{}", suggest(&inside, maps))
        }
    })
}
