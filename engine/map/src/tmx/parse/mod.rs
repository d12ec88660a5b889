//! Reads Tiled's XML and JSON files into the records of [`document`].

pub mod document;
mod json;
pub mod loader;
mod properties;
mod xml;

/// The extensions of maps, tilesets and templates, in XML and in JSON.
pub const EXTENSIONS: [&str; 6] = ["tmx", "tsx", "tx", "tmj", "tsj", "tj"];
/// Tiled uses these extensions too, as do many other programs.
pub const SHARED_EXTENSIONS: [&str; 2] = ["json", "xml"];

/// Whether a file with one of the [`SHARED_EXTENSIONS`] may be Tiled's. Every kind but a template states a tile size.
pub fn may_be_tiled(text: &str) -> bool {
    ["tilewidth", "\"template\"", "<template"].iter().any(|word| text.contains(word))
}
