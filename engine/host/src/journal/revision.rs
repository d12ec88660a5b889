//! What a reload changed in the mods' texts.

use exile_data::{Id, Problem, Value};
use exile_script::{Mod, ModSet};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A mod's id, and a path in it.
pub type ModFileKey = (String, String);
/// The files that earlier revisions have changed.
pub type EditedFiles = BTreeSet<ModFileKey>;

#[derive(Clone, Serialize, Deserialize)]
struct FileEdit {
    file: ModFileKey,
    /// Kept only from a file's first edit, so that a replay finds its way back from the files as they were left.
    before: Option<String>,
    after: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SourceDiff {
    edits: Vec<FileEdit>,
    settings: BTreeMap<Id, Value>,
}

fn source_texts(mods: &ModSet) -> BTreeMap<(&str, &str), &String> {
    mods.iter()
        .flat_map(|found| found.files().map(move |file| ((found.id(), &*file.path), &file.text)))
        .collect()
}

impl SourceDiff {
    pub fn between(old: &ModSet, new: &ModSet, edited: &mut EditedFiles) -> Self {
        let (before, after) = (source_texts(old), source_texts(new));
        let keys: BTreeSet<_> = before.keys().chain(after.keys()).collect();
        let edits = keys.into_iter().filter(|key| before.get(key) != after.get(key)).map(|key| {
            let file = (key.0.to_owned(), key.1.to_owned());
            let before = before.get(key).filter(|_| !edited.contains(&file)).copied().cloned();
            edited.insert(file.clone());
            FileEdit { file, before, after: after.get(key).copied().cloned() }
        });
        Self { edits: edits.collect(), settings: new.settings().clone() }
    }

    pub fn files(&self) -> impl Iterator<Item = ModFileKey> {
        self.edits.iter().map(|edit| edit.file.clone())
    }
}

/// The mods after those revisions.
pub fn apply<'a>(
    mods: &'a ModSet,
    revisions: impl Iterator<Item = &'a SourceDiff>,
) -> Result<ModSet, Vec<Problem>> {
    let (mut texts, mut settings) = (BTreeMap::new(), mods.settings());
    for revision in revisions {
        texts.extend(revision.edits.iter().map(|edit| (&edit.file, edit.after.as_deref())));
        settings = &revision.settings;
    }
    Ok(ModSet::new(overwrite(mods.iter().cloned().collect(), texts)?)?.with_settings(settings.clone()))
}

/// The mods as they were before those revisions, from how they were before, between or after them.
pub fn revert<'a>(
    mods: Vec<Mod>,
    revisions: impl Iterator<Item = &'a SourceDiff>,
) -> Result<Vec<Mod>, Vec<Problem>> {
    let mut texts = BTreeMap::new();
    for edit in revisions.flat_map(|revision| &revision.edits) {
        texts.entry(&edit.file).or_insert(edit.before.as_deref());
    }
    overwrite(mods, texts)
}

/// A mod comes with its first file, and goes with its manifest.
fn overwrite(mods: Vec<Mod>, texts: BTreeMap<&ModFileKey, Option<&str>>) -> Result<Vec<Mod>, Vec<Problem>> {
    let mut mods: BTreeMap<String, Mod> = mods.into_iter().map(|found| (found.id().into(), found)).collect();
    for id in texts.keys().map(|file| &file.0).collect::<BTreeSet<_>>() {
        let old = mods.remove(id);
        let mut files: BTreeMap<&str, Option<&str>> =
            old.iter().flat_map(Mod::files).map(|file| (&*file.path, Some(&*file.text))).collect();
        files.extend(texts.iter().filter(|(file, _)| file.0 == *id).map(|(file, text)| (&*file.1, *text)));
        let files: Vec<_> =
            files.into_iter().filter_map(|(path, text)| Some((path.to_owned(), text?.into()))).collect();
        if files.iter().any(|(path, _)| path.eq_ignore_ascii_case(exile_script::MANIFEST)) {
            let new =
                old.as_ref().map_or_else(|| Mod::new(id, files.clone()), |old| old.with_files(files.clone()));
            mods.insert(id.clone(), new.map_err(|problem| vec![problem])?);
        }
    }
    Ok(mods.into_values().collect())
}
