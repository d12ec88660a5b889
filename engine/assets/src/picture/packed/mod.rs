//! Sheets that come with the JSON of Aseprite or TexturePacker.

mod json;
mod sheet;

pub use sheet::PackedSheet;
