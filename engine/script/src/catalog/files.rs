//! The pictures and sounds that definitions name.

use super::Catalog;
use exile_data::{Id, Key, Media, Origin, Path, Problem, Value, suggest};

/// The kinds, and the fields in them that hold a path.
const FIELDS: [(&str, &[&str]); 6] = [
    ("model", &["image", "file"]),
    ("model", &["image", "normal"]),
    ("model", &["image", "roughness"]),
    ("model", &["image", "emissive"]),
    ("pattern", &["file"]),
    ("sound", &["file"]),
];

/// A path that a definition gives. It is looked for in the mod that wrote it.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedFile {
    pub kind: &'static str,
    pub id: Id,
    pub field: &'static str,
    pub path: String,
    pub origin: Origin,
    /// `None` while the file is missing.
    pub media: Option<Media>,
}

/// Such a definition is never packed, so that a load need not unpack all art to find its files.
pub(super) fn names_a_file(definition: &Value) -> bool {
    FIELDS.iter().any(|(_, fields)| !definition.get(fields[0]).is_nil())
}

impl Catalog {
    /// The `file` of a definition, if it names one that is there.
    pub fn media_of(&self, kind: &str, id: &Id) -> Option<&Media> {
        self.files.iter().find(|file| (file.kind, &file.id, file.field) == (kind, id, "file"))?.media.as_ref()
    }

    pub(super) fn name_files(&mut self) {
        let mut files = Vec::new();
        for (kind, fields) in FIELDS {
            for (id, value) in
                self.definitions.get(kind).into_iter().flatten().filter(|(_, it)| !it.is_packed())
            {
                let Value::Text(path) = fields.iter().fold(&***value, |value, field| value.get(field)) else {
                    continue;
                };
                let place = Path(fields.iter().map(|field| Key::from(*field)).collect());
                let origin = self.blame(kind, id, &place).unwrap_or_default();
                let path = path.replace('\\', "/").trim_start_matches("./").to_owned();
                let owner = self.mods.get(&origin.owner);
                let media = owner.and_then(|owner| owner.media(&path)).cloned();
                if media.is_none() {
                    let hint = suggest(&path, owner.into_iter().flat_map(|owner| owner.media_paths()));
                    let message = format!("{kind} `{id}` has a placeholder, as the mod has no {path}{hint}");
                    self.warnings.push(Problem { origin: Some(origin.clone()), ..Problem::new(message) });
                }
                files.push(NamedFile {
                    kind,
                    id: id.clone(),
                    field: fields[fields.len() - 1],
                    path,
                    origin,
                    media,
                });
            }
        }
        self.files = files;
    }
}
