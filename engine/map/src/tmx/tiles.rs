//! From a map's tile layers to one grid. At each place the topmost tile counts, however it is flipped.

use super::{Dictionary, Error, too_wide};
use crate::{Grid, MAX_SIDE, TileRect};
use exile_data::Id;
use glam::IVec2;
use std::collections::{BTreeMap, btree_map::Entry};
use tiled::{ChunkData, Layer, LayerTileData, Map, TileLayer, Tileset};

const MOST_NAMED: usize = 24;

/// The place of a tileset in the map's list, and an ID in it.
type Drawn = (usize, u32);

fn each_tile(layer: &TileLayer, mut visit: impl FnMut(IVec2, Drawn)) {
    let mut visit_block = |origin: IVec2, size: [u32; 2], get: &dyn Fn(IVec2) -> Option<LayerTileData>| {
        for at in (TileRect { min: IVec2::ZERO, max: IVec2::from(size.map(|side| side as i32)) - 1 }).tiles()
        {
            get(at).into_iter().for_each(|tile| visit(origin + at, (tile.tileset_index(), tile.id())));
        }
    };
    match layer {
        TileLayer::Finite(layer) => visit_block(IVec2::ZERO, [layer.width(), layer.height()], &|at| {
            layer.get_tile_data(at.x, at.y).copied()
        }),
        TileLayer::Infinite(layer) => {
            for (place, chunk) in layer.chunk_data() {
                let origin =
                    IVec2::from(place) * IVec2::new(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
                visit_block(origin, [ChunkData::WIDTH, ChunkData::HEIGHT], &|at| {
                    chunk.get_tile_data(at.x, at.y).copied()
                });
            }
        }
    }
}

/// An infinite map reaches as far as its tiles.
fn bounds(map: &Map, layers: &[TileLayer]) -> Result<TileRect, Error> {
    let mut used: Option<TileRect> = None;
    for layer in layers {
        each_tile(layer, |at, _| {
            let so_far = used.unwrap_or(TileRect::single(at));
            used = Some(TileRect { min: so_far.min.min(at), max: so_far.max.max(at) });
        });
    }
    let stated = TileRect { min: IVec2::ZERO, max: IVec2::new(map.width as i32, map.height as i32) - 1 };
    let bounds = used.map(|used| if map.infinite() { used } else { stated }).ok_or(Error::Empty)?;
    let size = bounds.size();
    if size.max_element() > MAX_SIDE {
        Err(too_wide(format_args!("{}x{}", size.x, size.y)))
    } else {
        Ok(bounds)
    }
}

/// Also returns the file's coordinates of the grid's first tile.
pub fn read(map: &Map, layers: &[Layer], dictionary: &Dictionary) -> Result<(Grid, IVec2), Error> {
    let layers: Vec<TileLayer> = layers.iter().filter_map(|layer| layer.as_tile_layer()).collect();
    let (bounds, set) = (bounds(map, &layers)?, dictionary.tiles);
    let mut grid = Grid::new(bounds.size(), &set.outside, set)?;
    let mut topmost: Vec<Option<Drawn>> = vec![None; grid.cells_mut().len()];
    for layer in &layers {
        each_tile(layer, |at, drawn| {
            bounds.index(at).into_iter().for_each(|index| topmost[index] = Some(drawn))
        });
    }
    let mut cells = BTreeMap::<Drawn, Option<u8>>::new();
    for (index, drawn) in topmost.into_iter().enumerate().filter_map(|(index, it)| Some((index, it?))) {
        let cell = match cells.entry(drawn) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let id = meaning(&map.tilesets()[drawn.0], drawn.1, dictionary);
                *new.insert(id.map(|id| grid.cell_for(id, set)).transpose()?)
            }
        };
        grid.cells_mut()[index] = cell.unwrap_or_default();
    }
    let unmapped: Vec<Drawn> =
        cells.into_iter().filter(|(_, cell)| cell.is_none()).map(|(drawn, _)| drawn).collect();
    if unmapped.is_empty() { Ok((grid, bounds.min)) } else { Err(Error::Unmapped(name_all(map, &unmapped))) }
}

fn class_of(tileset: &Tileset, id: u32) -> String {
    tileset.get_tile(id).map(|tile| tile.user_type.clone()).unwrap_or_default()
}

fn meaning<'a>(tileset: &Tileset, id: u32, dictionary: &Dictionary<'a>) -> Option<&'a Id> {
    let class = class_of(tileset, id);
    let legends = || dictionary.legends.iter().copied().filter(|legend| legend.tileset == tileset.name);
    let by_id =
        legends().flat_map(|legend| &legend.tiles).find(|(_, ids)| ids.contains(&id)).map(|(tile, _)| tile);
    by_id
        .or_else(|| legends().find_map(|legend| legend.classes.get(&class)))
        .or_else(|| dictionary.find(&class, dictionary.tiles.tiles.keys()))
        .or_else(|| legends().find_map(|legend| legend.rest.as_ref()))
}

fn name_all(map: &Map, unmapped: &[Drawn]) -> String {
    let of_one_tileset = |tiles: &[Drawn]| {
        let tileset = &map.tilesets()[tiles[0].0];
        let name = |(_, id): &Drawn| match class_of(tileset, *id).as_str() {
            "" => id.to_string(),
            class => format!("{id} (class `{class}`)"),
        };
        let more = Some(tiles.len().saturating_sub(MOST_NAMED)).filter(|more| *more > 0);
        let names =
            tiles.iter().take(MOST_NAMED).map(name).chain(more.map(|more| format!("and {more} more")));
        format!("{} of the tileset `{}`", names.collect::<Vec<_>>().join(", "), tileset.name)
    };
    unmapped.chunk_by(|a, b| a.0 == b.0).take(MOST_NAMED).map(of_one_tileset).collect::<Vec<_>>().join("; ")
}
