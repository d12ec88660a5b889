//! The areas that the interface offers to fingers, and the fingers that hold them.

use exile_data::{Id, record};
use glam::Vec2;

record! {
    /// A finger that came down on a pad.
    #[derive(Copy)]
    pub struct Finger {
        /// Where it is.
        at: Vec2,
        /// Where it came down.
        start: Vec2,
        /// Whether it came down on this frame.
        began: bool,
        /// Whether it was lifted on this frame. A finger that the system takes away is never lifted; it is just gone.
        lifted: bool,
        /// Whether it has ever been more than 10 pixels from its start.
        dragged: bool,
    }
}

/// A rectangle of the interface, which hides those before it from fingers.
#[derive(Clone, Debug, PartialEq)]
pub struct TouchArea {
    pub min: Vec2,
    pub size: Vec2,
    /// `None` where a finger is the pointer: on a button, or on a solid panel.
    pub pad: Option<TouchPad>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TouchPad {
    pub name: Id,
    /// Whether a finger that is lifted without a drag also clicks what lies beneath.
    pub passes_taps: bool,
}

impl TouchArea {
    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.min + self.size).all()
    }
}

/// A field of text, for which a device without keys shows its own keyboard.
#[derive(Clone, Debug, PartialEq)]
pub struct TextField {
    pub min: Vec2,
    pub size: Vec2,
    pub text: String,
}
