//! Items on the ground: dropping them, and picking them up.

use crate::{
    Body, DataHolder, EntityKind, Game, Identity, Scripts, SimError,
    entity::Row,
    events::{DroppingHook, ItemPickedUpEvent, PickingUpHook},
    queue::Job,
};
use exile_data::{EntityId, Id, Value, ZoneId, record};
use exile_map::collision;
use glam::Vec2;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// How far from its source a drop may land.
const DROP_RADIUS: f32 = 1.1;

record! {
    /// How many of an item, and how good.
    pub struct Parcel {
        /// The size of the stack.
        count: u32 = 1 => range(1, 1e9),
        /// A number whose meaning is the rules' own, such as a map's tier.
        level: u32 = 1,
        /// Who drops it.
        source: Option<EntityId>,
        /// The one hero who sees it on the ground and can take it; everyone if nil.
        owner: Option<EntityId>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub count: u32,
    pub level: u32,
    pub carrier: Option<EntityId>,
    /// The one hero for whom it lies on the ground.
    pub owner: Option<EntityId>,
    /// Where its carrier has put it, if it is not at hand.
    pub place: Option<Arc<str>>,
    /// What rules show of it to the interface of whoever sees or carries it.
    pub shown: Arc<BTreeMap<String, Value>>,
}

impl Game {
    pub fn drop_item(
        &mut self,
        zone: ZoneId,
        definition: Id,
        at: Vec2,
        parcel: &Parcel,
    ) -> Result<EntityId, SimError> {
        parcel.owner.map(|owner| self.player(owner)).transpose()?;
        let row = Row { body: Some(self.drop_body_near(zone, at)?), ..self.new_item_row(definition, parcel) };
        let item = self.insert_entity(zone, row)?;
        self.queue.push(Job::Drop(DroppingHook { item, source: parcel.source, cancel: false }));
        Ok(item)
    }

    /// Lets a carried item fall beside its carrier.
    pub fn drop_carried_item(&mut self, id: EntityId) -> Result<(), SimError> {
        let item = Item::clone(&*self.get::<Item>(id)?);
        let hero = item.carrier.ok_or(SimError::EntityIsNot("carried"))?;
        let zone = self.zone_of(hero)?;
        let body = Some(self.drop_body_near(zone, self.position(hero)?)?);
        self.player_mut(hero)?.inventory.retain(|other| *other != id);
        self.queue_items_changed(&item);
        self.record_item_versions(id, None)?;
        let row =
            Row { body, item: Some(Item { carrier: None, place: None, ..item }), ..self.extract_entity(id)? };
        self.insert_entity(zone, row).map(drop)
    }

    /// Ground near `at` that can be walked to from there.
    fn drop_body_near(&mut self, zone: ZoneId, at: Vec2) -> Result<Body, SimError> {
        const ITEM_CLEARANCE: f32 = 0.4;
        let random = self.state.rng_stream("drops");
        let throw = Vec2::from_angle(random.random::<f32>() * std::f32::consts::TAU)
            * DROP_RADIUS
            * random.random::<f32>().sqrt();
        let grid = &self.zone(zone)?.layout.grid;
        let from = collision::nearest_free_position(grid, at, ITEM_CLEARANCE)
            .ok_or(SimError::NoRoom(ITEM_CLEARANCE))?;
        Ok(Body::new(collision::slide(grid, from, ITEM_CLEARANCE, throw)))
    }

    pub(crate) fn new_item_row(
        &mut self,
        definition: Id,
        &Parcel { count, level, owner, .. }: &Parcel,
    ) -> Row {
        let item = Item { count, level, carrier: None, owner, place: None, shown: Arc::default() };
        Row { item: Some(item), ..self.new_row(EntityKind::Item, definition) }
    }

    pub(crate) fn queue_pickup(&mut self, hero: EntityId, item: EntityId) {
        self.queue.push(Job::PickUp(PickingUpHook { hero, item, cancel: false }));
    }

    pub(crate) fn resolve_pickup(
        &mut self,
        scripts: &mut dyn Scripts,
        hook: PickingUpHook,
    ) -> Result<(), SimError> {
        let PickingUpHook { hero, item, .. } = hook;
        // Another hero may have been quicker.
        self.position(item)?;
        if !self.run_hook(scripts, self.zone_of(hero)?, hook).cancel {
            let count = self.get::<Item>(item)?.count;
            let mut holders = self.stacking_holders(hero, &self.definition_of(item)?)?;
            if !holders.is_empty() {
                holders.push(DataHolder::Entity(item));
                scripts.flush_data_of(self, &holders);
            }
            let item = self.add_to_inventory(hero, item)?;
            self.queue_event(self.zone_of(hero)?, ItemPickedUpEvent { hero, item, count });
        }
        Ok(())
    }

    pub(crate) fn pick_up_magnetic_items(&mut self) {
        for hero in self.heroes().filter(|hero| self.is_alive(*hero)).collect::<Vec<_>>() {
            let is_magnetic = |id: &EntityId| {
                let identity = self.get::<Identity>(*id);
                identity.is_ok_and(|it| {
                    it.kind == EntityKind::Item && self.content.items.get(&it.definition).magnetic
                })
            };
            let reach = self.hero_definition(hero).map_or(0.0, |it| it.magnet);
            let near: Vec<EntityId> = self.visible_near(hero, reach).filter(is_magnetic).collect();
            for item in near {
                self.queue_pickup(hero, item);
            }
        }
    }
}
