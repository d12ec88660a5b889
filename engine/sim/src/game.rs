//! The running game, and lookups of its zones, entities and players.

use crate::{
    carried::CarriedCache,
    components::{Body, Component, Identity, Item, Stats, Vitals},
    content::{Content, CreatureDefinition, EntityKind, Hero},
    error::SimError,
    queue::JobQueue,
    state::{DataHolder, GameState, Player, PlayerId, SnapshotError, Zone},
};
use exile_data::{EntityId, Id, ZoneId};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::{any::TypeId, collections::BTreeSet, sync::Arc};
use xxhash_rust::xxh3::xxh3_64;

pub struct Game {
    pub content: Arc<Content>,
    pub state: GameState,
    /// The zone that each entity is in, and its handle in that zone's world.
    pub(crate) locations: FxHashMap<EntityId, (ZoneId, hecs::Entity)>,
    pub queue: JobQueue,
    /// The holders whose script data is dropped once the queue is empty.
    pub(crate) removed_holders: Vec<DataHolder>,
    /// The creatures whose stats depend on a condition.
    pub(crate) conditional: BTreeSet<EntityId>,
    /// The scenario that the game starts with, until its hero has joined.
    pub(crate) pending_scenario: Option<Id>,
    pub(crate) carried: CarriedCache,
}

