//! Repairs the references between the two halves of a split migration.
//!
//! Each half runs the whole function and keeps one scope. So the hero may refer to a prop of a discarded world,
//! and the world to an item of a discarded hero. Both references are pointed to the twin that was kept.

use crate::{error::SimError, game::Game, state::DataHolder};
use exile_data::{EntityId, Value};
use std::collections::BTreeMap;

/// Replaces each reference in `kept` with the one at the same path in `made`, if that is its twin.
fn copy_new_references(kept: &mut Value, made: &Value, is_twin: &impl Fn(&Value, &Value) -> bool) {
    match (kept, made) {
        (Value::List(kept), Value::List(made)) => {
            for (kept, made) in kept.iter_mut().zip(made) {
                copy_new_references(kept, made, is_twin);
            }
        }
        (Value::Map(kept), Value::Map(_)) => {
            for (key, kept) in kept.iter_mut() {
                copy_new_references(kept, made.child(key), is_twin);
            }
        }
        (kept, made) if is_twin(kept, made) => *kept = made.clone(),
        _ => {}
    }
}

fn replace_references(value: &mut Value, twins: &BTreeMap<EntityId, EntityId>) {
    match value {
        Value::List(items) => {
            for item in items {
                replace_references(item, twins);
            }
        }
        Value::Map(map) => {
            for (_, entry) in map.iter_mut() {
                replace_references(entry, twins);
            }
        }
        Value::Entity(id) => *id = twins.get(id).copied().unwrap_or(*id),
        _ => {}
    }
}

impl Game {
    /// Repairs the references between one hero and the world. This game has the hero that is kept, and `world` is
    /// the copy in which the world has just been migrated.
    pub(super) fn relink(&mut self, world: &mut Game, hero: EntityId, owner: &str) -> Result<(), SimError> {
        let is_new = |id: &EntityId| id.0 > self.state.last_entity;
        let made = world.inventory(hero)?.to_vec();
        // The migration's items are the first that the hero gained, and so have the lowest ids of those.
        let mut gained = self.inventory(hero)?.to_vec();
        gained.retain(|id| !made.contains(id));
        gained.sort_unstable();
        let mut twins = BTreeMap::new();
        for item in made.iter().copied().filter(is_new) {
            let twin =
                gained.iter().position(|other| self.definition_of(*other) == world.definition_of(item));
            if let Some(index) = twin {
                twins.insert(item, gained.remove(index));
            }
        }

        let is_twin = |kept: &Value, new: &Value| match (kept, new) {
            (Value::Entity(kept), Value::Entity(new)) => {
                !self.exists(*kept) && is_new(new) && !made.contains(new)
            }
            (Value::Zone(kept), Value::Zone(new)) => {
                self.zone(*kept).is_err() && new.0 > self.state.last_zone
            }
            _ => false,
        };
        let mut relinked = Vec::new();
        let carried = made.iter().map(|id| (twins.get(id).copied().unwrap_or(*id), *id));
        for (kept, made) in carried.chain([(hero, hero)]) {
            let data_of = |game: &Game, id| game.state.data.get(&DataHolder::Entity(id))?.get(owner).cloned();
            if let (Some(mut value), Some(made)) = (data_of(self, kept), data_of(world, made)) {
                copy_new_references(&mut value, &made, &is_twin);
                relinked.push((kept, value));
            }
        }
        for (id, value) in relinked {
            self.state.data.entry(DataHolder::Entity(id)).or_default().insert(owner.into(), value);
        }
        for value in world.state.data.values_mut().filter_map(|data| data.get_mut(owner)) {
            replace_references(value, &twins);
        }
        Ok(())
    }
}
