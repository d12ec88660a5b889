//! Cues tell the client what to show and play. They last one tick, and are not part of the state.

use crate::sector::Sector;
use exile_data::{Color, EntityId, Id};
use glam::Vec2;

#[derive(Clone, Debug)]
pub struct Cue {
    pub position: Vec2,
    pub kind: CueKind,
    /// The hero whose own action made the cue. A guest who plays that hero has predicted it already.
    pub predicted_by: Option<EntityId>,
}

#[derive(Clone, Debug)]
pub enum CueKind {
    Hit {
        target: EntityId,
        amount: f32,
        color: Color,
        critical: bool,
        cause: DamageSource,
    },
    Visual {
        visual: Id,
        sector: Sector,
        color: Color,
    },
    /// Floating text that rises from the cue's position.
    Text {
        text: String,
        color: Color,
    },
    /// A message for one hero or for all in the zone, wherever they stand.
    Notice {
        text: String,
        hero: Option<EntityId>,
    },
    /// A number that rules count for designers.
    Tally {
        name: String,
        amount: f64,
    },
}

/// The source of a hit.
#[derive(Clone, Debug, Default)]
pub struct DamageSource {
    /// The attacker's definition, if the attacker was a monster.
    pub monster: Option<Id>,
    pub skill: Option<Id>,
    pub damage_type: Id,
}
