//! Turns models and ground patterns into pixels, and actors into meshes.
//!
//! [`Figure::paint`] makes a sprite in two steps. `scene` poses the bones and turns the parts into the solids of
//! `geometry`. `raster` finds the nearest solid at each sample, shades it, and finishes the picture. [`Figure::mesh`]
//! makes triangles of the same solids.

mod geometry;
mod mesh;
mod noise;
mod painter;
mod pattern;
mod raster;
mod scene;
mod sprite;

pub use mesh::{BonePoint, MAX_TRIANGLES, Mesh, MeshWisp, TooManyTriangles, Triangles, Vertex};
pub use noise::hash;
pub use pattern::{PATTERN_PIXELS_PER_TILE, paint_pattern};
pub use raster::KEY_LIGHT_DIRECTION;
pub use scene::{
    Camera, Figure,
    skeleton::{LocalPose, frame_progress},
};
pub use sprite::{DEFAULT_SURFACE, MAX_SPRITE_SIDE, Sprite};
