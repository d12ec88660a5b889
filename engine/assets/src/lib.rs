//! The asset pipeline. A [`Recipe`] says what goes into an atlas, `bake` makes the [`Atlas`], and a
//! [`Store`] finds one that is made already. The other modules are steps, which people can also run alone.

mod assembly;
mod atlas;
mod bake;
mod budgets;
pub mod cleaning;
pub mod contact;
mod faults;
pub mod grid;
pub mod images;
pub mod manifest;
pub mod maps;
pub mod packing;
mod recipe;
pub mod requests;
pub mod sheets;
mod store;
pub mod tools;

pub use assembly::{AtlasBuilder, SpriteSlot};
pub use atlas::{Atlas, PagePixels};
pub use bake::{BakeQuality, ProgressCallback, bake};
pub use budgets::{AtlasSizes, LOSSY_BUDGET, SMALLEST_LEVEL_BUDGET, ratio_budget_error};
pub use faults::check_media_files;
pub use recipe::{ArtSource, AtlasRecipe, AtlasRecipes};
pub use store::AtlasStore;

/// The zoom at which sprites are baked: the usual one in a window of 1920x1080.
pub const BAKED_ZOOM: f32 = 2.5;
/// The levels of detail: full size, half and quarter.
pub const LOD_COUNT: usize = 3;
/// The largest side of a baked page.
pub const MAX_PAGE_SIDE: u32 = 1024;
