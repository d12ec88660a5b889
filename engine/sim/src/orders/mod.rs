//! What a creature wants and what it is doing. Commands and rules give orders; this carries them
//! out tick by tick, the same way for heroes and monsters.

mod walking;

use crate::{
    Body, Game, Kind, Refusal, Stats, TICK, Vitals,
    game::Part,
    movement::Passage,
    props::{OFFERED, REACH},
    talents::Talents,
};
use exile_data::{EntityId, Id, Typed, ZoneId};
use exile_map::{centre_of, sight, tile_of};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use walking::Way;

/// How long an order to strike or dodge at once waits for the creature to be free: 130 ms.
const BUFFER_TICKS: u8 = 8;
/// The share of a knockback that is travelled in one tick.
const PUSH_RATE: f32 = 0.25;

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
    Free,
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
    pub(crate) way: Way,
    pub(crate) waited: u8,
    pub(crate) cooldowns: Vec<(Id, f32)>,
    pub(crate) dodge_cooldown: f32,
    /// Knockback still to be travelled.
    pub(crate) push: Vec2,
    /// The ticks of hit-stop that are left.
    pub(crate) frozen: u8,
    /// The ticks for which hit-stop still follows the damage to its poise.
    pub(crate) braced: u16,
    /// The seconds until a tile may touch it again.
    pub(crate) touch_cooldown: f32,
    /// The tiles walked since it last stood, which drive its walk cycle.
    pub(crate) walked: f32,
}

impl Actor {
    pub fn is_alive(&self) -> bool {
        !matches!(self.action, Action::Dead { .. })
    }

    /// The seconds until the skill can be used again.
    pub fn cooldown(&self, skill: &Id) -> f32 {
        self.cooldowns.iter().find(|(id, _)| id == skill).map_or(0.0, |(_, seconds)| *seconds)
    }

    pub(crate) fn after_journey(self) -> Self {
        let action = if self.is_alive() { Action::Free } else { self.action };
        Self { action, cooldowns: self.cooldowns, steering: self.steering, ..Self::default() }
    }

    /// Whether its numbers are such as a game makes, which bounds the work of a tick.
    pub(crate) fn is_sane(&self) -> bool {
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
        acts_sanely && is_ordered_sanely && is_unit(self.steering) && self.push.is_finite()
    }

    fn count_down(&mut self, recovery: f32) {
        self.cooldowns.retain_mut(|(_, seconds)| {
            *seconds -= TICK * recovery;
            *seconds > 0.0
        });
        self.dodge_cooldown = (self.dodge_cooldown - TICK).max(0.0);
        self.touch_cooldown = (self.touch_cooldown - TICK).max(0.0);
        self.braced = self.braced.saturating_sub(1);
        // Another skill waits out the whole swing. The same one does not, or letting go would strike once more.
        let is_next = matches!((&self.order, &self.action), (Order::Strike(next, _), Action::Skill { skill, .. }) if next != skill);
        if !is_next && matches!(self.order, Order::Strike(..) | Order::Dodge(_)) {
            self.waited = self.waited.saturating_add(1);
            if self.waited > BUFFER_TICKS {
                self.order = Order::None;
            }
        }
    }
}

impl Game {
    /// Replaces a creature's order. The dead take none.
    pub fn order(&mut self, id: EntityId, order: Order) -> Result<(), Refusal> {
        let actor = self.get_mut::<Actor>(id)?;
        if !actor.is_alive() {
            return Ok(());
        }
        if actor.order != order {
            actor.way.reconsider();
        }
        let must_wake = actor.asleep && order != Order::None;
        (actor.order, actor.waited) = (order, 0);
        if must_wake { self.wake(id) } else { Ok(()) }
    }

    pub(crate) fn act(&mut self, zone: ZoneId) {
        let awake = self.zone(zone).map(|zone| zone.select::<&Actor>(|actor| !actor.asleep));
        let heroes: Vec<EntityId> = self.heroes().collect();
        for id in awake.unwrap_or_default() {
            if heroes.contains(&id) { self.act_as_hero(zone, id) } else { self.act_or_give_up(id) }
        }
    }

    pub(crate) fn act_as_hero(&mut self, zone: ZoneId, hero: EntityId) {
        let before = self.zone(zone).map_or(0, |zone| zone.cues.len());
        self.act_or_give_up(hero);
        for cue in self.zone_mut(zone).into_iter().flat_map(|zone| &mut zone.cues[before..]) {
            cue.maker = Some(hero);
        }
    }

