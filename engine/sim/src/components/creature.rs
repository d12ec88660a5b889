//! The components of heroes and monsters, other than their orders and actions.

use crate::{
    content::{Allegiance, Modifier, Pool, Side},
    timestep::TICK,
};
use exile_data::{EntityId, Id};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// A creature's numbers: its definition with its effects and bonuses applied. They are recomputed whenever a
/// source changes and are never stored, so an edited definition applies to living creatures.
#[derive(Clone, Copy, Debug)]
pub struct Stats {
    pub life: f32,
    pub poise: f32,
    pub poise_seconds: f32,
    pub speed: f32,
    pub action_speed: f32,
    pub damage: f32,
    pub damage_taken: f32,
    pub recovery: f32,
    pub size: f32,
    pub radius: f32,
    pub(crate) side: Side,
    /// Whether its side is at peace with the heroes.
    pub friendly: bool,
    pub peaceful: bool,
    pub hidden: bool,
}

/// Life and poise as fractions of their maxima, so that a changed maximum applies to living creatures.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Vitals {
    pub life: f32,
    pub poise: f32,
    /// The seconds until poise begins to return.
    pub(crate) poise_regen_delay: f32,
}

impl Vitals {
    pub(crate) const FULL: Self = Self { life: 1.0, poise: 1.0, poise_regen_delay: 0.0 };

    pub(crate) fn regenerate_poise(&mut self, stats: &Stats) {
        self.poise_regen_delay = (self.poise_regen_delay - TICK).max(0.0);
        if self.poise_regen_delay == 0.0 && self.poise < 1.0 {
            self.poise = (self.poise + TICK / stats.poise_seconds).min(1.0);
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ActiveEffect {
    pub id: Id,
    pub stacks: u32,
    pub seconds_left: Option<f32>,
    pub since_pulse: f32,
    pub source: Option<EntityId>,
    /// The cast that its pulses are part of.
    pub cast: Option<EntityId>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Effects(pub(crate) Vec<ActiveEffect>);

impl Effects {
    pub fn stacks(&self, effect: &Id) -> u32 {
        self.0.iter().find(|active| active.id == *effect).map_or(0, |active| active.stacks)
    }
}

/// A creature's additions to its definition: bonuses, skills in its slots, the state of its pools, and its ties.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Loadout {
    /// Lists of modifiers, by the name that a rule gave each.
    pub bonuses: BTreeMap<Id, Arc<[Modifier]>>,
    /// The slots that differ from the definition's, from 0.
    pub slots: BTreeMap<u8, Option<Id>>,
    /// The fraction by which each pool differs from how it starts, which is full or empty.
    pub pool_offsets: BTreeMap<Id, f32>,
    /// Replaces the side of its definition.
    pub allegiance: Option<Allegiance>,
    pub master: Option<EntityId>,
    /// The cast that gave it its master.
    pub summoned_by: Option<EntityId>,
}

impl Loadout {
    pub fn pool_share(&self, id: &Id, pool: &Pool) -> f32 {
        let offset = self.pool_offsets.get(id).copied().unwrap_or_default();
        if pool.starts_empty { offset } else { 1.0 - offset }
    }
}

/// The state of a monster's AI.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ai {
    pub home: Vec2,
    /// The seconds until the monster thinks again.
    pub think_cooldown: f32,
}

impl Ai {
    pub fn new(id: EntityId, home: Vec2) -> Self {
        // The first thought depends on the id, so that a pack neither thinks nor strikes in one tick.
        Self { home, think_cooldown: (id.0 % 15 * 7 % 15) as f32 * TICK }
    }
}
