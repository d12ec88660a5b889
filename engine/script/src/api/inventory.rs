//! The members of an entity that concern carried items.

use super::{
    arguments::truncate_text,
    binding::{Binding, api},
};
use crate::vm::{ScriptResult, Vm};
use exile_data::{EntityId, Id};
use exile_sim::{DataHolder, Item, Parcel, SimError};
use std::collections::BTreeSet;

/// Stores the data that decides whether an item of that definition joins one of a hero's stacks.
fn store_stack_data(vm: &Vm, hero: EntityId, definition: &Id, item: Option<EntityId>) -> ScriptResult<()> {
    let mut game = vm.game()?;
    let mut holders: BTreeSet<DataHolder> = game.stacking_holders(hero, definition)?.into_iter().collect();
    if !holders.is_empty() {
        if let Some(item) = item {
            holders.insert(DataHolder::Entity(item));
        }
        vm.store_data(&mut game, |holder| holders.contains(holder));
    }
    Ok(())
}

pub fn members() -> Vec<Binding> {
    api! {
        /// Puts a new item in a hero's hands. Returns it, or the stack that it joined.
        fn give(vm, this: EntityId, item: Id => of("item"), parcel: Parcel) -> EntityId {
            store_stack_data(vm, this, &item, None)?;
            Ok(vm.game()?.give_item(this, item, &parcel)?)
        }

        /// What a hero has at hand, or has `put` in a place, in the order it came there.
        fn items(vm, this: EntityId, place: Option<String>) -> Vec<EntityId> {
            Ok(vm.game()?.items_in(this, place.as_deref())?)
        }

        /// Moves a carried item to the end of a place, such as "stash", or with nil back to hand. It stays
        /// with its hero. Returns it, or the stack that it joined.
        fn put(vm, this: EntityId, place: Option<String>) -> EntityId {
            let hero = vm.game()?.get::<Item>(this)?.carrier.ok_or(SimError::EntityIsNot("carried"))?;
            let definition = vm.game()?.definition_of(this)?;
            store_stack_data(vm, hero, &definition, Some(this))?;
            Ok(vm.game()?.move_item(this, place.as_deref().map(truncate_text))?)
        }

        /// The stack that an item would join among what a hero has in a place, or with nil at hand; nil if none.
        fn stack_for(vm, this: EntityId, item: EntityId, place: Option<String>) -> Option<EntityId> {
            let definition = vm.game()?.definition_of(item)?;
            store_stack_data(vm, this, &definition, Some(item))?;
            Ok(vm.game()?.find_stack_for(this, item, place.as_deref().map(truncate_text).as_deref())?)
        }

        /// Lets a carried item fall to the ground, with no `dropping` hook.
        fn let_fall(vm, this: EntityId) {
            Ok(vm.game()?.drop_carried_item(this)?)
        }

        /// How many of an item a hero has at hand.
        fn count_of(vm, this: EntityId, item: Id => of("item")) -> f64 {
            Ok(vm.game()?.stacks_of(this, &item)?.iter().fold(0.0, |sum, (_, count)| sum + f64::from(*count)))
        }

        /// Takes that many of an item from a hero. If the hero has fewer, it takes none and is false.
        fn take(vm, this: EntityId, item: Id => of("item"), count: u32) -> bool {
            Ok(vm.game()?.take_items(this, &item, count)?)
        }

        /// Changes the size of an item's stack. With 0 the item is gone.
        fn set_count(vm, this: EntityId, count: u32) {
            Ok(vm.game()?.set_item_count(this, count)?)
        }
    }
}
