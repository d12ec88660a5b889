//! The one door from the simulation to the rules. Systems and scripts only queue what could run a
//! handler; [`Game::settle`] does it, in order, so no handler ever runs inside another.

use crate::{
    DataHolder, Game, SimError,
    combat::Hit,
    events::{
        DroppingHook, EnteringHook, Event, ItemsChangedEvent, PickingUpHook, SpawningHook, StatsChangedEvent,
    },
    quotas::EventBytes,
};
use exile_data::{Callback, EntityId, Id, Problem, Typed, Value, ZoneId};
use exile_map::MapLayout;
use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
};

/// Far more than a zone full of monsters dying at once sets off.
const MAX_CHAINED_JOBS: usize = 200_000;
/// A step is one deeper than the step that queued it. From here on it counts as part of a chain.
const CHAIN_DEPTH: u32 = 4;
const MAX_DEPTH: u32 = 200;
const MAX_EVENT_BYTES: usize = 32 << 20;

/// The rules, as the simulation sees them. A failing rule is the implementor's to report.
pub trait Scripts {
    fn generate(&mut self, game: &mut Game, zone: &Id, seed: u64) -> Result<MapLayout, Problem>;

    fn call(&mut self, game: &mut Game, zone: ZoneId, function: &Callback, arguments: &[Value]);

    fn listens_to(&self, event: &str) -> bool;

    /// Runs an event's handlers in order. For a hook, returns the event as they left it.
    fn emit(&mut self, game: &mut Game, zone: ZoneId, name: &str, event: Value) -> Value;

    /// Whether the chains of this settling have taken too long.
    fn is_overtime(&self) -> bool;

    /// The chains have ended. If they ran away, the rest of them has been dropped.
    fn end_chains(&mut self, game: &mut Game, ran_away: bool);

    /// Notes each mod's version in the state, and brings forward data from an older one.
    fn migrate(&mut self, game: &mut Game);

    /// Drops the data of what no longer exists.
    fn drop_data(&mut self, holders: &[DataHolder]);

    /// Brings [`crate::State::data`] up to date.
    fn flush_data(&mut self, game: &mut Game);

    /// The same for the data of those holders alone.
    fn flush_data_of(&mut self, game: &mut Game, holders: &[DataHolder]);
}

/// What rules hear of once, however often it happens before their turn.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HeroChange {
    /// In that place of a hero.
    Items(EntityId, Option<Arc<str>>),
    Stats(EntityId),
}

pub(crate) enum Job {
    Call(ZoneId, Callback, Vec<Value>),
    Emit(ZoneId, Id, Value),
    Think(EntityId),
    Hit(Hit),
    Die { entity: EntityId, killer: Option<EntityId> },
    Spawn(SpawningHook),
    Drop(DroppingHook),
    PickUp(PickingUpHook),
    Travel(EnteringHook),
    Notify(HeroChange),
}

#[derive(Default)]
pub struct JobQueue {
    jobs: VecDeque<(u32, Job)>,
    /// That of the step that is being taken.
    depth: u32,
    /// Of the events that scripts have fired since the queue was last empty.
    event_bytes: EventBytes,
    /// The changes that are among the steps.
    changes: BTreeSet<HeroChange>,
}

impl JobQueue {
    pub(crate) fn push(&mut self, step: Job) {
        self.jobs.push_back((self.depth + 1, step));
    }

    pub(crate) fn push_change(&mut self, change: HeroChange) {
        if self.changes.insert(change.clone()) {
            self.push(Job::Notify(change));
        }
    }

    pub(crate) fn extend(&mut self, steps: impl Iterator<Item = Job>) {
        steps.for_each(|step| self.push(step));
    }

    pub(crate) fn append(&mut self, mut later: Self) {
        self.jobs.append(&mut later.jobs);
        self.event_bytes.append(later.event_bytes);
        self.changes.append(&mut later.changes);
    }

    /// How many steps are waiting, while the one being taken is part of a chain.
    pub fn chained_len(&self) -> Option<usize> {
        (self.depth >= CHAIN_DEPTH).then_some(self.jobs.len())
    }
}

impl Game {
    /// Queues an event for its handlers.
    pub fn emit(&mut self, zone: ZoneId, name: Id, event: Value) -> Result<(), SimError> {
        SimError::check_limit(
            self.queue.event_bytes.used_by_owner_of(&name),
            MAX_EVENT_BYTES,
            "bytes of events of one mod in a tick",
        )?;
        self.queue.event_bytes.add(&name, &event);
        self.queue.push(Job::Emit(zone, name, event));
        Ok(())
    }

