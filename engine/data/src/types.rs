//! The declarations of [`Value`] and [`Shape`]. They share a file because each holds the other: a field's shape has a
//! default value, and a function value has the shape of its result. Their methods are in `value.rs` and `shape.rs`.

use crate::{EntityId, SourceLocation, ZoneId};
use ordered_float::OrderedFloat;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A key of a Lua table.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum TableKey {
    Number(OrderedFloat<f64>),
    Text(Arc<str>),
}

/// A table's entries, as a list sorted by key. Most tables have a few keys, for which a tree would take ten times the memory.
pub type ValueMap = litemap::LiteMap<TableKey, Value>;

/// A Lua value held by Rust: sorted, comparable and independent of any VM.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Value {
    #[default]
    Nil,
    Bool(bool),
    Number(f64),
    Text(Arc<str>),
    /// A table whose keys are 1 to n. An empty table is an empty list.
    List(Vec<Value>),
    Map(ValueMap),
    Entity(EntityId),
    Zone(ZoneId),
    /// Functions occur only in definitions, never in saved state.
    #[serde(skip)]
    Function(Box<Callback>),
}

/// A Lua function, named by its slot in the VM that loaded it. Equal sources give equal slots.
#[derive(Clone, Debug, PartialEq)]
pub struct Callback {
    pub slot: u32,
    pub origin: SourceLocation,
    /// The shape that the function must return, if the field that holds it declares one.
    pub returns: Option<Arc<Shape>>,
}

/// What a value must look like. One shape drives validation, the editor's types and the reference manual.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Plain data of any kind; functions are refused.
    Data,
    /// Plain data or functions.
    Anything,
    Bool,
    /// A number within bounds. With infinite bounds, even NaN passes.
    Number {
        min: f64,
        max: f64,
        whole: bool,
    },
    Text,
    Color,
    Choice(Vec<String>),
    /// The id of a definition of this kind.
    Reference(String),
    /// Like a reference, but the base game's ids are without their prefix. It is a choice that mods can add words to.
    Name(String),
    List {
        item: Box<Shape>,
        min: usize,
        max: usize,
    },
    Map {
        key: Box<Shape>,
        value: Box<Shape>,
    },
    Record(Arc<Record>),
    /// A function, with its LuaLS signature and the shape of what it returns.
    Function(String, Option<Arc<Shape>>),
    Entity,
    Zone,
    Optional(Box<Shape>),
}

/// The shape of a table with named fields.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub name: String,
    pub doc: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub doc: String,
    pub shape: Shape,
    /// The default is nil if the field has none.
    pub default: Value,
}
