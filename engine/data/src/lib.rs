//! Plain data as it crosses the Lua boundary: values, the shapes they must have, and the
//! [`record!`] macro that declares a Rust struct, its shape and its documentation at once.

mod check;
mod color;
mod definition;
mod id;
mod media;
mod problem;
mod shape;
mod text;
mod typed;
mod types;
mod value;
mod value_path;

pub use check::{IdResolver, ShapeError};
pub use color::Color;
pub use definition::Definition;
pub use id::{BASE_MOD, EntityId, Id, ZoneId, is_valid_name};
pub use media::Media;
pub use problem::{Problem, SourceLocation, suggest};
pub use text::{InvalidText, decode_text};
pub use typed::Typed;
pub use types::{Callback, Field, Record, Shape, TableKey, Value, ValueMap};
pub use value::{EMPTY, MAX_DEPTH};
pub use value_path::ValuePath;
