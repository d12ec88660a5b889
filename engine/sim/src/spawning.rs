//! Entities coming, changing and going, and what is derived from their definitions.

use crate::{
    Actor, Body, DataHolder, Effects, EntityKind, Game, Identity, Item, SimError, Stats, Vitals,
    content::{CreatureDefinition, Hero},
    entity::Row,
    events::SpawningHook,
    minds::Ai,
    nearby::{Collider, ColliderKind},
    queue::Job,
};
use exile_data::{EntityId, Id, ZoneId};
use glam::Vec2;

const MAX_ENTITIES: usize = 100_000;

impl Game {
    /// Places a sleeping monster at the nearest spot with room for it.
    pub fn spawn_monster(&mut self, zone: ZoneId, definition: Id, at: Vec2) -> Result<EntityId, SimError> {
        let at = self.find_free_position(zone, at, self.content.monsters.get(&definition).radius)?;
        let row = self.new_creature_row(EntityKind::Monster, definition, at);
        let mind = Ai::new(row.identity.id, at);
        let actor = Actor { asleep: true, ..Actor::default() };
        let entity = self.insert_entity(zone, Row { mind: Some(mind), actor: Some(actor), ..row })?;
        self.queue.push(Job::Spawn(SpawningHook { entity, cancel: false }));
        Ok(entity)
    }

    pub fn spawn_prop(&mut self, zone: ZoneId, definition: Id, at: Vec2) -> Result<EntityId, SimError> {
        let row = Row { body: Some(Body::new(at)), ..self.new_row(EntityKind::Prop, definition) };
        let entity = self.insert_entity(zone, row)?;
        self.queue.push(Job::Spawn(SpawningHook { entity, cancel: false }));
        Ok(entity)
    }

    pub(crate) fn new_row(&mut self, kind: EntityKind, definition: Id) -> Row {
        self.state.last_entity += 1;
        Row::new(Identity { id: EntityId(self.state.last_entity), kind, definition, name: None })
    }

    pub(crate) fn new_creature_row(&mut self, kind: EntityKind, definition: Id, at: Vec2) -> Row {
        Row {
            body: Some(Body::new(at)),
            vitals: Some(Vitals::FULL),
            actor: Some(Actor::default()),
            effects: Some(Effects::default()),
            talents: Some(Default::default()),
            ..self.new_row(kind, definition)
        }
    }

    pub(crate) fn check_entity_limit(&self, entities: usize) -> Result<(), SimError> {
        SimError::check_limit(self.locations.len() + entities - 1, MAX_ENTITIES, "entities")
    }

    pub(crate) fn insert_entity(&mut self, zone: ZoneId, row: Row) -> Result<EntityId, SimError> {
        self.check_entity_limit(1)?;
        let id = row.identity.id;
        let entity = row.spawn(&mut self.zone_mut(zone)?.world);
        self.locations.insert(id, (zone, entity));
        self.recompute_derived(id);
        Ok(id)
    }

    /// Lifts an entity out of its zone, to be added to another or forgotten.
    pub(crate) fn extract_entity(&mut self, id: EntityId) -> Result<Row, SimError> {
        let (zone, entity) = self.location(id)?;
        let zone = self.zone_mut(zone)?;
        let row = zone.world.entity(entity).ok().and_then(Row::copy_of).ok_or(SimError::EntityGone)?;
        zone.world.despawn(entity).map_err(|_| SimError::EntityGone)?;
        if let Some(body) = row.body {
            zone.remove_collider(id, body.position);
        }
        self.locations.remove(&id);
        Ok(row)
    }

    /// Removes an entity without a death or a trace.
    pub fn despawn(&mut self, id: EntityId) -> Result<(), SimError> {
        if self.kind_of(id)? == EntityKind::Hero {
            return Err(SimError::HeroCannotBe("removed"));
        }
        if let Some(item @ Item { carrier: Some(hero), .. }) = self.extract_entity(id)?.item {
            self.player_mut(hero)?.inventory.retain(|other| *other != id);
            self.queue_items_changed(&item);
        }
        self.removed_holders.push(DataHolder::Entity(id));
        Ok(())
    }

    /// Gives an entity another definition of its kind.
    pub fn set_definition(&mut self, id: EntityId, definition: Id) -> Result<(), SimError> {
        self.get_mut::<Identity>(id)?.definition = definition;
        if let Ok(item) = self.get::<Item>(id).map(|item| Item::clone(&item)) {
            self.queue_items_changed(&item);
        }
        self.queue_stats_changed(id);
        self.recompute_derived(id);
        self.push_out_of_walls(id);
        Ok(())
    }

    pub fn set_name(&mut self, id: EntityId, name: Option<String>) -> Result<(), SimError> {
        self.get_mut::<Identity>(id)?.name = name;
        Ok(())
    }

    pub fn kind_of(&self, id: EntityId) -> Result<EntityKind, SimError> {
        Ok(self.get::<Identity>(id)?.kind)
    }

    pub fn definition_of(&self, id: EntityId) -> Result<Id, SimError> {
        Ok(self.get::<Identity>(id)?.definition.clone())
    }

    pub fn name_of(&self, id: EntityId) -> Result<String, SimError> {
        let identity = self.get::<Identity>(id)?;
        let Identity { kind, definition, name, .. } = &*identity;
        Ok(name.as_deref().unwrap_or(self.content.name_and_radius(*kind, definition).0).into())
    }

    pub(crate) fn creature_definition(&self, id: EntityId) -> Result<CreatureDefinition<'_>, SimError> {
        let identity = self.get::<Identity>(id)?;
        self.content.creature(identity.kind, &identity.definition).ok_or(SimError::EntityIsNot("a creature"))
    }

    pub(crate) fn hero_definition(&self, id: EntityId) -> Result<&Hero, SimError> {
        Ok(self.content.heroes.get(&self.get::<Identity>(id)?.definition))
    }

    pub fn radius_of(&self, id: EntityId) -> Result<f32, SimError> {
        let identity = self.get::<Identity>(id)?;
        Ok(self.content.name_and_radius(identity.kind, &identity.definition).1)
    }

    /// Brings what is never stored, stats and the spatial index, in line with the entity.
    pub(crate) fn recompute_derived(&mut self, id: EntityId) {
        let (Ok((zone, entity)), Ok(at), Ok(radius)) =
            (self.location(id), self.position(id), self.radius_of(id))
        else {
            return;
        };
        let stats = Stats::compute(self, id).ok();
        let solidity = match stats {
            Some(_) if self.is_alive(id) && self.kind_of(id) == Ok(EntityKind::Hero) => ColliderKind::Hero,
            Some(_) if self.is_alive(id) => ColliderKind::Creature,
            None if radius > 0.0 => ColliderKind::Footprint,
            _ => ColliderKind::None,
        };
        let is_ally =
            stats.is_some_and(|stats| stats.friendly) && self.kind_of(id) == Ok(EntityKind::Monster);
        let Ok(zone) = self.zone_mut(zone) else { return };
        zone.remove_collider(id, at);
        zone.add_collider(Collider { id, position: at, radius, kind: solidity });
        zone.allies.extend(is_ally.then_some(id));
        if let Some(stats) = stats {
            zone.world.insert_one(entity, stats).expect("its place was just looked up");
        }
    }
}
