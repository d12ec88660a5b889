//! Rust types that have a [`Shape`], and the macros that declare new ones.

use crate::{Callback, Color, EntityId, Id, Shape, TableKey, Value, ZoneId};
use glam::{IVec2, Vec2, Vec3};
use std::collections::BTreeMap;

/// A type that converts to and from a [`Value`] of a known shape.
pub trait Typed: Sized {
    fn shape() -> Shape;

    /// Reads a value that has passed [`Shape::check`]; any other may give `None`.
    fn from_value(value: &Value) -> Option<Self>;

    fn to_value(&self) -> Value;

    /// The value that an empty table stands for; `None` if some field is required.
    fn from_defaults() -> Option<Self> {
        let mut value = crate::EMPTY;
        Self::shape().check(&mut value, &|_: &str, name: &str| Ok(name.into()));
        Self::from_value(&value)
    }
}

/// Declares a struct together with its shape and documentation. A field is
/// `name: Type [= default] [=> refinement(..)]`, the refinements being methods of [`Shape`].
/// A field in `+ { }` after the others is the engine's own, and scripts do not see it.
#[macro_export]
macro_rules! record {
    ($(
        $(#[doc = $doc:literal])+
        $(#[derive($($derive:path),*)])?
        pub struct $name:ident {$(
            $(#[doc = $field_doc:literal])+
            $field:ident: $type:ty $(= $default:expr)? $(=> $($refine:ident($($argument:expr),*)).+)?,
        )*} $(+ {
            $(#[doc = $hidden_doc:literal])+
            $hidden:ident: $hidden_type:ty,
        })?
    )*) => {$(
        $(#[doc = $doc])+
        #[derive(Clone, Debug, PartialEq $($(, $derive)*)?)]
        pub struct $name {$(
            $(#[doc = $field_doc])+
            pub $field: $type,
        )* $(
            $(#[doc = $hidden_doc])+
            pub $hidden: $hidden_type,
        )?}

        impl $crate::Typed for $name {
            fn shape() -> $crate::Shape {
                $crate::Shape::Record(::std::sync::Arc::new($crate::Record {
                    name: stringify!($name).into(),
                    doc: concat!($($doc),+).trim().into(),
                    fields: vec![$($crate::Field {
                        name: stringify!($field).into(),
                        doc: concat!($($field_doc),+).trim().into(),
                        shape: <$type as $crate::Typed>::shape() $($(.$refine($($argument),*))+)?,
                        default: [$($crate::Value::from($default))?].into_iter().next().unwrap_or_default(),
                    }),*],
                }))
            }

            fn from_value(value: &$crate::Value) -> Option<Self> {
                Some(Self {
                    $($field: $crate::Typed::from_value(value.get(stringify!($field)))?,)*
                    $($hidden: Default::default(),)?
                })
            }

            fn to_value(&self) -> $crate::Value {
                $crate::Value::record([$((stringify!($field), $crate::Typed::to_value(&self.$field))),*])
            }
        }
    )*};
}

/// Declares an enum that scripts write as one of several words: `Variant = "word"`.
#[macro_export]
macro_rules! choice {
    ($(
        $(#[$attribute:meta])*
        pub enum $name:ident { $($(#[$variant_attribute:meta])* $variant:ident = $word:literal,)+ }
    )*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$variant_attribute])* $variant,)+ }

        impl $name {
            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word,)+ }
            }
        }

        impl $crate::Typed for $name {
            fn shape() -> $crate::Shape {
                $crate::Shape::Choice(vec![$($word.into()),+])
            }

            fn from_value(value: &$crate::Value) -> Option<Self> {
                let $crate::Value::Text(word) = value else { return None };
                match &**word {
                    $($word => Some(Self::$variant),)+
                    _ => None,
                }
            }

            fn to_value(&self) -> $crate::Value {
                self.word().into()
            }
        }
    )*};
}

macro_rules! scalars {
    ($($type:ty: $shape:expr, $variant:ident($inner:ident) => $read:expr, $this:ident => $write:expr;)*) => {$(
        impl Typed for $type {
            fn shape() -> Shape {
                $shape
            }

            fn from_value(value: &Value) -> Option<Self> {
                if let Value::$variant($inner) = value { Some($read) } else { None }
            }

            fn to_value(&self) -> Value {
                let $this = self;
                Value::$variant($write)
            }
        }
    )*};
}

const NUMBER: Shape = Shape::Number { min: -Shape::MAX_NUMBER, max: Shape::MAX_NUMBER, whole: false };

fn whole(min: impl Into<f64>, max: impl Into<f64>) -> Shape {
    Shape::Number { min: min.into(), max: max.into(), whole: true }
}

scalars! {
    bool: Shape::Bool, Bool(flag) => *flag, flag => *flag;
    f64: NUMBER, Number(number) => *number, number => *number;
    f32: NUMBER, Number(number) => *number as f32, number => (*number).into();
    i32: whole(-1e9, 1e9), Number(number) => *number as i32, number => (*number).into();
    u32: whole(0, u32::MAX), Number(number) => *number as u32, number => (*number).into();
    u8: whole(0, u8::MAX), Number(number) => *number as u8, number => (*number).into();
    String: Shape::Text, Text(text) => text.to_string(), text => text.as_str().into();
    Color: Shape::Color, Text(text) => Color::parse(text)?, color => color.to_string().into();
    Id: Shape::Reference(String::new()), Text(text) => Id(text.clone()), id => id.0.clone();
    EntityId: Shape::Entity, Entity(id) => *id, id => *id;
    ZoneId: Shape::Zone, Zone(id) => *id, id => *id;
    Callback: Shape::Function("function".into(), None),
        Function(callback) => (**callback).clone(), callback => callback.clone().into();
    Vec3: Shape::list(NUMBER).length(3, 3),
        List(items) => Vec3::from_array(read_all::<f32>(items)?.try_into().ok()?),
        vector => vector.to_array().iter().map(Typed::to_value).collect();
}

fn read_all<T: Typed>(items: &[Value]) -> Option<Vec<T>> {
    items.iter().map(T::from_value).collect()
}

record! {
    /// A position in tiles. Tile (3, 5) has its centre at (3.5, 5.5).
    pub struct Point {
        /// Grows towards the lower right of the screen.
        x: f32 => range(-1e6, 1e6),
        /// Grows towards the lower left of the screen.
        y: f32 => range(-1e6, 1e6),
    }
}

impl Typed for Vec2 {
    fn shape() -> Shape {
        Point::shape()
    }

    fn from_value(value: &Value) -> Option<Self> {
        Point::from_value(value).map(|Point { x, y }| Self::new(x, y))
    }

    fn to_value(&self) -> Value {
        Point { x: self.x, y: self.y }.to_value()
    }
}

/// A tile is written as a point, and any point in it stands for it.
impl Typed for IVec2 {
    fn shape() -> Shape {
        Point::shape()
    }

    fn from_value(value: &Value) -> Option<Self> {
        Vec2::from_value(value).map(|point| point.floor().as_ivec2())
    }

    fn to_value(&self) -> Value {
        self.as_vec2().to_value()
    }
}

/// The result of a function that returns nothing.
impl Typed for () {
    fn shape() -> Shape {
        Shape::Data
    }

    fn from_value(_: &Value) -> Option<Self> {
        Some(())
    }

    fn to_value(&self) -> Value {
        Value::Nil
    }
}

impl Typed for Value {
    fn shape() -> Shape {
        Shape::Data
    }

    fn from_value(value: &Value) -> Option<Self> {
        Some(value.clone())
    }

    fn to_value(&self) -> Value {
        self.clone()
    }
}

impl<T: Typed> Typed for Option<T> {
    fn shape() -> Shape {
        Shape::Optional(Box::new(T::shape()))
    }

    fn from_value(value: &Value) -> Option<Self> {
        if value.is_nil() { Some(None) } else { T::from_value(value).map(Some) }
    }

    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Nil, T::to_value)
    }
}

impl<T: Typed> Typed for Vec<T> {
    fn shape() -> Shape {
        Shape::list(T::shape())
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::List(items) = value { read_all(items) } else { None }
    }

    fn to_value(&self) -> Value {
        Value::List(self.iter().map(T::to_value).collect())
    }
}

/// A table keyed by text: names, ids or the words of a `choice!`.
impl<K: Typed + Ord, V: Typed> Typed for BTreeMap<K, V> {
    fn shape() -> Shape {
        Shape::Map { key: Box::new(K::shape()), value: Box::new(V::shape()) }
    }

    fn from_value(value: &Value) -> Option<Self> {
        let Value::Map(map) = value else { return None };
        map.iter()
            .map(|(key, entry)| Some((K::from_value(&key.to_value())?, V::from_value(entry)?)))
            .collect()
    }

    fn to_value(&self) -> Value {
        let entry = |(key, value): (&K, &V)| match key.to_value() {
            Value::Text(name) => Some((TableKey::Text(name), value.to_value())),
            _ => None,
        };
        Value::Map(self.iter().filter_map(entry).collect())
    }
}
