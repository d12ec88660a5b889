//! Tile maps: projection, the grid, map files, collision, sight, paths and the building blocks of generators.
//! This crate uses no Lua, windows, files or clocks.

pub mod canvas;
pub mod collision;
mod coords;
mod culling;
mod fog;
pub mod fxm;
mod grid;
mod layout;
pub mod path;
mod projection;
pub mod sight;
mod tiles;
pub mod tmx;

pub use coords::{TileRect, centre_of, tile_of};
pub use culling::Overhang;
pub use fog::{Fog, FogState};
pub use grid::{CHUNK_SIZE, Grid, GridError, MAX_SIDE, TILE_INFLUENCE_RADIUS};
pub use layout::{Area, MapLayout, MapObject, Poi};
pub use projection::{Camera, HALF_TILE, HEIGHT_STEP};
pub use tiles::{TileInfo, TileSet, TileTraits};
