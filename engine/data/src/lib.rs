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
mod value;

pub use check::{IdResolver, ShapeError};
pub use color::Color;
pub use definition::Definition;
pub use id::{BASE_MOD, Id, is_valid_name};
pub use media::Media;
pub use problem::{Problem, SourceLocation, suggest};
pub use shape::{Field, Record, Shape};
pub use text::{InvalidText, decode_text};
pub use typed::Typed;
pub use value::{Callback, EMPTY, EntityId, MAX_DEPTH, TableKey, Value, ValueMap, ValuePath, ZoneId};
