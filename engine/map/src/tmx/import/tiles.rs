//! Merges a map's tile layers into one grid. At each position the topmost tile counts, however it is flipped.

use super::{cells, layers::VisibleLayer, names::NameResolver};
use crate::{
    Grid, MAX_SIDE, TileRect,
    tmx::{
        error::{Error, MAX_NAMED, malformed},
        parse::{
            document::{Map, Number},
            loader::{LoadedFiles, TileRef, without_flips},
        },
    },
};
use exile_data::Id;
use glam::{DVec2, IVec2};
use std::collections::{BTreeMap, BTreeSet};

const MAX_CELLS: usize = 4 * (MAX_SIDE as usize).pow(2);
/// How far a layer or a chunk may be from the map's origin, in tiles.
const MAX_DISTANCE: f64 = (1 << 20) as f64;
/// The most different tiles that a map may show.
const MAX_GIDS: usize = 200_000;

/// A finite layer, or one chunk of an infinite one.
struct GidBlock {
    area: TileRect,
    gids: Vec<u32>,
}

impl GidBlock {
    fn tiles(&self) -> impl Iterator<Item = (IVec2, u32)> {
        self.area.tiles().zip(self.gids.iter().copied().map(without_flips)).filter(|(_, gid)| *gid != 0)
    }
}

fn checked_size(Number(width): Number, Number(height): Number) -> Result<IVec2, Error> {
    if width.max(height) > f64::from(MAX_SIDE) {
        return Err(Error::TooLarge(format!("{width}x{height} tiles, where {MAX_SIDE} a side is the most")));
    }
    Ok(DVec2::new(width, height).as_ivec2().max(IVec2::ZERO))
}

/// Returns the blocks from the bottom up.
fn decode_blocks(map: &Map, layers: &[VisibleLayer]) -> Result<Vec<GidBlock>, Error> {
    let mut blocks = Vec::new();
    let mut cells_left = MAX_CELLS;
    for VisibleLayer { layer, offset } in layers {
        let layer_error = |what: &str| malformed(format!("the layer `{}` {what}", layer.name));
        // A layer that is moved by just half a tile stays where it was painted.
        let shift = offset.map(|tiles| (tiles.abs() - 0.5).ceil().copysign(tiles));
        let whole = [layer.x, layer.y, layer.width.unwrap_or(map.width), layer.height.unwrap_or(map.height)];
        let chunks =
            layer.chunks.iter().map(|chunk| ([chunk.x, chunk.y, chunk.width, chunk.height], &chunk.data));
        for ([x, y, width, height], data) in [(whole, &layer.data)].into_iter().chain(chunks) {
            let Some(data) = data else { continue };
            let corner = DVec2::new(x.0, y.0) + shift;
            if !corner.abs().cmple(DVec2::splat(MAX_DISTANCE)).all() {
                return Err(layer_error("has tiles too far from its origin"));
            }
            let size = checked_size(width, height)?;
            let count = size.element_product() as usize;
            cells_left = cells_left.checked_sub(count).ok_or_else(|| {
                Error::TooLarge("its layers together hold more than four of the largest maps".into())
            })?;
            let gids = cells::decode(layer, data, count).map_err(|what| layer_error(&what))?;
            let min = corner.as_ivec2();
            blocks.push(GidBlock { area: TileRect { min, max: min + size - 1 }, gids });
        }
    }
    Ok(blocks)
}

/// An infinite map reaches as far as its tiles.
fn map_bounds(map: &Map, blocks: &[GidBlock]) -> Result<TileRect, Error> {
    let mut positions = blocks.iter().flat_map(GidBlock::tiles).map(|(position, _)| position);
    let first = TileRect::single(positions.next().ok_or(Error::Empty)?);
    if map.infinite.0 == 0.0 {
        return Ok(TileRect { min: IVec2::ZERO, max: checked_size(map.width, map.height)? - 1 });
    }
    let used = positions.fold(first, |bounds, position| TileRect {
        min: bounds.min.min(position),
        max: bounds.max.max(position),
    });
    checked_size(Number(used.size().x.into()), Number(used.size().y.into()))?;
    Ok(used)
}

/// Returns the grid, and the file's coordinates of the grid's first tile.
pub fn read(
    files: &LoadedFiles,
    layers: &[VisibleLayer],
    resolver: &NameResolver,
) -> Result<(Grid, IVec2), Error> {
    let blocks = decode_blocks(&files.map, layers)?;
    let bounds = map_bounds(&files.map, &blocks)?;
    let mut grid = Grid::new(bounds.size(), &resolver.tiles.outside, resolver.tiles)?;
    let mut topmost = vec![0; grid.cells_mut().len()];
    for (position, gid) in blocks.iter().flat_map(GidBlock::tiles) {
        if let Some(index) = bounds.index(position) {
            topmost[index] = gid;
        }
    }
    let mut cells = BTreeMap::new();
    let mut unmapped = BTreeSet::new();
    for (index, gid) in topmost.into_iter().enumerate().filter(|(_, gid)| *gid != 0) {
        if !cells.contains_key(&gid) {
            if cells.len() == MAX_GIDS {
                return Err(Error::TooLarge(format!("it shows over {MAX_GIDS} different tiles")));
            }
            let id = resolve_tile(&files.tilesets.find(gid)?, resolver);
            if id.is_none() {
                unmapped.insert(gid);
            }
            cells.insert(gid, grid.find_or_add_cell(id.unwrap_or(&resolver.tiles.outside), resolver.tiles)?);
        }
        grid.cells_mut()[index] = cells[&gid];
    }
    if unmapped.is_empty() {
        return Ok((grid, bounds.min));
    }
    let unmapped: Vec<TileRef> = unmapped.into_iter().flat_map(|gid| files.tilesets.find(gid)).collect();
    Err(Error::Unmapped(describe_unmapped(&unmapped)))
}

fn resolve_tile<'a>(tile: &TileRef, resolver: &NameResolver<'a>) -> Option<&'a Id> {
    let legends = || resolver.legends.iter().copied().filter(|legend| legend.tileset == tile.tileset.name);
    let by_id = legends().flat_map(|legend| &legend.tiles).find(|(_, ids)| ids.contains(&tile.id));
    by_id
        .map(|(id, _)| id)
        .or_else(|| legends().find_map(|legend| legend.classes.get(tile.class())))
        .or_else(|| resolver.resolve(tile.class(), resolver.tiles.tiles.keys()))
        .or_else(|| legends().find_map(|legend| legend.rest.as_ref()))
}

fn describe_unmapped(unmapped: &[TileRef]) -> String {
    let name = |tile: &TileRef| match tile.class() {
        "" => tile.id.to_string(),
        class => format!("{} (class `{class}`)", tile.id),
    };
    let describe_tileset = |tiles: &[TileRef]| {
        let mut names: Vec<String> = tiles.iter().take(MAX_NAMED).map(name).collect();
        if tiles.len() > MAX_NAMED {
            names.push(format!("and {} more", tiles.len() - MAX_NAMED));
        }
        format!("{} of the tileset `{}`", names.join(", "), tiles[0].tileset.name)
    };
    let by_tileset = unmapped.chunk_by(|a, b| std::ptr::eq(a.tileset, b.tileset));
    by_tileset.take(MAX_NAMED).map(describe_tileset).collect::<Vec<_>>().join("; ")
}
