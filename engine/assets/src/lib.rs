//! The asset pipeline. An [`AtlasRecipe`] says what goes into an atlas, [`bake`] makes the [`Atlas`], and an
//! [`AtlasStore`] finds one that is baked already. [`tools`] offers the single steps for people's own pictures.

mod atlas;
mod baking;
pub mod contact;
mod gltf_models;
pub mod packing;
mod picture;
pub mod requests;
pub mod tools;

pub use atlas::{
    Atlas, PagePixels,
    budgets::{AtlasSizes, ratio_budget_error},
    manifest::{self, BAKED_ZOOM, LOD_COUNT, MAX_PAGE_SIDE},
};
pub use baking::{
    ArtKind, ArtSource, AtlasRecipe, AtlasRecipes, AtlasStore, BakeQuality, ModelSource, ProgressCallback,
    bake, bake_in_steps, check_media_files, check_meshes,
};
pub use gltf_models::{export_model, import_model, is_exported_model};
pub use picture::{cleaning, grid, images, maps, packed::PackedSheet};
