//! A map with its spawn, gate and other placements: what a generator makes and a map file holds.

use crate::Grid;
use exile_data::{Id, Value, record};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

record! {
    /// A point of interest.
    #[derive(Copy, Serialize, Deserialize)]
    pub struct Poi {
        /// Its tile.
        at: IVec2,
        /// A number whose meaning is the scripts' own.
        kind: u8 = 0,
    }

    /// A block of tiles where monsters wait.
    #[derive(Copy, Serialize, Deserialize)]
    pub struct Area {
        /// Its first tile.
        min: IVec2,
        /// Its last tile.
        max: IVec2,
        /// How dangerous it is.
        tier: u8 => range(1, 3),
    }

    /// Something that was put on a map in Tiled, and whose meaning is the scripts' own.
    #[derive(Serialize, Deserialize)]
    pub struct MapObject {
        /// Its class, in lower case.
        class: String,
        /// Empty if it has none.
        name: String,
        /// Its middle.
        at: Vec2,
        /// The first tile that it covers.
        min: IVec2,
        /// The last.
        max: IVec2,
        /// Its custom properties.
        properties: BTreeMap<String, Value>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapLayout {
    pub grid: Grid,
    pub biome: Id,
    pub spawn: IVec2,
    pub gate: Option<IVec2>,
    pub pois: Vec<Poi>,
    pub areas: Vec<Area>,
    /// The objects are handed to the rules when a zone opens, and are not kept.
    pub objects: Vec<MapObject>,
}

impl MapLayout {
    /// Makes a layout with the spawn in the middle, and nothing else placed.
    pub fn new(grid: Grid, biome: Id) -> Self {
        let spawn = grid.size() / 2;
        Self { grid, biome, spawn, gate: None, pois: Vec::new(), areas: Vec::new(), objects: Vec::new() }
    }

    /// The same map with no meaning given to its tiles, to compare maps made under different rules.
    pub fn without_rules(mut self) -> Self {
        self.grid.refresh(&crate::TileSet::default());
        self
    }

    /// Reports the first placement that is outside the map, or else the first invalid area.
    pub fn validate_placements(&self) -> Result<(), String> {
        let pois = self.pois.iter().map(|poi| ("a point of interest", poi.at));
        let corners =
            self.areas.iter().flat_map(|area| [area.min, area.max]).map(|at| ("an encounter area", at));
        let gate = self.gate.map(|at| ("the gate", at));
        let objects =
            self.objects.iter().flat_map(|object| [object.min, object.max, crate::tile_of(object.at)]);
        let objects = objects.map(|at| ("an object", at));
        let mut placements =
            [("the spawn", self.spawn)].into_iter().chain(gate).chain(pois).chain(corners).chain(objects);
        if let Some((name, at)) = placements.find(|(_, at)| !self.grid.bounds().contains(*at)) {
            let size = self.grid.size();
            return Err(format!("{name} at {}, {} is outside the {}x{} map", at.x, at.y, size.x, size.y));
        }
        match self.areas.iter().find(|area| area.min.cmpgt(area.max).any() || !(1..=3).contains(&area.tier)) {
            Some(Area { min, tier: 1..=3, .. }) => {
                Err(format!("the encounter area at {}, {} ends before it starts", min.x, min.y))
            }
            Some(Area { min, tier, .. }) => {
                Err(format!("the encounter area at {}, {} has tier {tier}, not 1 to 3", min.x, min.y))
            }
            None => Ok(()),
        }
    }
}
