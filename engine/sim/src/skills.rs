//! A skill from its wind-up to its recovery, and whom it strikes.

use crate::{
    Action, Actor, Blow, Body, Game, Refusal, Stats, TICK,
    combat::{HIT_STOP, Hit},
    content::Skill,
    movement::Passage,
    queue::Step,
};
use exile_data::{EntityId, Id, Typed};
use exile_map::{TileRect, centre_of, sight, tile_of};
use glam::Vec2;
use rand::RngExt;

/// The seconds at the end of a wind-up in which a leap is made.
const LEAP_TIME: f32 = 0.2;

/// A cone or a circle on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sector {
    pub centre: Vec2,
    pub direction: Vec2,
    pub radius: f32,
    /// In radians; pi makes a circle.
    pub half_angle: f32,
}

impl Sector {
    pub(crate) fn of(skill: &Skill, user: &Body, aim: Vec2) -> Option<Self> {
        let area = skill.area.as_ref()?;
        let centre = if area.at_aim { aim } else { user.at };
        Some(Self {
            centre,
            direction: user.facing,
            radius: area.radius,
            half_angle: area.angle.to_radians() / 2.0,
        })
    }

    /// A ring with some room about a body, for visuals.
    pub fn about(centre: Vec2, direction: Vec2, body_radius: f32) -> Self {
        Self { centre, direction, radius: body_radius + 0.4, half_angle: std::f32::consts::PI }
    }

    pub fn touches(&self, at: Vec2, radius: f32) -> bool {
        let offset = at - self.centre;
        let turn = self.direction.angle_to(offset.normalize_or(self.direction));
        let ray = Vec2::from_angle(turn.clamp(-self.half_angle, self.half_angle)).rotate(self.direction);
        offset.distance(ray * offset.dot(ray).clamp(0.0, self.radius)) <= radius + 1e-4
    }
}

impl Game {
    pub(crate) fn start_skill(&mut self, user: EntityId, id: Id, aim: Vec2) -> Result<(), Refusal> {
        let content = self.content.clone();
        let Skill { range, cooldown, color, ref wind_up_visual, .. } = *content.skills.get(&id);
        let at = self.position(user)?;
        self.face(user, aim)?;
        self.play_on(user, wind_up_visual.as_ref(), color)?;
        let actor = self.get_mut::<Actor>(user)?;
        if cooldown > 0.0 {
            actor.cooldowns.push((id.clone(), cooldown));
        }
        let aim = at + (aim - at).clamp_length_max(range);
        actor.action = Action::Skill { skill: id, aim, seconds: 0.0, has_struck: false };
        Ok(())
    }

    pub(crate) fn continue_skill(
        &mut self,
        user: EntityId,
        id: Id,
        aim: Vec2,
        seconds: f32,
        has_struck: bool,
    ) -> Result<Action, Refusal> {
        let content = self.content.clone();
        let (skill, passed) = (content.skills.get(&id), TICK * self.get::<Stats>(user)?.action_speed);
        let left = skill.wind_up - seconds;
        if skill.leap > 0.0 && !has_struck && left <= LEAP_TIME + TICK {
            let share = (passed / left.max(TICK)).min(1.0);
            let motion =
                ((aim - self.position(user)?) * share).clamp_length_max(skill.leap * passed / LEAP_TIME);
            self.displace(user, motion, Passage::Blocked)?;
        }
        let seconds = seconds + passed;
        let is_due = seconds >= skill.wind_up;
        if is_due && !has_struck {
            self.strike(user, &id, skill, aim)?;
        }
        let is_over = seconds >= skill.wind_up + skill.recover;
        Ok(if is_over {
            Action::Free
        } else {
            Action::Skill { skill: id, aim, seconds, has_struck: is_due || has_struck }
        })
    }

    fn strike(&mut self, user: EntityId, id: &Id, skill: &Skill, aim: Vec2) -> Result<(), Refusal> {
        self.call(user, &skill.on_use, [user.to_value(), aim.to_value()]);
        self.shoot(user, id, skill)?;
        let Some(sector) = Sector::of(skill, &*self.get::<Body>(user)?, aim) else {
            return self.play_on(user, skill.visual.as_ref(), skill.color);
        };
        let (zone, power) = (self.zone_of(user)?, self.get::<Stats>(user)?.damage);
        let visual = skill.visual.clone().or_else(|| self.content.rules().visuals.strike.clone());
        self.play(zone, visual.as_ref(), sector, skill.color);
        for other in self.zone(zone)?.nearby.touching(sector.centre, sector.radius) {
            let is_exposed = sector.touches(other.at, other.radius)
                && sight::is_clear(&self.zone(zone)?.layout.grid, tile_of(sector.centre), tile_of(other.at));
            if is_exposed && self.are_enemies(user, other.id) && self.may_attack(user, other.id) {
                let away = (other.at - sector.centre).normalize_or(sector.direction);
                self.hit_with(id, user, power, other.id, away);
                self.get_mut::<Actor>(user)?.frozen = HIT_STOP;
            }
        }
        self.strike_tiles(user, &sector)
    }

    fn strike_tiles(&mut self, user: EntityId, sector: &Sector) -> Result<(), Refusal> {
        let (content, zone) = (self.content.clone(), self.zone_of(user)?);
        for tile in TileRect::around(sector.centre, sector.radius).tiles() {
            let grid = &self.zone(zone)?.layout.grid;
            let struck = &content.tiles.get(grid.id(tile)).struck;
            if struck.is_some()
                && grid.bounds().contains(tile)
                && sector.touches(centre_of(tile), 0.4)
                && sight::is_clear(grid, tile_of(sector.centre), tile)
            {
                self.call(user, struck, [user.to_value(), centre_of(tile).to_value()]);
            }
        }
        Ok(())
    }

    /// Queues a skill's damage, multiplied by `power`.
    pub(crate) fn hit_with(&mut self, id: &Id, source: EntityId, power: f32, target: EntityId, away: Vec2) {
        let skill = self.content.skills.get(id);
        let luck = self.state.stream("damage").random::<f32>() * 2.0 - 1.0;
        let blow = Blow {
            amount: skill.damage * power * (1.0 + luck * skill.spread),
            damage_type: skill.damage_type.clone(),
            source: Some(source),
            poise: skill.poise,
        };
        self.queue.push_back(Step::Hit(Hit {
            target,
            blow,
            skill: Some(id.clone()),
            push: away * skill.knockback,
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn a_cone_touches_bodies_that_reach_into_it() {
        let cone =
            Sector { centre: Vec2::ZERO, direction: Vec2::X, radius: 2.0, half_angle: 45f32.to_radians() };
        for (at, radius, expected) in [
            (vec2(1.5, 1.0), 0.0, true),
            (vec2(2.3, 0.0), 0.2, false),
            (vec2(2.3, 0.0), 0.4, true),
            (vec2(0.0, 1.0), 0.6, false),
            (vec2(0.0, 1.0), 0.8, true),
            (vec2(-1.0, 0.0), 0.9, false),
            (Vec2::ZERO, 0.1, true),
        ] {
            assert_eq!(cone.touches(at, radius), expected, "{at} {radius}");
        }
    }
}
