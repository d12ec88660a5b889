//! What skills shoot. It flies over pits and low obstacles, and stops at what blocks sight.

use crate::{Body, Game, Kind, Refusal, TICK, content::Skill, entity::Row, strikes::Strike};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{sight, tile_of};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Short enough to miss neither a wall nor a body.
const LONGEST_STEP: f32 = 0.2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Projectile {
    pub strike: Strike,
    pub flown: f32,
    pub has_hit: Vec<EntityId>,
}

impl Game {
    pub(crate) fn shoot(&mut self, zone: ZoneId, id: &Id, skill: &Skill, strike: &Strike) {
        let Some(missile) = &skill.projectile else { return };
        let count = missile.count + strike.projectiles;
        // Those that stats add must not leave a gap where the aim is.
        let middle = (missile.count - 1) as f32 / 2.0 + (strike.projectiles / 2) as f32;
        for place in 0..count {
            let turn = (place as f32 - middle) * missile.fan.to_radians();
            let facing = Vec2::from_angle(turn).rotate(strike.facing);
            let row = Row {
                body: Some(Body { facing, ..Body::standing(strike.from) }),
                projectile: Some(Projectile { strike: *strike, flown: 0.0, has_hit: Vec::new() }),
                ..self.new_row(Kind::Projectile, id.clone())
            };
            // In a game too full for one more entity the shot is lost, and the skill still ends.
            let _ = self.add(zone, row);
        }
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
            if tile_of(at) != from {
                self.strike_tile(zone, shot.strike.source, tile_of(at))?;
            }
            let place = self.zone(zone)?;
            let grid = &place.layout.grid;
            if shot.flown > missile.range
                || grid.traits(tile_of(at)).blocks_sight
                || !sight::is_clear(grid, from, tile_of(at))
            {
                return Ok(false);
            }
            for other in place.entities_near(at, missile.radius) {
                if self.is_foe_of(shot.strike.friendly, other)
                    && !self.is_invulnerable(other)
                    && !shot.has_hit.contains(&other)
                {
                    self.hit_with(&skill, &shot.strike, other, facing);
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
