//! What can be read from the text of a Lua file without running it.

mod accessed_fields;
pub mod literals;
mod name_usages;
mod tokens;

pub use accessed_fields::accessed_fields;
pub use literals::{Literal, find_all, is_same};
pub use name_usages::{NameUsages, Usage};
pub use tokens::Tokens;