    /// An order about something that is gone lapses.
    fn act_or_give_up(&mut self, id: EntityId) {
        if self.act_one(id).is_err() {
            let _ = self.order(id, Order::None);
        }
    }

    fn act_one(&mut self, id: EntityId) -> Result<(), Refusal> {
        type Parts<'a> = (&'a mut Actor, &'a mut Vitals, &'a Stats, &'a Talents);
        let mut parts = self.creature::<Parts>(id)?;
        if !parts.3.spent.is_empty() {
            self.refill_pools(id)?;
            parts = self.creature::<Parts>(id)?;
        }
        let (actor, vitals, stats, _) = parts;
        vitals.rest(stats);
        actor.count_down(stats.recovery);
        if actor.frozen > 0 && !matches!(actor.order, Order::Dodge(_)) {
            actor.frozen -= 1;
            return Ok(());
        }
        let shove = (actor.push * PUSH_RATE).clamp_length_max(2.0);
        actor.push = if shove.length() < 0.005 { Vec2::ZERO } else { actor.push - shove };
        let (walked, is_alive, is_busy) = (actor.walked, actor.is_alive(), actor.action != Action::Free);
        if is_alive && !matches!(actor.action, Action::Dodge { .. }) {
            // Even no motion eases it out of other bodies, which a walker's step does anyway.
            if shove != Vec2::ZERO || walked == 0.0 {
                self.displace(id, shove, Passage::Blocked)?;
            }
        } else if shove != Vec2::ZERO {
            self.displace(id, shove, Passage::ThroughCreatures)?;
        }
        if is_busy {
            self.continue_action(id)?;
        }
        if is_alive {
            self.pursue_order(id)?;
        }
        let (zone, entity) = self.locate(id)?;
        let (actor, body) = zone.creature::<(&mut Actor, &Body)>(entity)?;
        if actor.walked == walked {
            actor.walked = 0.0;
        }
        let (tile, is_due) = (tile_of(body.at), is_alive && actor.touch_cooldown == 0.0);
        if is_due && zone.layout.grid.traits(tile).feels_touch {
            self.touch_ground(id, tile)?;
        }
        Ok(())
    }

    fn continue_action(&mut self, id: EntityId) -> Result<(), Refusal> {
        let action = self.get::<Actor>(id)?.action.clone();
        let next = match action {
            Action::Free => return Ok(()),
            Action::Skill { skill, aim, seconds, has_struck } => {
                self.continue_skill(id, skill, aim, seconds, has_struck)?
            }
            Action::Dodge { direction, progress } => self.continue_dodge(id, direction, progress)?,
            Action::Stagger { progress } => {
                match progress + TICK / self.build_of(id)?.stagger_seconds.max(TICK) {
                    1.0.. => Action::Free,
                    progress => Action::Stagger { progress },
                }
            }
            Action::Dead { seconds } if seconds >= self.corpse_seconds(id)? => {
                return self.remove(id);
            }
            Action::Dead { seconds } => Action::Dead { seconds: seconds + TICK },
        };
        self.get_mut::<Actor>(id)?.action = next;
        Ok(())
    }

    fn corpse_seconds(&self, id: EntityId) -> Result<f32, Refusal> {
        let is_hero = self.kind_of(id)? == Kind::Hero;
        Ok(if is_hero {
            f32::INFINITY
        } else {
            self.content.monsters.get(&self.definition_of(id)?).corpse_seconds
        })
    }

    fn continue_dodge(&mut self, id: EntityId, direction: Vec2, progress: f32) -> Result<Action, Refusal> {
        let hero = self.hero_type(id)?;
        let (next, cooldown) = ((progress + TICK / hero.dodge_seconds).min(1.0), hero.dodge_cooldown);
        // It starts fast and ends at a walking pace.
        let covered = |progress: f32| progress * (1.6 - 0.6 * progress) * hero.dodge_distance;
        self.displace(id, direction * (covered(next) - covered(progress)), Passage::ThroughCreatures)?;
        self.get_mut::<Actor>(id)?.dodge_cooldown = cooldown;
        Ok(if next < 1.0 { Action::Dodge { direction, progress: next } } else { Action::Free })
    }

