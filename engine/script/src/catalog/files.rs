//! The pictures, models, sounds and fonts that definitions name.

use super::{Catalog, FileReference};
use crate::mods::{Mod, normalize_path};
use exile_data::{Id, Media, Problem, TableKey, Value, ValuePath, suggest};

/// The kinds, and the fields in them that hold a path.
const PATH_FIELDS: [(&str, &[&str]); 9] = [
    ("model", &["gltf", "file"]),
    ("model", &["image", "data"]),
    ("model", &["image", "file"]),
    ("model", &["image", "normal"]),
    ("model", &["image", "roughness"]),
    ("model", &["image", "emissive"]),
    ("pattern", &["file"]),
    ("sound", &["file"]),
    ("font", &["file"]),
];

/// Why a mod has no picture or sound at a path.
enum MediaError {
    Missing { hint: String },
    Unusable(String),
}

impl MediaError {
    fn diagnose(owner: &Mod, path: &str) -> Self {
        if normalize_path(path).is_none() {
            return Self::Missing {
                hint: "; a path must begin in the mod's folder, and stay within it".into(),
            };
        }
        if let Some(reason) = owner.why_unreadable(path) {
            return Self::Unusable(reason.into());
        }
        if owner.file(path).is_some() {
            return Self::Unusable("it is no picture, sound or font".into());
        }
        let stem = |path: &str| {
            let name = path.rsplit('/').next().unwrap_or(path);
            name.split('.').next().unwrap_or(name).to_lowercase()
        };
        // The likeliest mistakes are a wrong extension, a hidden second extension, and a wrong folder.
        let wanted = stem(path);
        let hint =
            match owner.media_paths().chain(owner.unreadable_paths()).find(|other| stem(other) == wanted) {
                Some(namesake) => format!("; did you mean `{namesake}`?"),
                None => suggest(path, owner.media_paths()),
            };
        Self::Missing { hint }
    }
}

/// Whether a definition names a file. Such definitions are never packed, so that a load can find its files without
/// unpacking all art.
pub(super) fn references_file(definition: &Value) -> bool {
    PATH_FIELDS.iter().any(|(_, fields)| !definition.get(fields[0]).is_nil())
}

impl Catalog {
    /// The `file` of a definition, if it names one that is there.
    pub fn media_of(&self, kind: &str, id: &Id) -> Option<&Media> {
        self.files.iter().find(|file| (file.kind, &file.id, file.field) == (kind, id, "file"))?.media.as_ref()
    }

    pub(super) fn resolve_file_references(&mut self) {
        let mut files = Vec::new();
        for (kind, fields) in PATH_FIELDS {
            let Some(definitions) = self.definitions.get(kind) else { continue };
            for (id, value) in definitions.iter().filter(|(_, value)| !value.is_packed()) {
                let Value::Text(path) = fields.iter().fold(&***value, |value, field| value.get(field)) else {
                    continue;
                };
                let field_path = ValuePath(fields.iter().map(|field| TableKey::from(*field)).collect());
                let origin = self.origin_of_field(kind, id, &field_path).unwrap_or_default();
                let path = normalize_path(path).unwrap_or_else(|| path.replace('\\', "/"));
                let owner = self.mods.get(&origin.owner);
                let media = owner.and_then(|owner| owner.media(&path)).cloned();
                let error = owner.filter(|_| media.is_none()).map(|owner| MediaError::diagnose(owner, &path));
                if let Some(error) = &error {
                    let cause = match error {
                        MediaError::Missing { hint } => format!("the mod has no {path}{hint}"),
                        MediaError::Unusable(reason) => format!("{path} cannot be used: {reason}"),
                    };
                    let outcome = if kind == "font" { "is left out" } else { "has a placeholder" };
                    let message = format!("{kind} `{id}` {outcome}, as {cause}");
                    self.warnings.push(Problem { origin: Some(origin.clone()), ..Problem::new(message) });
                }
                files.push(FileReference {
                    kind,
                    id: id.clone(),
                    field: fields[fields.len() - 1],
                    path,
                    origin,
                    media,
                    // Art requests ask for what is missing, and only for pictures and sounds.
                    is_missing: kind != "font"
                        && !["gltf", "data"].iter().any(|field| fields.contains(field))
                        && matches!(error, Some(MediaError::Missing { .. })),
                });
            }
        }
        self.files = files;
    }
}
