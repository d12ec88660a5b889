//! The members of an entity that read and give modifiers.

use super::binding::{Binding, api};
use crate::catalog::Catalog;
use exile_data::{EntityId, Id, record};
use exile_sim::{
    Contribution, Query,
    content::{Attribute, Modifier},
};
use std::collections::BTreeMap;

record! {
    /// How a list of modifiers is given.
    pub struct Grant {
        /// The `source` of those that name none.
        source: Option<String>,
        /// The `skill` of those that name none.
        skill: Option<Id> => of("skill"),
        /// Fires no `stats_changed`, for trying modifiers out and putting the old ones back in the same handler.
        silent: bool = false,
    }
}

pub fn members() -> Vec<Binding> {
    api! {
        /// A creature's value of a stat, with all the modifiers that the query selects.
        fn stat(vm, this: EntityId, stat: Id => of("stat"), query: Option<Query>) -> f32 {
            Ok(vm.game()?.stat(this, &stat, query.as_ref())?)
        }

        /// Every stat of a creature that is not 0, by id.
        fn stats(vm, this: EntityId, query: Option<Query>) -> BTreeMap<String, f32> {
            let stats = vm.game()?.stats(this, query.as_ref())?;
            Ok(stats.into_iter().map(|(id, value)| (id.to_string(), value)).collect())
        }

        /// The stats that anything gives a creature, whatever its tags and conditions. All others are 0 for any query.
        fn given_stats(vm, this: EntityId) -> Vec<Id> {
            Ok(vm.game()?.given_stats(this)?)
        }

        /// One of the engine's own numbers of a creature, from its definition, its stats and its effects.
        fn attribute(vm, this: EntityId, attribute: Attribute, query: Option<Query>) -> f32 {
            Ok(vm.game()?.attribute(this, attribute, query.as_ref())?)
        }

        /// Where a stat's value comes from: the creature's own value, and each modifier that the query selects.
        fn explain(vm, this: EntityId, stat: Id => of("stat"), query: Option<Query>) -> Vec<Contribution> {
            Ok(vm.game()?.explain_stat(this, &stat, query.as_ref())?)
        }

        /// Adds to a creature's stats, in place of this mod's last bonus of that name. Set it again on
        /// `scripts_reloaded` if it comes from definitions.
        fn set_bonus(vm, this: EntityId, name: String, stats: BTreeMap<Id, f32> => of("stat")) {
            let name = Catalog::new_id(&name, &vm.calling_mod())?;
            let modifiers = stats.into_iter().map(|(stat, value)| Modifier::added(stat, value)).collect();
            Ok(vm.game()?.set_bonus(this, name, modifiers, false)?)
        }

        /// Like `set_bonus`, with modifiers of any form.
        fn set_modifiers(vm, this: EntityId, name: String, modifiers: Vec<Modifier> => length(0, 1024), grant: Grant) {
            let name = Catalog::new_id(&name, &vm.calling_mod())?;
            let completed = |modifier: Modifier| Modifier {
                source: modifier.source.or_else(|| grant.source.clone()),
                skill: modifier.skill.or_else(|| grant.skill.clone()),
                ..modifier
            };
            Ok(vm.game()?.set_bonus(this, name, modifiers.into_iter().map(completed).collect(), grant.silent)?)
        }
    }
}
