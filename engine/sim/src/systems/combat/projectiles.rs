//! Projectiles fly over pits and low obstacles, and stop at tiles that block sight. One that hits an enemy pierces it,
//! or else forks, or else chains, and at its end it may return.

use crate::{
    components::{Body, EntityRow, Flight, Projectile, Strike},
    content::{EntityKind, Missile, Skill},
    error::SimError,
    game::Game,
    queue::Job,
    timestep::TICK,
};
use exile_data::{EntityId, Id, Typed, ZoneId};
use exile_map::{sight, tile_of};
use glam::Vec2;

/// A projectile moves in steps that are short enough to miss neither a wall nor a body.
const MAX_STEP_LENGTH: f32 = 0.2;
/// How far a projectile looks for an enemy to chain to or to home in on, in tiles.
const SEEK_RANGE: f32 = 5.0;
/// The degrees by which each half of a fork turns away.
const FORK_ANGLE: f32 = 28.0;
/// A returning projectile ends this near its source.
const CATCH_DISTANCE: f32 = 0.5;

/// A projectile during its update.
struct Flying<'a> {
    zone: ZoneId,
    skill: &'a Id,
    missile: &'a Missile,
    flight: Flight,
    state: Projectile,
    position: Vec2,
    facing: Vec2,
}

impl Flying<'_> {
    fn range(&self) -> f32 {
        self.missile.range * self.state.strike.speed * if self.state.is_returning { 2.0 } else { 1.0 }
    }

    /// Lets it fly at least this much further, within its range.
    fn extend(&mut self, distance: f32) {
        self.state.distance_flown = self.state.distance_flown.min((self.range() - distance).max(0.0));
    }
}

impl Game {
    pub(crate) fn spawn_projectiles(&mut self, zone: ZoneId, id: &Id, skill: &Skill, strike: &Strike) {
        let Some(missile) = &skill.projectile else { return };
        let count = strike.volley.apply(Some(missile)).projectiles;
        // The projectiles that are added must not leave a gap in the direction of the aim.
        let own = missile.count.min(count.max(1));
        let middle = (own - 1) as f32 / 2.0 + (count.saturating_sub(own) / 2) as f32;
        let fan = if count > own { missile.fan.min(360.0 / count as f32) } else { missile.fan };
        for index in 0..count {
            let facing = Vec2::from_angle((index as f32 - middle) * fan.to_radians()).rotate(strike.facing);
            self.spawn_projectile(zone, id, strike.from, facing, Projectile::new(strike.clone()));
        }
    }

