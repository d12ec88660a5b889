//! The items that heroes carry, either at hand or in a place that rules name.

use super::Parcel;
use crate::{
    components::{EntityRow, Identity, Item},
    error::SimError,
    game::Game,
    queue::HeroChange,
    state::DataHolder,
};
use exile_data::{EntityId, Id};

impl Game {
    /// Creates an item in a hero's inventory. Returns the new item, or the stack that it joined.
    pub fn give_item(
        &mut self,
        hero: EntityId,
        definition: Id,
        parcel: &Parcel,
    ) -> Result<EntityId, SimError> {
        self.player(hero)?;
        let row = self.new_item_row(definition, parcel);
        let item = self.insert_entity(self.zone_of(hero)?, row)?;
        self.add_to_inventory(hero, item)
    }

    /// A hero's items in one place, or with `None` the items at hand.
    pub fn items_in(&self, hero: EntityId, place: Option<&str>) -> Result<Vec<EntityId>, SimError> {
        let is_there = |id: &EntityId| self.get::<Item>(*id).is_ok_and(|item| item.place.as_deref() == place);
        Ok(self.inventory(hero)?.iter().copied().filter(is_there).collect())
    }

    /// Moves a carried item to the end of a place. Returns it, or the stack that it joined.
    pub fn move_item(&mut self, id: EntityId, place: Option<String>) -> Result<EntityId, SimError> {
        let item = Item::clone(&*self.get::<Item>(id)?);
        let hero = item.carrier.ok_or(SimError::EntityIsNot("carried"))?;
        self.queue_items_changed(&item);
        self.get_mut::<Item>(id)?.place = place.map(Into::into);
        self.add_to_inventory(hero, id)
    }

    /// All of a hero's items, in the order they were taken.
    pub fn inventory(&self, hero: EntityId) -> Result<&[EntityId], SimError> {
        Ok(&self.player(hero)?.inventory)
    }

    /// Sets the size of a stack. A count of 0 removes the item.
    pub fn set_item_count(&mut self, id: EntityId, count: u32) -> Result<(), SimError> {
        let item = Item::clone(&*self.get::<Item>(id)?);
        if count == 0 {
            return self.despawn(id);
        }
        if count != item.count {
            self.get_mut::<Item>(id)?.count = count;
            self.queue_items_changed(&item);
        }
        Ok(())
    }

    /// The stacks of an item that a hero has at hand, with their sizes.
    pub fn stacks_of(&self, hero: EntityId, definition: &Id) -> Result<Vec<(EntityId, u32)>, SimError> {
        let stacks = self.items_in(hero, None)?.into_iter();
        let stacks = stacks.filter(|item| self.definition_of(*item).as_ref() == Ok(definition));
        stacks.map(|item| Ok((item, self.get::<Item>(item)?.count))).collect()
    }

    /// Takes `wanted` items from a hero, oldest first. If the hero has fewer, takes none and returns false.
    pub fn take_items(&mut self, hero: EntityId, definition: &Id, mut wanted: u32) -> Result<bool, SimError> {
        let stacks = self.stacks_of(hero, definition)?;
        let total: u64 = stacks.iter().map(|(_, count)| u64::from(*count)).sum();
        if total < wanted.into() {
            return Ok(false);
        }
        for (item, count) in stacks {
            self.set_item_count(item, count.saturating_sub(wanted))?;
            wanted = wanted.saturating_sub(count);
        }
        Ok(true)
    }

    /// The holders whose script data decides which stack a hero's new item of that definition joins.
    pub fn stacking_holders(&self, hero: EntityId, definition: &Id) -> Result<Vec<DataHolder>, SimError> {
        if !self.content.items.get(definition).stackable {
            return Ok(Vec::new());
        }
        let is_alike = |item: &&EntityId| self.definition_of(**item).as_ref() == Ok(definition);
        Ok(self.inventory(hero)?.iter().filter(is_alike).map(|item| DataHolder::Entity(*item)).collect())
    }

    /// The stack in a hero's place that an item would join: one that differs from it in nothing but its size.
    /// The script data of the item and of [`Self::stacking_holders`] must have been flushed.
    pub fn find_stack_for(
        &self,
        hero: EntityId,
        id: EntityId,
        place: Option<&str>,
    ) -> Result<Option<EntityId>, SimError> {
        let identity = self.get::<Identity>(id)?;
        let item = self.get::<Item>(id)?;
        if !self.content.items.get(&identity.definition).stackable {
            return Ok(None);
        }
        let data_of = |id| self.state.data.get(&DataHolder::Entity(id));
        for other in self.items_in(hero, place)? {
            let stack_identity = self.get::<Identity>(other)?;
            let stack = self.get::<Item>(other)?;
            if other != id
                && stack_identity.definition == identity.definition
                && stack_identity.name == identity.name
                && stack.level == item.level
                && stack.shown == item.shown
                && stack.count.checked_add(item.count).is_some()
                && data_of(other) == data_of(id)
            {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    /// Queues `items_changed` for the place where an item is, if it is carried.
    pub(crate) fn queue_items_changed(&mut self, item: &Item) {
        if let Some(hero) = item.carrier {
            self.queue.push_change(HeroChange::Items(hero, item.place.clone()));
        }
    }

    /// Returns the item, or the stack that it joined.
    pub(crate) fn add_to_inventory(&mut self, hero: EntityId, id: EntityId) -> Result<EntityId, SimError> {
        let item = Item::clone(&*self.get::<Item>(id)?);
        self.queue.push_change(HeroChange::Items(hero, item.place.clone()));
        self.record_item_versions(id, Some(hero))?;
        if let Some(stack) = self.find_stack_for(hero, id, item.place.as_deref())? {
            self.get_mut::<Item>(stack)?.count += item.count;
            self.despawn(id)?;
            return Ok(stack);
        }
        let row = EntityRow {
            body: None,
            item: Some(Item { carrier: Some(hero), owner: None, ..item }),
            ..self.extract_entity(id)?
        };
        self.insert_entity(self.zone_of(hero)?, row)?;
        let inventory = &mut self.player_mut(hero)?.inventory;
        inventory.retain(|other| *other != id);
        inventory.push(id);
        Ok(id)
    }
}
