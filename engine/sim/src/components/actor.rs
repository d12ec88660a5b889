//! A creature's order, which is what it is to do, and its action, which is what it is doing.

use super::PathFollower;
use crate::timestep::TICK;
use exile_data::{EntityId, Id};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// How long an order to strike or dodge waits for the creature to become idle: 130 ms.
const INPUT_BUFFER_TICKS: u8 = 8;
/// With the usual hit-stop, a creature is braced for about as long as a hero's swing takes.
const BRACED_TICKS_PER_HIT_STOP_TICK: u16 = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Order {
    #[default]
    None,
    Walk(Vec2),
    /// Stays within a distance of another body.
    Follow(EntityId, f32),
    /// Goes into range, and uses the skill once.
    Attack(Id, EntityId),
    /// Uses the skill from where it stands.
    Strike(Id, Vec2),
    Dodge(Vec2),
    /// Walks up to a prop or an item, and uses or takes it.
    Interact(EntityId),
}

/// A skill that a creature is in the middle of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SkillUse {
    pub skill: Id,
    pub aim: Vec2,
    pub cast: Option<EntityId>,
    /// How far it has got, in the skill's own seconds.
    pub seconds: f32,
    pub has_struck: bool,
    /// Multiplies the creature's action speed.
    pub(crate) speed: f32,
    /// The ticks for which it still counts as held.
    pub(crate) held_ticks: u8,
    /// The seconds for which it has been channelled or charged.
    pub(crate) sustained: f32,
}

impl SkillUse {
    /// A held key repeats its command more often than this, and so does the bot.
    pub(crate) const HOLD_TICKS: u8 = INPUT_BUFFER_TICKS + 1;

    pub(crate) fn new(skill: Id, aim: Vec2, cast: Option<EntityId>) -> Self {
        let held_ticks = Self::HOLD_TICKS;
        Self { skill, aim, cast, seconds: 0.0, has_struck: false, speed: 1.0, held_ticks, sustained: 0.0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Action {
    #[default]
    Idle,
    Skill(SkillUse),
    Dodge {
        direction: Vec2,
        progress: f32,
    },
    Stagger {
        progress: f32,
    },
    Dead {
        seconds: f32,
    },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Actor {
    pub order: Order,
    pub action: Action,
    /// A sleeping monster costs nothing: it neither thinks nor moves.
    pub asleep: bool,
    /// The direction that a player holds. It applies whenever there is no order.
    pub(crate) steering: Vec2,
    pub(crate) path: PathFollower,
    /// The ticks for which an order to strike or dodge has waited.
    pub(crate) buffered_ticks: u8,
    pub(crate) cooldowns: Vec<(Id, f32)>,
    pub(crate) dodge_cooldown: f32,
    /// Knockback still to be travelled.
    pub(crate) knockback: Vec2,
    /// The ticks of hit-stop that are left.
    pub(crate) hit_stop_ticks: u8,
    /// The ticks for which further hit-stop is scaled by the damage to poise.
    pub(crate) braced_ticks: u16,
    /// The seconds until a tile's `on_touch` may fire again.
    pub(crate) touch_cooldown: f32,
    /// The tiles walked since the creature last stood still. They drive its walk cycle.
    pub(crate) distance_walked: f32,
}

impl Actor {
    pub fn is_alive(&self) -> bool {
        !matches!(self.action, Action::Dead { .. })
    }

    /// The seconds until the skill can be used again.
    pub fn cooldown(&self, skill: &Id) -> f32 {
        self.cooldowns.iter().find(|(id, _)| id == skill).map_or(0.0, |(_, seconds)| *seconds)
    }

    /// The state with which the creature arrives in another zone.
    pub(crate) fn after_travel(self) -> Self {
        let action = if self.is_alive() { Action::Idle } else { self.action };
        Self { action, cooldowns: self.cooldowns, steering: self.steering, ..Self::default() }
    }

    /// Whether the numbers are in the range that play produces, which bounds the work of a tick.
    pub(crate) fn is_valid(&self) -> bool {
        let is_unit = |direction: Vec2| direction.length() <= 1.01;
        let is_action_valid = match self.action {
            Action::Dodge { direction, progress } => is_unit(direction) && (0.0..=1.0).contains(&progress),
            Action::Skill(SkillUse { aim, seconds, speed, sustained, .. }) => {
                aim.length() < 1e6 && seconds >= 0.0 && sustained >= 0.0 && (0.01..=100.0).contains(&speed)
            }
            _ => true,
        };
        let is_order_valid = match self.order {
            Order::Dodge(direction) => is_unit(direction),
            Order::Walk(point) | Order::Strike(_, point) => point.is_finite(),
            _ => true,
        };
        is_action_valid && is_order_valid && is_unit(self.steering) && self.knockback.is_finite()
    }

    /// Counts down the cooldowns, and drops a buffered order that has waited too long.
    pub(crate) fn update_timers(&mut self, recovery: f32) {
        self.cooldowns.retain_mut(|(_, seconds)| {
            *seconds -= TICK * recovery;
            *seconds > 0.0
        });
        self.dodge_cooldown = (self.dodge_cooldown - TICK).max(0.0);
        self.touch_cooldown = (self.touch_cooldown - TICK).max(0.0);
        self.braced_ticks = self.braced_ticks.saturating_sub(1);
        // A different skill stays buffered for the whole swing. The same skill does not, or releasing its key
        // would strike once more.
        let is_other_skill_next = match (&self.order, &self.action) {
            (Order::Strike(next, _), Action::Skill(action)) => *next != action.skill,
            _ => false,
        };
        if !is_other_skill_next && matches!(self.order, Order::Strike(..) | Order::Dodge(_)) {
            self.buffered_ticks = self.buffered_ticks.saturating_add(1);
            if self.buffered_ticks > INPUT_BUFFER_TICKS {
                self.order = Order::None;
            }
        }
    }

    /// Freezes the creature for a hit that took `poise_share` of its poise. A hit soon after another freezes it
    /// only for that share of the time, so that only hits that break its poise can hold it still.
    pub(crate) fn apply_hit_stop(&mut self, hit_stop: u8, poise_share: f32) {
        let mut ticks = hit_stop;
        if self.braced_ticks > 0 {
            ticks = (f32::from(hit_stop) * poise_share.min(1.0)) as u8;
        }
        self.hit_stop_ticks = self.hit_stop_ticks.max(ticks);
        if hit_stop > 0 {
            self.braced_ticks = self.braced_ticks.max(u16::from(hit_stop) * BRACED_TICKS_PER_HIT_STOP_TICK);
        }
    }

    /// Whether the present order outranks a new use of a skill. A held attack must not replace the dodge that is
    /// meant to cancel it, nor a skill that waits for it to end.
    pub(crate) fn has_higher_priority_order(&self, skill: &Id, slot: usize) -> bool {
        match &self.order {
            Order::Dodge(_) => true,
            Order::Strike(waiting, _) | Order::Attack(waiting, _) => {
                slot == 0 && waiting != skill && self.action != Action::Idle
            }
            _ => false,
        }
    }
}
