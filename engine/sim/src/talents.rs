//! What one creature has beyond its definition: bonuses to stats, skills in its slots, and pools.

use crate::{Actor, Effects, EntityKind, Game, SimError, TICK, queue::HeroChange};
use exile_data::{EntityId, Id};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MAX_BONUSES_PER_MOD: usize = 256;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Loadout {
    /// What is added to stats, by the name that a rule gave it.
    pub bonuses: BTreeMap<Id, BTreeMap<Id, f32>>,
    /// The slots that differ from the definition's, from 0.
    pub slots: BTreeMap<u8, Option<Id>>,
    /// The share that is missing of each pool that is not full.
    pub pools_spent: BTreeMap<Id, f32>,
}

impl Game {
    /// A stat that scripts defined: the creature's own value, plus what its effects and bonuses add.
    pub fn stat(&self, creature: EntityId, stat: &Id) -> Result<f32, SimError> {
        let own = self
            .creature_definition(creature)?
            .stats
            .get(stat)
            .unwrap_or(&self.content.stats.get(stat).default);
        let (effects, talents) = (self.get::<Effects>(creature)?, self.get::<Loadout>(creature)?);
        let of_effects = effects.0.iter().filter_map(|active| {
            Some(self.content.effects.get(&active.id).stats.get(stat)? * active.stacks as f32)
        });
        let of_bonuses = talents.bonuses.iter().filter_map(|(name, bonus)| {
            bonus.get(stat).copied().filter(|_| self.content.writers.iter().any(|it| it == name.owner()))
        });
        Ok(of_effects.chain(of_bonuses).fold(*own, |sum, added| sum + added))
    }

    /// Every stat of a creature that is not 0.
    pub fn stats(&self, creature: EntityId) -> Result<BTreeMap<Id, f32>, SimError> {
        let effects = self.get::<Effects>(creature)?;
        let talents = self.get::<Loadout>(creature)?;
        let mut named: BTreeSet<&Id> = self.creature_definition(creature)?.stats.keys().collect();
        named.extend(self.content.stats.iter().filter(|(_, stat)| stat.default != 0.0).map(|(id, _)| id));
        named.extend(effects.0.iter().flat_map(|active| self.content.effects.get(&active.id).stats.keys()));
        named.extend(talents.bonuses.values().flat_map(BTreeMap::keys));
        let mut stats = BTreeMap::new();
        for stat in named.into_iter().filter(|stat| self.content.stats.contains(stat)) {
            let value = self.stat(creature, stat)?;
            if value != 0.0 && value.is_finite() {
                stats.insert(stat.clone(), value);
            }
        }
        Ok(stats)
    }

    /// Queues `stats_changed`, if it is a hero.
    pub(crate) fn queue_stats_changed(&mut self, creature: EntityId) {
        if self.kind_of(creature) == Ok(EntityKind::Hero) {
            self.queue.push_change(HeroChange::Stats(creature));
        }
    }

    /// Replaces the bonus of that name. An empty one takes it away.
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
            let own = bonuses.keys().filter(|other| other.owner() == name.owner()).count();
            SimError::check_limit(own, MAX_BONUSES_PER_MOD, "bonuses of one mod on a creature")?;
            bonuses.insert(name, stats);
        }
        self.recompute_derived(creature);
        Ok(())
    }

    pub fn set_skill(&mut self, creature: EntityId, slot: u8, skill: Option<Id>) -> Result<(), SimError> {
        self.get_mut::<Loadout>(creature)?.slots.insert(slot, skill);
        Ok(())
    }

    /// The skill in each slot. One whose definition is gone leaves its slot empty meanwhile.
    pub fn slots_of(&self, creature: EntityId) -> Result<Vec<Option<Id>>, SimError> {
        let mut slots: Vec<Option<Id>> =
            self.creature_definition(creature)?.skills.iter().cloned().map(Some).collect();
        for (slot, skill) in &self.get::<Loadout>(creature)?.slots {
            slots.resize(slots.len().max(usize::from(*slot) + 1), None);
            slots[usize::from(*slot)] = skill.clone().filter(|skill| self.content.skills.contains(skill));
        }
        Ok(slots)
    }

    /// How much is in a pool, and how much it holds.
    pub fn pool(&self, creature: EntityId, pool: &Id) -> Result<[f32; 2], SimError> {
        let most = self.stat(creature, &self.content.pools.get(pool).max)?.max(0.0);
        let spent = self.get::<Loadout>(creature)?.pools_spent.get(pool).copied().unwrap_or_default();
        Ok([most * (1.0 - spent), most])
    }

    /// An amount below 0 drains it.
    pub fn refill_pool(&mut self, creature: EntityId, pool: &Id, amount: f32) -> Result<(), SimError> {
        let [held, most] = self.pool(creature, pool)?;
        let spent = &mut self.get_mut::<Loadout>(creature)?.pools_spent;
        if most > 0.0 && held + amount < most {
            spent.insert(pool.clone(), (1.0 - (held + amount) / most).min(1.0));
        } else {
            spent.remove(pool);
        }
        Ok(())
    }

    pub(crate) fn regenerate_pools(&mut self, creature: EntityId) -> Result<(), SimError> {
        let pools: Vec<Id> = self.get::<Loadout>(creature)?.pools_spent.keys().cloned().collect();
        for pool in pools {
            if let Some(rate) = &self.content.pools.get(&pool).refill {
                self.refill_pool(creature, &pool, self.stat(creature, rate)? * TICK)?;
            }
        }
        Ok(())
    }

    pub(crate) fn can_afford(&self, creature: EntityId, skill: &Id) -> bool {
        // Pools are kept as shares, so a whole number of charges may come back a hair short.
        const ROUNDING: f32 = 1e-3;
        let mut costs = self.content.skills.get(skill).costs.iter();
        costs.all(|(pool, cost)| self.pool(creature, pool).is_ok_and(|[held, _]| held + ROUNDING >= *cost))
    }

    /// Whether the skill's cooldown is over, and the creature can pay for it.
    pub fn is_skill_ready(&self, creature: EntityId, skill: &Id) -> Result<bool, SimError> {
        Ok(self.get::<Actor>(creature)?.cooldown(skill) == 0.0 && self.can_afford(creature, skill))
    }
}
