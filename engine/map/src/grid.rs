//! The tiles of one zone: a byte each, named by a legend so that reloading never renumbers them.

use crate::{TileSet, TileTraits};
use exile_data::Id;
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

pub const CHUNK_SIZE: i32 = 16;
pub const MAX_SIDE: i32 = 2048;
/// A tile's picture depends on tiles this near: borders blend, and walls before a floor are low.
pub const TILE_INFLUENCE_RADIUS: i32 = 3;
/// The legend's entry for what lies beyond the map.
const OUTSIDE: u8 = 0;

/// The tile in which a point lies. NaN lies outside every map.
#[inline]
pub fn tile_of(point: Vec2) -> IVec2 {
    const FAR: f32 = 1e6;
    // `floor` is a library call on the oldest x86-64, and this runs for every step of every body.
    let floor = |axis: f32| {
        let cut = axis.clamp(-FAR, FAR) as i32;
        cut - i32::from(cut as f32 > axis.max(-FAR))
    };
    if point.is_nan() { IVec2::splat(-FAR as i32) } else { IVec2::new(floor(point.x), floor(point.y)) }
}

#[inline]
pub fn centre_of(tile: IVec2) -> Vec2 {
    tile.as_vec2() + 0.5
}

/// A block of tiles, both corners included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileRect {
    pub min: IVec2,
    pub max: IVec2,
}

impl TileRect {
    /// The tiles under the box around a circle.
    #[inline]
    pub fn around(centre: Vec2, radius: f32) -> Self {
        Self { min: tile_of(centre - radius), max: tile_of(centre + radius) }
    }

    #[inline]
    pub fn single(tile: IVec2) -> Self {
        Self { min: tile, max: tile }
    }

    #[inline]
    pub fn size(self) -> IVec2 {
        self.max - self.min + 1
    }

    #[inline]
    pub fn contains(self, tile: IVec2) -> bool {
        tile.cmpge(self.min).all() && tile.cmple(self.max).all()
    }

    pub fn is_empty(self) -> bool {
        self.max.cmplt(self.min).any()
    }

    #[inline]
    pub fn grown(self, by: i32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// Row by row.
    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = IVec2> + Clone {
        // One loop with two counters; nested ranges take twice as long.
        let after = move |tile: &IVec2| {
            let next =
                if tile.x < self.max.x { *tile + IVec2::X } else { IVec2::new(self.min.x, tile.y + 1) };
            (next.y <= self.max.y).then_some(next)
        };
        std::iter::successors((!self.is_empty()).then_some(self.min), after)
    }

    /// Where a tile comes in [`Self::tiles`].
    #[inline]
    pub fn index(self, tile: IVec2) -> Option<usize> {
        let (offset, size) = (tile.wrapping_sub(self.min).as_uvec2(), self.size().as_uvec2());
        (offset.x < size.x && offset.y < size.y).then(|| (offset.y * size.x + offset.x) as usize)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GridError {
    #[error("a map is 1 to {MAX_SIDE} tiles a side, not {}x{}", .0.x, .0.y)]
    Size(IVec2),
    #[error("tile {}, {} is outside the {}x{} map", tile.x, tile.y, size.x, size.y)]
    Outside { tile: IVec2, size: IVec2 },
    #[error("a map holds at most 255 different tiles, and `{0}` would be one more")]
    LegendFull(Id),
}

/// What follows from the legend and the definitions, and so is never stored.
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
    cover: Vec<u8>,
    /// The value of `revision` when each chunk last changed.
    chunk_revisions: Vec<u32>,
    revision: u32,
    #[serde(skip)]
    lookup: TraitTable,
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
            cover: Vec::new(),
            chunk_revisions: vec![0; chunks],
            revision: 0,
            lookup: TraitTable::default(),
        };
        grid.refresh(tiles);
        Ok(grid)
    }

    /// A grid as it was saved, solid until it is refreshed. `None` if the parts do not fit each other.
    pub fn from_cells(size: IVec2, legend: Vec<Id>, cells: Vec<u8>) -> Option<Self> {
        let blank = Self::new(size, legend.first()?, &TileSet::default()).ok()?;
        let is_known = |cell: &u8| usize::from(*cell) < legend.len();
        let fits = legend.len() <= 256 && cells.len() == blank.cells.len() && cells.iter().all(is_known);
        fits.then_some(Self { cells, legend, ..blank })
    }

    /// Whether the parts of a grid that was decoded fit each other.
    pub fn is_consistent(&self) -> bool {
        Self::from_cells(self.size, self.legend.clone(), self.cells.clone())
            .is_some_and(|sound| sound.chunk_revisions.len() == self.chunk_revisions.len())
    }

