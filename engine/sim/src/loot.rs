//! Items on the ground: dropping them, and picking them up.

use crate::{
    Body, Game, Holder, Identity, Kind, Refusal, Scripts,
    entity::Row,
    events::{DroppingHook, ItemPickedUpEvent, PickingUpHook},
    queue::Step,
};
use exile_data::{EntityId, Id, Value, ZoneId, record};
use exile_map::collision;
use glam::Vec2;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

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
    ) -> Result<EntityId, Refusal> {
        parcel.owner.map(|owner| self.player(owner)).transpose()?;
        let row = Row { body: Some(self.thrown_from(zone, at)?), ..self.new_item(definition, parcel) };
        let item = self.add(zone, row)?;
        self.queue.push_back(Step::Drop(DroppingHook { item, source: parcel.source, cancel: false }));
        Ok(item)
    }

    /// Lets a carried item fall beside its carrier.
    pub fn let_fall(&mut self, id: EntityId) -> Result<(), Refusal> {
        let item = Item::clone(&*self.get::<Item>(id)?);
        let hero = item.carrier.ok_or(Refusal::Not("carried"))?;
        let zone = self.zone_of(hero)?;
        let body = Some(self.thrown_from(zone, self.position(hero)?)?);
        self.player_mut(hero)?.inventory.retain(|other| *other != id);
        self.note_item_change(&item);
        self.note_handover(id, None)?;
        let row = Row { body, item: Some(Item { carrier: None, place: None, ..item }), ..self.lift(id)? };
        self.add(zone, row).map(drop)
    }

    /// Ground near `at` that can be walked to from there.
    fn thrown_from(&mut self, zone: ZoneId, at: Vec2) -> Result<Body, Refusal> {
        const ROOM: f32 = 0.4;
        let random = self.state.stream("drops");
        let throw = Vec2::from_angle(random.random::<f32>() * std::f32::consts::TAU)
            * SCATTER
            * random.random::<f32>().sqrt();
        let grid = &self.zone(zone)?.layout.grid;
        let from = collision::free_spot(grid, at, ROOM).ok_or(Refusal::NoRoom(ROOM))?;
        Ok(Body::standing(collision::slide(grid, from, ROOM, throw)))
    }

    pub(crate) fn new_item(&mut self, definition: Id, &Parcel { count, level, owner, .. }: &Parcel) -> Row {
        let item = Item { count, level, carrier: None, owner, place: None, shown: Arc::default() };
        Row { item: Some(item), ..self.new_row(Kind::Item, definition) }
    }

    pub(crate) fn pick_up(&mut self, hero: EntityId, item: EntityId) {
        self.queue.push_back(Step::PickUp(PickingUpHook { hero, item, cancel: false }));
    }

    pub(crate) fn finish_picking_up(
        &mut self,
        scripts: &mut dyn Scripts,
        hook: PickingUpHook,
    ) -> Result<(), Refusal> {
        let PickingUpHook { hero, item, .. } = hook;
        // Another hero may have been quicker.
        self.position(item)?;
        if !self.consult(scripts, self.zone_of(hero)?, hook).cancel {
            let count = self.get::<Item>(item)?.count;
            let mut holders = self.stacking_holders(hero, &self.definition_of(item)?)?;
            if !holders.is_empty() {
                holders.push(Holder::Entity(item));
                scripts.store_some(self, &holders);
            }
            let item = self.stow(hero, item)?;
            self.announce(self.zone_of(hero)?, ItemPickedUpEvent { hero, item, count });
        }
        Ok(())
    }

    pub(crate) fn attract_loot(&mut self) {
        for hero in self.heroes().filter(|hero| self.is_alive(*hero)).collect::<Vec<_>>() {
            let is_magnetic = |id: &EntityId| {
                let identity = self.get::<Identity>(*id);
                identity
                    .is_ok_and(|it| it.kind == Kind::Item && self.content.items.get(&it.definition).magnetic)
            };
            let reach = self.hero_type(hero).map_or(0.0, |it| it.magnet);
            let near: Vec<EntityId> = self.seen_near(hero, reach).filter(is_magnetic).collect();
            for item in near {
                self.pick_up(hero, item);
            }
        }
    }
}
