//! The components that entities of every kind have.

use crate::content::EntityKind;
use exile_data::{EntityId, Id};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Identity {
    pub id: EntityId,
    pub kind: EntityKind,
    /// The entity's definition. For a projectile, it is a skill.
    pub definition: Id,
    /// A name that replaces the definition's.
    pub name: Option<String>,
}

/// An entity's position in its zone. Carried items have no body.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Body {
    pub position: Vec2,
    /// The position one tick ago, for drawing between ticks.
    pub previous_position: Vec2,
    pub facing: Vec2,
}

impl Body {
    pub(crate) fn new(position: Vec2) -> Self {
        Self { position, previous_position: position, facing: Vec2::ONE.normalize() }
    }
}
