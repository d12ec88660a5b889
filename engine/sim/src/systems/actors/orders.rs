//! Carries out the orders that commands and rules give, in the same way for heroes and monsters.

use crate::{
    components::{Action, Actor, Body, Order, Stats},
    error::SimError,
    game::Game,
    systems::world::{INTERACT_RANGE, PROMPT_RANGE},
};
use exile_data::{EntityId, Id};

impl Game {
    /// Replaces a creature's order. A dead creature ignores it.
    pub fn set_order(&mut self, id: EntityId, order: Order) -> Result<(), SimError> {
        let actor = self.get_mut::<Actor>(id)?;
        if !actor.is_alive() {
            return Ok(());
        }
        if actor.order != order {
            actor.path.invalidate();
        }
        let must_wake = actor.asleep && order != Order::None;
        actor.order = order;
        actor.buffered_ticks = 0;
        if must_wake { self.wake(id) } else { Ok(()) }
    }

    pub(super) fn execute_order(&mut self, id: EntityId) -> Result<(), SimError> {
        let actor = self.get_mut::<Actor>(id)?;
        let order = actor.order.clone();
        let steering = actor.steering;
        let is_idle = actor.action == Action::Idle;
        let can_dodge =
            actor.dodge_cooldown == 0.0 && matches!(actor.action, Action::Idle | Action::Skill(_));
        let is_done = match order {
            Order::Dodge(direction) if can_dodge => {
                let actor = self.get_mut::<Actor>(id)?;
                actor.action = Action::Dodge { direction, progress: 0.0 };
                actor.hit_stop_ticks = 0;
                self.get_mut::<Body>(id)?.facing = direction;
                self.play_creature_visual(id, |visuals| &visuals.dodge)?;
                true
            }
            _ if !is_idle => {
                self.steer(id, steering)?;
                false
            }
            Order::Strike(skill, aim) if self.is_skill_ready(id, &skill)? => {
                self.start_skill(id, skill, aim)?;
                true
            }
            Order::None | Order::Dodge(_) | Order::Strike(..) => {
                self.steer(id, steering)?;
                false
            }
            Order::Walk(goal) => !self.walk_towards(id, goal)?,
            Order::Follow(target, distance) => {
                if self.distance_to_edge(id, target)? - self.radius_of(id)? > distance {
                    self.walk_towards(id, self.position(target)?)?;
                }
                false
            }
            Order::Attack(skill, target) => self.execute_attack(id, skill, target)?,
            Order::Interact(target) => self.execute_interact(id, target)?,
        };
        if is_done {
            self.get_mut::<Actor>(id)?.order = Order::None;
        }
        Ok(())
    }

    /// Returns whether the order is done. A hero who can get no nearer, as among furniture, reaches a little further.
    fn execute_interact(&mut self, id: EntityId, target: EntityId) -> Result<bool, SimError> {
        let is_within = |game: &Self, range| {
            Ok::<_, SimError>(
                game.distance_to_edge(id, target)? <= range && game.has_line_of_sight(id, target)?,
            )
        };
        if !is_within(self, INTERACT_RANGE)? {
            let is_walking = self.walk_towards(id, self.position(target)?)?;
            if is_walking {
                return Ok(false);
            }
        }
        if is_within(self, PROMPT_RANGE)? {
            self.interact(id, target)?;
        }
        Ok(true)
    }

    /// Returns whether the order is done.
    fn execute_attack(&mut self, id: EntityId, skill: Id, target: EntityId) -> Result<bool, SimError> {
        let mut if_alive = |id| {
            let (actor, body, stats) = self.query_creature::<(&Actor, &Body, &Stats)>(id).ok()?;
            actor.is_alive().then_some((body.position, *stats))
        };
        let Some((from, own_stats)) = if_alive(id) else { return Ok(true) };
        let Some((aim, target_stats)) = if_alive(target) else { return Ok(true) };
        if !self.are_hostile(&own_stats, &target_stats)
            || !self.can_afford(id, &skill)
            || self.zone_of(id)? != self.zone_of(target)?
        {
            return Ok(true);
        }
        if from.distance(aim) - target_stats.radius > self.content.skills.get(&skill).range
            || !self.may_attack(id, target)
        {
            return Ok(!self.walk_towards(id, aim)?);
        }
        let is_ready = self.is_skill_ready(id, &skill)?;
        if is_ready {
            self.start_skill(id, skill, aim)?;
        } else {
            self.face(id, aim)?;
        }
        Ok(is_ready)
    }
}
