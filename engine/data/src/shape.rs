//! Refining and describing [`Shape`]s. The refinements are the methods that follow `=>` in a `record!`.

use crate::{Field, Record, Shape};

impl Record {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }
}

impl Field {
    pub fn is_required(&self) -> bool {
        self.default.is_nil() && !matches!(self.shape, Shape::Optional(_) | Shape::Data)
    }
}

impl Shape {
    /// Numbers stay far inside `f32`, so that sums and products of them are finite.
    pub const MAX_NUMBER: f64 = 1e12;

    pub fn list(item: Self) -> Self {
        Self::List { item: Box::new(item), min: 0, max: usize::MAX }
    }

    /// Bounds every number inside this shape, except in nested records.
    pub fn range(self, min: impl Into<f64>, max: impl Into<f64>) -> Self {
        let min = min.into();
        let max = max.into();
        self.map_leaves(&|leaf| match leaf {
            Self::Number { whole, .. } => Self::Number { min, max, whole },
            other => other,
        })
    }

    /// Names the kind of every id inside this shape, except in nested records.
    pub fn of(self, kind: &str) -> Self {
        self.map_leaves(&|leaf| match leaf {
            Self::Reference(_) => Self::Reference(kind.into()),
            other => other,
        })
    }

    /// Gives the LuaLS signature of every function inside this shape, except in nested records.
    pub fn signature(self, signature: &str) -> Self {
        self.map_leaves(&|leaf| match leaf {
            Self::Function(_, returns) => Self::Function(signature.into(), returns),
            other => other,
        })
    }

    /// Limits all text inside this shape to these space-separated words, except in nested records.
    pub fn among(self, words: &str) -> Self {
        self.map_leaves(&|leaf| match leaf {
            Self::Text => Self::Choice(words.split_whitespace().map(String::from).collect()),
            other => other,
        })
    }

    /// Bounds the length of a list.
    pub fn length(self, min: usize, max: usize) -> Self {
        match self {
            Self::List { item, .. } => Self::List { item, min, max },
            Self::Optional(inner) => Self::Optional(Box::new(inner.length(min, max))),
            other => other,
        }
    }

    fn map_leaves(self, change: &dyn Fn(Self) -> Self) -> Self {
        let inside = |shape: Box<Self>| Box::new(shape.map_leaves(change));
        match self {
            Self::List { item, min, max } => Self::List { item: inside(item), min, max },
            Self::Map { key, value } => Self::Map { key: inside(key), value: inside(value) },
            Self::Optional(shape) => Self::Optional(inside(shape)),
            leaf => change(leaf),
        }
    }

    /// How an error message refers to a value of this shape.
    pub fn describe(&self) -> String {
        match self {
            Self::Data => "plain data".into(),
            Self::Anything => "anything".into(),
            Self::Bool => "true or false".into(),
            Self::Number { min, max, whole } => {
                let noun = if *whole { "a whole number" } else { "a number" };
                if *min <= -Self::MAX_NUMBER { noun.into() } else { format!("{noun} from {min} to {max}") }
            }
            Self::Text => "text".into(),
            Self::Color => "a colour such as \"#c8a064\"".into(),
            Self::Choice(options) => format!("one of {}", options.join(", ")),
            Self::Reference(kind) => format!("the id of a {kind}"),
            Self::Name(kind) => format!("the name of a {kind}"),
            Self::List { min, max, .. } if min == max => format!("a list of {min}"),
            Self::List { min: 0, max: usize::MAX, .. } => "a list".into(),
            Self::List { min, max: usize::MAX, .. } => format!("a list of at least {min}"),
            Self::List { min, max, .. } => format!("a list of {min} to {max}"),
            Self::Map { .. } | Self::Record(_) => "a table with keys".into(),
            Self::Function(..) => "a function".into(),
            Self::Entity => "an entity".into(),
            Self::Zone => "a zone".into(),
            Self::Optional(shape) => shape.describe(),
        }
    }
}