    fn spawn_projectile(
        &mut self,
        zone: ZoneId,
        skill: &Id,
        position: Vec2,
        facing: Vec2,
        projectile: Projectile,
    ) {
        let row = EntityRow {
            body: Some(Body { facing, ..Body::new(position) }),
            projectile: Some(projectile),
            ..self.new_row(EntityKind::Projectile, skill.clone())
        };
        // In a game too full for one more entity, the projectile is lost and the skill still ends.
        let _ = self.insert_entity(zone, row);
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
    fn update_projectile(&mut self, zone: ZoneId, id: EntityId) -> Result<bool, SimError> {
        let content = self.content.clone();
        let skill = &self.definition_of(id)?;
        let Some(missile) = &content.skills.get(skill).projectile else { return Ok(false) };
        let state = Projectile::clone(&*self.get::<Projectile>(id)?);
        let Body { position, facing, .. } = *self.get::<Body>(id)?;
        let flight = state.strike.volley.apply(Some(missile));
        let mut it = Flying { zone, skill, missile, flight, state, position, facing };

        let flies_on = self.steer_projectile(&mut it) && (self.fly(&mut it)? || self.turn_back(&mut it));
        if flies_on {
            *self.get_mut::<Projectile>(id)? = it.state;
            self.get_mut::<Body>(id)?.facing = it.facing;
            self.set_position(id, it.position)?;
        } else if let Some(on_end) = &missile.on_end {
            let arguments = vec![it.state.strike.source.to_value(), it.position.to_value()];
            self.queue.push_for(it.state.strike.cast, Job::Call(zone, on_end.clone(), arguments));
        }
        Ok(flies_on)
    }

    /// Turns a projectile towards its source or its prey. Returns false once its source has caught it, or is gone.
    fn steer_projectile(&self, it: &mut Flying) -> bool {
        if it.state.is_returning {
            let Some(home) = self.source_position(it) else { return false };
            it.facing = (home - it.position).normalize_or(it.facing);
            return home.distance(it.position) > CATCH_DISTANCE;
        }
        if it.flight.homing > 0.0
            && let Some(prey) = self.next_prey(it)
        {
            let max_turn = it.flight.homing.to_radians() * TICK;
            let turn = it.facing.angle_to((prey - it.position).normalize_or(it.facing));
            it.facing =
                Vec2::from_angle(turn.clamp(-max_turn, max_turn)).rotate(it.facing).normalize_or(Vec2::X);
        }
        true
    }

    fn source_position(&self, it: &Flying) -> Option<Vec2> {
        let source = it.state.strike.source;
        self.position(source).ok().filter(|_| self.zone_of(source) == Ok(it.zone))
    }

    /// The position of the nearest enemy in sight that the projectile has not hit.
    fn next_prey(&self, it: &Flying) -> Option<Vec2> {
        let zone = self.zone(it.zone).ok()?;
        let side = self.side_of_strike(&it.state.strike);
        let mut candidates = Vec::new();
        zone.spatial_index.for_each_solid(it.position, SEEK_RANGE, |other| {
            if other.is_creature() && !it.state.already_hit.contains(&other.id) {
                candidates.push((other.position.distance_squared(it.position), other.id, other.position));
            }
        });
        candidates.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let is_in_sight = |to| sight::has_line_of_sight(&zone.layout.grid, tile_of(it.position), tile_of(to));
        let prey =
            candidates.into_iter().find(|(_, id, at)| self.is_enemy_of_side(side, *id) && is_in_sight(*at));
        prey.map(|(_, _, position)| position)
    }

    /// Moves a projectile for one tick. Returns false if it has come to its end.
    fn fly(&mut self, it: &mut Flying) -> Result<bool, SimError> {
        let distance = it.missile.speed * it.state.strike.speed * TICK;
        let steps = (distance / MAX_STEP_LENGTH).ceil();
        let side = self.side_of_strike(&it.state.strike);
        for _ in 0..steps as u32 {
            let next = it.position + it.facing * (distance / steps);
            it.state.distance_flown += distance / steps;
            let [from, to] = [it.position, next].map(tile_of);
            if to != from {
                self.strike_tile(it.zone, it.state.strike.source, to)?;
            }
            let zone = self.zone(it.zone)?;
            let grid = &zone.layout.grid;
            if it.state.distance_flown > it.range()
                || grid.traits(to).blocks_sight
                || !sight::has_line_of_sight(grid, from, to)
            {
                return Ok(false);
            }
            it.position = next;
            for other in zone.creatures_near(next, it.missile.radius) {
                if !it.state.already_hit.contains(&other)
                    && self.is_enemy_of_side(side, other)
                    && !self.is_invulnerable(other)
                {
                    self.queue_skill_hit(it.skill, &it.state.strike, other, it.facing);
                    it.state.already_hit.push(other);
                    if !self.outlasts_hit(it) {
                        return Ok(false);
                    }
                }
            }
        }
        Ok(true)
    }

    /// Lets a projectile that has hit pierce, fork or chain. Returns false if it can do none of that.
    fn outlasts_hit(&mut self, it: &mut Flying) -> bool {
        if it.state.is_returning || it.state.already_hit.len() <= it.flight.pierce as usize {
            return true;
        }
        if u32::from(it.state.forked) < it.flight.forks {
            it.state.forked += 1;
            it.extend(it.range() / 2.0);
            let [left, right] =
                [-FORK_ANGLE, FORK_ANGLE].map(|angle| Vec2::from_angle(angle.to_radians()).rotate(it.facing));
            self.spawn_projectile(it.zone, it.skill, it.position, left, it.state.clone());
            it.facing = right;
            return true;
        }
        if u32::from(it.state.chained) < it.flight.chains
            && let Some(prey) = self.next_prey(it)
        {
            it.state.chained += 1;
            it.extend(SEEK_RANGE + 1.0);
            it.facing = (prey - it.position).normalize_or(it.facing);
            return true;
        }
        false
    }

    /// Sends a projectile that has come to its end back, if it returns. It can then hit again all but what stopped it.
    fn turn_back(&self, it: &mut Flying) -> bool {
        if !it.flight.returns || it.state.is_returning {
            return false;
        }
        let touched = self.zone(it.zone).map(|zone| zone.creatures_near(it.position, it.missile.radius));
        let touched = touched.unwrap_or_default();
        it.state.already_hit.retain(|other| touched.contains(other));
        it.state.is_returning = true;
        it.state.distance_flown = 0.0;
        true
    }
}
