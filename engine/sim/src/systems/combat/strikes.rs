//! The moment when a skill strikes, at once or after a delay, and whom it hits.

use super::modifiers::Scope;
use crate::{
    components::{Actor, Body, Cast, DelayedStrike, EntityRow, Stats, Strike, Volley},
    content::{Allegiance, Attribute, EntityKind},
    error::SimError,
    game::Game,
    queue::{Blow, Hit, Job},
    sector::Sector,
    timestep::TICK,
};
use exile_data::{EntityId, Id, Typed, ZoneId, record};
use exile_map::{TileRect, centre_of, sight, tile_of};
use glam::{IVec2, Vec2};
use rand::RngExt;

/// The most that the radius of a skill is multiplied by.
const MAX_AREA: f32 = 4.0;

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

impl Game {
    /// What a creature's stats add to the projectiles of a skill.
    pub(super) fn volley_of(&self, source: EntityId, scope: &Scope) -> Result<Volley, SimError> {
        self.with_attributes(source, |attributes| Volley {
            projectiles: attributes.get(Attribute::Projectiles, scope) as i32,
            pierce: attributes.get(Attribute::Pierce, scope) as i32,
            forks: attributes.get(Attribute::Forks, scope) as i32,
            chains: attributes.get(Attribute::Chains, scope) as i32,
            homing: attributes.get(Attribute::Homing, scope),
            returns: attributes.get(Attribute::Returns, scope).ceil() as i32,
        })
    }

    /// A strike with the creature's present numbers for that skill, and the changes that were made to its cast.
    pub(crate) fn new_strike(
        &self,
        source: EntityId,
        skill: &Id,
        aim: Vec2,
        cast: Option<EntityId>,
    ) -> Result<Strike, SimError> {
        let Body { position: from, facing, .. } = *self.get::<Body>(source)?;
        let allegiance = self.content.factions.allegiance(self.get::<Stats>(source)?.side);
        let scope = self.skill_scope(Some(skill), cast);
        let [power, area, speed] = self.with_attributes(source, |attributes| {
            [Attribute::Damage, Attribute::Area, Attribute::ProjectileSpeed]
                .map(|it| attributes.get(it, &scope))
        })?;
        let shoots = self.content.skills.get(skill).projectile.is_some();
        let volley = if shoots { self.volley_of(source, &scope)? } else { Volley::default() };
        let mut strike = Strike { source, cast, allegiance, power, area, volley, speed, from, facing, aim };
        if let Some((cast, begun_by)) = cast.and_then(|cast| self.get::<Cast>(cast).ok()).zip(scope.skill) {
            let (power, area) = cast.power_and_area(self.content.skills.get(&begun_by));
            let mut change = cast.volley;
            if begun_by != *skill {
                // A helper must not lose the only projectile that it has.
                change.projectiles = change.projectiles.max(0);
            }
            strike.power *= power;
            strike.area = (strike.area * area).min(MAX_AREA);
            strike.volley = volley.plus(change);
        }
        Ok(strike)
    }

    /// Strikes at the end of a wind-up. The user freezes for the hit-stop if the skill's area hit anyone.
    pub(crate) fn finish_wind_up(
        &mut self,
        user: EntityId,
        id: &Id,
        strike: &Strike,
    ) -> Result<(), SimError> {
        let may_hit = |game: &Game, other| game.are_enemies(user, other) && game.may_attack(user, other);
        let has_hit = self.resolve_strike(self.zone_of(user)?, id, strike, may_hit)?;
        if has_hit {
            self.get_mut::<Actor>(user)?.hit_stop_ticks = self.content.skills.get(id).hit_stop_ticks();
        }
        Ok(())
    }

    /// Lets a skill strike without its user doing anything.
    pub fn unleash(&mut self, user: EntityId, id: Id, aim: Vec2, release: &Release) -> Result<(), SimError> {
        let zone = self.zone_of(user)?;
        let strike = self.new_strike(user, &id, aim, self.running_cast_of(user))?;
        self.release_strike(zone, id, strike, release)
    }

    /// Lets a skill strike for the monsters' side, in nobody's name.
    pub fn unleash_in(&mut self, zone: ZoneId, id: Id, aim: Vec2, release: &Release) -> Result<(), SimError> {
        let strike = Strike {
            // No entity has this id, so the strike is like one whose source is gone.
            source: EntityId::default(),
            cast: None,
            allegiance: Allegiance { friendly: false, faction: None },
            power: 1.0,
            area: 1.0,
            volley: Volley::default(),
            speed: 1.0,
            from: aim,
            facing: Vec2::X,
            aim,
        };
        self.release_strike(zone, id, strike, release)
    }

