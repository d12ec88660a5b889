//! Models from glTF files, and our own models as glTF.

mod axes;
mod clips;
mod export;
mod file;
mod import;
mod materials;
mod rig;
mod triangles;

pub use export::{export_model, is_exported_model};
pub use import::import_model;
