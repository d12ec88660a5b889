//! The fonts of a set of mods, and the texts that none of them can draw.

use crate::{catalog::Catalog, extraction, mods::Mod};
use exile_data::{Problem, Typed, ValuePath};
use exile_sim::content::Language;
use exile_text::{Font, FontFile, Fonts};

const MAX_WARNINGS: usize = 10;

pub fn load_fonts(catalog: &Catalog) -> Result<Fonts, Problem> {
    let mut files: Vec<_> = catalog.files.iter().filter(|file| file.kind == "font").collect();
    files.sort_by_key(|file| catalog.mods.iter().position(|package| package.id() == file.id.owner()));
    let mut added = Vec::new();
    for file in files {
        let Some(media) = &file.media else { continue };
        let bytes = (media.read)().map_err(|error| error.to_string());
        let font = bytes.and_then(|bytes| Ok(Font::new(bytes.into_owned())?)).map_err(|cause| {
            Problem::at(
                file.origin.clone(),
                format!("font `{}`: {} cannot be used: {cause}", file.id, file.path),
            )
        })?;
        let definition = FontFile::from_value(&catalog.definitions[file.kind][&file.id]);
        added.push((font, definition.and_then(|definition| definition.replaces)));
    }
    Ok(Fonts::new(added))
}

pub fn describe_missing(letter: char) -> String {
    format!(
        "no font can draw {letter:?} (U+{:04X}); a mod can bring one with `exile.define.font`",
        u32::from(letter)
    )
}

/// A warning for each of a mod's texts and languages that has a letter which no font can draw.
pub fn undrawable_texts(catalog: &Catalog, package: &Mod) -> Vec<Problem> {
    let Ok(fonts) = load_fonts(catalog) else { return Vec::new() };
    let mut texts: Vec<_> = extraction::extract(catalog, package)
        .into_iter()
        .map(|message| (message.origin, message.text))
        .collect();
    for (id, definition) in &catalog.definitions["language"] {
        let is_touched =
            catalog.history("language", id).iter().any(|change| *change.origin.owner == *package.id());
        let Some(language) = Language::from_value(definition).filter(|_| is_touched) else { continue };
        let plain =
            language.contexts.into_values().chain([language.texts]).flat_map(|texts| texts.into_values());
        let all =
            plain.chain(language.plurals.into_iter().flat_map(|plural| plural.forms)).chain([language.name]);
        texts.push((
            catalog.origin_of_field("language", id, &ValuePath::default()).unwrap_or_default(),
            all.collect(),
        ));
    }
    let warning = |(origin, text): (_, String)| {
        Some(Problem::at(origin, describe_missing(text.chars().find(|letter| !fonts.can_draw(*letter))?)))
    };
    texts.into_iter().filter_map(warning).take(MAX_WARNINGS).collect()
}
