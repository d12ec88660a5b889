//! Completes the models whose clips come from a file: a glTF, or a sheet's JSON.

use crate::{gltf_models::import_model, picture::packed::PackedSheet};
use anyhow::{Context, Result};
use exile_art::Model;
use exile_data::Id;
use exile_script::FileReference;
use std::sync::{Arc, Mutex, PoisonError, Weak};

/// What an imported model was made from.
#[derive(PartialEq)]
struct Origin {
    definition: Arc<Model>,
    file: FileReference,
    wearer: Option<Arc<Model>>,
}

/// The imports that are still in use. An edit to any model loads all of them again, and most files have not changed.
static IMPORTED: Mutex<Vec<(Origin, Weak<Model>)>> = Mutex::new(Vec::new());

/// The file that a model's clips come from, if it names one.
fn source_file<'a>(files: &'a [FileReference], id: &Id, model: &Model) -> Option<&'a FileReference> {
    let field =
        if model.gltf.is_some() { "file" } else { model.image.as_ref()?.data.as_ref().map(|_| "data")? };
    files.iter().find(|file| (file.kind, &file.id, file.field) == ("model", id, field))
}

/// Any other model is returned as it is, and one whose file is missing as the placeholder.
pub fn complete(
    files: &[FileReference],
    id: &Id,
    definition: &Arc<Model>,
    wearer: Option<&Arc<Model>>,
) -> Result<Arc<Model>> {
    let Some(file) = source_file(files, id, definition) else { return Ok(definition.clone()) };
    let Some(media) = &file.media else { return Ok(stand_in(definition)) };
    let origin = Origin { definition: definition.clone(), file: file.clone(), wearer: wearer.cloned() };
    let mut imported = IMPORTED.lock().unwrap_or_else(PoisonError::into_inner);
    imported.retain(|(_, model)| model.strong_count() > 0);
    if let Some(known) =
        imported.iter().find(|(other, _)| *other == origin).and_then(|(_, model)| model.upgrade())
    {
        return Ok(known);
    }
    let read = || -> Result<Model> {
        let bytes = (media.read)()?;
        let Some(gltf) = &definition.gltf else { return Ok(PackedSheet::parse(&bytes)?.fill(definition)) };
        let (model, notes) = import_model(definition, gltf, &bytes, wearer.map(Arc::as_ref))?;
        for note in notes {
            log::warn!("warning: model `{id}`, {}: {note}", file.path);
        }
        Ok(model)
    };
    let model = Arc::new(read().with_context(|| format!("cannot use {}", file.path))?);
    imported.push((origin, Arc::downgrade(&model)));
    Ok(model)
}

/// The placeholder's box, in the definition's atlas and on its wearer.
pub fn stand_in(definition: &Model) -> Arc<Model> {
    let Model { atlas, icon, worn_by, .. } = definition.clone();
    Arc::new(Model { atlas, icon, headings: worn_by.is_none().then(|| vec![0]), worn_by, ..Model::default() })
}
