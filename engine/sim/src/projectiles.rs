//! What skills shoot. It flies over pits and low obstacles, and stops at what blocks sight.

use crate::{Body, Game, Kind, Refusal, Stats, TICK, content::Skill, entity::Row};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{sight, tile_of};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Short enough to miss neither a wall nor a body.
const LONGEST_STEP: f32 = 0.2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Projectile {
    source: EntityId,
    pub friendly: bool,
    /// The shooter's damage multiplier, which outlives the shooter.
    power: f32,
    flown: f32,
    has_hit: Vec<EntityId>,
}

impl Game {
    pub(crate) fn shoot(&mut self, source: EntityId, id: &Id, skill: &Skill) -> Result<(), Refusal> {
        let Some(missile) = &skill.projectile else { return Ok(()) };
        let (body, stats) = (*self.get::<Body>(source)?, *self.get::<Stats>(source)?);
        for place in 0..missile.count {
            let turn = (place as f32 - (missile.count - 1) as f32 / 2.0) * missile.fan.to_radians();
            let facing = Vec2::from_angle(turn).rotate(body.facing);
            let projectile = Projectile {
                source,
                friendly: stats.friendly,
                power: stats.damage,
                flown: 0.0,
                has_hit: Vec::new(),
            };
            let row = Row {
                body: Some(Body { facing, ..Body::standing(body.at) }),
                projectile: Some(projectile),
                ..self.new_row(Kind::Projectile, id.clone())
            };
            // In a game too full for one more entity the shot is lost, and the skill still ends.
            let _ = self.add(self.zone_of(source)?, row);
        }
        Ok(())
    }

    pub(crate) fn fly_projectiles(&mut self, zone: ZoneId) {
        for id in self.zone(zone).map(|zone| zone.select::<&Projectile>(|_| true)).unwrap_or_default() {
            if self.fly(zone, id) != Ok(true) {
                let _ = self.remove(id);
            }
        }
    }

    /// Returns whether it flies on.
    fn fly(&mut self, zone: ZoneId, id: EntityId) -> Result<bool, Refusal> {
        let (content, skill) = (self.content.clone(), self.definition_of(id)?);
        let Some(missile) = &content.skills.get(&skill).projectile else { return Ok(false) };
        let (mut shot, Body { mut at, facing, .. }) =
            ((*self.get::<Projectile>(id)?).clone(), *self.get::<Body>(id)?);
        let steps = (missile.speed * TICK / LONGEST_STEP).ceil();
        let step = missile.speed * TICK / steps;
        for _ in 0..steps as u32 {
            let from = tile_of(at);
            (at, shot.flown) = (at + facing * step, shot.flown + step);
            let place = self.zone(zone)?;
            let grid = &place.layout.grid;
            if shot.flown > missile.range
                || grid.traits(tile_of(at)).blocks_sight
                || !sight::is_clear(grid, from, tile_of(at))
            {
                return Ok(false);
            }
            for other in place.entities_near(at, missile.radius) {
                if self.is_foe_of(shot.friendly, other)
                    && !self.is_invulnerable(other)
                    && !shot.has_hit.contains(&other)
                {
                    self.hit_with(&skill, shot.source, shot.power, other, facing);
                    shot.has_hit.push(other);
                    if shot.has_hit.len() > missile.pierce as usize {
                        return Ok(false);
                    }
                }
            }
        }
        *self.get_mut::<Projectile>(id)? = shot;
        self.relocate(id, at)?;
        Ok(true)
    }
}
