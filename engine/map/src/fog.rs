//! What one hero sees of one zone, and has seen. Its cost follows the sight radius, not the map.

use crate::{Grid, TileRect, centre_of, sight, tile_of};
use exile_data::choice;
use glam::{IVec2, Vec2};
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
    eye: Vec2,
    radius: f32,
    /// The tiles about the eye's, and whether a line from it reaches each.
    window: TileRect,
    in_sight: Vec<bool>,
    /// The grid's revision when `in_sight` was traced.
    traced: Option<u32>,
}

impl Fog {
    pub fn new(grid: &Grid) -> Self {
        let bounds = grid.bounds().grown(1);
        Self {
            bounds,
            explored: vec![0; (bounds.size().element_product() as usize).div_ceil(8)],
            explored_count: 0,
            eye: Vec2::ZERO,
            radius: 0.0,
            window: TileRect::default(),
            in_sight: vec![false],
            traced: None,
        }
    }

    /// With what [`Self::explored_bits`] gave. `None` if that was of another map.
    pub fn remembering(grid: &Grid, explored: Vec<u8>) -> Option<Self> {
        let (blank, explored_count) = (Self::new(grid), explored.iter().map(|byte| byte.count_ones()).sum());
        (explored.len() == blank.explored.len()).then_some(Self { explored, explored_count, ..blank })
    }

    pub fn explored_bits(&self) -> &[u8] {
        &self.explored
    }

    /// Looks around from `eye`. Lines are traced anew only from a new tile or over changed ones.
    pub fn update(&mut self, grid: &Grid, eye: Vec2, radius: f32) {
        let window = TileRect::single(tile_of(eye)).grown(radius.ceil() as i32);
        let is_traced = self.traced == Some(grid.revision()) && window == self.window;
        if is_traced && (eye, radius) == (self.eye, self.radius) {
            return;
        }
        (self.eye, self.radius, self.window) = (eye, radius, window);
        if !is_traced {
            self.trace(grid);
        }
        for (index, tile) in window.tiles().enumerate() {
            if self.in_sight[index] && self.is_in_range(tile) {
                self.explore(tile);
            }
        }
    }

    fn trace(&mut self, grid: &Grid) {
        let (origin, window) = (tile_of(self.eye), self.window);
        let reach = window.size().x as f32 / 2.0 + 0.25;
        let is_open = |tile: IVec2| !grid.traits(tile).blocks_sight;
        let is_reached =
            |tile: IVec2| (tile - origin).as_vec2().length() <= reach && sight::is_clear(grid, origin, tile);
        self.in_sight.clear();
        self.in_sight.extend(window.tiles().map(|tile| tile == origin || is_open(tile) && is_reached(tile)));
        // A wall shows when the ground before it does. Lines to its centre would miss a wall seen edge-on.
        for (index, wall) in window.tiles().enumerate().filter(|(_, tile)| !is_open(*tile)) {
            let back = (origin - wall).signum();
            let before = [wall + back, wall + IVec2::new(back.x, 0), wall + IVec2::new(0, back.y)];
            self.in_sight[index] |= before.into_iter().any(|tile| is_open(tile) && self.is_in_sight(tile));
        }
        self.traced = Some(grid.revision());
    }

    /// Makes the next update trace its lines anew, for when tiles have changed their nature.
    pub fn invalidate(&mut self) {
        self.traced = None;
    }

    /// The hero has left: all that was visible is now merely explored.
    pub fn close_eyes(&mut self) {
        self.in_sight.fill(false);
        self.invalidate();
    }

    fn is_in_sight(&self, tile: IVec2) -> bool {
        self.window.index(tile).is_some_and(|index| self.in_sight[index])
    }

    fn is_in_range(&self, tile: IVec2) -> bool {
        centre_of(tile).distance_squared(self.eye) <= self.radius * self.radius
    }

    fn explore(&mut self, tile: IVec2) {
        if let Some(index) = self.bounds.index(tile) {
            let (byte, bit) = (&mut self.explored[index / 8], 1 << (index % 8));
            self.explored_count += u32::from(*byte & bit == 0);
            *byte |= bit;
        }
    }

    pub fn explore_all(&mut self) {
        self.explored.fill(u8::MAX);
        self.explored_count = self.bounds.size().element_product() as u32;
    }

    pub fn is_visible(&self, tile: IVec2) -> bool {
        self.is_in_sight(tile) && self.is_in_range(tile) && self.bounds.contains(tile)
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

    /// Grows whenever something new is seen.
    pub fn explored_count(&self) -> u32 {
        self.explored_count
    }

    pub fn eye(&self) -> Vec2 {
        self.eye
    }

    pub fn radius(&self) -> f32 {
        self.radius
    }

    pub fn bytes(&self) -> usize {
        self.explored.len() + self.in_sight.len()
    }
}
