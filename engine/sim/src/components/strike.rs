//! The components of strikes that are under way: projectiles and delayed strikes.

use super::Volley;
use crate::{
    content::{Allegiance, Skill},
    sector::Sector,
};
use exile_data::EntityId;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The attacker's numbers at the moment of a strike. They are copied because the strike may outlive the attacker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Strike {
    pub source: EntityId,
    pub cast: Option<EntityId>,
    pub allegiance: Allegiance,
    pub power: f32,
    pub area: f32,
    pub volley: Volley,
    /// Multiplies the speed and the range of projectiles.
    pub speed: f32,
    pub from: Vec2,
    pub facing: Vec2,
    pub aim: Vec2,
}

impl Strike {
    /// The same strike from another point, if one is given, turned to its aim.
    pub fn launched_from(self, from: Option<Vec2>) -> Self {
        let from = from.unwrap_or(self.from);
        Self { from, facing: (self.aim - from).normalize_or(self.facing), ..self }
    }

    /// The ground that the strike covers, if the skill has an area.
    pub fn sector(&self, skill: &Skill) -> Option<Sector> {
        skill.area.as_ref().map(|area| Sector {
            centre: if area.at_aim { self.aim } else { self.from },
            direction: self.facing,
            radius: area.radius * self.area,
            half_angle: area.angle.to_radians() / 2.0,
        })
    }
}

/// A strike that lands after a delay.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct DelayedStrike {
    pub strike: Strike,
    pub delay: f32,
    pub seconds_left: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Projectile {
    pub strike: Strike,
    pub distance_flown: f32,
    pub already_hit: Vec<EntityId>,
    pub forked: u8,
    pub chained: u8,
    pub is_returning: bool,
}

impl Projectile {
    pub fn new(strike: Strike) -> Self {
        Self {
            strike,
            distance_flown: 0.0,
            already_hit: Vec::new(),
            forked: 0,
            chained: 0,
            is_returning: false,
        }
    }
}
