use crate::tile_set;
use base64::{Engine, engine::general_purpose::STANDARD};
use exile_data::Value;
use exile_map::{
    Area, MapLayout, Poi,
    tmx::{self, ImportedMap, Legend, NameResolver},
};
use flate2::{Compression, read};
use glam::{ivec2, vec2};
use rand::{RngExt, SeedableRng};
use std::{io::Read, path::Path};

const TILESET: &str = r#"name="Cave" tilewidth="32" tileheight="16" tilecount="6" columns="6">
  <tile id="0" type="floor"/><tile id="1" class="Wall"/><tile id="2" type="frost:ice"/><tile id="3" type="Lava"/></tileset>"#;
const GIDS: [u32; 6] = [1, 2, 3, 2, 1, 1];

fn map(attributes: &str, body: &str) -> String {
    format!(
        r#"<map version="1.10" tilewidth="32" tileheight="16" {attributes}><tileset firstgid="1" {TILESET}{body}</map>"#
    )
}

fn small(body: &str) -> String {
    map(r#"orientation="orthogonal" width="3" height="2""#, body)
}

fn layer(attributes: &str, data: &str) -> String {
    format!(r#"<layer name="L" width="3" height="2"><data {attributes}>{data}</data></layer>"#)
}

fn csv(gids: &str) -> String {
    layer(r#"encoding="csv""#, gids)
}

pub fn import(files: &[(&str, &str)], legends: &[Legend]) -> Result<ImportedMap, String> {
    let read_file = |path: &Path| {
        let file = files.iter().find(|(name, _)| Path::new(name) == path);
        file.map(|(_, text)| (*text).into()).ok_or("not there".into())
    };
    let resolver = NameResolver {
        tiles: &tile_set(),
        legends: legends.iter().collect(),
        default_biome: &"base:canyon".into(),
        owner: "",
    };
    tmx::read(files[0].0.as_ref(), &read_file, &resolver).map_err(|error| error.to_string())
}

/// Imports a map, and fails if any object was skipped.
pub fn read_with(files: &[(&str, &str)], legends: &[Legend]) -> Result<MapLayout, String> {
    let ImportedMap { layout, skipped_objects } = import(files, legends)?;
    if skipped_objects.is_empty() { Ok(layout) } else { Err(skipped_objects.join("; ")) }
}

pub fn read(text: &str) -> Result<MapLayout, String> {
    read_with(&[("a.tmx", text)], &[])
}

/// The first letter of each tile's name.
pub fn letters(layout: &MapLayout) -> String {
    layout.grid.bounds().tiles().map(|tile| &layout.grid.id(tile).name()[..1]).collect()
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    match compression {
        "zlib" => {
            read::ZlibEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed).map(drop).unwrap()
        }
        "gzip" => {
            read::GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed).map(drop).unwrap()
        }
        _ => packed = zstd::encode_all(bytes, 1).unwrap(),
    }
    layer(&format!(r#"encoding="base64" compression="{compression}""#), &STANDARD.encode(packed))
}

#[test]
fn every_encoding_and_flip_gives_the_same_tiles() {
    let bytes = GIDS.map(u32::to_le_bytes).concat();
    let elements = GIDS.map(|gid| format!("\n <tile gid=\"{gid}\"/>")).concat();
    let flipped = csv(&GIDS.map(|gid| (gid | 0xe000_0000).to_string()).join(","));
    let plain = [
        csv("\n1,2,3,\r\n2,1,1\n"),
        flipped,
        csv("1,2,3\n2,1,1,\n"),
        layer("", &elements),
        layer(r#"encoding="base64""#, &STANDARD.encode(&bytes).replace("AAI", "A\n  AI")),
        layer(r#"encoding="base64""#, &STANDARD.encode(&bytes)),
    ];
    for layer in
        plain.into_iter().chain(["zlib", "gzip", "zstd"].map(|compression| packed(compression, &bytes)))
    {
        assert_eq!(read(&small(&layer)).map(|layout| letters(&layout)), Ok("fwiwff".into()), "{layer}");
    }
}

#[test]
fn the_topmost_visible_tile_counts_and_an_empty_place_is_solid() {
    let hidden = csv("4,4,4,4,4,4").replace("<layer", "<layer visible=\"0\"");
    let text = small(&format!("{}<group>{}</group>{hidden}", csv("1,4,1,1,1,0"), csv("0,3,0,0,2,0")));
    assert_eq!(letters(&read(&text).unwrap()), "fiffww");
}

#[test]
fn an_infinite_map_begins_at_its_first_tile_and_its_objects_move_along() {
    let chunks = r#"<chunk x="-17" y="-1" width="2" height="1">0,1</chunk><chunk x="-15" y="0" width="1" height="1">3</chunk>"#;
    let spawn = r#"<objectgroup><object id="1" type="spawn" x="-232" y="8"><point/></object></objectgroup>"#;
    let layout =
        read(&map(r#"orientation="isometric" infinite="1" width="9" height="9""#, &(csv(chunks) + spawn)))
            .unwrap();
    assert_eq!((letters(&layout), layout.spawn), ("fwwi".into(), ivec2(1, 1)));
}

#[test]
fn a_foreign_tileset_needs_a_legend_and_may_be_a_file_of_its_own() {
    let text = small(&csv("4,5,6,1,1,1"))
        .replace(&format!("firstgid=\"1\" {TILESET}"), r#"firstgid="1" source="sets/cave.tsx"/>"#);
    let tileset = format!("<tileset {TILESET}");
    let tiles = [("base:mud".into(), vec![4])].into();
    let files = [("maps/a.tmx", &*text), ("maps/sets/cave.tsx", &tileset)];
    assert!(read_with(&files, &[]).unwrap_err().contains("3 (class `Lava`), 4, 5 of the tileset `Cave`"));
    assert!(read_with(&files[..1], &[]).unwrap_err().contains("cave.tsx: not there"));
    let classes = [("Lava".into(), "frost:ice".into())].into();
    let legend = Legend { tileset: "Cave".into(), tiles, classes, rest: Some("base:wall".into()) };
    assert_eq!(letters(&read_with(&files, &[legend]).unwrap()), "imwfff");
}

#[test]
fn objects_are_placed_and_survive_an_export() {
    let objects = r#"<objectgroup>
      <object id="1" class="Spawn" x="70" y="20"><point/></object>
      <object id="2" type="gate" gid="2" x="0" y="32" width="32" height="16"/>
      <object id="3" type="pack" x="1" y="-1" width="62" height="33"><properties><property name="tier" value="2"/></properties></object>
      <object id="4" type="poi" x="40" y="4"><point/></object>
      <object id="5" name="&lt;Тайна&gt;" type="trigger" x="32" y="0"><polygon points="0,0 64,0 64,16"/>
        <properties><property name="chance" type="float" value="0.1"/><property name="text">a
b</property></properties></object>
      <object id="6" name="a note" x="9999" y="0"/></objectgroup>"#;
    let layout = read(&small(&(csv("1,1,1,1,1,1") + objects))).unwrap();
    assert_eq!((layout.spawn, layout.gate), (ivec2(2, 1), Some(ivec2(0, 1))));
    assert_eq!(layout.areas, [Area { min: ivec2(0, 0), max: ivec2(1, 1), tier: 2 }]);
    assert_eq!(layout.pois, [Poi { at: ivec2(1, 0), kind: 0 }]);
    let [trigger] = &layout.objects[..] else { panic!("{:?}", layout.objects) };
    assert_eq!(
        (&*trigger.name, trigger.at, trigger.min, trigger.max),
        ("<Тайна>", vec2(2.0, 0.5), ivec2(1, 0), ivec2(2, 0))
    );
    assert_eq!(trigger.properties["chance"], Value::Number(0.1));
    assert_eq!(read(&tmx::write(&layout, &tile_set(), "a&b.png")).unwrap(), layout);
}

#[test]
fn what_cannot_be_used_is_refused_with_its_cause() {
    let valid = small(&csv("1,1,1,1,1,1"));
    let with_object = |object: &str| {
        valid.replace("</map>", &format!("<objectgroup><object id=\"7\" {object}/></objectgroup></map>"))
    };
    for (text, cause) in [
        (valid.replace("orthogonal", "staggered"), "orientation is staggered"),
        (valid.replace("orthogonal", "hexagonal"), "orientation is hexagonal"),
        (small(&csv("1,1")), "`L` has 2 tiles in place of 6"),
        (small(&packed("zstd", &vec![0; 1 << 24])), "`L` has more than its 6 tiles"),
        (small(&csv("0,0,0,0,0,0")), "no visible layer"),
        (small(&csv("2,2,2,2,2,2")), "no tile that can be walked on"),
        (valid.replace("width=\"3\"", "width=\"99999\""), "99999x2 tiles"),
        (valid.replace("tilewidth=\"32\"", "tilewidth=\"0\""), "must be at least 1"),
        (valid.replace("height=\"2\"", "height=\"two\""), "line 1: `height` is `two`, and no number"),
        (small(&csv("1,1,x,1,1,1")), "`L` has `x` among its tiles"),
        (valid.replace("firstgid=\"1\"", "firstgid=\"5\""), "no tileset holds the tile 1"),
        (small(&"<group/>".repeat(1_000_001)), "over 1000000 elements"),
        (small(&"<group>".repeat(100_000)), "nested more than"),
        (valid[..valid.len() - 6].into(), "cut short"),
        ("hello".into(), "it is no Tiled map"),
        (format!("<tileset {TILESET}"), "it is no Tiled map, but a tileset"),
        (r#"{"name": "a package"}"#.into(), "it is no Tiled map"),
        (r#"{"tilewidth": 32}"#.into(), "it is no Tiled map, but a tileset"),
        (r#"{"tilewidth": 32, "layers": [{"#.into(), "cut short"),
        (r#"{"layers": [{"width": 1, "x": null}]}"#.into(), "a number is expected at line 1"),
        (
            format!(r#"{{"layers": {}"#, r#"[{"layers": "#.repeat(200) + "[]" + &"}]".repeat(200) + "}"),
            "recursion limit",
        ),
        (with_object(r#"type="gate" x="500" y="0""#), "object 7, of the class `gate`, is outside"),
        (with_object(r#"template="a.tmx""#), "a.tmx: it is no Tiled template, but a map"),
    ] {
        assert!(read(&text).is_err_and(|error| error.contains(cause)), "{cause}: {:?}", read(&text).err());
    }
}

#[test]
fn no_typo_in_a_file_panics() {
    let whole = tmx::write(&read(&small(&csv("1,2,3,2,1,1"))).unwrap(), &tile_set(), "a.png");
    let mut rng = rand_pcg::Pcg32::seed_from_u64(6);
    let mut refused = 0;
    for _ in 0..3000 {
        let mut text = whole.clone();
        let at = rng.random_range(0..whole.len() - 3);
        let typo = ["", "0", "-1", "NaN", "4294967295", "<", "\"", "/>"][rng.random_range(0..8)];
        text.replace_range(at..at + rng.random_range(0..3), typo);
        refused += usize::from(read(&text).is_err());
    }
    assert!((500..3000).contains(&refused), "{refused}");
}
