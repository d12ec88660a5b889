//! The moment when a skill strikes, now or after a warning, and whom it hits.

use crate::{
    Actor, Blow, Body, EntityKind, Game, SimError, Stats, TICK, combat::Hit, content::Skill, entity::Row,
    queue::Job,
};
use exile_data::{EntityId, Id, Typed, ZoneId, record};
use exile_map::{TileRect, centre_of, sight, tile_of};
use glam::{IVec2, Vec2};
use rand::RngExt;
use serde::{Deserialize, Serialize};

record! {
    /// How a skill is unleashed.
    pub struct Release {
        /// Where it comes from, if not from the creature.
        from: Option<Vec2>,
        /// The seconds until it strikes. An area with a `telegraph` shows meanwhile.
        delay: f32 = 0 => range(0, 60),
        /// Multiplies its damage.
        power: f32 = 1 => range(0, 1e6),
    }
}

/// All that a strike needs to know of its source, which it may outlive.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Strike {
    pub source: EntityId,
    pub friendly: bool,
    pub power: f32,
    pub area: f32,
    pub projectiles: u32,
    pub from: Vec2,
    pub facing: Vec2,
    pub aim: Vec2,
}

/// A strike that waits.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct DelayedStrike {
    pub strike: Strike,
    pub delay: f32,
    pub seconds_left: f32,
}

/// A cone or a circle on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sector {
    pub centre: Vec2,
    pub direction: Vec2,
    pub radius: f32,
    /// In radians; pi makes a circle.
    pub half_angle: f32,
}

impl Sector {
    /// A ring with some room about a body, for visuals.
    pub fn around_body(centre: Vec2, direction: Vec2, body_radius: f32) -> Self {
        Self { centre, direction, radius: body_radius + 0.4, half_angle: std::f32::consts::PI }
    }

    /// For one that has come from another machine.
    pub fn is_valid(&self) -> bool {
        let is_shaped = (0.0..=1024.0).contains(&self.radius) && (0.0..=3.2).contains(&self.half_angle);
        is_shaped && self.centre.length() < 1e6 && self.direction.length() < 1.01
    }

    pub fn overlaps_circle(&self, at: Vec2, radius: f32) -> bool {
        let offset = at - self.centre;
        let turn = self.direction.angle_to(offset.normalize_or(self.direction));
        let ray = Vec2::from_angle(turn.clamp(-self.half_angle, self.half_angle)).rotate(self.direction);
        offset.distance(ray * offset.dot(ray).clamp(0.0, self.radius)) <= radius + 1e-4
    }
}

impl Strike {
    pub fn sector(&self, skill: &Skill) -> Option<Sector> {
        skill.area.as_ref().map(|area| Sector {
            centre: if area.at_aim { self.aim } else { self.from },
            direction: self.facing,
            radius: area.radius * self.area,
            half_angle: area.angle.to_radians() / 2.0,
        })
    }
}

impl Game {
    pub(crate) fn new_strike(&self, source: EntityId, aim: Vec2) -> Result<Strike, SimError> {
        let Stats { friendly, damage, area, projectiles, .. } = *self.get::<Stats>(source)?;
        let Body { position: at, facing, .. } = *self.get::<Body>(source)?;
        Ok(Strike { source, friendly, power: damage, area, projectiles, from: at, facing, aim })
    }

    /// The strike at the end of a wind-up.
    pub(crate) fn finish_wind_up(&mut self, user: EntityId, id: &Id, aim: Vec2) -> Result<(), SimError> {
        let may_hit = |game: &Game, other| game.are_enemies(user, other) && game.may_attack(user, other);
        if self.resolve_strike(self.zone_of(user)?, id, &self.new_strike(user, aim)?, may_hit)? {
            self.get_mut::<Actor>(user)?.hit_stop_ticks = self.content.skills.get(id).hit_stop_ticks();
        }
        Ok(())
    }

    /// Lets a skill strike without its user doing anything.
    pub fn unleash(&mut self, user: EntityId, id: Id, aim: Vec2, release: &Release) -> Result<(), SimError> {
        let (zone, mut strike) = (self.zone_of(user)?, self.new_strike(user, aim)?);
        strike.from = release.from.unwrap_or(strike.from);
        strike.facing = (aim - strike.from).normalize_or(strike.facing);
        strike.power *= release.power;
        if release.delay == 0.0 {
            return self.strike_enemies(zone, &id, &strike);
        }
        let at = strike.sector(self.content.skills.get(&id)).map_or(strike.from, |sector| sector.centre);
        let fuse = DelayedStrike { strike, delay: release.delay, seconds_left: release.delay };
        let row =
            Row { body: Some(Body::new(at)), fuse: Some(fuse), ..self.new_row(EntityKind::Projectile, id) };
        self.insert_entity(zone, row).map(drop)
    }

