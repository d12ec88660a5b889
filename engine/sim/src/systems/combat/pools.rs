//! The pools, such as mana, that pay for skills.

use crate::{components::Loadout, error::SimError, game::Game, timestep::TICK};
use exile_data::{EntityId, Id};

impl Game {
    /// The present amount in a pool, and its maximum.
    pub fn pool(&self, creature: EntityId, pool: &Id) -> Result<[f32; 2], SimError> {
        let max = self.stat(creature, &self.content.pools.get(pool).max)?.max(0.0);
        let spent = self.get::<Loadout>(creature)?.pools_spent.get(pool).copied().unwrap_or_default();
        Ok([max * (1.0 - spent), max])
    }

    /// Adds to a pool. A negative amount drains it.
    pub fn refill_pool(&mut self, creature: EntityId, pool: &Id, amount: f32) -> Result<(), SimError> {
        let [current, max] = self.pool(creature, pool)?;
        let spent = &mut self.get_mut::<Loadout>(creature)?.pools_spent;
        if max > 0.0 && current + amount < max {
            spent.insert(pool.clone(), (1.0 - (current + amount) / max).min(1.0));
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
        // Pools are kept as fractions, so a whole number of charges may come back slightly short.
        const ROUNDING: f32 = 1e-3;
        let mut costs = self.content.skills.get(skill).costs.iter();
        costs.all(|(pool, cost)| {
            self.pool(creature, pool).is_ok_and(|[current, _]| current + ROUNDING >= *cost)
        })
    }
}
