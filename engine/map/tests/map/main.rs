mod fxm;
mod invariants;
mod tiled;
mod tiled_objects;
mod walking;

use exile_data::Id;
use exile_map::{Grid, TileInfo, TileSet, TileTraits};
use glam::IVec2;

fn tile_set() -> TileSet {
    let mud = TileTraits { cost: 2.0, speed: 0.5, ..TileTraits::OPEN };
    let tiles = [
        ("base:floor", Some(1), TileTraits::OPEN),
        ("base:wall", Some(2), TileTraits::SOLID),
        ("base:mud", Some(4), mud),
        ("frost:ice", None, TileTraits::OPEN),
    ];
    TileSet {
        tiles: tiles.map(|(id, code, traits)| (id.into(), TileInfo { code, traits })).into(),
        biomes: [("base:canyon".into(), Some(1)), ("frost:tundra".into(), None)].into(),
        outside: "base:wall".into(),
    }
}

/// `.` is floor, `~` mud, `*` ice and anything else wall.
fn drawn(rows: &[&str]) -> Grid {
    let set = tile_set();
    let size = IVec2::new(rows[0].len() as i32, rows.len() as i32);
    let mut grid = Grid::new(size, &set.outside, &set).unwrap();
    for (tile, sign) in grid.bounds().tiles().zip(rows.concat().chars()) {
        let id = match sign {
            '.' => "base:floor",
            '~' => "base:mud",
            '*' => "frost:ice",
            _ => "base:wall",
        };
        grid.set(tile, &Id::from(id), &set).unwrap();
    }
    grid
}