    /// Takes up changed definitions. A grid that was just decoded is solid until this is called.
    pub fn refresh(&mut self, tiles: &TileSet) {
        self.cover.resize(self.cells.len(), 0);
        self.legend[usize::from(OUTSIDE)] = tiles.outside.clone();
        for (traits, id) in self.lookup.traits.iter_mut().zip(&self.legend) {
            *traits = tiles.traits(id);
        }
        // Whatever it looks like, nobody walks off the map.
        self.lookup.traits[usize::from(OUTSIDE)].walkable = false;
        let costs = self.lookup.traits.iter().filter(|traits| traits.walkable).map(|traits| traits.cost);
        self.lookup.min_cost = costs.reduce(f64::min).unwrap_or(1.0);
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    #[inline]
    pub fn bounds(&self) -> TileRect {
        TileRect { min: IVec2::ZERO, max: self.size - 1 }
    }

    /// The tile's place in [`Self::legend`].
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
        &self.lookup.traits[usize::from(self.cell(tile))]
    }

    #[inline]
    pub fn is_walkable(&self, tile: IVec2) -> bool {
        self.traits(tile).walkable
    }

    /// Walkable, with no prop in the way.
    #[inline]
    pub fn is_unobstructed(&self, tile: IVec2) -> bool {
        self.bounds().index(tile).is_some_and(|index| self.cover[index] == 0) && self.is_walkable(tile)
    }

    pub(crate) fn min_cost(&self) -> f64 {
        self.lookup.min_cost
    }

    /// Every tile with this id, row by row.
    pub fn find(&self, id: &Id) -> impl Iterator<Item = IVec2> {
        let cell = self.find_cell(id);
        self.bounds().tiles().zip(&self.cells).filter(move |(_, at)| Some(**at) == cell).map(|(tile, _)| tile)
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

    /// For a grid that is still being made, and that nothing has drawn yet.
    pub(crate) fn cells_mut(&mut self) -> &mut [u8] {
        &mut self.cells
    }

    pub fn set(&mut self, tile: IVec2, id: &Id, tiles: &TileSet) -> Result<(), GridError> {
        let index = self.bounds().index(tile).ok_or(GridError::Outside { tile, size: self.size })?;
        let cell = self.find_or_add_cell(id, tiles)?;
        if std::mem::replace(&mut self.cells[index], cell) == cell {
            return Ok(());
        }
        self.revision += 1;
        let near = TileRect::single(tile).grown(TILE_INFLUENCE_RADIUS).intersection(self.bounds());
        let chunks = self.chunk_bounds();
        let touched = TileRect { min: near.min / CHUNK_SIZE, max: near.max / CHUNK_SIZE };
        for index in touched.tiles().filter_map(|chunk| chunks.index(chunk)) {
            self.chunk_revisions[index] = self.revision;
        }
        Ok(())
    }

    /// Marks the tiles that a prop's footprint spoils for walking, or with `by` -1 frees them.
    pub fn cover(&mut self, centre: Vec2, radius: f32, by: i8) {
        const PASSING_ROOM: f32 = 0.4;
        let (bounds, reach) = (self.bounds(), radius + PASSING_ROOM);
        for tile in
            TileRect::around(centre, reach).tiles().filter(|tile| centre_of(*tile).distance(centre) < reach)
        {
            if let Some(index) = bounds.index(tile) {
                self.cover[index] = self.cover[index].saturating_add_signed(by);
            }
        }
    }

    /// Grows with every change of a tile.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn chunk_bounds(&self) -> TileRect {
        TileRect { min: IVec2::ZERO, max: (self.size - 1) / CHUNK_SIZE }
    }

    /// Changes when the chunk must be drawn anew.
    pub fn chunk_revision(&self, chunk: IVec2) -> u32 {
        self.chunk_bounds().index(chunk).map_or(0, |index| self.chunk_revisions[index])
    }

    /// The tiles that a chunk draws: its own, and at the map's edge the rim beyond them.
    pub fn chunk_tiles(&self, chunk: IVec2) -> TileRect {
        let (min, last) = (chunk * CHUNK_SIZE, self.chunk_bounds().max);
        TileRect {
            min: IVec2::select(chunk.cmpeq(IVec2::ZERO), IVec2::NEG_ONE, min),
            max: IVec2::select(chunk.cmpeq(last), self.size, min + CHUNK_SIZE - 1),
        }
    }

    /// The memory that grows with the map.
    pub fn memory_bytes(&self) -> usize {
        self.cells.len()
            + self.cover.len()
            + size_of_val(&*self.chunk_revisions)
            + size_of_val(&*self.lookup.traits)
    }
}
