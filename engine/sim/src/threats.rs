//! The blows that are under way against a hero.

use crate::{Action, Actor, Body, Game, Identity, Stats, projectiles::Projectile, strikes::DelayedStrike};
use exile_data::EntityId;

/// In tiles. It is beyond sight, from where nothing attacks.
const THREAT_RANGE: f32 = 16.0;

impl Game {
    /// The enemies near a hero that are winding up, and their projectiles and delayed strikes.
    pub fn threats_to(&self, hero: EntityId) -> Vec<EntityId> {
        let place = self.zone_of(hero).and_then(|zone| Ok((self.zone(zone)?, self.position(hero)?)));
        let Some((zone, at)) = place.ok().filter(|_| self.is_alive(hero)) else { return Vec::new() };
        let mut near =
            zone.select::<(&Identity, &Body)>(|(_, body)| body.position.distance(at) <= THREAT_RANGE);
        near.retain(|id| self.is_threat(*id));
        near
    }

    /// Whether an entity is an enemy whose blow has yet to land, or such a blow itself.
    pub fn is_threat(&self, id: EntityId) -> bool {
        let is_winding_up = |actor: &Actor| matches!(actor.action, Action::Skill { has_struck: false, .. });
        let is_hostile = self.get::<Stats>(id).is_ok_and(|stats| !stats.friendly);
        is_hostile && self.get::<Actor>(id).is_ok_and(|actor| is_winding_up(&actor))
            || self.get::<Projectile>(id).is_ok_and(|shot| !shot.strike.friendly)
            || self.get::<DelayedStrike>(id).is_ok_and(|delayed| !delayed.strike.friendly)
    }
}
