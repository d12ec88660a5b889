//! The building blocks from which scripts compose a zone's layout.

mod patterns;
mod routes;
mod shapes;

pub use patterns::{Noise, Outline, Scatter, Smoothing};
pub use routes::{Route, Spots};
pub use shapes::{Block, Disc, Trail};

use crate::{Grid, GridError, MapLayout, TileRect, TileSet};
use exile_data::Id;
use fastnoise_lite::{FastNoiseLite, FractalType};
use glam::IVec2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::sync::Arc;

/// A layout that a generator is painting.
pub struct MapCanvas {
    pub layout: MapLayout,
    pub rng: Pcg32,
    tiles: Arc<TileSet>,
    /// For each tile, whether later strokes must leave it alone.
    locked: Vec<bool>,
}

/// A tile to paint, and the tiles that it may replace.
struct TileBrush {
    cell: u8,
    replaces: [bool; 256],
}

impl MapCanvas {
    /// Makes a canvas filled with the tile that lies outside every map, with the spawn in the middle.
    pub fn new(size: IVec2, biome: Id, seed: u64, tiles: Arc<TileSet>) -> Result<Self, GridError> {
        let grid = Grid::new(size, &tiles.outside, &tiles)?;
        Ok(Self {
            locked: vec![false; size.element_product() as usize],
            layout: MapLayout::new(grid, biome),
            rng: Pcg32::seed_from_u64(seed),
            tiles,
        })
    }

    pub fn fill(&mut self, tile: &Id) -> Result<(), GridError> {
        let brush = self.brush(tile, &[])?;
        self.paint_where(&brush, self.bounds(), |_, _| true);
        Ok(())
    }

    /// Paints one tile. Like every stroke, this does nothing outside the map or on a locked tile.
    pub fn set(&mut self, at: IVec2, tile: &Id) -> Result<(), GridError> {
        let brush = self.brush(tile, &[])?;
        self.paint_where(&brush, TileRect::single(at), |_, _| true);
        Ok(())
    }

    /// Protects every tile of these kinds, as they now lie, from all later strokes.
    pub fn lock(&mut self, tiles: &[Id]) {
        let is_listed = self.cell_mask(tiles);
        for (locked, cell) in self.locked.iter_mut().zip(self.layout.grid.cells_mut()) {
            *locked |= is_listed[usize::from(*cell)];
        }
    }

    fn bounds(&self) -> TileRect {
        self.layout.grid.bounds()
    }

    fn is_locked(&self, tile: IVec2) -> bool {
        self.bounds().index(tile).is_none_or(|index| self.locked[index])
    }

    /// For each cell value, whether it stands for one of `tiles`. An empty list selects all.
    fn cell_mask(&self, tiles: &[Id]) -> [bool; 256] {
        let mut is_listed = [tiles.is_empty(); 256];
        for cell in tiles.iter().filter_map(|id| self.layout.grid.find_cell(id)) {
            is_listed[usize::from(cell)] = true;
        }
        is_listed
    }

    fn brush(&mut self, tile: &Id, over: &[Id]) -> Result<TileBrush, GridError> {
        Ok(TileBrush {
            cell: self.layout.grid.find_or_add_cell(tile, &self.tiles)?,
            replaces: self.cell_mask(over),
        })
    }

    /// All strokes paint through this. `should_paint` is called only for tiles that the brush may change.
    fn paint_where(
        &mut self,
        brush: &TileBrush,
        within: TileRect,
        mut should_paint: impl FnMut(IVec2, &mut Pcg32) -> bool,
    ) {
        let bounds = self.bounds();
        let cells = self.layout.grid.cells_mut();
        for tile in within.intersection(bounds).tiles() {
            let Some(index) = bounds.index(tile) else { continue };
            if !self.locked[index]
                && brush.replaces[usize::from(cells[index])]
                && should_paint(tile, &mut self.rng)
            {
                cells[index] = brush.cell;
            }
        }
    }

    /// A fresh field of values from -1 to 1, with features about `scale` tiles across.
    fn noise_field(&mut self, scale: f32) -> FastNoiseLite {
        let mut noise = FastNoiseLite::with_seed(self.rng.random());
        noise.set_frequency(Some(0.5 / scale));
        noise.set_fractal_type(Some(FractalType::FBm));
        noise.set_fractal_octaves(Some(2));
        noise
    }
}
