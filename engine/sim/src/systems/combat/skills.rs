//! A creature's skills: its slots, and a skill's course from wind-up to recovery.

use crate::{
    components::{Action, Actor, Loadout, Stats},
    content::Skill,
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

    /// Pays for a skill, starts its cooldown and begins its wind-up.
    pub(crate) fn start_skill(&mut self, user: EntityId, id: Id, aim: Vec2) -> Result<(), SimError> {
        let content = self.content.clone();
        let Skill { range, cooldown, color, ref wind_up_visual, ref costs, .. } = *content.skills.get(&id);
        let position = self.position(user)?;
        self.face(user, aim)?;
        self.play_visual_on(user, wind_up_visual.as_ref(), color)?;
        for (pool, cost) in costs {
            self.refill_pool(user, pool, -cost)?;
        }
        let actor = self.get_mut::<Actor>(user)?;
        if cooldown > 0.0 {
            actor.cooldowns.push((id.clone(), cooldown));
        }
        let aim = position + (aim - position).clamp_length_max(range);
        actor.action = Action::Skill { skill: id, aim, seconds: 0.0, has_struck: false };
        Ok(())
    }

    /// Advances a skill by one tick, and returns the user's next action.
    pub(crate) fn update_skill(
        &mut self,
        user: EntityId,
        id: Id,
        aim: Vec2,
        seconds: f32,
        has_struck: bool,
    ) -> Result<Action, SimError> {
        let content = self.content.clone();
        let skill = content.skills.get(&id);
        let elapsed = TICK * self.get::<Stats>(user)?.action_speed;
        let wind_up_left = skill.wind_up - seconds;
        if skill.leap > 0.0 && !has_struck && wind_up_left <= LEAP_SECONDS + TICK {
            let share = (elapsed / wind_up_left.max(TICK)).min(1.0);
            let motion =
                ((aim - self.position(user)?) * share).clamp_length_max(skill.leap * elapsed / LEAP_SECONDS);
            self.move_creature(user, motion, CollisionMode::Solid)?;
        }
        let seconds = seconds + elapsed;
        let is_due = seconds >= skill.wind_up;
        if is_due && !has_struck {
            self.queue_call(user, &skill.on_use, [user.to_value(), aim.to_value()]);
            self.queue_event(self.zone_of(user)?, SkillUsedEvent { user, skill: id.clone(), aim });
            self.finish_wind_up(user, &id, aim)?;
        }
        let is_over = seconds >= skill.wind_up + skill.recover;
        Ok(if is_over {
            Action::Idle
        } else {
            Action::Skill { skill: id, aim, seconds, has_struck: is_due || has_struck }
        })
    }
}
