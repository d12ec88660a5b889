//! Entities coming, changing and going, and what is derived from their definitions.

use crate::{
    Actor, Body, Effects, Game, Holder, Identity, Item, Kind, Refusal, Stats, Vitals,
    content::{Build, Hero},
    entity::Row,
    events::SpawningHook,
    minds::Mind,
    nearby::{Occupant, Solidity},
    queue::Step,
};
use exile_data::{EntityId, Id, ZoneId};
use glam::Vec2;

const MOST_ENTITIES: usize = 100_000;

impl Game {
    /// Places a sleeping monster at the nearest spot with room for it.
    pub fn spawn_monster(&mut self, zone: ZoneId, definition: Id, at: Vec2) -> Result<EntityId, Refusal> {
        let at = self.room_for(zone, at, self.content.monsters.get(&definition).radius)?;
        let row = self.new_creature(Kind::Monster, definition, at);
        let mind = Mind::new(row.identity.id, at);
        let actor = Actor { asleep: true, ..Actor::default() };
        let entity = self.add(zone, Row { mind: Some(mind), actor: Some(actor), ..row })?;
        self.queue.push_back(Step::Spawn(SpawningHook { entity, cancel: false }));
        Ok(entity)
    }

    pub fn place_prop(&mut self, zone: ZoneId, definition: Id, at: Vec2) -> Result<EntityId, Refusal> {
        let row = Row { body: Some(Body::standing(at)), ..self.new_row(Kind::Prop, definition) };
        let entity = self.add(zone, row)?;
        self.queue.push_back(Step::Spawn(SpawningHook { entity, cancel: false }));
        Ok(entity)
    }

    pub(crate) fn new_row(&mut self, kind: Kind, definition: Id) -> Row {
        self.state.last_entity += 1;
        Row::new(Identity { id: EntityId(self.state.last_entity), kind, definition, name: None })
    }

    pub(crate) fn new_creature(&mut self, kind: Kind, definition: Id, at: Vec2) -> Row {
        Row {
            body: Some(Body::standing(at)),
            vitals: Some(Vitals::FULL),
            actor: Some(Actor::default()),
            effects: Some(Effects::default()),
            talents: Some(Default::default()),
            ..self.new_row(kind, definition)
        }
    }

    pub(crate) fn expect_room_for(&self, entities: usize) -> Result<(), Refusal> {
        Refusal::unless_below(self.places.len() + entities - 1, MOST_ENTITIES, "entities")
    }

    pub(crate) fn add(&mut self, zone: ZoneId, row: Row) -> Result<EntityId, Refusal> {
        self.expect_room_for(1)?;
        let id = row.identity.id;
        let entity = row.spawn(&mut self.zone_mut(zone)?.world);
        self.places.insert(id, (zone, entity));
        self.derive(id);
        Ok(id)
    }

    /// Lifts an entity out of its zone, to be added to another or forgotten.
    pub(crate) fn lift(&mut self, id: EntityId) -> Result<Row, Refusal> {
        let (zone, entity) = self.place(id)?;
        let zone = self.zone_mut(zone)?;
        let row = zone.world.entity(entity).ok().and_then(Row::copy_of).ok_or(Refusal::EntityGone)?;
        zone.world.despawn(entity).map_err(|_| Refusal::EntityGone)?;
        if let Some(body) = row.body {
            zone.vacate(id, body.at);
        }
        self.places.remove(&id);
        Ok(row)
    }

    /// Removes an entity without a death or a trace.
    pub fn remove(&mut self, id: EntityId) -> Result<(), Refusal> {
        if self.kind_of(id)? == Kind::Hero {
            return Err(Refusal::Hero("removed"));
        }
        if let Some(item @ Item { carrier: Some(hero), .. }) = self.lift(id)?.item {
            self.player_mut(hero)?.inventory.retain(|other| *other != id);
            self.note_item_change(&item);
        }
        self.departed.push(Holder::Entity(id));
        Ok(())
    }

    /// Gives an entity another definition of its kind.
    pub fn redefine(&mut self, id: EntityId, definition: Id) -> Result<(), Refusal> {
        self.get_mut::<Identity>(id)?.definition = definition;
        if let Ok(item) = self.get::<Item>(id).map(|item| Item::clone(&item)) {
            self.note_item_change(&item);
        }
        self.note_stat_change(id);
        self.derive(id);
        self.unbury(id);
        Ok(())
    }

    pub fn rename(&mut self, id: EntityId, name: Option<String>) -> Result<(), Refusal> {
        self.get_mut::<Identity>(id)?.name = name;
        Ok(())
    }

    pub fn kind_of(&self, id: EntityId) -> Result<Kind, Refusal> {
        Ok(self.get::<Identity>(id)?.kind)
    }

    pub fn definition_of(&self, id: EntityId) -> Result<Id, Refusal> {
        Ok(self.get::<Identity>(id)?.definition.clone())
    }

    pub fn name_of(&self, id: EntityId) -> Result<String, Refusal> {
        let identity = self.get::<Identity>(id)?;
        let Identity { kind, definition, name, .. } = &*identity;
        Ok(name.as_deref().unwrap_or(self.content.outline(*kind, definition).0).into())
    }

    pub(crate) fn build_of(&self, id: EntityId) -> Result<Build<'_>, Refusal> {
        let identity = self.get::<Identity>(id)?;
        self.content.build(identity.kind, &identity.definition).ok_or(Refusal::Not("a creature"))
    }

    pub(crate) fn hero_type(&self, id: EntityId) -> Result<&Hero, Refusal> {
        Ok(self.content.heroes.get(&self.get::<Identity>(id)?.definition))
    }

    pub fn radius_of(&self, id: EntityId) -> Result<f32, Refusal> {
        let identity = self.get::<Identity>(id)?;
        Ok(self.content.outline(identity.kind, &identity.definition).1)
    }

    /// Brings what is never stored, stats and the spatial index, in line with the entity.
    pub(crate) fn derive(&mut self, id: EntityId) {
        let (Ok((zone, entity)), Ok(at), Ok(radius)) =
            (self.place(id), self.position(id), self.radius_of(id))
        else {
            return;
        };
        let stats = Stats::of(self, id).ok();
        let solidity = match stats {
            Some(_) if self.is_alive(id) && self.kind_of(id) == Ok(Kind::Hero) => Solidity::Hero,
            Some(_) if self.is_alive(id) => Solidity::Creature,
            None if radius > 0.0 => Solidity::Footprint,
            _ => Solidity::None,
        };
        let is_ally = stats.is_some_and(|stats| stats.friendly) && self.kind_of(id) == Ok(Kind::Monster);
        let Ok(zone) = self.zone_mut(zone) else { return };
        zone.vacate(id, at);
        zone.occupy(Occupant { id, at, radius, solidity });
        zone.allies.extend(is_ally.then_some(id));
        if let Some(stats) = stats {
            zone.world.insert_one(entity, stats).expect("its place was just looked up");
        }
    }
}
