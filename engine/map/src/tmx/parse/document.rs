//! What the game reads of Tiled's files. The fields are named as in Tiled's JSON; `xml.rs` fills the same records.

use super::properties::Properties;
use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, SeqAccess, Visitor},
};
use serde_json::Value as Json;
use std::{collections::BTreeMap, fmt};

/// A finite number. Like Tiled, this accepts a number written as text, and true and false as 1 and 0.
#[derive(Clone, Copy, Default)]
pub struct Number(pub f64);

impl Number {
    pub fn parse(text: &str) -> Option<Self> {
        match text.trim() {
            "" | "false" => Some(Self(0.0)),
            "true" => Some(Self(1.0)),
            digits => digits.parse().ok().filter(|number: &f64| number.is_finite()).map(Self),
        }
    }

    /// Some exporters write the flip flags as a sign.
    pub fn to_gid(self) -> u32 {
        self.0 as i64 as u32
    }
}

pub fn is_visible(visible: Option<Number>) -> bool {
    visible.is_none_or(|visible| visible.0 != 0.0)
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    pub orientation: String,
    pub width: Number,
    pub height: Number,
    pub tilewidth: Number,
    pub tileheight: Number,
    pub infinite: Number,
    pub properties: Properties,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

/// A tileset, or with a `source` the link to one. The number of its tiles does not matter to the game.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: Number,
    pub source: String,
    pub name: String,
    pub tilewidth: Number,
    pub tileheight: Number,
    pub objectalignment: String,
    #[serde(deserialize_with = "deserialize_tiles")]
    pub tiles: Vec<Tile>,
    /// Where JSON kept the properties of tiles before Tiled 1.2, by ID.
    pub tileproperties: BTreeMap<u32, Properties>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: Number,
    /// Tiled 1.9 alone wrote `class` in its place.
    pub r#type: String,
    pub class: String,
    /// The size of the part of the tile's own picture that it shows.
    pub width: Number,
    pub height: Number,
    pub imagewidth: Number,
    pub imageheight: Number,
    pub properties: Properties,
}

/// A layer of tiles, a layer of objects or a group.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    pub name: String,
    pub visible: Option<Number>,
    /// The offset in pixels of the screen.
    pub offsetx: Number,
    pub offsety: Number,
    /// The offset in tiles. Only the first versions of Tiled could move a layer this way.
    pub x: Number,
    pub y: Number,
    pub width: Option<Number>,
    pub height: Option<Number>,
    pub encoding: String,
    pub compression: String,
    pub data: Option<LayerData>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

pub enum LayerData {
    /// The gids in the layer's encoding.
    Text(String),
    Gids(Vec<u32>),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Chunk {
    pub x: Number,
    pub y: Number,
    pub width: Number,
    pub height: Number,
    pub data: Option<LayerData>,
}

/// An object on a layer. Fields that it leaves out come from its template.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub id: Number,
    pub template: String,
    pub name: String,
    pub r#type: String,
    pub class: String,
    pub x: Number,
    pub y: Number,
    pub width: Number,
    pub height: Number,
    /// The angle in degrees, clockwise on the screen.
    pub rotation: Option<Number>,
    pub visible: Option<Number>,
    pub gid: Number,
    pub point: Number,
    #[serde(alias = "polyline")]
    pub polygon: Vec<Point>,
    pub properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Point {
    pub x: Number,
    pub y: Number,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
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

/// Tiles are a list since Tiled 1.2, and were an object keyed by ID before.
fn deserialize_tiles<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tile>, D::Error> {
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
