//! Generated maps and Tiled maps.

mod tiled;
mod zones;
