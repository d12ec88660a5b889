//! Who is whose enemy, who may attack whom, and which attacks are under way.

use crate::{
    components::{Action, Actor, Body, DelayedStrike, Identity, Projectile, SkillUse, Stats, Strike},
    content::{EntityKind, Side},
    error::SimError,
    game::Game,
};
use exile_data::EntityId;
use exile_map::{sight, tile_of};

/// The range of [`Game::threats_to`], in tiles. It is beyond sight, from where nothing attacks.
const THREAT_RANGE: f32 = 16.0;

impl Game {
    /// Whether both creatures are alive, on different sides and not peaceful.
    pub fn are_enemies(&self, one: EntityId, other: EntityId) -> bool {
        let sides = self.get::<Stats>(one).ok().zip(self.get::<Stats>(other).ok());
        sides.is_some_and(|(ours, theirs)| self.are_hostile(&ours, &theirs))
            && self.is_alive(one)
            && self.is_alive(other)
    }

    #[inline]
    pub(crate) fn are_hostile(&self, one: &Stats, other: &Stats) -> bool {
        self.content.factions.are_hostile(one.side, other.side) && !one.peaceful && !other.peaceful
    }

    pub(crate) fn side_of_strike(&self, Strike { allegiance, .. }: &Strike) -> Side {
        self.content.factions.side(allegiance.friendly, allegiance.faction.as_ref())
    }

    pub(crate) fn is_enemy_of_side(&self, side: Side, other: EntityId) -> bool {
        let is_hostile =
            |stats: &Stats| self.content.factions.are_hostile(side, stats.side) && !stats.peaceful;
        self.get::<Stats>(other).is_ok_and(|stats| is_hostile(&stats)) && self.is_alive(other)
    }

    pub fn has_line_of_sight(&self, from: EntityId, to: EntityId) -> Result<bool, SimError> {
        let zone = self.zone_of(from)?;
        let from_tile = tile_of(self.position(from)?);
        let to_tile = tile_of(self.position(to)?);
        Ok(zone == self.zone_of(to)?
            && sight::has_line_of_sight(&self.zone(zone)?.layout.grid, from_tile, to_tile))
    }

    /// A monster does not attack a hero who cannot see it, nor anyone through a wall.
    pub(crate) fn may_attack(&self, attacker: EntityId, target: EntityId) -> bool {
        let is_hero = self.kind_of(target) == Ok(EntityKind::Hero);
        self.has_line_of_sight(attacker, target) == Ok(true) && (!is_hero || self.sees(target, attacker))
    }

    /// The nearest enemy that the hero sees within its `auto_target` distance.
    pub(crate) fn auto_target(&self, hero: EntityId) -> Option<EntityId> {
        let position = self.position(hero).ok()?;
        let range = self.hero_definition(hero).ok()?.auto_target;
        let enemies = self.visible_near(hero, range).filter(|other| self.are_enemies(hero, *other));
        let nearest = self.nearest(position, enemies)?;
        (self.position(nearest).ok()?.distance(position) <= range).then_some(nearest)
    }

    /// The enemies near a hero that are winding up, and their projectiles and delayed strikes.
    pub fn threats_to(&self, hero: EntityId) -> Vec<EntityId> {
        if !self.is_alive(hero) {
            return Vec::new();
        }
        let Ok(zone) = self.zone_of(hero).and_then(|zone| self.zone(zone)) else { return Vec::new() };
        let Ok(position) = self.position(hero) else { return Vec::new() };
        let mut near =
            zone.select::<(&Identity, &Body)>(|(_, body)| body.position.distance(position) <= THREAT_RANGE);
        near.retain(|id| self.is_threat(*id));
        near
    }

    /// Whether an entity is an enemy that is winding up, or an enemy's projectile or delayed strike.
    pub fn is_threat(&self, id: EntityId) -> bool {
        let is_winding_up =
            |actor: &Actor| matches!(actor.action, Action::Skill(SkillUse { has_struck: false, .. }));
        let is_hostile = self.get::<Stats>(id).is_ok_and(|stats| !stats.friendly);
        is_hostile && self.get::<Actor>(id).is_ok_and(|actor| is_winding_up(&actor))
            || self.get::<Projectile>(id).is_ok_and(|projectile| !projectile.strike.allegiance.friendly)
            || self.get::<DelayedStrike>(id).is_ok_and(|delayed| !delayed.strike.allegiance.friendly)
    }
}
