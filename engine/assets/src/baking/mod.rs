//! From the definitions of models and patterns to atlases.

mod baker;
mod imports;
mod media_check;
mod mesh_check;
mod recipe;
mod recipes;
mod store;

pub use baker::{BakeQuality, ProgressCallback, bake, bake_in_steps};
pub use media_check::check_media_files;
pub use mesh_check::check_meshes;
pub use recipe::{ArtSource, AtlasRecipe};
pub use recipes::{ArtKind, AtlasRecipes, ModelSource};
pub use store::AtlasStore;
