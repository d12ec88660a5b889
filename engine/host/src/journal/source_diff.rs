//! What a reload changed in the mods' source files. The names of the fields are part of the `.fxr` format.

use exile_data::{Id, Problem, Value};
use exile_script::{Mod, ModSet};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A mod's id, and a path in it.
pub type ModFileKey = (String, String);
/// The files that earlier diffs have changed.
pub type EditedFiles = BTreeSet<ModFileKey>;

#[derive(Clone, Serialize, Deserialize)]
struct FileEdit {
    file: ModFileKey,
    /// The old text. Only a file's first edit has it, which lets a replay restore the file from any later version.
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
        .flat_map(|game_mod| game_mod.files().map(move |file| ((game_mod.id(), &*file.path), &file.text)))
        .collect()
}

impl SourceDiff {
    pub fn between(old: &ModSet, new: &ModSet, edited: &mut EditedFiles) -> Self {
        let old_texts = source_texts(old);
        let new_texts = source_texts(new);
        let keys: BTreeSet<_> = old_texts.keys().chain(new_texts.keys()).collect();
        let mut edits = Vec::new();
        for key in keys.into_iter().filter(|key| old_texts.get(key) != new_texts.get(key)) {
            let file = (key.0.to_owned(), key.1.to_owned());
            let is_first_edit = edited.insert(file.clone());
            let before = if is_first_edit { old_texts.get(key).copied().cloned() } else { None };
            edits.push(FileEdit { file, before, after: new_texts.get(key).copied().cloned() });
        }
        Self { edits, settings: new.settings().clone() }
    }

    pub fn files(&self) -> impl Iterator<Item = ModFileKey> {
        self.edits.iter().map(|edit| edit.file.clone())
    }
}

/// The mods after those diffs.
pub fn apply<'a>(
    mods: &'a ModSet,
    diffs: impl Iterator<Item = &'a SourceDiff>,
) -> Result<ModSet, Vec<Problem>> {
    let mut texts = BTreeMap::new();
    let mut settings = mods.settings();
    for diff in diffs {
        texts.extend(diff.edits.iter().map(|edit| (&edit.file, edit.after.as_deref())));
        settings = &diff.settings;
    }
    Ok(ModSet::new(overwrite(mods.iter().cloned().collect(), texts)?)?.with_settings(settings.clone()))
}

/// The mods as they were before those diffs. `mods` may be from before, between or after them.
pub fn revert<'a>(
    mods: Vec<Mod>,
    diffs: impl Iterator<Item = &'a SourceDiff>,
) -> Result<Vec<Mod>, Vec<Problem>> {
    let mut texts = BTreeMap::new();
    for edit in diffs.flat_map(|diff| &diff.edits) {
        texts.entry(&edit.file).or_insert(edit.before.as_deref());
    }
    overwrite(mods, texts)
}

/// Writes texts into mods; `None` deletes a file. A mod is created by its first file, and deleted with its manifest.
fn overwrite(mods: Vec<Mod>, texts: BTreeMap<&ModFileKey, Option<&str>>) -> Result<Vec<Mod>, Vec<Problem>> {
    let mut mods: BTreeMap<String, Mod> =
        mods.into_iter().map(|game_mod| (game_mod.id().into(), game_mod)).collect();
    for id in texts.keys().map(|file| &file.0).collect::<BTreeSet<_>>() {
        let old = mods.remove(id);
        let mut files: BTreeMap<&str, Option<&str>> =
            old.iter().flat_map(Mod::files).map(|file| (&*file.path, Some(&*file.text))).collect();
        files.extend(texts.iter().filter(|(file, _)| file.0 == *id).map(|(file, text)| (&*file.1, *text)));
        let files: Vec<_> =
            files.into_iter().filter_map(|(path, text)| Some((path.to_owned(), text?.into()))).collect();
        if files.iter().any(|(path, _)| path.eq_ignore_ascii_case(exile_script::MANIFEST)) {
            let new = match &old {
                Some(old) => old.with_files(files),
                None => Mod::new(id, files),
            };
            mods.insert(id.clone(), new.map_err(|problem| vec![problem])?);
        }
    }
    Ok(mods.into_values().collect())
}
