//! Items on the ground and in heroes' hands.

use crate::{
    Body, Game, Identity, Kind, Refusal,
    entity::Row,
    events::{DroppingHook, ItemPickedUpEvent},
    queue::Step,
};
use exile_data::{EntityId, Id, ZoneId, record};
use exile_map::collision;
use glam::Vec2;
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// How near a hero must come to a magnetic item.
const MAGNET: f32 = 1.4;
/// How far from its source a drop may land.
const SCATTER: f32 = 1.1;

record! {
    /// How many of an item, and how good.
    pub struct Parcel {
        /// The size of the stack.
        count: u32 = 1 => range(1, 1e9),
        /// A number whose meaning is the rules' own, such as a map's tier.
        level: u32 = 1,
        /// Who drops it.
        source: Option<EntityId>,
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Item {
    pub count: u32,
    pub level: u32,
    pub carrier: Option<EntityId>,
}

impl Game {
    /// Throws an item onto ground near `at` that can be walked to from there.
    pub fn drop_item(
        &mut self,
        zone: ZoneId,
        definition: Id,
        at: Vec2,
        parcel: &Parcel,
    ) -> Result<EntityId, Refusal> {
        const ROOM: f32 = 0.4;
        let random = self.state.stream("drops");
        let throw = Vec2::from_angle(random.random::<f32>() * std::f32::consts::TAU)
            * SCATTER
            * random.random::<f32>().sqrt();
        let grid = &self.zone(zone)?.layout.grid;
        let from = collision::free_spot(grid, at, ROOM).ok_or(Refusal::NoRoom(ROOM))?;
        let body = Body::standing(collision::slide(grid, from, ROOM, throw));
        let row = Row { body: Some(body), ..self.new_item(definition, parcel) };
        let item = self.add(zone, row)?;
        self.queue.push_back(Step::Drop(DroppingHook { item, source: parcel.source, cancel: false }));
        Ok(item)
    }

    /// Returns the new item, or the stack that it joined.
    pub fn give(&mut self, hero: EntityId, definition: Id, parcel: &Parcel) -> Result<EntityId, Refusal> {
        self.player(hero)?;
        let row = self.new_item(definition, parcel);
        let item = self.add(self.zone_of(hero)?, row)?;
        self.stow(hero, item)
    }

    fn new_item(&mut self, definition: Id, parcel: &Parcel) -> Row {
        let item = Item { count: parcel.count, level: parcel.level, carrier: None };
        Row { item: Some(item), ..self.new_row(Kind::Item, definition) }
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

    /// The stacks of an item that a hero carries, with their sizes.
    pub fn stacks_of(&self, hero: EntityId, definition: &Id) -> Result<Vec<(EntityId, u32)>, Refusal> {
        let stacks =
            self.inventory(hero)?.iter().filter(|item| self.definition_of(**item).as_ref() == Ok(definition));
        stacks.map(|item| Ok((*item, self.get::<Item>(*item)?.count))).collect()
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

    pub(crate) fn pick_up(&mut self, hero: EntityId, item: EntityId) -> Result<(), Refusal> {
        let count = self.get::<Item>(item)?.count;
        let item = self.stow(hero, item)?;
        self.announce(self.zone_of(hero)?, ItemPickedUpEvent { hero, item, count });
        Ok(())
    }

    fn stow(&mut self, hero: EntityId, id: EntityId) -> Result<EntityId, Refusal> {
        let (definition, item) = (self.definition_of(id)?, *self.get::<Item>(id)?);
        let is_alike = |other: &EntityId| {
            self.definition_of(*other).is_ok_and(|other| other == definition)
                && self.get::<Item>(*other).is_ok_and(|other| other.level == item.level)
        };
        let stacks = self.content.items.get(&definition).stacks;
        if let Some(stack) = self.inventory(hero)?.iter().copied().filter(|_| stacks).find(is_alike) {
            let held = self.get_mut::<Item>(stack)?;
            held.count = held.count.saturating_add(item.count);
            self.remove(id)?;
            return Ok(stack);
        }
        let row = Row { body: None, item: Some(Item { carrier: Some(hero), ..item }), ..self.lift(id)? };
        self.add(self.zone_of(hero)?, row)?;
        self.player_mut(hero)?.inventory.push(id);
        Ok(id)
    }

    pub(crate) fn attract_loot(&mut self) {
        for hero in self.heroes().filter(|hero| self.is_alive(*hero)).collect::<Vec<_>>() {
            let is_magnetic = |id: &EntityId| {
                let identity = self.get::<Identity>(*id);
                identity
                    .is_ok_and(|it| it.kind == Kind::Item && self.content.items.get(&it.definition).magnetic)
            };
            let near: Vec<EntityId> = self.seen_near(hero, MAGNET).filter(is_magnetic).collect();
            for item in near {
                let _ = self.pick_up(hero, item);
            }
        }
    }
}
