//! What the game reads of Tiled's files. The fields are named as in Tiled's JSON; `xml.rs` fills the same records.

use super::properties::Properties;
use serde::Deserialize;

/// A finite number. Like Tiled, this takes one that is written as text, and true and false as 1 and 0.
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
    #[serde(deserialize_with = "super::json::tiles")]
    pub tiles: Vec<Tile>,
    /// Where JSON kept the properties of tiles before Tiled 1.2, by ID.
    pub tileproperties: std::collections::BTreeMap<u32, Properties>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: Number,
    /// Tiled 1.9 alone wrote `class` in its place.
    pub r#type: String,
    pub class: String,
    /// Of the part of its own picture that it shows.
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
    /// In pixels of the screen.
    pub offsetx: Number,
    pub offsety: Number,
    /// In tiles. Only the first versions of Tiled could move a layer this way.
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
    /// In its layer's encoding.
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

/// What it leaves out comes from its template.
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
    /// In degrees, clockwise on the screen.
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
