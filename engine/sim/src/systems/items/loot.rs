//! Items on the ground: dropping them, and picking them up.

use crate::{
    components::{Body, EntityRow, Identity, Item},
    content::EntityKind,
    error::SimError,
    events::{DroppingHook, ItemPickedUpEvent, PickingUpHook},
    game::Game,
    queue::Job,
    scripts::Scripts,
    state::DataHolder,
};
use exile_data::{EntityId, Id, ZoneId, record};
use exile_map::collision;
use glam::Vec2;
use rand::RngExt;
use std::sync::Arc;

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

impl Game {
    /// Creates an item on the ground near `position`, and queues the `dropping` hook.
    pub fn drop_item(
        &mut self,
        zone: ZoneId,
        definition: Id,
        position: Vec2,
        parcel: &Parcel,
    ) -> Result<EntityId, SimError> {
        if let Some(owner) = parcel.owner {
            self.player(owner)?;
        }
        let row = EntityRow {
            body: Some(self.drop_body_near(zone, position)?),
            ..self.new_item_row(definition, parcel)
        };
        let item = self.insert_entity(zone, row)?;
        self.queue.push(Job::Drop(DroppingHook { item, source: parcel.source, cancel: false }));
        Ok(item)
    }

    /// Drops a carried item beside its carrier.
    pub fn drop_carried_item(&mut self, id: EntityId) -> Result<(), SimError> {
        let item = Item::clone(&*self.get::<Item>(id)?);
        let hero = item.carrier.ok_or(SimError::EntityIsNot("carried"))?;
        let zone = self.zone_of(hero)?;
        let body = Some(self.drop_body_near(zone, self.position(hero)?)?);
        self.player_mut(hero)?.inventory.retain(|other| *other != id);
        self.queue_items_changed(&item);
        self.record_item_versions(id, None)?;
        let row = EntityRow {
            body,
            item: Some(Item { carrier: None, place: None, ..item }),
            ..self.extract_entity(id)?
        };
        self.insert_entity(zone, row)?;
        Ok(())
    }

    /// A body at a random spot near `position` that can be walked to from there.
    fn drop_body_near(&mut self, zone: ZoneId, position: Vec2) -> Result<Body, SimError> {
        const ITEM_CLEARANCE: f32 = 0.4;
        let rng = self.state.rng_stream("drops");
        let angle = rng.random::<f32>() * std::f32::consts::TAU;
        let offset = Vec2::from_angle(angle) * DROP_RADIUS * rng.random::<f32>().sqrt();
        let grid = &self.zone(zone)?.layout.grid;
        let from = collision::nearest_free_position(grid, position, ITEM_CLEARANCE)
            .ok_or(SimError::NoRoom(ITEM_CLEARANCE))?;
        Ok(Body::new(collision::slide(grid, from, ITEM_CLEARANCE, offset)))
    }

    pub(crate) fn new_item_row(
        &mut self,
        definition: Id,
        &Parcel { count, level, owner, .. }: &Parcel,
    ) -> EntityRow {
        let item = Item { count, level, carrier: None, owner, place: None, shown: Arc::default() };
        EntityRow { item: Some(item), ..self.new_row(EntityKind::Item, definition) }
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
        if self.run_hook(scripts, self.zone_of(hero)?, hook).cancel {
            return Ok(());
        }
        let count = self.get::<Item>(item)?.count;
        let mut holders = self.stacking_holders(hero, &self.definition_of(item)?)?;
        if !holders.is_empty() {
            holders.push(DataHolder::Entity(item));
            scripts.flush_data_of(self, &holders);
        }
        let item = self.add_to_inventory(hero, item)?;
        self.queue_event(self.zone_of(hero)?, ItemPickedUpEvent { hero, item, count });
        Ok(())
    }

    pub(crate) fn pick_up_magnetic_items(&mut self) {
        for hero in self.heroes().filter(|hero| self.is_alive(*hero)).collect::<Vec<_>>() {
            let is_magnetic = |id: &EntityId| {
                self.get::<Identity>(*id).is_ok_and(|identity| {
                    identity.kind == EntityKind::Item && self.content.items.get(&identity.definition).magnetic
                })
            };
            let range = self.hero_definition(hero).map_or(0.0, |definition| definition.magnet);
            let near: Vec<EntityId> = self.visible_near(hero, range).filter(is_magnetic).collect();
            for item in near {
                self.queue_pickup(hero, item);
            }
        }
    }
}
