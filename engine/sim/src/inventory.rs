//! What heroes carry: at hand, or put away in a place that rules name.

use crate::{Game, Item, Parcel, Refusal, entity::Row};
use exile_data::{EntityId, Id};

impl Game {
    /// Returns the new item, or the stack that it joined.
    pub fn give(&mut self, hero: EntityId, definition: Id, parcel: &Parcel) -> Result<EntityId, Refusal> {
        self.player(hero)?;
        let row = self.new_item(definition, parcel);
        let item = self.add(self.zone_of(hero)?, row)?;
        self.stow(hero, item)
    }

    /// Those in one place, or with `None` those at hand.
    pub fn items_in(&self, hero: EntityId, place: Option<&str>) -> Result<Vec<EntityId>, Refusal> {
        let is_there = |id: &EntityId| self.get::<Item>(*id).is_ok_and(|item| item.place.as_deref() == place);
        Ok(self.inventory(hero)?.iter().copied().filter(is_there).collect())
    }

    /// Moves a carried item to the end of a place. Returns it, or the stack that it joined.
    pub fn put(&mut self, id: EntityId, place: Option<String>) -> Result<EntityId, Refusal> {
        let hero = self.get::<Item>(id)?.carrier.ok_or(Refusal::Not("carried"))?;
        self.get_mut::<Item>(id)?.place = place.map(Into::into);
        self.stow(hero, id)
    }

    /// In the order they were taken.
    pub fn inventory(&self, hero: EntityId) -> Result<&[EntityId], Refusal> {
        Ok(&self.player(hero)?.inventory)
    }

    /// A count of 0 removes the item.
    pub fn set_count(&mut self, item: EntityId, count: u32) -> Result<(), Refusal> {
        self.get_mut::<Item>(item)?.count = count;
        if count == 0 { self.remove(item) } else { Ok(()) }
    }

    /// The stacks of an item that a hero has at hand, with their sizes.
    pub fn stacks_of(&self, hero: EntityId, definition: &Id) -> Result<Vec<(EntityId, u32)>, Refusal> {
        let stacks = self.items_in(hero, None)?.into_iter();
        let stacks = stacks.filter(|item| self.definition_of(*item).as_ref() == Ok(definition));
        stacks.map(|item| Ok((item, self.get::<Item>(item)?.count))).collect()
    }

    /// Takes that many from a hero, oldest first; or none, if the hero has fewer.
    pub fn take(&mut self, hero: EntityId, definition: &Id, mut wanted: u32) -> Result<bool, Refusal> {
        let stacks = self.stacks_of(hero, definition)?;
        let has_enough = stacks.iter().map(|(_, count)| u64::from(*count)).sum::<u64>() >= wanted.into();
        for (item, count) in stacks.into_iter().filter(|_| has_enough) {
            self.set_count(item, count.saturating_sub(wanted))?;
            wanted = wanted.saturating_sub(count);
        }
        Ok(has_enough)
    }

    pub(crate) fn stow(&mut self, hero: EntityId, id: EntityId) -> Result<EntityId, Refusal> {
        let (definition, item) = (self.definition_of(id)?, Item::clone(&*self.get::<Item>(id)?));
        let is_alike = |other: &EntityId| {
            *other != id
                && self.definition_of(*other).is_ok_and(|other| other == definition)
                && self.get::<Item>(*other).is_ok_and(|it| (it.level, &it.shown) == (item.level, &item.shown))
        };
        let is_stackable = self.content.items.get(&definition).stackable;
        let others = self.items_in(hero, item.place.as_deref())?;
        if let Some(stack) = others.into_iter().filter(|_| is_stackable).find(is_alike) {
            let held = self.get_mut::<Item>(stack)?;
            held.count = held.count.saturating_add(item.count);
            self.remove(id)?;
            return Ok(stack);
        }
        let row = Row {
            body: None,
            item: Some(Item { carrier: Some(hero), owner: None, ..item }),
            ..self.lift(id)?
        };
        self.add(self.zone_of(hero)?, row)?;
        let inventory = &mut self.player_mut(hero)?.inventory;
        inventory.retain(|other| *other != id);
        inventory.push(id);
        Ok(id)
    }
}
