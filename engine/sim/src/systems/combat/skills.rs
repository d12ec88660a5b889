//! A creature's skills: its slots and cooldowns, and a skill's course from wind-up to recovery.

use crate::{
    components::{Action, Actor, Cast, Loadout, Order, SkillUse, Stats},
    content::{EntityKind, Skill},
    error::SimError,
    events::SkillUsedEvent,
    game::Game,
    systems::actors::CollisionMode,
    timestep::TICK,
};
use exile_data::{EntityId, Id, Typed};
use glam::Vec2;

/// The seconds at the end of a wind-up in which a leap is made.
const LEAP_SECONDS: f32 = 0.2;
/// The share of its wind-up at which a skill waits while it is charged.
const CHARGING_POSE: f32 = 0.8;
/// The seconds between two plays of a charge's visual.
const CHARGE_VISUAL_SECONDS: f32 = 0.2;
/// A channelled skill that advances stops this near its aim.
const ADVANCE_GAP: f32 = 0.4;

impl Game {
    pub fn set_skill(&mut self, creature: EntityId, slot: u8, skill: Option<Id>) -> Result<(), SimError> {
        self.get_mut::<Loadout>(creature)?.slots.insert(slot, skill);
        Ok(())
    }

    /// The skill in each slot. A skill whose definition is missing leaves its slot empty meanwhile.
    pub fn slots_of(&self, creature: EntityId) -> Result<Vec<Option<Id>>, SimError> {
        let mut slots: Vec<Option<Id>> =
            self.creature_definition(creature)?.skills.iter().cloned().map(Some).collect();
        for (slot, skill) in &self.get::<Loadout>(creature)?.slots {
            slots.resize(slots.len().max(usize::from(*slot) + 1), None);
            slots[usize::from(*slot)] = skill.clone().filter(|skill| self.content.skills.contains(skill));
        }
        Ok(slots)
    }

    /// Whether the skill's cooldown is over, and the creature can pay for it.
    pub fn is_skill_ready(&self, creature: EntityId, skill: &Id) -> Result<bool, SimError> {
        Ok(self.get::<Actor>(creature)?.cooldown(skill) == 0.0 && self.can_afford(creature, skill))
    }

    pub fn set_cooldown(&mut self, creature: EntityId, skill: &Id, seconds: f32) -> Result<(), SimError> {
        let cooldowns = &mut self.get_mut::<Actor>(creature)?.cooldowns;
        cooldowns.retain(|(other, _)| other != skill);
        if seconds > 0.0 {
            cooldowns.push((skill.clone(), seconds));
        }
        Ok(())
    }

    /// Turns a creature towards an aim, and returns the nearest point to it within the skill's range.
    pub(super) fn take_aim(&mut self, user: EntityId, skill: &Id, aim: Vec2) -> Result<Vec2, SimError> {
        let position = self.position(user)?;
        self.face(user, aim)?;
        Ok(position + (aim - position).clamp_length_max(self.content.skills.get(skill).range))
    }

    /// Advances a skill by one tick, and returns the user's next action.
    pub(crate) fn update_skill(&mut self, user: EntityId, mut action: SkillUse) -> Result<Action, SimError> {
        let content = self.content.clone();
        let skill = content.skills.get(&action.skill);
        let elapsed = TICK * self.get::<Stats>(user)?.action_speed * action.speed;
        let is_held = skill.is_sustained() && self.hold(user, &mut action)?;
        if is_held && self.charge(user, skill, &mut action, elapsed)? {
            return Ok(Action::Skill(action));
        }
        self.move_with_skill(user, skill, &action, elapsed)?;

        action.seconds += elapsed;
        if action.seconds >= skill.wind_up && !action.has_struck {
            action.has_struck = true;
            self.strike_with(user, &action.skill, action.aim, action.cast, true)?;
        }
        let duration = skill.wind_up + skill.recover;
        if action.seconds < duration {
            return Ok(Action::Skill(action));
        }
        action.sustained += duration.max(TICK);
        let goes_on =
            is_held && skill.channel.as_ref().is_some_and(|channel| action.sustained < channel.seconds);
        if !goes_on || !self.pay_again(user, &action)? {
            return Ok(Action::Idle);
        }
        let seconds = (action.seconds - duration).min(skill.wind_up);
        Ok(Action::Skill(SkillUse { seconds, has_struck: false, ..action }))
    }

