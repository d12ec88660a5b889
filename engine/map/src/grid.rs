//! The tiles of one zone: a byte each, named by a legend so that reloading never renumbers them.

use crate::{TileRect, TileSet, TileTraits, centre_of};
use exile_data::Id;
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

pub const CHUNK_SIZE: i32 = 16;
pub const MAX_SIDE: i32 = 2048;
/// A tile's picture depends on tiles this near: borders blend, and walls before a floor are low.
pub const TILE_INFLUENCE_RADIUS: i32 = 3;
/// The legend's entry for what lies beyond the map.
const OUTSIDE: u8 = 0;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GridError {
    #[error("a map is 1 to {MAX_SIDE} tiles a side, not {}x{}", .0.x, .0.y)]
    Size(IVec2),
    #[error("tile {}, {} is outside the {}x{} map", tile.x, tile.y, size.x, size.y)]
    Outside { tile: IVec2, size: IVec2 },
    #[error("a map holds at most 255 different tiles, and `{0}` would be one more")]
    LegendFull(Id),
}

/// The traits of each cell value. They are derived from the legend and the definitions, and never stored.
#[derive(Clone, Debug, PartialEq)]
struct TraitTable {
    traits: Box<[TileTraits; 256]>,
    min_cost: f64,
}

impl Default for TraitTable {
    fn default() -> Self {
        Self { traits: Box::new([TileTraits::SOLID; 256]), min_cost: 1.0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    size: IVec2,
    cells: Vec<u8>,
    legend: Vec<Id>,
    /// How many props stand on each tile, for paths to go around.
    #[serde(skip)]
    obstacles: Vec<u8>,
    /// The value of `revision` when each chunk last changed.
    chunk_revisions: Vec<u32>,
    revision: u32,
    #[serde(skip)]
    trait_table: TraitTable,
}

impl Grid {
    pub fn new(size: IVec2, fill: &Id, tiles: &TileSet) -> Result<Self, GridError> {
        if size.min_element() < 1 || size.max_element() > MAX_SIDE {
            return Err(GridError::Size(size));
        }
        let area = size.element_product() as usize;
        let chunks = ((size + CHUNK_SIZE - 1) / CHUNK_SIZE).element_product() as usize;
        let mut grid = Self {
            size,
            cells: vec![OUTSIDE + 1; area],
            legend: vec![tiles.outside.clone(), fill.clone()],
            obstacles: Vec::new(),
            chunk_revisions: vec![0; chunks],
            revision: 0,
            trait_table: TraitTable::default(),
        };
        grid.refresh(tiles);
        Ok(grid)
    }

    /// Rebuilds a saved grid, which is solid until [`Self::refresh`]. Returns `None` if the parts are inconsistent.
    pub fn from_cells(size: IVec2, legend: Vec<Id>, cells: Vec<u8>) -> Option<Self> {
        let blank = Self::new(size, legend.first()?, &TileSet::default()).ok()?;
        let is_known = |cell: &u8| usize::from(*cell) < legend.len();
        let fits = legend.len() <= 256 && cells.len() == blank.cells.len() && cells.iter().all(is_known);
        fits.then_some(Self { cells, legend, ..blank })
    }

    /// Whether the parts of a decoded grid fit each other.
    pub fn is_consistent(&self) -> bool {
        Self::from_cells(self.size, self.legend.clone(), self.cells.clone())
            .is_some_and(|rebuilt| rebuilt.chunk_revisions.len() == self.chunk_revisions.len())
    }

    /// Derives the tiles' traits from their definitions. A grid that was just decoded is solid until this is called.
    pub fn refresh(&mut self, tiles: &TileSet) {
        self.obstacles.resize(self.cells.len(), 0);
        self.legend[usize::from(OUTSIDE)] = tiles.outside.clone();
        for (traits, id) in self.trait_table.traits.iter_mut().zip(&self.legend) {
            *traits = tiles.traits(id);
        }
        // Nobody may walk off the map, whichever tile is drawn there.
        self.trait_table.traits[usize::from(OUTSIDE)].walkable = false;
        let costs = self.trait_table.traits.iter().filter(|traits| traits.walkable).map(|traits| traits.cost);
        self.trait_table.min_cost = costs.reduce(f64::min).unwrap_or(1.0);
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    #[inline]
    pub fn bounds(&self) -> TileRect {
        TileRect { min: IVec2::ZERO, max: self.size - 1 }
    }

    /// The tile's index in [`Self::legend`].
    #[inline]
    pub fn cell(&self, tile: IVec2) -> u8 {
        self.bounds().index(tile).map_or(OUTSIDE, |index| self.cells[index])
    }

    pub fn legend(&self) -> &[Id] {
        &self.legend
    }

    pub fn id(&self, tile: IVec2) -> &Id {
        &self.legend[usize::from(self.cell(tile))]
    }

    #[inline]
    pub fn traits(&self, tile: IVec2) -> &TileTraits {
        &self.trait_table.traits[usize::from(self.cell(tile))]
    }

    #[inline]
    pub fn is_walkable(&self, tile: IVec2) -> bool {
        self.traits(tile).walkable
    }

    /// Whether a tile is walkable and has no prop on it.
    #[inline]
    pub fn is_unobstructed(&self, tile: IVec2) -> bool {
        self.bounds().index(tile).is_some_and(|index| self.obstacles[index] == 0) && self.is_walkable(tile)
    }

    pub(crate) fn min_cost(&self) -> f64 {
        self.trait_table.min_cost
    }

    /// Every tile with this id, row by row.
    pub fn find(&self, id: &Id) -> impl Iterator<Item = IVec2> {
        let cell = self.find_cell(id);
        self.bounds()
            .tiles()
            .zip(&self.cells)
            .filter(move |(_, candidate)| Some(**candidate) == cell)
            .map(|(tile, _)| tile)
    }

    pub(crate) fn find_cell(&self, id: &Id) -> Option<u8> {
        (1..self.legend.len()).find(|cell| self.legend[*cell] == *id).map(|cell| cell as u8)
    }

    /// The legend's entry for a tile, added if it is new.
    pub(crate) fn find_or_add_cell(&mut self, id: &Id, tiles: &TileSet) -> Result<u8, GridError> {
        if let Some(cell) = self.find_cell(id) {
            return Ok(cell);
        }
        let cell = u8::try_from(self.legend.len()).map_err(|_| GridError::LegendFull(id.clone()))?;
        self.legend.push(id.clone());
        self.refresh(tiles);
        Ok(cell)
    }

    /// Writing these cells updates no revision, so it is only for a grid that is still being made.
    pub(crate) fn cells_mut(&mut self) -> &mut [u8] {
        &mut self.cells
    }

    pub fn set(&mut self, tile: IVec2, id: &Id, tiles: &TileSet) -> Result<(), GridError> {
        let index = self.bounds().index(tile).ok_or(GridError::Outside { tile, size: self.size })?;
        let cell = self.find_or_add_cell(id, tiles)?;
        if self.cells[index] == cell {
            return Ok(());
        }
        self.cells[index] = cell;
        self.revision += 1;
        let near = TileRect::single(tile).grown(TILE_INFLUENCE_RADIUS).intersection(self.bounds());
        let chunks = self.chunk_bounds();
        let touched = TileRect { min: near.min / CHUNK_SIZE, max: near.max / CHUNK_SIZE };
        for index in touched.tiles().filter_map(|chunk| chunks.index(chunk)) {
            self.chunk_revisions[index] = self.revision;
        }
        Ok(())
    }

    /// Adds a prop's footprint to the obstacles when `delta` is 1, and removes it when `delta` is -1.
    pub fn update_obstacles(&mut self, centre: Vec2, radius: f32, delta: i8) {
        const PASSING_ROOM: f32 = 0.4;
        let reach = radius + PASSING_ROOM;
        for tile in TileRect::around(centre, reach).tiles() {
            if centre_of(tile).distance(centre) < reach
                && let Some(index) = self.bounds().index(tile)
            {
                self.obstacles[index] = self.obstacles[index].saturating_add_signed(delta);
            }
        }
    }

    /// A counter that grows with every change of a tile.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The map's extent in chunks.
    pub fn chunk_bounds(&self) -> TileRect {
        TileRect { min: IVec2::ZERO, max: (self.size - 1) / CHUNK_SIZE }
    }

    /// A number that changes when the chunk must be drawn anew.
    pub fn chunk_revision(&self, chunk: IVec2) -> u32 {
        self.chunk_bounds().index(chunk).map_or(0, |index| self.chunk_revisions[index])
    }

    /// The tiles that a chunk draws: its own, and at the map's edge the rim beyond them.
    pub fn chunk_tiles(&self, chunk: IVec2) -> TileRect {
        let min = chunk * CHUNK_SIZE;
        let last = self.chunk_bounds().max;
        TileRect {
            min: IVec2::select(chunk.cmpeq(IVec2::ZERO), IVec2::NEG_ONE, min),
            max: IVec2::select(chunk.cmpeq(last), self.size, min + CHUNK_SIZE - 1),
        }
    }

    /// The memory that grows with the map.
    pub fn memory_bytes(&self) -> usize {
        self.cells.len()
            + self.obstacles.len()
            + size_of_val(&*self.chunk_revisions)
            + size_of_val(&*self.trait_table.traits)
    }
}
