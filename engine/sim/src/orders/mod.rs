//! What a creature wants and what it is doing. Commands and rules give orders; this carries them
//! out tick by tick, the same way for heroes and monsters.

mod walking;

use crate::{
    Body, EntityKind, Game, SimError, Stats, TICK, Vitals,
    game::Component,
    movement::CollisionMode,
    props::{INTERACT_RANGE, PROMPT_RANGE},
    talents::Loadout,
};
use exile_data::{EntityId, Id, Typed, ZoneId};
use exile_map::{centre_of, sight, tile_of};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use walking::PathFollower;

/// How long an order to strike or dodge at once waits for the creature to be free: 130 ms.
const INPUT_BUFFER_TICKS: u8 = 8;
/// The share of a knockback that is travelled in one tick.
const KNOCKBACK_RATE: f32 = 0.25;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Order {
    #[default]
    None,
    Walk(Vec2),
    /// Keeps within a gap of another body.
    Follow(EntityId, f32),
    /// Goes into range, and uses the skill once.
    Attack(Id, EntityId),
    /// Uses the skill from where it stands.
    Strike(Id, Vec2),
    Dodge(Vec2),
    /// Walks up to a prop or an item, and uses or takes it.
    Interact(EntityId),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Action {
    #[default]
    Idle,
    Skill {
        skill: Id,
        aim: Vec2,
        seconds: f32,
        has_struck: bool,
    },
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
    /// A sleeper costs nothing: it neither thinks nor moves.
    pub asleep: bool,
    /// The direction that a player holds. It applies whenever there is no order.
    pub(crate) steering: Vec2,
    pub(crate) path: PathFollower,
    pub(crate) buffered_ticks: u8,
    pub(crate) cooldowns: Vec<(Id, f32)>,
    pub(crate) dodge_cooldown: f32,
    /// Knockback still to be travelled.
    pub(crate) knockback: Vec2,
    /// The ticks of hit-stop that are left.
    pub(crate) hit_stop_ticks: u8,
    /// The ticks for which hit-stop still follows the damage to its poise.
    pub(crate) braced_ticks: u16,
    /// The seconds until a tile may touch it again.
    pub(crate) touch_cooldown: f32,
    /// The tiles walked since it last stood, which drive its walk cycle.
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

    pub(crate) fn after_travel(self) -> Self {
        let action = if self.is_alive() { Action::Idle } else { self.action };
        Self { action, cooldowns: self.cooldowns, steering: self.steering, ..Self::default() }
    }

    /// Whether its numbers are such as a game makes, which bounds the work of a tick.
    pub(crate) fn is_valid(&self) -> bool {
        let is_unit = |direction: Vec2| direction.length() <= 1.01;
        let acts_sanely = match self.action {
            Action::Dodge { direction, progress } => is_unit(direction) && (0.0..=1.0).contains(&progress),
            Action::Skill { aim, seconds, .. } => aim.length() < 1e6 && seconds >= 0.0,
            _ => true,
        };
        let is_ordered_sanely = match self.order {
            Order::Dodge(direction) => is_unit(direction),
            Order::Walk(point) | Order::Strike(_, point) => point.is_finite(),
            _ => true,
        };
        acts_sanely && is_ordered_sanely && is_unit(self.steering) && self.knockback.is_finite()
    }

    fn update_timers(&mut self, recovery: f32) {
        self.cooldowns.retain_mut(|(_, seconds)| {
            *seconds -= TICK * recovery;
            *seconds > 0.0
        });
        self.dodge_cooldown = (self.dodge_cooldown - TICK).max(0.0);
        self.touch_cooldown = (self.touch_cooldown - TICK).max(0.0);
        self.braced_ticks = self.braced_ticks.saturating_sub(1);
        // Another skill waits out the whole swing. The same one does not, or letting go would strike once more.
        let is_next = matches!((&self.order, &self.action), (Order::Strike(next, _), Action::Skill { skill, .. }) if next != skill);
        if !is_next && matches!(self.order, Order::Strike(..) | Order::Dodge(_)) {
            self.buffered_ticks = self.buffered_ticks.saturating_add(1);
            if self.buffered_ticks > INPUT_BUFFER_TICKS {
                self.order = Order::None;
            }
        }
    }
}

impl Game {
    /// Replaces a creature's order. The dead take none.
    pub fn set_order(&mut self, id: EntityId, order: Order) -> Result<(), SimError> {
        let actor = self.get_mut::<Actor>(id)?;
        if !actor.is_alive() {
            return Ok(());
        }
        if actor.order != order {
            actor.path.invalidate();
        }
        let must_wake = actor.asleep && order != Order::None;
        (actor.order, actor.buffered_ticks) = (order, 0);
        if must_wake { self.wake(id) } else { Ok(()) }
    }

    pub(crate) fn update_actors(&mut self, zone: ZoneId) {
        let awake = self.zone(zone).map(|zone| zone.select::<&Actor>(|actor| !actor.asleep));
        let heroes: Vec<EntityId> = self.heroes().collect();
        for id in awake.unwrap_or_default() {
            if heroes.contains(&id) { self.update_hero(zone, id) } else { self.update_actor(id) }
        }
    }

    pub(crate) fn update_hero(&mut self, zone: ZoneId, hero: EntityId) {
        let before = self.zone(zone).map_or(0, |zone| zone.cues.len());
        self.update_actor(hero);
        for cue in self.zone_mut(zone).into_iter().flat_map(|zone| &mut zone.cues[before..]) {
            cue.predicted_by = Some(hero);
        }
    }

    /// An order about something that is gone lapses.
    fn update_actor(&mut self, id: EntityId) {
        if self.try_update_actor(id).is_err() {
            let _ = self.set_order(id, Order::None);
        }
    }

    fn try_update_actor(&mut self, id: EntityId) -> Result<(), SimError> {
        type Parts<'a> = (&'a mut Actor, &'a mut Vitals, &'a Stats, &'a Loadout);
        let mut parts = self.query_creature::<Parts>(id)?;
        if !parts.3.pools_spent.is_empty() {
            self.regenerate_pools(id)?;
            parts = self.query_creature::<Parts>(id)?;
        }
        let (actor, vitals, stats, _) = parts;
        vitals.regenerate_poise(stats);
        actor.update_timers(stats.recovery);
        if actor.hit_stop_ticks > 0 && !matches!(actor.order, Order::Dodge(_)) {
            actor.hit_stop_ticks -= 1;
            return Ok(());
        }
        let shove = (actor.knockback * KNOCKBACK_RATE).clamp_length_max(2.0);
        actor.knockback = if shove.length() < 0.005 { Vec2::ZERO } else { actor.knockback - shove };
        let (walked, is_alive, is_busy) =
            (actor.distance_walked, actor.is_alive(), actor.action != Action::Idle);
        if is_alive && !matches!(actor.action, Action::Dodge { .. }) {
            // Even no motion eases it out of other bodies, which a walker's step does anyway.
            if shove != Vec2::ZERO || walked == 0.0 {
                self.move_creature(id, shove, CollisionMode::Solid)?;
            }
        } else if shove != Vec2::ZERO {
            self.move_creature(id, shove, CollisionMode::ThroughCreatures)?;
        }
        if is_busy {
            self.update_action(id)?;
        }
        if is_alive {
            self.execute_order(id)?;
        }
        let (zone, entity) = self.locate_mut(id)?;
        let (actor, body) = zone.query_creature::<(&mut Actor, &Body)>(entity)?;
        if actor.distance_walked == walked {
            actor.distance_walked = 0.0;
        }
        let (tile, is_due) = (tile_of(body.position), is_alive && actor.touch_cooldown == 0.0);
        if is_due && zone.layout.grid.traits(tile).has_touch_handler {
            self.touch_tile(id, tile)?;
        }
        Ok(())
    }

    fn update_action(&mut self, id: EntityId) -> Result<(), SimError> {
        let action = self.get::<Actor>(id)?.action.clone();
        let next = match action {
            Action::Idle => return Ok(()),
            Action::Skill { skill, aim, seconds, has_struck } => {
                self.update_skill(id, skill, aim, seconds, has_struck)?
            }
            Action::Dodge { direction, progress } => self.update_dodge(id, direction, progress)?,
            Action::Stagger { progress } => {
                match progress + TICK / self.creature_definition(id)?.stagger_seconds.max(TICK) {
                    1.0.. => Action::Idle,
                    progress => Action::Stagger { progress },
                }
            }
            Action::Dead { seconds } if seconds >= self.corpse_seconds(id)? => {
                return self.despawn(id);
            }
            Action::Dead { seconds } => Action::Dead { seconds: seconds + TICK },
        };
        self.get_mut::<Actor>(id)?.action = next;
        Ok(())
    }

    fn corpse_seconds(&self, id: EntityId) -> Result<f32, SimError> {
        let is_hero = self.kind_of(id)? == EntityKind::Hero;
        Ok(if is_hero {
            f32::INFINITY
        } else {
            self.content.monsters.get(&self.definition_of(id)?).corpse_seconds
        })
    }

    fn update_dodge(&mut self, id: EntityId, direction: Vec2, progress: f32) -> Result<Action, SimError> {
        let hero = self.hero_definition(id)?;
        let (next, cooldown) = ((progress + TICK / hero.dodge_seconds).min(1.0), hero.dodge_cooldown);
        // It starts fast and ends at a walking pace.
        let covered = |progress: f32| progress * (1.6 - 0.6 * progress) * hero.dodge_distance;
        self.move_creature(
            id,
            direction * (covered(next) - covered(progress)),
            CollisionMode::ThroughCreatures,
        )?;
        self.get_mut::<Actor>(id)?.dodge_cooldown = cooldown;
        Ok(if next < 1.0 { Action::Dodge { direction, progress: next } } else { Action::Idle })
    }

    fn execute_order(&mut self, id: EntityId) -> Result<(), SimError> {
        let actor = self.get_mut::<Actor>(id)?;
        let (order, steering) = (actor.order.clone(), actor.steering);
        let is_free = actor.action == Action::Idle;
        let can_dodge =
            actor.dodge_cooldown == 0.0 && matches!(actor.action, Action::Idle | Action::Skill { .. });
        let is_done = match order {
            Order::Dodge(direction) if can_dodge => {
                let actor = self.get_mut::<Actor>(id)?;
                (actor.action, actor.hit_stop_ticks) = (Action::Dodge { direction, progress: 0.0 }, 0);
                self.get_mut::<Body>(id)?.facing = direction;
                self.play_creature_visual(id, |visuals| &visuals.dodge)?;
                true
            }
            _ if !is_free => false,
            Order::Strike(skill, aim) if self.is_skill_ready(id, &skill)? => {
                self.start_skill(id, skill, aim)?;
                true
            }
            Order::None | Order::Dodge(_) | Order::Strike(..) => {
                self.steer(id, steering)?;
                false
            }
            Order::Walk(goal) => !self.walk_towards(id, goal)?,
            Order::Follow(target, gap) => {
                if self.distance_to_edge(id, target)? - self.radius_of(id)? > gap {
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

    /// One who can get no nearer, as among furniture, reaches a little further.
    fn execute_interact(&mut self, id: EntityId, target: EntityId) -> Result<bool, SimError> {
        let is_within = |game: &Self, reach| {
            Ok::<_, SimError>(
                game.distance_to_edge(id, target)? <= reach && game.has_line_of_sight(id, target)?,
            )
        };
        if !is_within(self, INTERACT_RANGE)? && self.walk_towards(id, self.position(target)?)? {
            return Ok(false);
        }
        if is_within(self, PROMPT_RANGE)? {
            self.interact(id, target)?;
        }
        Ok(true)
    }

    fn execute_attack(&mut self, id: EntityId, skill: Id, target: EntityId) -> Result<bool, SimError> {
        let mut look = |id| {
            let (actor, body, stats) = self.query_creature::<(&Actor, &Body, &Stats)>(id).ok()?;
            actor.is_alive().then_some((body.position, *stats))
        };
        let (Some((from, own)), Some((aim, theirs))) = (look(id), look(target)) else { return Ok(true) };
        if !own.is_hostile_to(&theirs)
            || !self.can_afford(id, &skill)
            || self.zone_of(id)? != self.zone_of(target)?
        {
            return Ok(true);
        }
        if from.distance(aim) - theirs.radius > self.content.skills.get(&skill).range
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

    /// From the centre of one to the edge of the other.
    pub(crate) fn distance_to_edge(&self, from: EntityId, to: EntityId) -> Result<f32, SimError> {
        let ((zone, from), (other_zone, other)) = (self.location(from)?, self.location(to)?);
        if zone != other_zone {
            return Err(SimError::EntityIsNot("in the same zone"));
        }
        let world = &self.zone(zone)?.world;
        let at = |entity| {
            world
                .get::<&Body>(entity)
                .map(|body| body.position)
                .map_err(|_| SimError::EntityIsNot(Body::OWNER_DESCRIPTION))
        };
        let radius = world.get::<&Stats>(other).map(|stats| stats.radius).or_else(|_| self.radius_of(to))?;
        Ok(at(from)?.distance(at(other)?) - radius)
    }

    pub fn has_line_of_sight(&self, from: EntityId, to: EntityId) -> Result<bool, SimError> {
        let zone = self.zone_of(from)?;
        let (one, other) = (tile_of(self.position(from)?), tile_of(self.position(to)?));
        Ok(zone == self.zone_of(to)? && sight::has_line_of_sight(&self.zone(zone)?.layout.grid, one, other))
    }

    /// A monster does not attack a hero who cannot see it, nor anyone through a wall.
    pub(crate) fn may_attack(&self, attacker: EntityId, target: EntityId) -> bool {
        let is_hero = self.kind_of(target) == Ok(EntityKind::Hero);
        self.has_line_of_sight(attacker, target) == Ok(true) && (!is_hero || self.sees(target, attacker))
    }

    fn touch_tile(&mut self, id: EntityId, at: IVec2) -> Result<(), SimError> {
        let content = self.content.clone();
        let tile = content.tiles.get(self.locate_mut(id)?.0.layout.grid.id(at));
        self.get_mut::<Actor>(id)?.touch_cooldown = tile.touch_interval;
        self.queue_call(id, &tile.on_touch, [id.to_value(), centre_of(at).to_value()]);
        Ok(())
    }
}
