//! The pools, such as mana, that pay for skills.

use super::modifiers::Scope;
use crate::{components::Loadout, content::Attribute, error::SimError, game::Game, timestep::TICK};
use exile_data::{EntityId, Id};
use std::collections::BTreeMap;

impl Game {
    /// The present amount in a pool, and its maximum.
    pub fn pool(&self, creature: EntityId, id: &Id) -> Result<[f32; 2], SimError> {
        let pool = self.content.pools.get(id);
        let max = self.stat(creature, &pool.max, None)?.max(0.0);
        Ok([max * self.get::<Loadout>(creature)?.pool_share(id, pool), max])
    }

    /// Adds to a pool. A negative amount drains it.
    pub fn refill_pool(&mut self, creature: EntityId, pool: &Id, amount: f32) -> Result<(), SimError> {
        let [current, max] = self.pool(creature, pool)?;
        let share = ((current + amount) / max).clamp(0.0, 1.0);
        let offset = if self.content.pools.get(pool).starts_empty { share } else { 1.0 - share };
        let offsets = &mut self.get_mut::<Loadout>(creature)?.pool_offsets;
        if max > 0.0 && offset > 0.0 {
            offsets.insert(pool.clone(), offset);
        } else {
            offsets.remove(pool);
        }
        Ok(())
    }

    /// A hero's empty pools may fill by themselves. A monster's do once something is in them.
    pub(crate) fn regenerate_pools(&mut self, creature: EntityId, is_hero: bool) -> Result<(), SimError> {
        let content = self.content.clone();
        for (id, pool) in content.pools.iter() {
            let Some(rate) = &pool.refill else { continue };
            if is_hero && pool.starts_empty || self.get::<Loadout>(creature)?.pool_offsets.contains_key(id) {
                let rate = self.stat(creature, rate, None)?;
                if rate != 0.0 {
                    self.refill_pool(creature, id, rate * TICK)?;
                }
            }
        }
        Ok(())
    }

    /// What a skill takes from each pool. The attribute `cost` is read with the pool's name as a tag.
    pub fn costs_of(&self, creature: EntityId, skill: &Id) -> Result<BTreeMap<Id, f32>, SimError> {
        let costs = &self.content.skills.get(skill).costs;
        if costs.is_empty() {
            return Ok(BTreeMap::new());
        }
        self.with_attributes(creature, |attributes| {
            let cost_of = |(pool, cost): (&Id, &f32)| {
                let scope = Scope { word: Some(pool.name()), ..self.skill_scope(Some(skill), None) };
                (pool.clone(), cost * attributes.get(Attribute::Cost, &scope))
            };
            costs.iter().map(cost_of).collect()
        })
    }

    pub(crate) fn can_pay(&self, creature: EntityId, costs: &BTreeMap<Id, f32>) -> bool {
        // Pools are kept as fractions, so a whole number of charges may come back slightly short.
        const ROUNDING: f32 = 1e-3;
        costs
            .iter()
            .all(|(pool, cost)| self.pool(creature, pool).is_ok_and(|[held, _]| held + ROUNDING >= *cost))
    }

    pub(crate) fn can_afford(&self, creature: EntityId, skill: &Id) -> bool {
        self.costs_of(creature, skill).is_ok_and(|costs| self.can_pay(creature, &costs))
    }

    pub(crate) fn pay(&mut self, creature: EntityId, costs: &BTreeMap<Id, f32>) -> Result<(), SimError> {
        for (pool, cost) in costs {
            self.refill_pool(creature, pool, -cost)?;
        }
        Ok(())
    }
}