impl Game {
    /// A game with no zones and no players yet.
    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        let mut state = GameState::default();
        state.seed = seed;
        Self::from_state(content, state)
    }

    /// Resumes from a decoded state. The game goes on exactly as the one that the state came from would.
    pub fn from_state(content: Arc<Content>, state: GameState) -> Self {
        let mut locations = FxHashMap::default();
        for (id, zone) in &state.zones {
            let mut entities = zone.world.query::<(hecs::Entity, &Identity)>();
            locations.extend(entities.iter().map(|(entity, identity)| (identity.id, (*id, entity))));
        }
        let mut game = Self {
            content,
            state,
            locations,
            queue: JobQueue::default(),
            removed_holders: Vec::new(),
            conditional: BTreeSet::new(),
            pending_scenario: None,
            carried: CarriedCache::default(),
        };
        game.recompute_all_derived();
        game
    }

    /// Copies the game by way of a snapshot. Script data must have been flushed.
    pub fn try_clone(&self) -> Result<Game, SnapshotError> {
        let mut copy = Game::from_state(self.content.clone(), GameState::decode(&self.state.encode()?)?);
        copy.pending_scenario.clone_from(&self.pending_scenario);
        Ok(copy)
    }

    /// A checksum of all positions and lives. Unlike the state's hash, it is cheap enough for every tick.
    pub fn checksum(&self) -> u8 {
        let mut sum = u64::from(self.state.last_entity);
        for zone in self.active_zones().into_iter().filter_map(|id| self.zone(id).ok()) {
            for (identity, body, vitals) in zone.world.query::<(&Identity, &Body, Option<&Vitals>)>().iter() {
                let life = vitals.map_or(0.0, |vitals| vitals.life);
                let words =
                    [identity.id.0, body.position.x.to_bits(), body.position.y.to_bits(), life.to_bits()];
                sum = sum.wrapping_add(xxh3_64(words.map(u32::to_le_bytes).as_flattened()));
            }
        }
        sum as u8
    }

    pub fn zone_ids(&self) -> Vec<ZoneId> {
        self.state.zones.keys().copied().collect()
    }

    /// The zones with a hero in them, in order of id.
    pub(crate) fn active_zones(&self) -> Vec<ZoneId> {
        let mut zones: Vec<ZoneId> = self.heroes().filter_map(|hero| self.zone_of(hero).ok()).collect();
        zones.sort_unstable();
        zones.dedup();
        zones
    }

    #[inline]
    pub fn zone(&self, id: ZoneId) -> Result<&Zone, SimError> {
        // `ok_or` would build and drop an error on every lookup.
        self.state.zones.get(&id).map_or_else(|| Err(SimError::ZoneClosed), Ok)
    }

    #[inline]
    pub fn zone_mut(&mut self, id: ZoneId) -> Result<&mut Zone, SimError> {
        self.state.zones.get_mut(&id).map_or_else(|| Err(SimError::ZoneClosed), Ok)
    }

    pub fn exists(&self, id: EntityId) -> bool {
        self.locations.contains_key(&id)
    }

    #[inline]
    pub(crate) fn location(&self, id: EntityId) -> Result<(ZoneId, hecs::Entity), SimError> {
        self.locations.get(&id).copied().map_or_else(|| Err(SimError::EntityGone), Ok)
    }

    /// An entity's zone and handle, for code that reads the entity several times.
    #[inline]
    pub(crate) fn locate_mut(&mut self, id: EntityId) -> Result<(&mut Zone, hecs::Entity), SimError> {
        let (zone, entity) = self.location(id)?;
        Ok((self.zone_mut(zone)?, entity))
    }

    #[inline]
    pub fn zone_of(&self, id: EntityId) -> Result<ZoneId, SimError> {
        Ok(self.location(id)?.0)
    }

    #[inline]
    pub fn get<T: Component>(&self, id: EntityId) -> Result<hecs::Ref<'_, T>, SimError> {
        let (zone, entity) = self.location(id)?;
        self.zone(zone)?.world.get::<&T>(entity).map_err(|_| SimError::EntityIsNot(T::OWNER_DESCRIPTION))
    }

    #[inline]
    pub(crate) fn get_mut<T: Component>(&mut self, id: EntityId) -> Result<&mut T, SimError> {
        if [TypeId::of::<Item>(), TypeId::of::<Identity>()].contains(&TypeId::of::<T>()) {
            self.carried.clear();
        }
        let (zone, entity) = self.locate_mut(id)?;
        zone.world.query_one_mut::<&mut T>(entity).map_err(|_| SimError::EntityIsNot(T::OWNER_DESCRIPTION))
    }

    #[inline]
    pub(crate) fn query_creature<Q: hecs::Query>(&mut self, id: EntityId) -> Result<Q::Item<'_>, SimError> {
        let (zone, entity) = self.locate_mut(id)?;
        zone.query_creature::<Q>(entity)
    }

    #[inline]
    pub fn position(&self, id: EntityId) -> Result<Vec2, SimError> {
        Ok(self.get::<Body>(id)?.position)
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

    /// The distance from the centre of `from` to the edge of `to`.
    pub(crate) fn distance_to_edge(&self, from: EntityId, to: EntityId) -> Result<f32, SimError> {
        let (zone, from_entity) = self.location(from)?;
        let (other_zone, to_entity) = self.location(to)?;
        if zone != other_zone {
            return Err(SimError::EntityIsNot("in the same zone"));
        }
        let world = &self.zone(zone)?.world;
        let position_of = |entity| {
            world
                .get::<&Body>(entity)
                .map(|body| body.position)
                .map_err(|_| SimError::EntityIsNot(Body::OWNER_DESCRIPTION))
        };
        let radius =
            world.get::<&Stats>(to_entity).map(|stats| stats.radius).or_else(|_| self.radius_of(to))?;
        Ok(position_of(from_entity)?.distance(position_of(to_entity)?) - radius)
    }

    /// The candidate that is nearest to a point. The first one wins a tie.
    pub(crate) fn nearest(
        &self,
        point: Vec2,
        candidates: impl Iterator<Item = EntityId>,
    ) -> Option<EntityId> {
        let distances =
            candidates.filter_map(|id| Some((self.position(id).ok()?.distance_squared(point), id)));
        distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }

    /// All heroes, in the order in which their players joined.
    pub fn heroes(&self) -> impl Iterator<Item = EntityId> {
        self.state.players.values().map(|player| player.hero)
    }

    pub fn heroes_in(&self, zone: ZoneId) -> impl Iterator<Item = EntityId> {
        self.heroes().filter(move |hero| self.zone_of(*hero) == Ok(zone))
    }

    pub fn hero_of(&self, player: PlayerId) -> Option<EntityId> {
        self.state.players.get(&player).map(|player| player.hero)
    }

    pub fn player_of(&self, hero: EntityId) -> Option<PlayerId> {
        self.state.players.iter().find(|(_, player)| player.hero == hero).map(|(id, _)| *id)
    }

    pub(crate) fn player(&self, hero: EntityId) -> Result<&Player, SimError> {
        self.state
            .players
            .values()
            .find(|player| player.hero == hero)
            .map_or_else(|| Err(SimError::EntityIsNot("a hero")), Ok)
    }

    pub(crate) fn player_mut(&mut self, hero: EntityId) -> Result<&mut Player, SimError> {
        self.state
            .players
            .values_mut()
            .find(|player| player.hero == hero)
            .map_or_else(|| Err(SimError::EntityIsNot("a hero")), Ok)
    }
}
