//! Atlases, the picture tools, art requests and visuals.

mod baking;
pub mod gltf;
mod packed_sheets;
mod requests;
mod tools;
mod visuals;