    fn pursue_order(&mut self, id: EntityId) -> Result<(), Refusal> {
        let actor = self.get_mut::<Actor>(id)?;
        let (order, steering) = (actor.order.clone(), actor.steering);
        let is_free = actor.action == Action::Free;
        let can_dodge =
            actor.dodge_cooldown == 0.0 && matches!(actor.action, Action::Free | Action::Skill { .. });
        let is_done = match order {
            Order::Dodge(direction) if can_dodge => {
                let actor = self.get_mut::<Actor>(id)?;
                (actor.action, actor.frozen) = (Action::Dodge { direction, progress: 0.0 }, 0);
                self.get_mut::<Body>(id)?.facing = direction;
                self.play_moment(id, |visuals| &visuals.dodge)?;
                true
            }
            _ if !is_free => false,
            Order::Strike(skill, aim) if self.is_ready(id, &skill)? => {
                self.start_skill(id, skill, aim)?;
                true
            }
            Order::None | Order::Dodge(_) | Order::Strike(..) => {
                self.steer(id, steering)?;
                false
            }
            Order::Walk(goal) => !self.walk_towards(id, goal)?,
            Order::Follow(target, gap) => {
                if self.gap(id, target)? - self.radius_of(id)? > gap {
                    self.walk_towards(id, self.position(target)?)?;
                }
                false
            }
            Order::Attack(skill, target) => self.pursue_attack(id, skill, target)?,
            Order::Interact(target) => self.pursue_use(id, target)?,
        };
        if is_done {
            self.get_mut::<Actor>(id)?.order = Order::None;
        }
        Ok(())
    }

    /// One who can get no nearer, as among furniture, reaches a little further.
    fn pursue_use(&mut self, id: EntityId, target: EntityId) -> Result<bool, Refusal> {
        let is_within = |game: &Self, reach| {
            Ok::<_, Refusal>(game.gap(id, target)? <= reach && game.has_line(id, target)?)
        };
        if !is_within(self, REACH)? && self.walk_towards(id, self.position(target)?)? {
            return Ok(false);
        }
        if is_within(self, OFFERED)? {
            self.interact(id, target)?;
        }
        Ok(true)
    }

    fn pursue_attack(&mut self, id: EntityId, skill: Id, target: EntityId) -> Result<bool, Refusal> {
        let mut look = |id| {
            let (actor, body, stats) = self.creature::<(&Actor, &Body, &Stats)>(id).ok()?;
            actor.is_alive().then_some((body.at, *stats))
        };
        let (Some((from, own)), Some((aim, theirs))) = (look(id), look(target)) else { return Ok(true) };
        if !own.is_against(&theirs)
            || !self.can_pay(id, &skill)
            || self.zone_of(id)? != self.zone_of(target)?
        {
            return Ok(true);
        }
        if from.distance(aim) - theirs.radius > self.content.skills.get(&skill).range
            || !self.may_attack(id, target)
        {
            return Ok(!self.walk_towards(id, aim)?);
        }
        let is_ready = self.is_ready(id, &skill)?;
        if is_ready {
            self.start_skill(id, skill, aim)?;
        } else {
            self.face(id, aim)?;
        }
        Ok(is_ready)
    }

    /// From the centre of one to the edge of the other.
    pub(crate) fn gap(&self, from: EntityId, to: EntityId) -> Result<f32, Refusal> {
        let ((zone, from), (other_zone, other)) = (self.place(from)?, self.place(to)?);
        if zone != other_zone {
            return Err(Refusal::Not("in the same zone"));
        }
        let world = &self.zone(zone)?.world;
        let at =
            |entity| world.get::<&Body>(entity).map(|body| body.at).map_err(|_| Refusal::Not(Body::BEARER));
        let radius = world.get::<&Stats>(other).map(|stats| stats.radius).or_else(|_| self.radius_of(to))?;
        Ok(at(from)?.distance(at(other)?) - radius)
    }

    pub fn has_line(&self, from: EntityId, to: EntityId) -> Result<bool, Refusal> {
        let zone = self.zone_of(from)?;
        let (one, other) = (tile_of(self.position(from)?), tile_of(self.position(to)?));
        Ok(zone == self.zone_of(to)? && sight::is_clear(&self.zone(zone)?.layout.grid, one, other))
    }

    /// A monster does not attack a hero who cannot see it, nor anyone through a wall.
    pub(crate) fn may_attack(&self, attacker: EntityId, target: EntityId) -> bool {
        let is_hero = self.kind_of(target) == Ok(Kind::Hero);
        self.has_line(attacker, target) == Ok(true) && (!is_hero || self.sees(target, attacker))
    }

    fn touch_ground(&mut self, id: EntityId, at: IVec2) -> Result<(), Refusal> {
        let content = self.content.clone();
        let tile = content.tiles.get(self.locate(id)?.0.layout.grid.id(at));
        self.get_mut::<Actor>(id)?.touch_cooldown = tile.touch_interval;
        self.call(id, &tile.on_touch, [id.to_value(), centre_of(at).to_value()]);
        Ok(())
    }
}
