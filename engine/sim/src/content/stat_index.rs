//! What is worked out once about stats: the modifiers of definitions, and which stats the engine itself reads.

use super::{Attribute, Condition, Effect, EntityKind, Hero, ModifierSet, Monster, Pool, Registry, Stat};
use exile_data::Id;
use rustc_hash::{FxHashMap, FxHashSet};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Debug, Default)]
pub(crate) struct StatIndex {
    /// Only the definitions that have modifiers are in these three.
    heroes: FxHashMap<Id, Arc<ModifierSet>>,
    monsters: FxHashMap<Id, Arc<ModifierSet>>,
    effects: FxHashMap<Id, Arc<ModifierSet>>,
    /// The indexes of the stats that add to an attribute or raise it.
    by_attribute: BTreeMap<Attribute, Vec<usize>>,
    /// The stats that a hero's prediction depends on.
    predicted: FxHashSet<Id>,
}

fn sets<T>(registry: &Registry<T>, build: impl Fn(&T) -> ModifierSet) -> FxHashMap<Id, Arc<ModifierSet>> {
    let all = registry.iter().map(|(id, definition)| (id, build(definition)));
    all.filter(|(_, set)| !set.is_empty()).map(|(id, set)| (id.clone(), Arc::new(set))).collect()
}

impl StatIndex {
    pub fn new(
        stats: &Registry<Stat>,
        heroes: &Registry<Hero>,
        monsters: &Registry<Monster>,
        effects: &Registry<Effect>,
        pools: &Registry<Pool>,
        conditions: &Registry<Condition>,
    ) -> Self {
        let mut by_attribute: BTreeMap<Attribute, Vec<usize>> = BTreeMap::new();
        let mut predicted = FxHashSet::default();
        for (index, (id, stat)) in stats.iter().enumerate() {
            for attribute in stat.adds.into_iter().chain(stat.raises.filter(|_| stat.raises != stat.adds)) {
                by_attribute.entry(attribute).or_default().push(index);
                predicted.insert(id.clone());
            }
        }
        predicted.extend(pools.iter().flat_map(|(_, pool)| pool.refill.iter().chain([&pool.max])).cloned());
        predicted.extend(conditions.iter().filter_map(|(_, condition)| condition.stat.clone()));
        let means_predicted = |stat: &Stat| stat.means.iter().any(|meant| predicted.contains(&meant.stat));
        let shorthands: Vec<Id> =
            stats.iter().filter(|(_, stat)| means_predicted(stat)).map(|(id, _)| id.clone()).collect();
        predicted.extend(shorthands);
        Self {
            heroes: sets(heroes, |hero| {
                ModifierSet::new(&hero.modifiers, stats).with_base(&hero.stats, stats)
            }),
            monsters: sets(monsters, |it| ModifierSet::new(&it.modifiers, stats).with_base(&it.stats, stats)),
            effects: sets(effects, |it| ModifierSet::new(&it.modifiers, stats).with_added(&it.stats, stats)),
            by_attribute,
            predicted,
        }
    }

    pub fn of_creature(&self, kind: EntityKind, id: &Id) -> Option<&Arc<ModifierSet>> {
        if kind == EntityKind::Hero { self.heroes.get(id) } else { self.monsters.get(id) }
    }

    pub fn of_effect(&self, id: &Id) -> Option<&Arc<ModifierSet>> {
        self.effects.get(id)
    }

    pub fn stats_of(&self, attribute: Attribute) -> &[usize] {
        self.by_attribute.get(&attribute).map_or(&[], Vec::as_slice)
    }

    pub fn is_predicted(&self, stat: &Id) -> bool {
        self.predicted.contains(stat)
    }
}
