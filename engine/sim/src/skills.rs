//! A skill from its wind-up to its recovery.

use crate::{
    Action, Actor, Game, SimError, Stats, TICK, content::Skill, events::SkillUsedEvent,
    movement::CollisionMode,
};
use exile_data::{EntityId, Id, Typed};
use glam::Vec2;

/// The seconds at the end of a wind-up in which a leap is made.
const LEAP_SECONDS: f32 = 0.2;

impl Game {
    pub(crate) fn start_skill(&mut self, user: EntityId, id: Id, aim: Vec2) -> Result<(), SimError> {
        let content = self.content.clone();
        let Skill { range, cooldown, color, ref wind_up_visual, ref costs, .. } = *content.skills.get(&id);
        let at = self.position(user)?;
        self.face(user, aim)?;
        self.play_visual_on(user, wind_up_visual.as_ref(), color)?;
        for (pool, cost) in costs {
            self.refill_pool(user, pool, -cost)?;
        }
        let actor = self.get_mut::<Actor>(user)?;
        if cooldown > 0.0 {
            actor.cooldowns.push((id.clone(), cooldown));
        }
        let aim = at + (aim - at).clamp_length_max(range);
        actor.action = Action::Skill { skill: id, aim, seconds: 0.0, has_struck: false };
        Ok(())
    }

    pub(crate) fn update_skill(
        &mut self,
        user: EntityId,
        id: Id,
        aim: Vec2,
        seconds: f32,
        has_struck: bool,
    ) -> Result<Action, SimError> {
        let content = self.content.clone();
        let (skill, passed) = (content.skills.get(&id), TICK * self.get::<Stats>(user)?.action_speed);
        let left = skill.wind_up - seconds;
        if skill.leap > 0.0 && !has_struck && left <= LEAP_SECONDS + TICK {
            let share = (passed / left.max(TICK)).min(1.0);
            let motion =
                ((aim - self.position(user)?) * share).clamp_length_max(skill.leap * passed / LEAP_SECONDS);
            self.move_creature(user, motion, CollisionMode::Solid)?;
        }
        let seconds = seconds + passed;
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
