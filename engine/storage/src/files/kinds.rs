//! What a file is, judged by its name.

use exile_map::tmx;
use exile_script::MANIFEST;
use std::{ffi::OsStr, path::Path};

/// The content decides a file's format, so any of these extensions will do for any format.
const MEDIA_EXTENSIONS: [&str; 17] = [
    "png", "webp", "jpg", "jpeg", "jfif", "ogg", "oga", "wav", "wave", "flac", "mp3", "ttf", "otf", "ttc",
    "atlas", "glb", "gltf",
];
pub(crate) const MEDIA_FORMATS_HINT: &str = "pictures end in .png, .webp or .jpg, models in .glb, sounds in .ogg, .wav, .flac or .mp3, fonts in .ttf or .otf, and maps in .tmx or .tmj";

/// Case is ignored.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|extension| extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

/// Whether a name is of the sort that editors, version control and desktops leave in a folder.
pub(crate) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

pub(crate) fn has_hidden_name(path: &Path) -> bool {
    path.file_name().is_some_and(is_hidden)
}

pub(crate) fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
}

/// Whether Tiled saves files under such a name.
pub(crate) fn is_tiled(path: &Path) -> bool {
    has_extension(path, &tmx::EXTENSIONS) || has_extension(path, &tmx::SHARED_EXTENSIONS)
}

/// Whether a mod's file is read as text when the mod is read.
pub(crate) fn is_source(path: &Path) -> bool {
    is_manifest(path) || has_extension(path, &["lua", "po"]) || is_tiled(path)
}

/// Whether a file is a picture, a model, a sound, a font or an atlas.
pub(crate) fn is_media(path: &Path) -> bool {
    has_extension(path, &MEDIA_EXTENSIONS)
}

/// Whether a file at this path within a mod is found as a picture or sound.
pub fn is_loaded_media(path: &Path) -> bool {
    is_media(path) && !path.iter().any(is_hidden)
}
