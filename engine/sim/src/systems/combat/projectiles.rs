//! Projectiles fly over pits and low obstacles, and stop at tiles that block sight.

use crate::{
    components::{Body, EntityRow, Projectile, Strike},
    content::{EntityKind, Skill},
    error::SimError,
    game::Game,
    timestep::TICK,
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{sight, tile_of};
use glam::Vec2;

/// A projectile moves in steps that are short enough to miss neither a wall nor a body.
const MAX_STEP_LENGTH: f32 = 0.2;

impl Game {
    pub(crate) fn spawn_projectiles(&mut self, zone: ZoneId, id: &Id, skill: &Skill, strike: &Strike) {
        let Some(missile) = &skill.projectile else { return };
        let count = missile.count + strike.projectiles;
        // The projectiles that stats add must not leave a gap in the direction of the aim.
        let middle = (missile.count - 1) as f32 / 2.0 + (strike.projectiles / 2) as f32;
        for index in 0..count {
            let angle = (index as f32 - middle) * missile.fan.to_radians();
            let facing = Vec2::from_angle(angle).rotate(strike.facing);
            let row = EntityRow {
                body: Some(Body { facing, ..Body::new(strike.from) }),
                projectile: Some(Projectile {
                    strike: *strike,
                    distance_flown: 0.0,
                    already_hit: Vec::new(),
                }),
                ..self.new_row(EntityKind::Projectile, id.clone())
            };
            // In a game too full for one more entity, the projectile is lost and the skill still ends.
            let _ = self.insert_entity(zone, row);
        }
    }

    pub(crate) fn update_projectiles(&mut self, zone: ZoneId) {
        for id in self.zone(zone).map(|zone| zone.select::<&Projectile>(|_| true)).unwrap_or_default() {
            let flies_on = self.update_projectile(zone, id) == Ok(true);
            if !flies_on {
                let _ = self.despawn(id);
            }
        }
    }

    /// Returns whether the projectile flies on.
    fn update_projectile(&mut self, zone_id: ZoneId, id: EntityId) -> Result<bool, SimError> {
        let content = self.content.clone();
        let skill = self.definition_of(id)?;
        let Some(missile) = &content.skills.get(&skill).projectile else { return Ok(false) };
        let mut projectile = Projectile::clone(&*self.get::<Projectile>(id)?);
        let Body { mut position, facing, .. } = *self.get::<Body>(id)?;
        let steps = (missile.speed * TICK / MAX_STEP_LENGTH).ceil();
        let step = missile.speed * TICK / steps;
        for _ in 0..steps as u32 {
            let from = tile_of(position);
            position += facing * step;
            projectile.distance_flown += step;
            if tile_of(position) != from {
                self.strike_tile(zone_id, projectile.strike.source, tile_of(position))?;
            }
            let zone = self.zone(zone_id)?;
            let grid = &zone.layout.grid;
            if projectile.distance_flown > missile.range
                || grid.traits(tile_of(position)).blocks_sight
                || !sight::has_line_of_sight(grid, from, tile_of(position))
            {
                return Ok(false);
            }
            for other in zone.entities_near(position, missile.radius) {
                if self.is_enemy_of_side(projectile.strike.friendly, other)
                    && !self.is_invulnerable(other)
                    && !projectile.already_hit.contains(&other)
                {
                    self.queue_skill_hit(&skill, &projectile.strike, other, facing);
                    projectile.already_hit.push(other);
                    if projectile.already_hit.len() > missile.pierce as usize {
                        return Ok(false);
                    }
                }
            }
        }
        *self.get_mut::<Projectile>(id)? = projectile;
        self.set_position(id, position)?;
        Ok(true)
    }
}
