//! Rectangle packing: [`RectPacker`] fills one texture, and [`pack`] spreads sprites over the pages of an atlas.

mod max_rects;
mod pages;

pub use max_rects::RectPacker;
pub use pages::{GAP, Packing, Placement, pack};
