//! Maps of the Tiled editor, as `docs/designers/tiled.md` describes them.

mod error;
mod export;
mod import;
mod parse;

pub use error::Error;
pub use export::{SWATCH_COLUMNS, SWATCH_SIZE, write};
pub use import::{ImportedMap, Legend, NameResolver, describe_skipped, read};
pub use parse::{
    EXTENSIONS, SHARED_EXTENSIONS,
    loader::{ReadFile, visit_dependencies},
    may_be_tiled,
};
