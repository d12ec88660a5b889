//! Where Tiled shows an object and what it gives it, in XML and in JSON.

use crate::{
    tile_set,
    tiled::{import, letters, read, read_with},
};
use exile_data::Value;
use exile_map::{MapLayout, MapObject, tmx};
use glam::ivec2;
use serde_json::{Value as Json, json};

/// A tileset as Tiled wrote them before 0.13, with no count of tiles or columns.
const TILESET: &str = r##"name="Set" tilewidth="32" tileheight="32"><image source="set.png"/>
  <tile id="0" type="floor"/><tile id="1" type="wall"/><tile id="3"><image width="64" height="96"/></tile>
  <tile id="2" type="mark"><properties><property name="hue" value="teal"/><property name="size" type="int" value="1"/>
    <property name="glow" type="color" value="#ff102030"/></properties></tile></tileset>"##;
const ORTHOGONAL: &str = r#"orientation="orthogonal" tilewidth="32" tileheight="32""#;
const ISOMETRIC: &str = r#"orientation="isometric" tilewidth="64" tileheight="32""#;

fn tileset(attributes: &str) -> String {
    format!("<tileset {attributes} {TILESET}")
}

/// A floor of 8 by 8 tiles.
fn room(geometry: &str, alignment: &str, body: &str) -> String {
    let tileset = tileset(&format!(r#"firstgid="1" objectalignment="{alignment}""#));
    let floor = ["1"; 64].join(",");
    format!(
        r#"<map {geometry} width="8" height="8">{tileset}<layer><data encoding="csv">{floor}</data></layer>{body}</map>"#
    )
}

fn group(objects: &str) -> String {
    format!("<objectgroup>{objects}</objectgroup>")
}

/// An object's middle, its first tile and its last.
fn extent(object: &MapObject) -> ([f32; 2], [i32; 2], [i32; 2]) {
    (object.at.into(), object.min.into(), object.max.into())
}

fn properties(object: &MapObject) -> Json {
    object.properties.iter().map(|(name, value)| (name.clone(), value.to_json())).collect()
}

#[test]
fn the_offsets_of_layers_and_groups_add_up_on_the_screen() {
    let body = r#"<group offsetx="32"><group offsety="16"><objectgroup offsetx="32" offsety="16">
        <object type="mark" x="48" y="48"><point/></object></objectgroup></group></group>"#;
    let at = |geometry| read(&room(geometry, "", body)).unwrap().objects[0].at.to_array();
    assert_eq!([at(ORTHOGONAL), at(ISOMETRIC)], [[3.5, 2.5], [3.5, 1.5]]);
}

#[test]
fn a_layer_of_tiles_moves_by_the_nearest_whole_tiles() {
    let walls = |geometry, offset: &str| {
        let layer =
            format!(r#"<group {offset}><layer width="2" height="2"><data>0,0,0,2</data></layer></group>"#);
        let grid = read(&room(geometry, "", &layer)).unwrap().grid;
        grid.bounds().tiles().filter(|tile| !grid.is_walkable(*tile)).collect::<Vec<_>>()
    };
    assert_eq!(walls(ORTHOGONAL, r#"offsetx="64" offsety="-30""#), [ivec2(3, 0)]);
    assert_eq!(walls(ORTHOGONAL, r#"offsetx="16" offsety="-16""#), [ivec2(1, 1)]);
    assert_eq!(walls(ISOMETRIC, r#"offsetx="32" offsety="16""#), [ivec2(2, 1)]);
    assert_eq!(walls(ORTHOGONAL, r#"offsetx="-64""#), []);
}

#[test]
fn an_object_covers_what_it_is_drawn_over() {
    let square = r#"gid="3" width="64" height="64""#;
    for (geometry, alignment, object, expected) in [
        (ORTHOGONAL, "", r#"gid="3""#, ([4.5, 3.5], [4, 3], [4, 3])),
        (ORTHOGONAL, "unspecified", square, ([5.0, 3.0], [4, 2], [5, 3])),
        (ORTHOGONAL, "topleft", square, ([5.0, 5.0], [4, 4], [5, 5])),
        (ORTHOGONAL, "top", square, ([4.0, 5.0], [3, 4], [4, 5])),
        (ORTHOGONAL, "topright", square, ([3.0, 5.0], [2, 4], [3, 5])),
        (ORTHOGONAL, "left", square, ([5.0, 4.0], [4, 3], [5, 4])),
        (ORTHOGONAL, "center", square, ([4.0, 4.0], [3, 3], [4, 4])),
        (ORTHOGONAL, "right", square, ([3.0, 4.0], [2, 3], [3, 4])),
        (ORTHOGONAL, "bottom", square, ([4.0, 3.0], [3, 2], [4, 3])),
        (ORTHOGONAL, "bottomright", square, ([3.0, 3.0], [2, 2], [3, 3])),
        // Flipped, and as large as its own picture.
        (ORTHOGONAL, "", r#"gid="2147483652""#, ([5.0, 2.5], [4, 1], [5, 3])),
        (ORTHOGONAL, "", r#"width="96" height="32" rotation="90""#, ([3.5, 5.5], [3, 4], [3, 6])),
        (ORTHOGONAL, "", r#"gid="3" rotation="-180""#, ([3.5, 4.5], [3, 4], [3, 4])),
        (ISOMETRIC, "", r#"gid="3" width="64" height="32""#, ([3.5, 3.5], [3, 3], [3, 3])),
        (ISOMETRIC, "", r#"gid="4""#, ([3.5, 3.5], [3, 3], [3, 3])),
        (ISOMETRIC, "", r#"gid="3" width="128" height="64""#, ([3.0, 3.0], [2, 2], [3, 3])),
        (ISOMETRIC, "top", r#"gid="3" width="64" height="32""#, ([4.5, 4.5], [4, 4], [4, 4])),
        (ISOMETRIC, "topleft", r#"gid="3" width="64" height="32""#, ([5.0, 4.0], [5, 4], [5, 4])),
    ] {
        let objects = group(&format!(r#"<object type="mark" x="128" y="128" {object}/>"#));
        let layout = read(&room(geometry, alignment, &objects)).unwrap();
        assert_eq!(extent(&layout.objects[0]), expected, "{geometry} {alignment} {object}");
    }
}

#[test]
fn an_object_inherits_from_its_template_and_then_from_its_tile() {
    let template = r#"<template><tileset firstgid="11" source="..\set.tsx"/>
        <object name="Totem" gid="13" width="64" height="32"><properties><property name="size" type="int" value="2"/>
        <property name="shade" value="dark"/></properties></object></template>"#;
    let objects = group(
        r#"<object template="kinds/totem.tx" x="64" y="64"/>
        <object template="kinds/totem.tx" name="Own" type="idol" x="64" y="64" width="32" height="32"><properties>
          <property name="shade" value="pale"/><property name="glow" type="color" value=""/></properties></object>
        <object template="kinds/totem.tx" visible="0"/>"#,
    );
    let files = [
        ("a.tmx", &*room(ORTHOGONAL, "", &objects)),
        ("kinds/totem.tx", template),
        ("kinds/../set.tsx", &tileset("")),
    ];
    let layout = read_with(&files, &[]).unwrap();
    let [plain, own] = &layout.objects[..] else { panic!("{:?}", layout.objects) };
    assert_eq!((&*plain.name, &*plain.class, plain.at.to_array()), ("Totem", "mark", [3.0, 1.5]));
    assert_eq!(properties(plain), json!({ "glow": "#102030", "hue": "teal", "shade": "dark", "size": 2 }));
    assert_eq!((&*own.name, &*own.class, own.at.to_array()), ("Own", "idol", [2.5, 1.5]));
    assert_eq!(properties(own), json!({ "hue": "teal", "shade": "pale", "size": 2 }));
}

fn every_property_in_xml() -> MapLayout {
    let body = r##"<objectgroup offsetx="32"><object name="A" type="mark" gid="3" x="64" y="64"><properties>
        <property name="loot" type="class" propertytype="Loot"><properties><property name="gold" type="int" value="7"/>
          <property name="look" type="class"><properties><property name="tint" type="color" value="#80ff0000"/></properties></property>
        </properties></property>
        <property name="plain" type="class" propertytype="Loot"/>
        <property name="path" type="list"><item type="float" value="0.5"/><item value="end"/></property>
        <property name="glow" type="color" value=""/><property name="code" value="007"/>
        <property name="on" type="bool" value="true"/><property name="next" type="object" value="9"/>
        </properties></object>
        <object type="pack" x="0" y="0"><polyline points="0,0 64,32"/><properties><property name="tier" value=" 2"/></properties></object>
        </objectgroup>"##;
    read(&room(ORTHOGONAL, "", body)).unwrap()
}

#[test]
fn classes_and_lists_are_tables_and_survive_an_export() {
    let layout = every_property_in_xml();
    let expected = json!({
        "code": "007", "hue": "teal", "loot": { "gold": 7, "look": { "tint": "#ff000080" } },
        "next": 9, "on": true, "path": [0.5, "end"], "plain": [], "size": 1,
    });
    assert_eq!(properties(&layout.objects[0]), expected);
    assert_eq!(layout.areas[0].tier, 2);
    assert_eq!(read(&tmx::write(&layout, &tile_set(), "a.png")).unwrap(), layout);
}

fn json_room(tileset: Json, objects: Json) -> String {
    let layers = json!([
        { "type": "tilelayer", "width": 8, "height": 8, "data": vec![1; 64], "visible": true },
        { "type": "imagelayer", "image": "sky.png" },
        { "type": "group", "offsetx": 32, "layers": [{ "type": "objectgroup", "objects": objects }] },
    ]);
    let map = json!({
        "orientation": "orthogonal", "width": 8, "height": "8", "tilewidth": 32, "tileheight": 32, "infinite": false,
        "layers": layers, "tilesets": [tileset],
    });
    map.to_string()
}

#[test]
fn json_of_any_age_reads_as_xml_does_and_the_two_can_be_mixed() {
    let own = json!([
        { "name": "loot", "type": "class", "value": { "gold": 7, "look": { "tint": "#80ff0000" } } },
        { "name": "plain", "type": "class", "value": {} },
        { "name": "path", "type": "list", "value": [{ "type": "float", "value": 0.5 }, { "type": "string", "value": "end" }] },
        { "name": "glow", "type": "color", "value": "" },
        { "name": "code", "type": "string", "value": "007" },
        { "name": "on", "type": "bool", "value": true },
        { "name": "next", "type": "object", "value": 9 },
    ]);
    let pack = json!({ "type": "pack", "polyline": [{ "x": 0, "y": 0 }, { "x": 64, "y": 32 }], "properties": { "tier": "2" } });
    let objects = json!([{ "template": "a.tj", "x": 64, "y": 64, "properties": own }, pack]);
    let template =
        json!({ "tileset": { "firstgid": 1, "source": "set" }, "object": { "name": "A", "gid": 3 } });
    let of_tile = json!([{ "name": "hue", "type": "string", "value": "teal" }, { "name": "size", "type": "int", "value": 1 }]);
    let new = json!({
        "tilewidth": 32, "tileheight": 32,
        "tiles": [{ "id": 2, "class": "mark", "properties": of_tile }, { "id": 0, "type": "floor" }],
    });
    let old = json!({
        "tilewidth": 32, "tileheight": 32, "tiles": { "0": { "type": "floor" }, "2": { "type": "mark" } },
        "tileproperties": { "2": { "hue": "teal", "size": 1 } }, "tilepropertytypes": { "2": { "size": "int" } },
    });
    let map = json_room(json!({ "firstgid": 1, "source": "set" }), objects);
    for set in [new.to_string(), old.to_string(), tileset("")] {
        let files = [("a.tmj", &*map), ("a.tj", &template.to_string()), ("set", &set)];
        assert_eq!(read_with(&files, &[]), Ok(every_property_in_xml()), "{set}");
    }
}

#[test]
fn json_layers_may_be_base64_and_in_chunks() {
    let chunks = json!([
        { "x": -16, "y": 0, "width": 2, "height": 1, "data": "AQAAAAIAAIA=" },
        { "x": -14, "y": 0, "width": 1, "height": 1, "data": [1] },
    ]);
    let map = json!({
        "infinite": true, "tilewidth": 32, "tileheight": 32, "properties": [{ "name": "biome", "value": "tundra" }],
        "layers": [{ "encoding": "base64", "compression": "", "startx": -16, "chunks": chunks }],
        "tilesets": [{ "firstgid": 1, "tiles": [{ "id": 0, "type": "floor" }, { "id": 1, "type": "wall" }] }],
    });
    let layout = read(&map.to_string()).unwrap();
    assert_eq!((&*letters(&layout), &*layout.biome), ("fwf", "frost:tundra"));
}

#[test]
fn a_bad_object_or_a_lost_file_costs_only_what_needs_it() {
    let objects = group(
        r#"<object id="1" type="spawn" x="40" y="40"/><object id="2" type="spawn" x="80" y="80"/>
        <object id="3" type="mark" x="-5" y="0"/><object id="4" template="lost.tx"/><object id="5" gid="100"/>
        <object id="6" type="pack"><properties><property name="tier" value="hard"/></properties></object>
        <object id="7" type="mark"><properties><property name="n" type="int" value="many"/></properties></object>"#,
    );
    let text = room(ORTHOGONAL, "", &format!(r#"<tileset firstgid="100" source="lost.tsx"/>{objects}"#));
    let tmx::ImportedMap { layout, skipped_objects } = import(&[("a.tmx", &text)], &[]).unwrap();
    assert_eq!((layout.spawn, &layout.objects[0].properties["n"]), (ivec2(1, 1), &Value::from("many")));
    let expected = [
        "object 2, of the class `spawn`, is the second one",
        "object 3, of the class `mark`, is outside the map",
        "object 4 cannot be read: lost.tx: not there",
        "object 5 cannot be read: lost.tsx: not there",
        "object 6, of the class `pack`, needs a `tier` from 1 to 3",
    ];
    assert_eq!(skipped_objects, expected);
}

#[test]
fn a_large_template_cannot_be_multiplied_without_end() {
    let template = format!(r#"<template><object type="mark" name="{}"/></template>"#, "x".repeat(1 << 20));
    let text = room(ORTHOGONAL, "", &group(&r#"<object template="a.tx"/>"#.repeat(60_000)));
    assert!(import(&[("a.tmx", &text), ("a.tx", &template)], &[]).unwrap_err().contains("over 128 MiB"));
}
