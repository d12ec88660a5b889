//! The component of a cast: one use of a skill, with all that follows from it.

use crate::content::{Missile, Skill};
use exile_data::{EntityId, Id};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What is added to the projectiles of a skill, or taken from them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Volley {
    pub projectiles: i32,
    pub pierce: i32,
    pub forks: i32,
    pub chains: i32,
    pub homing: f32,
    pub returns: i32,
}

/// How the projectiles of one strike fly.
#[derive(Clone, Copy)]
pub(crate) struct Flight {
    pub projectiles: u32,
    pub pierce: u32,
    pub forks: u32,
    pub chains: u32,
    pub homing: f32,
    pub returns: bool,
}

impl Volley {
    pub fn apply(self, missile: Option<&Missile>) -> Flight {
        let total =
            |own: fn(&Missile) -> u32, added: i32| missile.map_or(0, own).saturating_add_signed(added);
        Flight {
            projectiles: total(|missile| missile.count, self.projectiles),
            pierce: total(|missile| missile.pierce, self.pierce),
            forks: total(|missile| missile.forks, self.forks).min(3),
            chains: total(|missile| missile.chains, self.chains),
            homing: (missile.map_or(0.0, |missile| missile.homing) + self.homing).max(0.0),
            returns: total(|missile| missile.returns.into(), self.returns) > 0,
        }
    }

    /// The result is limited to what one tick can work through.
    pub fn plus(self, other: Self) -> Self {
        let sum = |one: i32, other: i32, max: i32| one.saturating_add(other).clamp(-1000, max);
        Self {
            projectiles: sum(self.projectiles, other.projectiles, 64),
            pierce: sum(self.pierce, other.pierce, 1000),
            forks: sum(self.forks, other.forks, 3),
            chains: sum(self.chains, other.chains, 32),
            homing: (self.homing + other.homing).clamp(-3600.0, 3600.0),
            returns: sum(self.returns, other.returns, 1),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cast {
    pub user: EntityId,
    /// The cast that triggered it.
    pub parent: Option<EntityId>,
    /// 0 unless it was triggered.
    pub depth: u8,
    /// Where it comes from, if not from its user.
    pub origin: Option<Vec2>,
    /// How often it has struck.
    pub strikes: u32,
    /// How far it was charged, from 0 to 1.
    pub charge: f32,
    /// What each strike costs.
    pub(crate) costs: BTreeMap<Id, f32>,
    /// These three are the changes that the `casting` hook made.
    pub(crate) power: f32,
    pub(crate) area: f32,
    pub(crate) volley: Volley,
}

impl Cast {
    pub(crate) fn new(user: EntityId) -> Self {
        Self {
            user,
            parent: None,
            depth: 0,
            origin: None,
            strikes: 0,
            charge: 0.0,
            costs: BTreeMap::new(),
            power: 1.0,
            area: 1.0,
            volley: Volley::default(),
        }
    }

    /// What the damage and the radius of its strikes are multiplied by now. `skill` is its own.
    pub(crate) fn power_and_area(&self, skill: &Skill) -> (f32, f32) {
        let charged = |full: f32| 1.0 + (full - 1.0) * self.charge;
        let (power, area) =
            skill.charge.as_ref().map_or((1.0, 1.0), |it| (charged(it.power), charged(it.area)));
        let earlier_strikes = self.strikes.saturating_sub(1) as f32;
        let growth =
            skill.channel.as_ref().map_or(0.0, |it| (it.growth * earlier_strikes).min(it.max_growth));
        (self.power * power * (1.0 + growth), self.area * area)
    }
}
