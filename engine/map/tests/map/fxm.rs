use crate::{drawn, tile_set};
use exile_map::{Area, Grid, MapLayout, Poi, fxm};
use glam::IVec2;

fn layout(rows: &[&str], biome: &str) -> MapLayout {
    MapLayout {
        objects: Vec::new(),
        grid: drawn(rows),
        biome: biome.into(),
        spawn: IVec2::new(1, 0),
        gate: None,
        pois: vec![Poi { at: IVec2::new(2, 1), kind: 7 }],
        areas: vec![Area { min: IVec2::ZERO, max: IVec2::new(2, 1), tier: 3 }],
    }
}

const SAMPLE: [u8; 30] =
    [b'F', b'E', 1, 1, 3, 0, 2, 0, 1, 0, 255, 255, 1, 1, 0, 0, 2, 1, 7, 0, 0, 2, 1, 3, 2, 1, 4, 1, 1, 1];

#[test]
fn writes_the_documented_bytes() {
    assert_eq!(fxm::write(&layout(&["#.~", "..."], "base:canyon"), &tile_set()).unwrap(), SAMPLE);
    assert_eq!(fxm::write(&fxm::read(&SAMPLE, &tile_set()).unwrap(), &tile_set()).unwrap(), SAMPLE);
}

#[test]
fn a_mods_tiles_and_biome_travel_by_name() {
    let bytes = fxm::write(&layout(&["#.*", "..."], "frost:tundra"), &tile_set()).unwrap();
    let read = fxm::read(&bytes, &tile_set()).unwrap();
    assert_eq!((&**read.grid.id(IVec2::new(2, 0)), &*read.biome), ("frost:ice", "frost:tundra"));

    let mut without = tile_set();
    without.tiles.remove("frost:ice");
    let error = fxm::read(&bytes, &without).unwrap_err().to_string();
    assert_eq!(error, "it uses the tile `frost:ice`; load the mod `frost` with --mod");
}

#[test]
fn each_kind_of_damage_is_named() {
    let cases = [
        (0, b'X', "not an .fxm map"),
        (2, 9, "format version 9"),
        (3, 77, "unknown biome code 77"),
        (4, 0, "size is 0x2"),
        (5, 1, "size is 259x2"),
        (8, 3, "the spawn at 3, 0 is outside"),
        (10, 0, "the gate at 0, 255 is outside"),
        (12, 10, "cut short: 30 bytes, where its header calls for 57"),
        (12, 0, "goes on past the 27 bytes"),
        (17, 2, "a point of interest at 2, 2 is outside"),
        (23, 4, "has tier 4"),
        (29, 99, "unknown tile code 99 at 2, 1"),
    ];
    for (at, byte, expected) in cases {
        let mut bytes = SAMPLE;
        bytes[at] = byte;
        let error = fxm::read(&bytes, &tile_set()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn every_truncation_is_refused_and_any_changed_byte_survived() {
    for length in 0..SAMPLE.len() {
        assert!(fxm::read(&SAMPLE[..length], &tile_set()).unwrap_err().to_string().contains("cut short"));
        for byte in 0..=255 {
            let mut bytes = SAMPLE;
            bytes[length] = byte;
            if let Ok(layout) = fxm::read(&bytes, &tile_set()) {
                assert_eq!(layout.validate_placements(), Ok(()));
            }
        }
    }
}

#[test]
fn a_map_too_wide_to_write_points_to_tmx() {
    let set = tile_set();
    let grid = Grid::new(IVec2::new(256, 4), &set.outside, &set).unwrap();
    let error = fxm::write(&MapLayout { grid, ..layout(&["."], "base:canyon") }, &set).unwrap_err();
    assert!(error.to_string().contains("has 256; a Tiled .tmx map"), "{error}");
}
