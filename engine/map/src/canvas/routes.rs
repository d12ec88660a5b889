//! Chooses spots on the map, and makes sure that they can be walked to.

use super::MapCanvas;
use crate::{GridError, TileRect, path::DistanceField, path::NEIGHBOURS};
use exile_data::{EMPTY, Id, record};
use glam::IVec2;
use pathfinding::prelude::astar;
use rand::RngExt;

record! {
    /// Places spread evenly at random.
    pub struct Spots {
        /// How many at most; fewer are returned when no more fit.
        count: u32 => range(0, 4096),
        /// The least distance between two, and from each of `avoid`.
        spacing: f32 => range(0, 4096),
        /// The least distance from the map's edge.
        margin: i32 = 0 => range(0, 1024),
        /// The only tiles to choose; any unlocked one, if empty.
        on: Vec<Id> = EMPTY => of("tile"),
        /// Places that are taken.
        avoid: Vec<IVec2> = EMPTY => length(0, 4096),
    }

    /// A way that keeps to open ground where it can, and digs where it must.
    pub struct Route {
        /// Its first tile.
        from: IVec2,
        /// Its last tile.
        to: IVec2,
        /// In tiles.
        width: i32 = 2 => range(1, 16),
        /// How many steps of detour are better than digging one tile.
        dig_cost: u32 = 6 => range(1, 100),
        /// What replaces the tiles that cannot be walked on.
        dig: Id => of("tile"),
        /// What replaces the others; they stay if this is nil.
        pave: Option<Id> => of("tile"),
    }
}

impl MapCanvas {
    pub fn spots(&mut self, spots: &Spots) -> Vec<IVec2> {
        const TRIES_EACH: u32 = 40;
        let within = self.bounds().grown(-spots.margin);
        if within.is_empty() {
            return Vec::new();
        }
        let is_listed = self.cell_mask(&spots.on);
        let mut chosen: Vec<IVec2> = Vec::new();
        for _ in 0..spots.count * TRIES_EACH {
            let TileRect { min, max } = within;
            let tile = IVec2::new(self.rng.random_range(min.x..=max.x), self.rng.random_range(min.y..=max.y));
            let is_apart = |other: &IVec2| (*other - tile).as_vec2().length() >= spots.spacing;
            if is_listed[usize::from(self.layout.grid.cell(tile))]
                && !self.is_locked(tile)
                && chosen.iter().chain(&spots.avoid).all(is_apart)
            {
                chosen.push(tile);
                if chosen.len() == spots.count as usize {
                    break;
                }
            }
        }
        chosen
    }

    /// Returns whether a route was found. Locked tiles that cannot be walked on are gone around.
    pub fn route(&mut self, route: &Route) -> Result<bool, GridError> {
        const STEP: u32 = 4;
        let dig = self.brush(&route.dig, &[])?;
        let pave = route.pave.as_ref().map(|tile| self.brush(tile, &[])).transpose()?;
        let bumps = self.noise_field(3.0);
        let grid = &self.layout.grid;
        let cost = |tile: IVec2| {
            // Uneven ground bends the route; without it every route would be an L.
            let bump = ((bumps.get_noise_2d(tile.x as f32, tile.y as f32) + 1.0) * STEP as f32) as u32;
            match (grid.is_walkable(tile), self.is_locked(tile)) {
                (true, _) if pave.as_ref().is_some_and(|pave| pave.cell == grid.cell(tile)) => Some(STEP),
                (true, _) => Some(STEP + bump),
                (false, false) => Some(STEP * route.dig_cost + bump),
                (false, true) => None,
            }
        };
        let successors = |&tile: &IVec2| {
            NEIGHBOURS[..4].iter().filter_map(move |step| Some((tile + *step, cost(tile + *step)?)))
        };
        let heuristic = |tile: &IVec2| tile.manhattan_distance(route.to) * STEP * 3 / 2;
        let Some((route_tiles, _)) = astar(&route.from, successors, heuristic, |tile| *tile == route.to)
        else {
            return Ok(false);
        };

        let band = |tile: IVec2| TileRect { min: tile - (route.width - 1) / 2, max: tile + route.width / 2 };
        let ground: Vec<_> = route_tiles
            .into_iter()
            .flat_map(|tile| band(tile).tiles())
            .map(|tile| (tile, grid.is_walkable(tile)))
            .collect();
        for (tile, was_open) in ground {
            if let Some(brush) = if was_open { pave.as_ref() } else { Some(&dig) } {
                self.paint_where(brush, TileRect::single(tile), |_, _| true);
            }
        }
        Ok(true)
    }

    /// Fills all unlocked open ground that cannot be walked to from the spawn.
    pub fn fill_unreachable(&mut self, tile: &Id) -> Result<(), GridError> {
        let brush = self.brush(tile, &[])?;
        let before = self.layout.grid.clone();
        let distances = DistanceField::new(&before, self.layout.spawn);
        self.paint_where(&brush, self.bounds(), |tile, _| {
            before.is_walkable(tile) && distances.get(tile).is_none()
        });
        Ok(())
    }
}
