//! One running instance of a zone. It is paused while no hero is in it.

use super::{Collider, ColliderKind, EventBytes, SpatialIndex};
use crate::{
    components::{Body, Cast, EntityRow, Identity},
    cues::Cue,
    error::SimError,
};
use exile_data::{EntityId, Id, Value};
use exile_map::{MapLayout, path::DistanceField};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Serialize, Deserialize)]
pub struct Zone {
    pub definition: Id,
    pub seed: u64,
    pub layout: MapLayout,
    /// How many ticks the zone has run.
    pub age: u64,
    pub kills: u32,
    /// The tick of the game at which each milestone was first reached.
    pub milestones: BTreeMap<String, u64>,
    /// The values that rules show to the interface of everyone in the zone.
    pub shown: BTreeMap<String, Value>,
    /// Where heroes should go next.
    pub marker: Option<Vec2>,
    /// Events by the age at which they are due, in the order they were set.
    pub(crate) timers: BTreeMap<u64, Vec<(Id, Value)>>,
    pub(crate) timer_bytes: EventBytes,
    #[serde(with = "rows")]
    pub(crate) world: hecs::World,
    #[serde(skip)]
    pub(crate) spatial_index: SpatialIndex,
    /// The monsters that fight for the heroes.
    #[serde(skip)]
    pub(crate) allies: BTreeSet<EntityId>,
    /// The monsters that are not on the monsters' own side.
    #[serde(skip)]
    pub(crate) outsiders: BTreeSet<EntityId>,
    /// The monsters with a master.
    #[serde(skip)]
    pub(crate) minions: BTreeSet<EntityId>,
    /// The last distance field, with the tile and the grid's revision that it was made for.
    #[serde(skip)]
    pub(crate) distance_cache: Option<((IVec2, u32), DistanceField)>,
    #[serde(skip)]
    pub(crate) cues: Vec<Cue>,
}

impl Zone {
    pub(crate) fn new(definition: Id, seed: u64, layout: MapLayout) -> Self {
        Self {
            definition,
            seed,
            layout,
            age: 0,
            kills: 0,
            milestones: BTreeMap::new(),
            shown: BTreeMap::new(),
            marker: None,
            timers: BTreeMap::new(),
            timer_bytes: Default::default(),
            world: hecs::World::new(),
            spatial_index: SpatialIndex::default(),
            allies: BTreeSet::new(),
            outsiders: BTreeSet::new(),
            minions: BTreeSet::new(),
            distance_cache: None,
            cues: Vec::new(),
        }
    }

    /// All cues of the zone's last tick, whether a hero saw them or not.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// The entities that a query matches and `wanted` accepts, in order of id. The order of a hecs
    /// query depends on history, so whatever acts on entities one by one starts here.
    pub(crate) fn select<Q: hecs::Query>(&self, filter: impl Fn(Q::Item<'_>) -> bool) -> Vec<EntityId> {
        let mut query = self.world.query::<(&Identity, Q)>();
        let mut ids: Vec<EntityId> =
            query.iter().filter_map(|(identity, item)| filter(item).then_some(identity.id)).collect();
        ids.sort_unstable();
        ids
    }

    /// Several components of a creature, with one lookup.
    #[inline]
    pub(crate) fn query_creature<Q: hecs::Query>(
        &mut self,
        entity: hecs::Entity,
    ) -> Result<Q::Item<'_>, SimError> {
        self.world.query_one_mut::<Q>(entity).map_err(|_| SimError::EntityIsNot("a creature"))
    }

    /// Every entity with a body, in order of id.
    pub fn entities(&self) -> Vec<EntityId> {
        self.select::<&Body>(|_| true)
    }

    /// Every cast, in order of id.
    pub fn casts(&self) -> Vec<EntityId> {
        self.select::<&Cast>(|_| true)
    }

    /// Every entity whose body reaches into the circle, in order of id.
    pub fn entities_near(&self, centre: Vec2, radius: f32) -> Vec<EntityId> {
        self.spatial_index.overlapping(centre, radius).iter().map(|collider| collider.id).collect()
    }

    /// Like [`Self::entities_near`], for living creatures alone.
    pub(crate) fn creatures_near(&self, centre: Vec2, radius: f32) -> Vec<EntityId> {
        let mut ids = Vec::new();
        self.spatial_index
            .for_each_solid(centre, radius, |other| ids.extend(other.is_creature().then_some(other.id)));
        ids.sort_unstable();
        ids
    }

    /// The number of straight steps between two tiles. Asking again from the same tile costs nothing.
    pub fn steps_between(&mut self, from: IVec2, to: IVec2) -> Option<u32> {
        let grid = &self.layout.grid;
        let key = (from, grid.revision());
        if self.distance_cache.as_ref().is_some_and(|(cached_key, _)| *cached_key != key) {
            self.distance_cache = None;
        }
        let (_, distances) = self.distance_cache.get_or_insert_with(|| (key, DistanceField::new(grid, from)));
        distances.get(to)
    }

    pub(crate) fn add_collider(&mut self, collider: Collider) {
        if collider.kind == ColliderKind::Footprint {
            self.layout.grid.update_obstacles(collider.position, collider.radius, 1);
        }
        self.spatial_index.insert(collider);
    }

    pub(crate) fn remove_collider(&mut self, id: EntityId, position: Vec2) {
        for set in [&mut self.allies, &mut self.outsiders, &mut self.minions] {
            set.remove(&id);
        }
        let removed = self.spatial_index.remove(id, position);
        if let Some(Collider { radius, kind: ColliderKind::Footprint, .. }) = removed {
            self.layout.grid.update_obstacles(position, radius, -1);
        }
    }
}

/// Stores a world as rows in order of id, so that equal worlds give equal bytes.
mod rows {
    use super::*;

    pub fn serialize<S: serde::Serializer>(world: &hecs::World, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rows: Vec<EntityRow> = world.iter().filter_map(EntityRow::from_entity).collect();
        rows.sort_unstable_by_key(|row| row.identity.id);
        rows.serialize(serializer)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<hecs::World, D::Error> {
        let mut world = hecs::World::new();
        for row in Vec::<EntityRow>::deserialize(deserializer)? {
            row.spawn(&mut world);
        }
        Ok(world)
    }
}
