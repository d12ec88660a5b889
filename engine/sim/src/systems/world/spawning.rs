//! Spawns, changes and despawns entities, and recomputes the data that is derived from them.

use crate::{
    components::{Actor, Ai, Body, Effects, EntityRow, Identity, Item, Loadout, ModifierStore, Vitals},
    content::{EntityKind, Side},
    error::SimError,
    events::SpawningHook,
    game::Game,
    queue::Job,
    state::{Collider, ColliderKind, DataHolder},
};
use exile_data::{EntityId, Id, ZoneId};
use glam::Vec2;

const MAX_ENTITIES: usize = 100_000;

impl Game {
    /// Places a sleeping monster at the nearest spot with room for it.
    pub fn spawn_monster(
        &mut self,
        zone: ZoneId,
        definition: Id,
        position: Vec2,
    ) -> Result<EntityId, SimError> {
        let position =
            self.find_free_position(zone, position, self.content.monsters.get(&definition).radius)?;
        let row = self.new_creature_row(EntityKind::Monster, definition, position);
        let ai = Ai::new(row.identity.id, position);
        let actor = Actor { asleep: true, ..Actor::default() };
        let entity = self.insert_entity(zone, EntityRow { ai: Some(ai), actor: Some(actor), ..row })?;
        self.queue.push(Job::Spawn(SpawningHook { entity, cancel: false }));
        Ok(entity)
    }

    pub fn spawn_prop(&mut self, zone: ZoneId, definition: Id, position: Vec2) -> Result<EntityId, SimError> {
        let row = EntityRow { body: Some(Body::new(position)), ..self.new_row(EntityKind::Prop, definition) };
        let entity = self.insert_entity(zone, row)?;
        self.queue.push(Job::Spawn(SpawningHook { entity, cancel: false }));
        Ok(entity)
    }

    /// A row with a fresh id and no other components.
    pub(crate) fn new_row(&mut self, kind: EntityKind, definition: Id) -> EntityRow {
        self.state.last_entity += 1;
        EntityRow::new(Identity { id: EntityId(self.state.last_entity), kind, definition, name: None })
    }

    pub(crate) fn new_creature_row(&mut self, kind: EntityKind, definition: Id, position: Vec2) -> EntityRow {
        EntityRow {
            body: Some(Body::new(position)),
            vitals: Some(Vitals::FULL),
            actor: Some(Actor::default()),
            effects: Some(Effects::default()),
            loadout: Some(Loadout::default()),
            ..self.new_row(kind, definition)
        }
    }

    /// Fails unless the game has room for that many more entities.
    pub(crate) fn check_entity_limit(&self, entities: usize) -> Result<(), SimError> {
        SimError::check_limit(self.locations.len() + entities - 1, MAX_ENTITIES, "entities")
    }

    pub(crate) fn insert_entity(&mut self, zone: ZoneId, row: EntityRow) -> Result<EntityId, SimError> {
        self.check_entity_limit(1)?;
        let id = row.identity.id;
        if row.item.as_ref().is_some_and(|item| item.carrier.is_some()) {
            self.carried.clear();
        }
        let entity = row.spawn(&mut self.zone_mut(zone)?.world);
        self.locations.insert(id, (zone, entity));
        self.recompute_derived(id);
        Ok(id)
    }

    /// Takes an entity out of its zone and returns its components. Its script data stays.
    pub(crate) fn extract_entity(&mut self, id: EntityId) -> Result<EntityRow, SimError> {
        let (zone, entity) = self.location(id)?;
        let zone = self.zone_mut(zone)?;
        let row =
            zone.world.entity(entity).ok().and_then(EntityRow::from_entity).ok_or(SimError::EntityGone)?;
        zone.world.despawn(entity).map_err(|_| SimError::EntityGone)?;
        if let Some(body) = row.body {
            zone.remove_collider(id, body.position);
        }
        self.locations.remove(&id);
        self.conditional.remove(&id);
        Ok(row)
    }

    /// Removes an entity and its script data, without a death or a corpse.
    pub fn despawn(&mut self, id: EntityId) -> Result<(), SimError> {
        if self.kind_of(id)? == EntityKind::Hero {
            return Err(SimError::HeroCannotBe("removed"));
        }
        let row = self.extract_entity(id)?;
        if let Some(item) = row.item
            && let Some(hero) = item.carrier
        {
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

    pub(crate) fn recompute_all_derived(&mut self) {
        self.carried.clear();
        for zone in self.state.zones.values_mut() {
            zone.distance_cache = None;
            zone.layout.grid.refresh(&self.content.tile_set);
            // A set of modifiers holds the indexes of the definitions that it was built under.
            for store in zone.world.query_mut::<&mut ModifierStore>() {
                *store = ModifierStore::default();
            }
        }
        for id in self.locations.keys().copied().collect::<Vec<_>>() {
            self.recompute_derived(id);
        }
    }

    /// Recomputes an entity's stats and its entry in the spatial index, which are never stored.
    pub(crate) fn recompute_derived(&mut self, id: EntityId) {
        let Ok((zone, entity)) = self.location(id) else { return };
        let Ok(position) = self.position(id) else { return };
        let Ok(radius) = self.radius_of(id) else { return };
        let derived = self.compute_stats(id).ok();
        let kind = match derived {
            Some(_) if self.is_alive(id) && self.kind_of(id) == Ok(EntityKind::Hero) => ColliderKind::Hero,
            Some(_) if self.is_alive(id) => ColliderKind::Creature,
            None if radius > 0.0 => ColliderKind::Footprint,
            _ => ColliderKind::None,
        };
        let is_monster = self.kind_of(id) == Ok(EntityKind::Monster);
        let has_master = self.get::<Loadout>(id).is_ok_and(|loadout| loadout.master.is_some());
        if derived.as_ref().is_some_and(|(_, store)| !store.watched.is_empty()) {
            self.conditional.insert(id);
        } else {
            self.conditional.remove(&id);
        }
        let Ok(zone) = self.zone_mut(zone) else { return };
        zone.remove_collider(id, position);
        zone.add_collider(Collider { id, position, radius, kind });
        let Some((stats, store)) = derived else { return };
        let groups = [
            (&mut zone.allies, stats.friendly),
            (&mut zone.outsiders, stats.side != Side::Monsters),
            (&mut zone.minions, has_master),
        ];
        for (group, is_member) in groups {
            if is_monster && is_member {
                group.insert(id);
            }
        }
        zone.world.insert(entity, (stats, store)).expect("its place was just looked up");
    }
}