    fn release_strike(
        &mut self,
        zone: ZoneId,
        id: Id,
        strike: Strike,
        release: &Release,
    ) -> Result<(), SimError> {
        let mut strike = strike.launched_from(release.from);
        strike.power *= release.power;
        if release.delay == 0.0 {
            return self.strike_enemies(zone, &id, &strike);
        }
        let position =
            strike.sector(self.content.skills.get(&id)).map_or(strike.from, |sector| sector.centre);
        let delayed_strike = DelayedStrike { strike, delay: release.delay, seconds_left: release.delay };
        let row = EntityRow {
            body: Some(Body::new(position)),
            delayed_strike: Some(delayed_strike),
            ..self.new_row(EntityKind::Projectile, id)
        };
        self.insert_entity(zone, row)?;
        Ok(())
    }

    pub(crate) fn update_delayed_strikes(&mut self, zone: ZoneId) {
        for id in self.zone(zone).map(|zone| zone.select::<&DelayedStrike>(|_| true)).unwrap_or_default() {
            let _ = self.update_delayed_strike(zone, id);
        }
    }

    fn update_delayed_strike(&mut self, zone: ZoneId, id: EntityId) -> Result<(), SimError> {
        let skill = self.definition_of(id)?;
        let delayed = self.get_mut::<DelayedStrike>(id)?;
        delayed.seconds_left -= TICK;
        if delayed.seconds_left <= 0.0 {
            let strike = delayed.strike.clone();
            self.despawn(id)?;
            self.strike_enemies(zone, &skill, &strike)?;
        }
        Ok(())
    }

    pub(super) fn strike_enemies(&mut self, zone: ZoneId, id: &Id, strike: &Strike) -> Result<(), SimError> {
        let side = self.side_of_strike(strike);
        self.resolve_strike(zone, id, strike, |game, other| game.is_enemy_of_side(side, other))?;
        Ok(())
    }

    /// Shoots a skill's projectiles and strikes its area. Returns whether the area hit anyone.
    fn resolve_strike(
        &mut self,
        zone: ZoneId,
        id: &Id,
        strike: &Strike,
        may_hit: impl Fn(&Game, EntityId) -> bool,
    ) -> Result<bool, SimError> {
        let content = self.content.clone();
        let skill = content.skills.get(id);
        self.spawn_projectiles(zone, id, skill, strike);
        let Some(sector) = strike.sector(skill) else {
            let radius = self.radius_of(strike.source).unwrap_or_default();
            let ring = Sector::around_body(strike.from, strike.facing, radius);
            self.play_visual(zone, skill.visual.as_ref(), ring, skill.color);
            return Ok(false);
        };
        let visual = skill.visual.as_ref().or(content.game_rules().visuals.strike.as_ref());
        self.play_visual(zone, visual, sector, skill.color);
        let is_exposed = |game: &Game, tile| {
            game.zone(zone)
                .is_ok_and(|zone| sight::has_line_of_sight(&zone.layout.grid, tile_of(sector.centre), tile))
        };
        let mut has_hit = false;
        for other in self.zone(zone)?.spatial_index.creatures(sector.centre, sector.radius) {
            if sector.overlaps_circle(other.position, other.radius)
                && may_hit(self, other.id)
                && is_exposed(self, tile_of(other.position))
            {
                let direction = (other.position - sector.centre).normalize_or(sector.direction);
                self.queue_skill_hit(id, strike, other.id, direction);
                has_hit = true;
            }
        }
        for tile in TileRect::around(sector.centre, sector.radius).tiles() {
            if sector.overlaps_circle(centre_of(tile), 0.4) && is_exposed(self, tile) {
                self.strike_tile(zone, strike.source, tile)?;
            }
        }
        Ok(has_hit)
    }

    /// Queues a tile's `on_struck`.
    pub(crate) fn strike_tile(
        &mut self,
        zone: ZoneId,
        source: EntityId,
        tile: IVec2,
    ) -> Result<(), SimError> {
        let grid = &self.zone(zone)?.layout.grid;
        let on_struck = self.content.tiles.get(grid.id(tile)).on_struck.clone();
        if grid.bounds().contains(tile) && self.zone_of(source) == Ok(zone) {
            self.queue_call(source, &on_struck, [source.to_value(), centre_of(tile).to_value()]);
        }
        Ok(())
    }

    /// Rolls a skill's damage and queues the hit, which knocks the target back in `direction`.
    pub(crate) fn queue_skill_hit(&mut self, id: &Id, strike: &Strike, target: EntityId, direction: Vec2) {
        let skill = self.content.skills.get(id);
        let roll = self.state.rng_stream("damage").random::<f32>() * 2.0 - 1.0;
        let blow = Blow {
            amount: skill.damage * strike.power * (1.0 + roll * skill.spread),
            damage_type: skill.damage_type.clone(),
            source: Some(strike.source),
            poise: skill.poise,
        };
        self.queue.push_for(
            strike.cast,
            Job::Hit(Hit { target, blow, skill: Some(id.clone()), knockback: direction * skill.knockback }),
        );
    }
}
