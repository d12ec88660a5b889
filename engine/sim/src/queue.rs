//! The queue of jobs that may run a script's handler. Systems and scripts only push jobs, and
//! [`crate::Game::drain_queue`] runs them in order, so no handler ever runs inside another.

use crate::{
    events::{DroppingHook, EnteringHook, PickingUpHook, SpawningHook},
    state::EventBytes,
};
use exile_data::{Callback, EntityId, Id, Value, ZoneId, record};
use glam::Vec2;
use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
};

/// A job is one deeper than the job that queued it. From this depth on, it counts as part of a chain.
pub(crate) const CHAIN_DEPTH: u32 = 4;

record! {
    /// Damage that a rule deals.
    pub struct Blow {
        /// Before the target's `damage_taken`.
        amount: f32 => range(0, 1e12),
        /// The game's default if nil.
        damage_type: Option<Id> => of("damage_type"),
        /// Who deals it.
        source: Option<EntityId>,
        /// The damage to poise.
        poise: f32 = 0 => range(0, 1e12),
    }
}

/// Damage on its way to a target.
pub(crate) struct Hit {
    pub target: EntityId,
    pub blow: Blow,
    pub skill: Option<Id>,
    pub knockback: Vec2,
}

/// A cast that waits for the `casting` hook.
pub(crate) struct CastStart {
    pub cast: EntityId,
    pub aim: Vec2,
    /// Whether it takes its costs and starts its cooldown.
    pub pays: bool,
}

/// A change to a hero that the rules are told of once, however often it happens before their turn.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HeroChange {
    /// The items in one of the hero's places have changed.
    Items(EntityId, Option<Arc<str>>),
    Stats(EntityId),
}

pub(crate) enum Job {
    Call(ZoneId, Callback, Vec<Value>),
    Emit(ZoneId, Id, Value),
    Think(EntityId),
    Cast(CastStart),
    Hit(Hit),
    Die { entity: EntityId, killer: Option<EntityId> },
    Spawn(SpawningHook),
    Drop(DroppingHook),
    PickUp(PickingUpHook),
    Travel(EnteringHook),
    Notify(HeroChange),
}

pub(crate) struct QueuedJob {
    pub job: Job,
    pub depth: u32,
    /// The cast that it is part of.
    pub cast: Option<EntityId>,
}

#[derive(Default)]
pub struct JobQueue {
    pub(crate) jobs: VecDeque<QueuedJob>,
    /// The depth of the running job.
    pub(crate) depth: u32,
    /// The cast of the running job.
    pub(crate) cast: Option<EntityId>,
    /// How many casts each creature has triggered since the queue was last empty.
    pub(crate) triggers: BTreeMap<EntityId, u32>,
    /// The size of the events that scripts have emitted since the queue was last empty.
    pub(crate) event_bytes: EventBytes,
    /// The changes that have a [`Job::Notify`] waiting.
    pub(crate) changes: BTreeSet<HeroChange>,
}

impl JobQueue {
    pub(crate) fn push(&mut self, job: Job) {
        self.push_for(self.cast, job);
    }

    pub(crate) fn push_for(&mut self, cast: Option<EntityId>, job: Job) {
        self.jobs.push_back(QueuedJob { job, depth: self.depth + 1, cast });
    }

    pub(crate) fn push_change(&mut self, change: HeroChange) {
        let is_new = self.changes.insert(change.clone());
        if is_new {
            self.push_for(None, Job::Notify(change));
        }
    }

    pub(crate) fn append(&mut self, mut later: Self) {
        self.jobs.append(&mut later.jobs);
        self.event_bytes.append(later.event_bytes);
        self.changes.append(&mut later.changes);
    }

    /// The number of waiting jobs, if the running job is part of a chain.
    pub fn chained_len(&self) -> Option<usize> {
        (self.depth >= CHAIN_DEPTH).then_some(self.jobs.len())
    }
}
