//! Writes a map as an isometric `.tmx` file, with a tileset whose classes are the ids of all tiles.

use crate::{MapLayout, TileSet, centre_of};
use exile_data::Value;
use glam::{IVec2, UVec2, Vec2};
use quick_xml::escape::escape;

/// The size of each tile in the tileset's picture. The tiles are in the order of their ids.
pub const SWATCH_SIZE: UVec2 = UVec2::new(64, 32);
pub const SWATCH_COLUMNS: u32 = 5;

enum ObjectShape {
    Point(Vec2),
    /// The rectangle's first and last tile.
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
    let grid = &layout.grid;
    let size = grid.size();
    let count = tiles.tiles.len() as u32;
    let [width, height] = SWATCH_SIZE.to_array();
    let sheet = UVec2::new(SWATCH_COLUMNS, count.div_ceil(SWATCH_COLUMNS)) * SWATCH_SIZE;
    let classes: Vec<String> = tiles
        .tiles
        .keys()
        .zip(0..)
        .map(|(id, index)| format!(r#"  <tile id="{index}" type="{}"/>"#, escape(id)))
        .collect();
    let gid = |id| tiles.tiles.keys().position(|known| known == id).map_or(0, |index| index + 1).to_string();
    let gids: Vec<String> = grid.legend().iter().map(gid).collect();
    let row = |y| {
        (0..size.x).map(|x| &*gids[usize::from(grid.cell(IVec2::new(x, y)))]).collect::<Vec<_>>().join(",")
    };
    let objects: Vec<String> =
        exported_objects(layout).iter().zip(1..).map(|(object, id)| object.to_xml(id)).collect();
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

fn exported_objects(layout: &MapLayout) -> Vec<ExportedObject<'_>> {
    let built_in = |class, shape, properties| ExportedObject { class, name: class, shape, properties };
    let point = |tile| ObjectShape::Point(centre_of(tile));
    let mut objects = vec![built_in("spawn", point(layout.spawn), Vec::new())];
    if let Some(gate) = layout.gate {
        objects.push(built_in("gate", point(gate), Vec::new()));
    }
    for poi in &layout.pois {
        objects.push(built_in("poi", point(poi.at), vec![("kind", i32::from(poi.kind).into())]));
    }
    for area in &layout.areas {
        let shape = ObjectShape::Rectangle([area.min, area.max]);
        objects.push(built_in("pack", shape, vec![("tier", i32::from(area.tier).into())]));
    }
    for object in &layout.objects {
        let shape = if object.min == object.max {
            ObjectShape::Point(object.at)
        } else {
            ObjectShape::Rectangle([object.min, object.max])
        };
        let properties =
            object.properties.iter().map(|(name, value)| (name.as_str(), value.clone())).collect();
        objects.push(ExportedObject { class: &object.class, name: &object.name, shape, properties });
    }
    objects
}

impl ExportedObject<'_> {
    fn to_xml(&self, id: usize) -> String {
        let unit = SWATCH_SIZE.y as f32;
        let (corner, extent, shape) = match self.shape {
            ObjectShape::Point(position) => (position * unit, String::new(), "<point/>"),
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
                members.iter().map(|(name, member)| property_xml(&name.to_string(), member)).collect();
            (r#"type="class""#.into(), format!("<properties>{members}</properties>"))
        }
        other => plain("bool", &other.describe()),
    }
}