    pub(crate) fn update_delayed_strikes(&mut self, zone: ZoneId) {
        for id in self.zone(zone).map(|zone| zone.select::<&DelayedStrike>(|_| true)).unwrap_or_default() {
            let (Ok(skill), Ok(fuse)) = (self.definition_of(id), self.get_mut::<DelayedStrike>(id)) else {
                continue;
            };
            fuse.seconds_left -= TICK;
            if let DelayedStrike { strike, seconds_left: ..=0.0, .. } = *fuse {
                let _ = self.despawn(id).and_then(|()| self.strike_enemies(zone, &skill, &strike));
            }
        }
    }

    fn strike_enemies(&mut self, zone: ZoneId, id: &Id, strike: &Strike) -> Result<(), SimError> {
        self.resolve_strike(zone, id, strike, |game, other| game.is_enemy_of_side(strike.friendly, other))
            .map(drop)
    }

    /// Returns whether its area hit anyone.
    fn resolve_strike(
        &mut self,
        zone: ZoneId,
        id: &Id,
        strike: &Strike,
        may_hit: impl Fn(&Game, EntityId) -> bool,
    ) -> Result<bool, SimError> {
        let content = self.content.clone();
        let (skill, mut has_hit) = (content.skills.get(id), false);
        self.spawn_projectiles(zone, id, skill, strike);
        let Some(sector) = strike.sector(skill) else {
            let radius = self.radius_of(strike.source).unwrap_or_default();
            self.play_visual(
                zone,
                skill.visual.as_ref(),
                Sector::around_body(strike.from, strike.facing, radius),
                skill.color,
            );
            return Ok(false);
        };
        self.play_visual(
            zone,
            skill.visual.as_ref().or(content.game_rules().visuals.strike.as_ref()),
            sector,
            skill.color,
        );
        let is_open = |game: &Game, tile| {
            game.zone(zone)
                .is_ok_and(|zone| sight::has_line_of_sight(&zone.layout.grid, tile_of(sector.centre), tile))
        };
        for other in self.zone(zone)?.spatial_index.overlapping(sector.centre, sector.radius) {
            if sector.overlaps_circle(other.position, other.radius)
                && may_hit(self, other.id)
                && is_open(self, tile_of(other.position))
            {
                self.queue_skill_hit(
                    id,
                    strike,
                    other.id,
                    (other.position - sector.centre).normalize_or(sector.direction),
                );
                has_hit = true;
            }
        }
        for tile in TileRect::around(sector.centre, sector.radius).tiles() {
            if sector.overlaps_circle(centre_of(tile), 0.4) && is_open(self, tile) {
                self.strike_tile(zone, strike.source, tile)?;
            }
        }
        Ok(has_hit)
    }

    pub(crate) fn strike_tile(
        &mut self,
        zone: ZoneId,
        source: EntityId,
        tile: IVec2,
    ) -> Result<(), SimError> {
        let grid = &self.zone(zone)?.layout.grid;
        let struck = self.content.tiles.get(grid.id(tile)).on_struck.clone();
        if grid.bounds().contains(tile) && self.zone_of(source) == Ok(zone) {
            self.queue_call(source, &struck, [source.to_value(), centre_of(tile).to_value()]);
        }
        Ok(())
    }

    /// Queues a skill's damage.
    pub(crate) fn queue_skill_hit(&mut self, id: &Id, strike: &Strike, target: EntityId, away: Vec2) {
        let skill = self.content.skills.get(id);
        let luck = self.state.rng_stream("damage").random::<f32>() * 2.0 - 1.0;
        let blow = Blow {
            amount: skill.damage * strike.power * (1.0 + luck * skill.spread),
            damage_type: skill.damage_type.clone(),
            source: Some(strike.source),
            poise: skill.poise,
        };
        self.queue.push(Job::Hit(Hit {
            target,
            blow,
            skill: Some(id.clone()),
            knockback: away * skill.knockback,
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
            assert_eq!(cone.overlaps_circle(at, radius), expected, "{at} {radius}");
        }
    }
}
