//! Fills `language` definitions from the `.po` files that they name.

use super::{Catalog, FileReference};
use crate::{
    mods::normalize_path,
    translation::{PluralRule, merge_po_file},
};
use exile_data::{Id, Problem, SourceLocation, Typed, Value, ValuePath, suggest};
use exile_sim::content::Language;

impl Catalog {
    /// The definition with its files' texts, and those files. Texts that Lua gives win over them.
    pub(super) fn with_po_files(
        &self,
        id: &Id,
        definition: &Value,
    ) -> Result<(Value, Vec<FileReference>), Vec<Problem>> {
        let Some(written) = Language::from_value(definition) else {
            return Ok((definition.clone(), Vec::new()));
        };
        if PluralRule::parse(&written.plural_rule).is_none() {
            let origin = self.origin_of_field("language", id, &ValuePath(vec!["plural_rule".into()]));
            let message = format!("language `{id}`: `plural_rule` must be an expression like \"n != 1\"");
            return Err(vec![Problem { origin, ..Problem::new(message) }]);
        }
        let mut language = written.clone();
        let mut files = Vec::new();
        for change in
            self.history("language", id).into_iter().filter(|change| change.path.0 == ["file".into()])
        {
            let Value::Text(path) = &change.value else { continue };
            let path = self.merge_file(&mut language, path, &change.origin)?;
            files.push(FileReference {
                kind: "language",
                id: id.clone(),
                field: "file",
                path,
                origin: change.origin,
                media: None,
                is_missing: false,
            });
        }
        language.texts.extend(written.texts);
        for (context, texts) in written.contexts {
            language.contexts.entry(context).or_default().extend(texts);
        }
        let mut filled = definition.clone();
        if let (Value::Map(fields), Value::Map(read)) = (&mut filled, language.to_value()) {
            for (key, value) in read.iter().filter(|(_, value)| !value.is_nil()) {
                fields.insert(key.clone(), value.clone());
            }
        }
        Ok((filled, files))
    }

    /// Returns the file's path.
    fn merge_file(
        &self,
        language: &mut Language,
        path: &str,
        named_at: &SourceLocation,
    ) -> Result<String, Vec<Problem>> {
        let owner = self.mods.get(&named_at.owner);
        let path = normalize_path(path).unwrap_or_else(|| path.into());
        let Some(file) = owner.and_then(|owner| owner.file(&path)) else {
            let message = match owner.and_then(|owner| owner.why_unreadable(&path)) {
                Some(reason) => {
                    format!("{path} cannot be used: {reason}; a translation is a .po file in UTF-8")
                }
                None => {
                    let paths = owner.into_iter().flat_map(|owner| owner.files()).map(|file| &*file.path);
                    format!(
                        "the mod has no {path}{}",
                        suggest(&path, paths.filter(|path| path.ends_with(".po")))
                    )
                }
            };
            return Err(vec![Problem::at(named_at.clone(), message)]);
        };
        merge_po_file(language, &file.text, &SourceLocation { file: file.path.clone(), ..named_at.clone() })?;
        Ok(path)
    }
}
