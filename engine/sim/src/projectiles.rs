//! What skills shoot. It flies over pits and low obstacles, and stops at what blocks sight.

use crate::{Body, EntityKind, Game, SimError, TICK, content::Skill, entity::Row, strikes::Strike};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{sight, tile_of};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Short enough to miss neither a wall nor a body.
const MAX_STEP_LENGTH: f32 = 0.2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Projectile {
    pub strike: Strike,
    pub distance_flown: f32,
    pub already_hit: Vec<EntityId>,
}

impl Game {
    pub(crate) fn spawn_projectiles(&mut self, zone: ZoneId, id: &Id, skill: &Skill, strike: &Strike) {
        let Some(missile) = &skill.projectile else { return };
        let count = missile.count + strike.projectiles;
        // Those that stats add must not leave a gap where the aim is.
        let middle = (missile.count - 1) as f32 / 2.0 + (strike.projectiles / 2) as f32;
        for place in 0..count {
            let turn = (place as f32 - middle) * missile.fan.to_radians();
            let facing = Vec2::from_angle(turn).rotate(strike.facing);
            let row = Row {
                body: Some(Body { facing, ..Body::new(strike.from) }),
                projectile: Some(Projectile {
                    strike: *strike,
                    distance_flown: 0.0,
                    already_hit: Vec::new(),
                }),
                ..self.new_row(EntityKind::Projectile, id.clone())
            };
            // In a game too full for one more entity the shot is lost, and the skill still ends.
            let _ = self.insert_entity(zone, row);
        }
    }

    pub(crate) fn update_projectiles(&mut self, zone: ZoneId) {
        for id in self.zone(zone).map(|zone| zone.select::<&Projectile>(|_| true)).unwrap_or_default() {
            if self.update_projectile(zone, id) != Ok(true) {
                let _ = self.despawn(id);
            }
        }
    }

    /// Returns whether it flies on.
    fn update_projectile(&mut self, zone: ZoneId, id: EntityId) -> Result<bool, SimError> {
        let (content, skill) = (self.content.clone(), self.definition_of(id)?);
        let Some(missile) = &content.skills.get(&skill).projectile else { return Ok(false) };
        let (mut shot, Body { position: mut at, facing, .. }) =
            ((*self.get::<Projectile>(id)?).clone(), *self.get::<Body>(id)?);
        let steps = (missile.speed * TICK / MAX_STEP_LENGTH).ceil();
        let step = missile.speed * TICK / steps;
        for _ in 0..steps as u32 {
            let from = tile_of(at);
            (at, shot.distance_flown) = (at + facing * step, shot.distance_flown + step);
            if tile_of(at) != from {
                self.strike_tile(zone, shot.strike.source, tile_of(at))?;
            }
            let place = self.zone(zone)?;
            let grid = &place.layout.grid;
            if shot.distance_flown > missile.range
                || grid.traits(tile_of(at)).blocks_sight
                || !sight::has_line_of_sight(grid, from, tile_of(at))
            {
                return Ok(false);
            }
            for other in place.entities_near(at, missile.radius) {
                if self.is_enemy_of_side(shot.strike.friendly, other)
                    && !self.is_invulnerable(other)
                    && !shot.already_hit.contains(&other)
                {
                    self.queue_skill_hit(&skill, &shot.strike, other, facing);
                    shot.already_hit.push(other);
                    if shot.already_hit.len() > missile.pierce as usize {
                        return Ok(false);
                    }
                }
            }
        }
        *self.get_mut::<Projectile>(id)? = shot;
        self.set_position(id, at)?;
        Ok(true)
    }
}