    /// Whether a channelled or charged skill is still held. A player holds one by asking for it again and again, which
    /// also aims it, and a monster until it gets another order.
    fn hold(&mut self, user: EntityId, action: &mut SkillUse) -> Result<bool, SimError> {
        let order = self.get::<Actor>(user)?.order.clone();
        let aim = match &order {
            Order::Strike(skill, aim) if *skill == action.skill => Some(*aim),
            Order::Attack(skill, target) if *skill == action.skill => self.position(*target).ok(),
            Order::None if self.kind_of(user)? != EntityKind::Hero => return Ok(true),
            Order::None => None,
            _ => return Ok(false),
        };
        self.get_mut::<Actor>(user)?.order = Order::None;
        if let Some(aim) = aim {
            action.aim = self.take_aim(user, &action.skill, aim)?;
            action.held_ticks = SkillUse::HOLD_TICKS;
        }
        action.held_ticks = action.held_ticks.saturating_sub(1);
        Ok(action.held_ticks > 0)
    }

    /// Charges a held skill that has come to its pose. Returns false if it is not waiting there.
    fn charge(
        &mut self,
        user: EntityId,
        skill: &Skill,
        action: &mut SkillUse,
        elapsed: f32,
    ) -> Result<bool, SimError> {
        let Some(charge) = &skill.charge else { return Ok(false) };
        let pose = skill.wind_up * CHARGING_POSE;
        if !(action.seconds..action.seconds + elapsed).contains(&pose) || action.sustained >= charge.seconds {
            return Ok(false);
        }
        let before = action.sustained;
        action.sustained += elapsed;
        if let Some(cast) = action.cast.and_then(|cast| self.get_mut::<Cast>(cast).ok()) {
            cast.charge = (action.sustained / charge.seconds).min(1.0);
        }
        if (before / CHARGE_VISUAL_SECONDS).ceil() < (action.sustained / CHARGE_VISUAL_SECONDS).ceil() {
            self.play_visual_on(user, charge.visual.as_ref(), skill.color)?;
        }
        Ok(true)
    }

    /// Makes a skill's leap, or carries a channelling creature that nobody steers towards its aim.
    fn move_with_skill(
        &mut self,
        user: EntityId,
        skill: &Skill,
        action: &SkillUse,
        elapsed: f32,
    ) -> Result<(), SimError> {
        let wind_up_left = skill.wind_up - action.seconds;
        if skill.leap > 0.0 && !action.has_struck && wind_up_left <= LEAP_SECONDS + TICK {
            let share = (elapsed / wind_up_left.max(TICK)).min(1.0);
            let motion = ((action.aim - self.position(user)?) * share)
                .clamp_length_max(skill.leap * elapsed / LEAP_SECONDS);
            self.move_creature(user, motion, CollisionMode::Solid)?;
        } else if skill.channel.as_ref().is_some_and(|channel| channel.advances) {
            let way = action.aim - self.position(user)?;
            if way.length() > ADVANCE_GAP && self.get::<Actor>(user)?.steering == Vec2::ZERO {
                self.steer(user, way.normalize())?;
            }
        }
        Ok(())
    }

    /// Takes a channelled skill's costs for its next strike, if the user has that much.
    fn pay_again(&mut self, user: EntityId, action: &SkillUse) -> Result<bool, SimError> {
        let paid_first = action.cast.and_then(|cast| Some(self.get::<Cast>(cast).ok()?.costs.clone()));
        let costs = paid_first.map_or_else(|| self.costs_of(user, &action.skill), Ok)?;
        let can_pay = self.can_pay(user, &costs);
        if can_pay {
            self.pay(user, &costs)?;
        }
        Ok(can_pay)
    }

    /// The moment of a skill: tells the rules, and lets its area and projectiles strike.
    pub(super) fn strike_with(
        &mut self,
        user: EntityId,
        skill: &Id,
        aim: Vec2,
        cast: Option<EntityId>,
        is_by_hand: bool,
    ) -> Result<(), SimError> {
        let content = self.content.clone();
        let zone = self.zone_of(user)?;
        if let Some(cast) = cast.and_then(|cast| self.get_mut::<Cast>(cast).ok()) {
            cast.strikes = cast.strikes.saturating_add(1);
        }
        let cast = cast.filter(|cast| self.exists(*cast));
        self.as_part_of(cast, |game| {
            game.queue_call(user, &content.skills.get(skill).on_use, [user.to_value(), aim.to_value()]);
            game.queue_event(zone, SkillUsedEvent { user, skill: skill.clone(), aim, cast });
        });
        let strike = self.new_strike(user, skill, aim, cast)?;
        if is_by_hand {
            return self.finish_wind_up(user, skill, &strike);
        }
        let origin = cast.and_then(|cast| self.get::<Cast>(cast).ok()?.origin);
        self.strike_enemies(zone, skill, &strike.launched_from(origin))
    }
}
