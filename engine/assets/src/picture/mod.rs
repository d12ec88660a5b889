//! Work on single pictures: decoding, resizing, cleaning, deriving maps, and cutting sprite sheets.

pub mod cleaning;
pub mod grid;
pub mod images;
pub mod maps;
pub mod packed;
pub mod sheets;