    pub(crate) fn queue_event<E: Event>(&mut self, zone: ZoneId, event: E) {
        self.queue.push(Job::Emit(zone, E::NAME.into(), event.to_value()));
    }

    /// Queues a definition's function, to run in the zone of the entity that it is about.
    pub(crate) fn queue_call<const N: usize>(
        &mut self,
        about: EntityId,
        function: &Option<Callback>,
        arguments: [Value; N],
    ) {
        if let (Some(function), Ok(zone)) = (function, self.zone_of(about)) {
            self.queue.push(Job::Call(zone, function.clone(), arguments.into()));
        }
    }

    /// Lets the handlers of a hook change it.
    pub(crate) fn run_hook<E: Event>(&mut self, scripts: &mut dyn Scripts, zone: ZoneId, hook: E) -> E {
        if !scripts.listens_to(E::NAME) {
            return hook;
        }
        E::from_value(&scripts.emit(self, zone, E::NAME, hook.to_value())).unwrap_or(hook)
    }

    /// Does all that is queued, and all that follows from it.
    pub fn drain_queue(&mut self, scripts: &mut dyn Scripts) {
        let mut chained = 0;
        while let Some((depth, step)) = self.queue.jobs.pop_front() {
            chained += usize::from(depth >= CHAIN_DEPTH);
            if depth >= CHAIN_DEPTH
                && (depth > MAX_DEPTH || chained > MAX_CHAINED_JOBS || scripts.is_overtime())
            {
                self.queue.jobs.retain(|(depth, _)| *depth < CHAIN_DEPTH);
                scripts.end_chains(self, true);
                continue;
            }
            self.queue.depth = depth;
            // An earlier step may have removed what this one is about, which leaves nothing to do.
            let _ = self.run_job(scripts, step);
        }
        self.queue.depth = 0;
        self.queue.event_bytes = EventBytes::default();
        // A chain that ran away took its changes with it.
        self.queue.changes.clear();
        scripts.end_chains(self, false);
        for holder in &self.removed_holders {
            self.state.data.remove(holder);
            self.state.quotas.remove(holder);
        }
        scripts.drop_data(&self.removed_holders);
        self.removed_holders.clear();
    }

    fn run_job(&mut self, scripts: &mut dyn Scripts, step: Job) -> Result<(), SimError> {
        match step {
            Job::Call(zone, function, arguments) => {
                self.zone(zone)?;
                if let Some(Value::Entity(subject)) = arguments.first() {
                    self.zone_of(*subject)?;
                }
                let arguments: Vec<Value> =
                    arguments.into_iter().map(|value| self.nil_if_removed(value)).collect();
                scripts.call(self, zone, &function, &arguments);
            }
            Job::Emit(zone, name, event) => {
                self.zone(zone)?;
                scripts.emit(self, zone, &name, event);
            }
            Job::Think(monster) => self.think(scripts, monster)?,
            Job::Hit(hit) => self.resolve_hit(scripts, hit)?,
            Job::Die { entity, killer } => self.resolve_death(scripts, entity, killer)?,
            Job::Spawn(hook) => {
                let entity = hook.entity;
                if self.run_hook(scripts, self.zone_of(entity)?, hook).cancel {
                    self.despawn(entity)?;
                }
            }
            Job::Drop(hook) => {
                let item = hook.item;
                if self.run_hook(scripts, self.zone_of(item)?, hook).cancel {
                    self.despawn(item)?;
                }
            }
            Job::PickUp(hook) => self.resolve_pickup(scripts, hook)?,
            Job::Travel(hook) => self.resolve_travel(scripts, hook)?,
            Job::Notify(change) => self.notify_change(scripts, change)?,
        }
        Ok(())
    }

    fn notify_change(&mut self, scripts: &mut dyn Scripts, change: HeroChange) -> Result<(), SimError> {
        self.queue.changes.remove(&change);
        let (hero, name, event) = match change {
            HeroChange::Items(hero, place) => {
                let event = ItemsChangedEvent { hero, place: place.as_deref().map(Into::into) };
                (hero, ItemsChangedEvent::NAME, event.to_value())
            }
            HeroChange::Stats(hero) => (hero, StatsChangedEvent::NAME, StatsChangedEvent { hero }.to_value()),
        };
        let zone = self.zone_of(hero)?;
        scripts.emit(self, zone, name, event);
        Ok(())
    }

    fn nil_if_removed(&self, value: Value) -> Value {
        if matches!(value, Value::Entity(id) if !self.exists(id)) { Value::Nil } else { value }
    }
}
