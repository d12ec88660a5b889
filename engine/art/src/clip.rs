//! The clips of a model: the standard ones, and its own gestures.

use exile_data::{Shape, Typed, Value};

/// What a model is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Clip {
    Idle,
    Walk,
    Attack,
    Cast,
    Dodge,
    Hurt,
    Death,
    Run,
    /// An index of the model's `gestures`.
    Gesture(u8),
}

/// In the order of an image's frames.
pub const STANDARD_CLIPS: [(Clip, &str); 8] = [
    (Clip::Idle, "idle"),
    (Clip::Walk, "walk"),
    (Clip::Attack, "attack"),
    (Clip::Cast, "cast"),
    (Clip::Dodge, "dodge"),
    (Clip::Hurt, "hurt"),
    (Clip::Death, "death"),
    (Clip::Run, "run"),
];

impl Clip {
    /// `None` for a gesture, whose name only its model knows.
    pub fn standard_name(self) -> Option<&'static str> {
        STANDARD_CLIPS.iter().find(|(clip, _)| *clip == self).map(|(_, name)| *name)
    }

    /// Whether the clip belongs to a skill, and so has a blow half-way through.
    pub fn has_blow(self) -> bool {
        matches!(self, Self::Attack | Self::Cast | Self::Gesture(_))
    }

    /// Whether the clip's end leads back to its start.
    pub fn is_looping(self) -> bool {
        matches!(self, Self::Idle | Self::Walk | Self::Run)
    }
}

/// Scripts name only the standard clips this way.
impl Typed for Clip {
    fn shape() -> Shape {
        Shape::Choice(STANDARD_CLIPS.map(|(_, name)| name.into()).into())
    }

    fn from_value(value: &Value) -> Option<Self> {
        let Value::Text(text) = value else { return None };
        STANDARD_CLIPS.iter().find(|(_, name)| *name == &**text).map(|(clip, _)| *clip)
    }

    fn to_value(&self) -> Value {
        self.standard_name().unwrap_or_default().into()
    }
}
