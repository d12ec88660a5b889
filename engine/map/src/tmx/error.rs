//! Why a Tiled map cannot be used.

use crate::GridError;

/// The most elements that one file may have, besides the cells of its layers.
pub const MAX_ELEMENTS: usize = 1_000_000;
/// The most tiles or objects that one message names.
pub const MAX_NAMED: usize = 24;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Malformed(String),
    #[error("its orientation is {0}; only isometric and orthogonal maps can be used")]
    Orientation(String),
    #[error("it is larger than a map may be: {0}")]
    TooLarge(String),
    #[error("no visible layer has a tile on it")]
    Empty,
    #[error(
        "nothing says what these tiles are: {0}; give them a class such as `floor` in Tiled, or define a `legend`"
    )]
    Unmapped(String),
    #[error("its property `biome` is `{0}`, and no loaded mod has that biome")]
    Biome(String),
    #[error(transparent)]
    Grid(#[from] GridError),
}

pub fn malformed(cause: impl ToString) -> Error {
    Error::Malformed(cause.to_string())
}

pub fn too_many_elements() -> Error {
    Error::TooLarge(format!("it has over {MAX_ELEMENTS} elements"))
}
