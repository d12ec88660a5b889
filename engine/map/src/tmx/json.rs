//! Tiled's JSON files, in their forms from before and since Tiled 1.2.

use super::{
    Error, MAX_ELEMENTS,
    document::{LayerData, Number, Tile},
    malformed, too_many_elements,
};
use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_json::Value as Json;
use std::fmt;

/// Enough of a file to tell its kind. Older ones have no `type`.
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
    let failure = |error: serde_json::Error| {
        if error.is_eof() { malformed("it is cut short") } else { malformed(error) }
    };
    let found = match serde_json::from_str(text).map_err(failure)? {
        KindProbe { layers: Some(_), .. } => "map",
        KindProbe { object: Some(_), .. } => "template",
        KindProbe { tilewidth: Some(_), .. } => "tileset",
        _ => return Err(malformed(format!("it is no Tiled {kind}"))),
    };
    if found != kind {
        return Err(malformed(format!("it is no Tiled {kind}, but a {found}")));
    }
    serde_json::from_str(text).map_err(failure)
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = match Json::deserialize(deserializer)? {
            Json::Bool(flag) => Some(Self(flag.into())),
            Json::Number(number) => number.as_f64().map(Self),
            Json::String(text) => Self::parse(&text),
            Json::Null | Json::Array(_) | Json::Object(_) => None,
        };
        number.ok_or_else(|| de::Error::custom("a number is expected"))
    }
}

impl<'de> Deserialize<'de> for LayerData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = LayerData;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of tiles, or base64")
    }

    fn visit_str<E>(self, text: &str) -> Result<LayerData, E> {
        Ok(LayerData::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<LayerData, A::Error> {
        let mut gids = Vec::new();
        while let Some(gid) = list.next_element::<Number>()? {
            gids.push(gid.to_gid());
        }
        Ok(LayerData::Gids(gids))
    }
}

pub fn tiles<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tile>, D::Error> {
    deserializer.deserialize_any(TilesVisitor)
}

struct TilesVisitor;

impl<'de> Visitor<'de> for TilesVisitor {
    type Value = Vec<Tile>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("tiles, in a list or by their IDs")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<Tile>, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut by_id: A) -> Result<Vec<Tile>, A::Error> {
        let mut tiles = Vec::new();
        while let Some((id, tile)) = by_id.next_entry()? {
            tiles.push(Tile { id, ..tile });
        }
        Ok(tiles)
    }
}
