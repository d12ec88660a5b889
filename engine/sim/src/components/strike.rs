//! The components of strikes that are under way: projectiles and delayed strikes.

use crate::{content::Skill, sector::Sector};
use exile_data::EntityId;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The attacker's numbers at the moment of a strike. They are copied because the strike may outlive the attacker.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Strike {
    pub source: EntityId,
    pub friendly: bool,
    pub power: f32,
    pub area: f32,
    pub projectiles: u32,
    pub from: Vec2,
    pub facing: Vec2,
    pub aim: Vec2,
}

impl Strike {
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
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
}
