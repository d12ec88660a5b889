//! A map as an isometric `.tmx` file, with a tileset whose classes are the ids of all tiles.

use crate::{MapLayout, TileSet, centre_of};
use exile_data::Value;
use glam::{IVec2, UVec2, Vec2};
use quick_xml::escape::escape;

/// The size of each tile in the tileset's picture. They come in the order of their ids.
pub const SWATCH: UVec2 = UVec2::new(64, 32);
pub const SWATCH_COLUMNS: u32 = 5;

enum ObjectShape {
    Point(Vec2),
    /// Its first and last tile.
    Rectangle([IVec2; 2]),
}

struct ExportedObject<'a> {
    class: &'a str,
    name: &'a str,
    shape: ObjectShape,
    properties: Vec<(&'a str, Value)>,
}

/// `picture` is the name of the tileset's picture, beside the map.
pub fn write(layout: &MapLayout, tiles: &TileSet, picture: &str) -> String {
    let (grid, count, [width, height]) = (&layout.grid, tiles.tiles.len() as u32, SWATCH.to_array());
    let (size, sheet) = (grid.size(), UVec2::new(SWATCH_COLUMNS, count.div_ceil(SWATCH_COLUMNS)) * SWATCH);
    let classes: Vec<String> = tiles
        .tiles
        .keys()
        .zip(0..)
        .map(|(id, place)| format!(r#"  <tile id="{place}" type="{}"/>"#, escape(id)))
        .collect();
    let gid = |id| tiles.tiles.keys().position(|known| known == id).map_or(0, |place| place + 1).to_string();
    let gids: Vec<String> = grid.legend().iter().map(gid).collect();
    let row = |y| {
        (0..size.x).map(|x| &*gids[usize::from(grid.cell(IVec2::new(x, y)))]).collect::<Vec<_>>().join(",")
    };
    let objects: Vec<String> =
        exported_objects(layout).zip(1..).map(|(object, id)| object.to_xml(id)).collect();
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="isometric" renderorder="right-down" width="{across}" height="{down}" tilewidth="{width}" tileheight="{height}" infinite="0" nextlayerid="3" nextobjectid="{next}">
 <properties>
  <property name="biome" value="{biome}"/>
 </properties>
 <tileset firstgid="1" name="FreeExile" tilewidth="{width}" tileheight="{height}" tilecount="{count}" columns="{SWATCH_COLUMNS}">
  <image source="{picture}" width="{sheet_width}" height="{sheet_height}"/>
{classes}
 </tileset>
 <layer id="1" name="Tiles" width="{across}" height="{down}">
  <data encoding="csv">
{rows}
</data>
 </layer>
 <objectgroup id="2" name="Places" color="#ffd75e">
{objects}
 </objectgroup>
</map>
"##,
        across = size.x,
        down = size.y,
        next = objects.len() + 1,
        biome = escape(&layout.biome),
        picture = escape(picture),
        sheet_width = sheet.x,
        sheet_height = sheet.y,
        classes = classes.join("\n"),
        rows = (0..size.y).map(row).collect::<Vec<_>>().join(",\n"),
        objects = objects.join("\n"),
    )
}

fn exported_objects(layout: &MapLayout) -> impl Iterator<Item = ExportedObject<'_>> {
    let named = |class, place, properties| ExportedObject { class, name: class, shape: place, properties };
    let ends = [("spawn", Some(layout.spawn)), ("gate", layout.gate)];
    let ends = ends
        .into_iter()
        .filter_map(move |(class, at)| Some(named(class, ObjectShape::Point(centre_of(at?)), Vec::new())));
    let pois = layout.pois.iter().map(move |it| {
        named("poi", ObjectShape::Point(centre_of(it.at)), vec![("kind", i32::from(it.kind).into())])
    });
    let packs = layout.areas.iter().map(move |it| {
        named("pack", ObjectShape::Rectangle([it.min, it.max]), vec![("tier", i32::from(it.tier).into())])
    });
    let others = layout.objects.iter().map(|it| ExportedObject {
        class: &it.class,
        name: &it.name,
        shape: if it.min == it.max {
            ObjectShape::Point(it.at)
        } else {
            ObjectShape::Rectangle([it.min, it.max])
        },
        properties: it.properties.iter().map(|(name, value)| (name.as_str(), value.clone())).collect(),
    });
    ends.chain(pois).chain(packs).chain(others)
}

impl ExportedObject<'_> {
    fn to_xml(&self, id: usize) -> String {
        let unit = SWATCH.y as f32;
        let (corner, extent, shape) = match self.shape {
            ObjectShape::Point(at) => (at * unit, String::new(), "<point/>"),
            ObjectShape::Rectangle([min, max]) => {
                let Vec2 { x, y } = (max - min + 1).as_vec2() * unit;
                (min.as_vec2() * unit, format!(r#" width="{x}" height="{y}""#), "")
            }
        };
        format!(
            r#"  <object id="{id}" name="{}" type="{}" x="{}" y="{}"{extent}><properties>{}</properties>{shape}</object>"#,
            escape(self.name),
            escape(self.class),
            corner.x,
            corner.y,
            self.properties.iter().map(|(name, value)| property_xml(name, value)).collect::<String>(),
        )
    }
}

fn property_xml(name: &str, value: &Value) -> String {
    let (attributes, content) = value_xml(value);
    format!(r#"<property name="{}" {attributes}>{content}</property>"#, escape(name))
}

/// The attributes and the content of the element for a value.
fn value_xml(value: &Value) -> (String, String) {
    let plain = |kind: &str, text: &str| (format!(r#"type="{kind}" value="{text}""#), String::new());
    match value {
        Value::Text(text) => plain("string", &escape(text).replace('\n', "&#10;")),
        Value::Number(number) if f64::from(*number as i32) == *number => plain("int", &number.to_string()),
        Value::Number(number) => plain("float", &number.to_string()),
        Value::List(items) if !items.is_empty() => {
            let item = |(attributes, content)| format!("<item {attributes}>{content}</item>");
            (r#"type="list""#.into(), items.iter().map(value_xml).map(item).collect())
        }
        Value::List(_) => (r#"type="class""#.into(), String::new()),
        Value::Map(members) => {
            let members: String =
                members.iter().map(|(name, it)| property_xml(&name.to_string(), it)).collect();
            (r#"type="class""#.into(), format!("<properties>{members}</properties>"))
        }
        other => plain("bool", &other.describe()),
    }
}
