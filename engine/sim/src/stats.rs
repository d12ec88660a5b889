//! A creature's numbers: its definition with its effects and stats applied.

use crate::{
    Effects, EntityKind, Game, Identity, SimError,
    content::{Attribute, Effect},
};
use exile_data::EntityId;

/// Worked out anew whenever its sources change, and never stored, so a changed number reaches the living.
#[derive(Clone, Copy, Debug)]
pub struct Stats {
    pub life: f32,
    pub poise: f32,
    pub poise_seconds: f32,
    pub speed: f32,
    pub action_speed: f32,
    pub damage: f32,
    pub damage_taken: f32,
    pub area: f32,
    pub projectiles: u32,
    pub recovery: f32,
    pub size: f32,
    pub radius: f32,
    pub friendly: bool,
    pub peaceful: bool,
}

impl Stats {
    pub(crate) fn is_hostile_to(&self, other: &Self) -> bool {
        self.friendly != other.friendly && !self.peaceful && !other.peaceful
    }

    pub(crate) fn compute(game: &Game, id: EntityId) -> Result<Self, SimError> {
        let (build, effects, identity) =
            (game.creature_definition(id)?, game.get::<Effects>(id)?, game.get::<Identity>(id)?);
        let active =
            || effects.0.iter().map(|active| (game.content.effects.get(&active.id), active.stacks as f32));
        // The ceilings keep absurd stacks finite, and bound the work of one step.
        let scaled = |own: f32, most: f32, pick: fn(&Effect) -> f32| {
            let factors = active().map(|(effect, stacks)| (1.0 + (pick(effect) - 1.0) * stacks).max(0.0));
            factors.fold(own, |product, factor| (product * factor).min(1e12)).min(most)
        };
        let mut changes = Vec::new();
        for stat in &game.content.changing_stats {
            changes.push((game.content.stats.get(stat), game.stat(id, stat)?));
        }
        let changed = |attribute: Attribute, own: f32| {
            let added = changes.iter().filter(|(stat, _)| stat.adds == Some(attribute));
            let raised = changes.iter().filter(|(stat, _)| stat.raises == Some(attribute));
            let sum = added.fold(own, |sum, (_, value)| sum + value).max(0.0);
            raised.fold(sum, |product, (_, percent)| (product * (1.0 + percent / 100.0).max(0.0)).min(1e12))
        };
        // One whose definition is gone waits for its return, in nobody's way and safe from all.
        let is_waiting =
            identity.kind == EntityKind::Monster && !game.content.monsters.contains(&identity.definition);
        Ok(Self {
            life: scaled(changed(Attribute::Life, build.life), 1e12, |effect| effect.life).max(1.0),
            poise: scaled(changed(Attribute::Poise, build.poise), 1e12, |effect| effect.poise).max(1.0),
            poise_seconds: build.poise_seconds,
            speed: scaled(changed(Attribute::Speed, build.speed), 120.0, |effect| effect.speed),
            action_speed: scaled(changed(Attribute::ActionSpeed, 1.0), 100.0, |effect| effect.action_speed),
            damage: scaled(changed(Attribute::Damage, 1.0), 1e9, |effect| effect.damage),
            damage_taken: scaled(changed(Attribute::DamageTaken, 1.0), 1e9, |effect| effect.damage_taken),
            area: changed(Attribute::Area, 1.0).clamp(0.1, 4.0),
            projectiles: changed(Attribute::Projectiles, 0.0).min(32.0) as u32,
            recovery: changed(Attribute::Recovery, 1.0).min(100.0),
            size: scaled(build.size, 4.0, |effect| effect.size).max(0.1),
            radius: build.radius,
            friendly: is_waiting
                || identity.kind == EntityKind::Hero
                || game.content.monsters.get(&identity.definition).friendly,
            peaceful: is_waiting || active().any(|(effect, _)| effect.peaceful),
        })
    }
}
