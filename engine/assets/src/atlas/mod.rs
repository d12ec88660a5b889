//! The atlas format: its manifest, its file, how sprites become its pages, and its size budgets.

pub mod budgets;
mod builder;
mod file;
pub mod manifest;
mod page_image;

pub use builder::{AtlasBuilder, SpriteSlot};
pub use file::{Atlas, PagePixels};
pub use page_image::PageFormat;
