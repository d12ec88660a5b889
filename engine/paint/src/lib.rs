//! Turns models and ground patterns into pixels.
//!
//! [`Figure::paint`] makes a sprite in two steps. `scene` poses the bones and turns the parts into the solids of
//! `geometry`. `raster` finds the nearest solid at each sample, shades it, and finishes the picture.

mod geometry;
mod noise;
mod painter;
mod pattern;
mod raster;
mod scene;
mod sprite;

pub use pattern::{PATTERN_PIXELS_PER_TILE, paint_pattern};
pub use scene::Figure;
pub use sprite::{DEFAULT_SURFACE, MAX_SPRITE_SIDE, Sprite};
