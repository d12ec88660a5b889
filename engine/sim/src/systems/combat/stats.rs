//! A creature's stats, from its definition, its effects and its bonuses.

use crate::{
    components::{Effects, Identity, Loadout, Stats},
    content::{Attribute, Effect, EntityKind},
    error::SimError,
    game::Game,
    queue::HeroChange,
};
use exile_data::{EntityId, Id};
use std::collections::{BTreeMap, BTreeSet};

const MAX_BONUSES_PER_MOD: usize = 256;

impl Game {
    /// A stat that scripts defined: the creature's own value, plus what its effects and bonuses add.
    pub fn stat(&self, creature: EntityId, stat: &Id) -> Result<f32, SimError> {
        let definition = self.creature_definition(creature)?;
        let base = definition.stats.get(stat).unwrap_or(&self.content.stats.get(stat).default);
        let effects = self.get::<Effects>(creature)?;
        let loadout = self.get::<Loadout>(creature)?;
        let from_effects = effects.0.iter().filter_map(|active| {
            Some(self.content.effects.get(&active.id).stats.get(stat)? * active.stacks as f32)
        });
        let from_bonuses = loadout.bonuses.iter().filter_map(|(name, bonus)| {
            bonus.get(stat).copied().filter(|_| self.content.is_loaded(name.owner()))
        });
        Ok(from_effects.chain(from_bonuses).fold(*base, |sum, added| sum + added))
    }

    /// Every stat of a creature that is not 0.
    pub fn stats(&self, creature: EntityId) -> Result<BTreeMap<Id, f32>, SimError> {
        let effects = self.get::<Effects>(creature)?;
        let loadout = self.get::<Loadout>(creature)?;
        let mut candidates: BTreeSet<&Id> = self.creature_definition(creature)?.stats.keys().collect();
        candidates
            .extend(self.content.stats.iter().filter(|(_, stat)| stat.default != 0.0).map(|(id, _)| id));
        candidates
            .extend(effects.0.iter().flat_map(|active| self.content.effects.get(&active.id).stats.keys()));
        candidates.extend(loadout.bonuses.values().flat_map(BTreeMap::keys));
        let mut stats = BTreeMap::new();
        for stat in candidates.into_iter().filter(|stat| self.content.stats.contains(stat)) {
            let value = self.stat(creature, stat)?;
            if value != 0.0 && value.is_finite() {
                stats.insert(stat.clone(), value);
            }
        }
        Ok(stats)
    }

    /// Queues `stats_changed`, if the creature is a hero.
    pub(crate) fn queue_stats_changed(&mut self, creature: EntityId) {
        if self.kind_of(creature) == Ok(EntityKind::Hero) {
            self.queue.push_change(HeroChange::Stats(creature));
        }
    }

    /// Replaces the bonus of that name. Empty `stats` remove it.
    pub fn set_bonus(
        &mut self,
        creature: EntityId,
        name: Id,
        stats: BTreeMap<Id, f32>,
    ) -> Result<(), SimError> {
        let is_same =
            self.get::<Loadout>(creature)?.bonuses.get(&name).map_or(stats.is_empty(), |old| *old == stats);
        if !is_same {
            self.queue_stats_changed(creature);
        }
        let bonuses = &mut self.get_mut::<Loadout>(creature)?.bonuses;
        bonuses.remove(&name);
        if !stats.is_empty() {
            let count = bonuses.keys().filter(|other| other.owner() == name.owner()).count();
            SimError::check_limit(count, MAX_BONUSES_PER_MOD, "bonuses of one mod on a creature")?;
            bonuses.insert(name, stats);
        }
        self.recompute_derived(creature);
        Ok(())
    }

    /// Works out the [`Stats`] component of a creature.
    pub(crate) fn compute_stats(&self, id: EntityId) -> Result<Stats, SimError> {
        let definition = self.creature_definition(id)?;
        let effects = self.get::<Effects>(id)?;
        let identity = self.get::<Identity>(id)?;
        let active =
            || effects.0.iter().map(|active| (self.content.effects.get(&active.id), active.stacks as f32));
        // The ceilings keep absurd stacks finite, and bound the work of one step.
        let with_effects = |base: f32, max: f32, multiplier: fn(&Effect) -> f32| {
            let factors =
                active().map(|(effect, stacks)| (1.0 + (multiplier(effect) - 1.0) * stacks).max(0.0));
            factors.fold(base, |product, factor| (product * factor).min(1e12)).min(max)
        };
        let mut stat_values = Vec::new();
        for stat in &self.content.attribute_stats {
            stat_values.push((self.content.stats.get(stat), self.stat(id, stat)?));
        }
        let with_stats = |attribute: Attribute, base: f32| {
            let added = stat_values.iter().filter(|(stat, _)| stat.adds == Some(attribute));
            let raised = stat_values.iter().filter(|(stat, _)| stat.raises == Some(attribute));
            let sum = added.fold(base, |sum, (_, value)| sum + value).max(0.0);
            raised.fold(sum, |product, (_, percent)| (product * (1.0 + percent / 100.0).max(0.0)).min(1e12))
        };
        // A monster whose definition is missing waits for its return, in nobody's way and safe from all.
        let is_undefined =
            identity.kind == EntityKind::Monster && !self.content.monsters.contains(&identity.definition);
        Ok(Stats {
            life: with_effects(with_stats(Attribute::Life, definition.life), 1e12, |effect| effect.life)
                .max(1.0),
            poise: with_effects(with_stats(Attribute::Poise, definition.poise), 1e12, |effect| effect.poise)
                .max(1.0),
            poise_seconds: definition.poise_seconds,
            speed: with_effects(with_stats(Attribute::Speed, definition.speed), 120.0, |effect| effect.speed),
            action_speed: with_effects(with_stats(Attribute::ActionSpeed, 1.0), 100.0, |effect| {
                effect.action_speed
            }),
            damage: with_effects(with_stats(Attribute::Damage, 1.0), 1e9, |effect| effect.damage),
            damage_taken: with_effects(with_stats(Attribute::DamageTaken, 1.0), 1e9, |effect| {
                effect.damage_taken
            }),
            area: with_stats(Attribute::Area, 1.0).clamp(0.1, 4.0),
            projectiles: with_stats(Attribute::Projectiles, 0.0).min(32.0) as u32,
            recovery: with_stats(Attribute::Recovery, 1.0).min(100.0),
            size: with_effects(definition.size, 4.0, |effect| effect.size).max(0.1),
            radius: definition.radius,
            friendly: is_undefined
                || identity.kind == EntityKind::Hero
                || self.content.monsters.get(&identity.definition).friendly,
            peaceful: is_undefined || active().any(|(effect, _)| effect.peaceful),
        })
    }
}
