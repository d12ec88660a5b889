//! Fog of war: what one hero and its party see of a zone, and have seen. An update's cost depends on the sight
//! radius, not on the size of the map.

use crate::{Grid, TileRect, centre_of, sight, tile_of};
use exile_data::choice;
use glam::{IVec2, UVec2, Vec2};
use serde::{Deserialize, Serialize};

choice! {
    pub enum FogState {
        Unexplored = "unexplored",
        Explored = "explored",
        Visible = "visible",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fog {
    /// The map and its rim.
    bounds: TileRect,
    /// A bit for each tile of `bounds`.
    explored: Vec<u8>,
    explored_count: u32,
    own: FieldOfView,
    /// The fields of view of the rest of the party.
    shared: Vec<FieldOfView>,
}

/// What is in sight from one point.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct FieldOfView {
    eye: Vec2,
    radius: f32,
    /// The square of tiles around the eye.
    bounds: TileRect,
    /// For each tile of `bounds`, whether a line from the eye reaches it.
    in_sight: Vec<bool>,
    /// The grid's revision when `in_sight` was traced.
    traced_revision: Option<u32>,
}

impl FieldOfView {
    /// Returns whether anything has changed. Lines are traced again only if the eye's tile or the grid has changed.
    fn update(&mut self, grid: &Grid, eye: Vec2, radius: f32) -> bool {
        let bounds = TileRect::single(tile_of(eye)).grown(radius.ceil() as i32);
        let is_traced = self.traced_revision == Some(grid.revision()) && bounds == self.bounds;
        let has_moved = (eye, radius) != (self.eye, self.radius);
        self.eye = eye;
        self.radius = radius;
        self.bounds = bounds;
        if !is_traced {
            self.trace(grid);
        }
        has_moved || !is_traced
    }

    fn trace(&mut self, grid: &Grid) {
        let origin = tile_of(self.eye);
        let bounds = self.bounds;
        let reach = bounds.size().x as f32 / 2.0 + 0.25;
        let is_open = |tile: IVec2| !grid.traits(tile).blocks_sight;
        let is_near = |tile: IVec2| (tile - origin).length_squared() as f32 <= reach * reach;
        let is_reached = |tile: IVec2| is_near(tile) && sight::has_line_of_sight(grid, origin, tile);
        self.in_sight.clear();
        self.in_sight.extend(bounds.tiles().map(|tile| tile == origin || is_open(tile) && is_reached(tile)));
        // A wall shows when the ground before it does. Lines to its centre would miss a wall seen edge-on.
        for (index, wall) in bounds.tiles().enumerate().filter(|(_, tile)| !is_open(*tile)) {
            let back = (origin - wall).signum();
            let before = [wall + back, wall + IVec2::new(back.x, 0), wall + IVec2::new(0, back.y)];
            self.in_sight[index] |= before.into_iter().any(|tile| is_open(tile) && self.is_in_sight(tile));
        }
        self.traced_revision = Some(grid.revision());
    }

    fn is_in_sight(&self, tile: IVec2) -> bool {
        self.bounds.index(tile).is_some_and(|index| self.in_sight.get(index) == Some(&true))
    }

    fn is_in_range(&self, tile: IVec2) -> bool {
        centre_of(tile).distance_squared(self.eye) <= self.radius * self.radius
    }

    fn visible_tiles(&self) -> impl Iterator<Item = IVec2> {
        let tiles = self.bounds.tiles().zip(&self.in_sight);
        tiles.filter_map(|(tile, in_sight)| (*in_sight && self.is_in_range(tile)).then_some(tile))
    }
}

/// Returns whether the tile was unexplored.
fn mark_explored(explored: &mut [u8], index: usize) -> bool {
    let bit = 1 << (index % 8);
    let was_unexplored = explored[index / 8] & bit == 0;
    explored[index / 8] |= bit;
    was_unexplored
}

impl Fog {
    pub fn new(grid: &Grid) -> Self {
        let bounds = grid.bounds().grown(1);
        let explored = vec![0; (bounds.size().element_product() as usize).div_ceil(8)];
        Self { bounds, explored, explored_count: 0, own: FieldOfView::default(), shared: Vec::new() }
    }

    /// Restores a fog from its [`Self::explored_bits`]. Returns `None` if they are for a map of another size.
    pub fn from_explored_bits(grid: &Grid, explored: Vec<u8>) -> Option<Self> {
        let blank = Self::new(grid);
        let explored_count = explored.iter().map(|byte| byte.count_ones()).sum();
        (explored.len() == blank.explored.len()).then_some(Self { explored, explored_count, ..blank })
    }

    pub fn explored_bits(&self) -> &[u8] {
        &self.explored
    }

    /// The tile that one of the [`Self::explored_bits`] stands for.
    pub fn tile_of_bit(&self, bit: u32) -> IVec2 {
        let width = self.bounds.size().x as u32;
        self.bounds.min + UVec2::new(bit % width, bit / width).as_ivec2()
    }

    pub fn update(&mut self, grid: &Grid, eye: Vec2, radius: f32) {
        self.update_party(grid, &[(eye, radius)], true);
    }

    /// Updates the sight from each eye's position and radius. The first eye is the hero's own.
    pub fn update_party(&mut self, grid: &Grid, eyes: &[(Vec2, f32)], explores: bool) {
        self.shared.resize_with(eyes.len().saturating_sub(1), FieldOfView::default);
        for (view, &(eye, radius)) in [&mut self.own].into_iter().chain(&mut self.shared).zip(eyes) {
            let has_changed = view.update(grid, eye, radius);
            if has_changed && explores {
                for index in view.visible_tiles().filter_map(|tile| self.bounds.index(tile)) {
                    self.explored_count += u32::from(mark_explored(&mut self.explored, index));
                }
            }
        }
    }

    /// Makes the next update trace its lines anew, for when the tiles' definitions have changed.
    pub fn invalidate(&mut self) {
        self.own.traced_revision = None;
        self.shared.clear();
    }

    /// Turns every visible tile into an explored one, for when the hero leaves the zone.
    pub fn clear_visible(&mut self) {
        self.own.in_sight.fill(false);
        self.invalidate();
    }

    pub fn explore(&mut self, tile: IVec2) {
        if let Some(index) = self.bounds.index(tile) {
            self.explored_count += u32::from(mark_explored(&mut self.explored, index));
        }
    }

    pub fn explore_all(&mut self) {
        self.explored.fill(u8::MAX);
        self.explored_count = self.bounds.size().element_product() as u32;
    }

    pub fn is_visible(&self, tile: IVec2) -> bool {
        let sees = |view: &FieldOfView| view.is_in_sight(tile) && view.is_in_range(tile);
        (sees(&self.own) || self.shared.iter().any(sees)) && self.is_explored(tile)
    }

    pub fn is_explored(&self, tile: IVec2) -> bool {
        self.bounds.index(tile).is_some_and(|index| self.explored[index / 8] & 1 << (index % 8) != 0)
    }

    pub fn state(&self, tile: IVec2) -> FogState {
        if self.is_visible(tile) {
            FogState::Visible
        } else if self.is_explored(tile) {
            FogState::Explored
        } else {
            FogState::Unexplored
        }
    }

    /// The number of explored tiles. It only grows, so it also shows whether anything new was seen.
    pub fn explored_count(&self) -> u32 {
        self.explored_count
    }

    pub fn eye(&self) -> Vec2 {
        self.own.eye
    }

    pub fn radius(&self) -> f32 {
        self.own.radius
    }

    pub fn memory_bytes(&self) -> usize {
        self.explored.len() + self.own.in_sight.len()
    }
}
