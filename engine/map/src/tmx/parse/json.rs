//! Tiled's JSON files, in their forms from before and since Tiled 1.2.

use crate::tmx::error::{Error, MAX_ELEMENTS, malformed, too_many_elements};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

/// The fields that tell a file's kind. Older files have no `type`.
#[derive(Deserialize)]
struct KindProbe {
    layers: Option<IgnoredAny>,
    object: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
}

/// `kind` is `map`, `tileset` or `template`.
pub fn parse<T: DeserializeOwned>(text: &str, kind: &str) -> Result<T, Error> {
    if text.bytes().filter(|byte| matches!(byte, b'{' | b'[')).count() > MAX_ELEMENTS {
        return Err(too_many_elements());
    }
    let to_error = |error: serde_json::Error| {
        if error.is_eof() { malformed("it is cut short") } else { malformed(error) }
    };
    let actual_kind = match serde_json::from_str(text).map_err(to_error)? {
        KindProbe { layers: Some(_), .. } => "map",
        KindProbe { object: Some(_), .. } => "template",
        KindProbe { tilewidth: Some(_), .. } => "tileset",
        _ => return Err(malformed(format!("it is no Tiled {kind}"))),
    };
    if actual_kind != kind {
        return Err(malformed(format!("it is no Tiled {kind}, but a {actual_kind}")));
    }
    serde_json::from_str(text).map_err(to_error)
}
