//! Conversions of arguments that several classes share.

use exile_data::{Shape, Typed, Value};
use exile_map::tile_of;
use glam::{IVec2, Vec2};

const MAX_NOTICE_CHARS: usize = 300;

/// A tile coordinate. It may be any number: a query at NaN or infinity is outside the map.
pub struct Coordinate(f64);

impl Typed for Coordinate {
    fn shape() -> Shape {
        Shape::Number { min: f64::NEG_INFINITY, max: f64::INFINITY, whole: false }
    }

    fn from_value(value: &Value) -> Option<Self> {
        f64::from_value(value).map(Self)
    }

    fn to_value(&self) -> Value {
        self.0.into()
    }
}

pub fn tile_at(x: Coordinate, y: Coordinate) -> IVec2 {
    tile_of(Vec2::new(x.0.floor() as f32, y.0.floor() as f32))
}

pub fn truncate_text(text: &str) -> String {
    text.chars().take(MAX_NOTICE_CHARS).collect()
}
