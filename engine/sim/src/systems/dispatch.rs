//! Queues events and calls for the rules, and runs the queued jobs.

use crate::{
    error::SimError,
    events::{Event, ItemsChangedEvent, StatsChangedEvent},
    game::Game,
    queue::{CHAIN_DEPTH, HeroChange, Job, QueuedJob},
    scripts::Scripts,
    state::EventBytes,
};
use exile_data::{Callback, EntityId, Id, Typed, Value, ZoneId};

/// The limit is far more jobs than a zone full of monsters sets off by dying at once.
const MAX_CHAINED_JOBS: usize = 200_000;
const MAX_DEPTH: u32 = 200;
const MAX_EVENT_BYTES: usize = 32 << 20;

impl Game {
    /// Queues a script's event for its handlers.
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

    /// Queues one of the engine's events for its handlers.
    pub(crate) fn queue_event<E: Event>(&mut self, zone: ZoneId, event: E) {
        self.queue.push(Job::Emit(zone, E::NAME.into(), event.to_value()));
    }

    /// Queues a definition's function, to run in the zone of the entity `subject`.
    pub(crate) fn queue_call<const N: usize>(
        &mut self,
        subject: EntityId,
        function: &Option<Callback>,
        arguments: [Value; N],
    ) {
        if let (Some(function), Ok(zone)) = (function, self.zone_of(subject)) {
            self.queue.push(Job::Call(zone, function.clone(), arguments.into()));
        }
    }

    /// Lets what `queue` queues be part of a cast.
    pub(crate) fn as_part_of<T>(&mut self, cast: Option<EntityId>, queue: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.queue.cast, cast);
        let result = queue(self);
        self.queue.cast = outer;
        result
    }

    /// Runs a hook's handlers at once, and returns the hook as they left it.
    pub(crate) fn run_hook<E: Event>(&mut self, scripts: &mut dyn Scripts, zone: ZoneId, hook: E) -> E {
        if !scripts.listens_to(E::NAME) {
            return hook;
        }
        E::from_value(&scripts.emit(self, zone, E::NAME, hook.to_value())).unwrap_or(hook)
    }

    /// Runs all queued jobs, and all the jobs that those queue.
    pub fn drain_queue(&mut self, scripts: &mut dyn Scripts) {
        let mut chained = 0;
        while let Some(QueuedJob { job, depth, cast }) = self.queue.jobs.pop_front() {
            chained += usize::from(depth >= CHAIN_DEPTH);
            if depth >= CHAIN_DEPTH
                && (depth > MAX_DEPTH || chained > MAX_CHAINED_JOBS || scripts.is_overtime())
            {
                self.queue.jobs.retain(|waiting| waiting.depth < CHAIN_DEPTH);
                scripts.end_chains(self, true);
                continue;
            }
            self.queue.depth = depth;
            self.queue.cast = cast;
            // An earlier job may have removed this job's entity or zone, which leaves nothing to do.
            let _ = self.run_job(scripts, job);
        }
        self.queue.depth = 0;
        self.queue.cast = None;
        self.queue.triggers.clear();
        self.queue.event_bytes = EventBytes::default();
        // A chain that ran away was dropped with its notifications, but their changes are still listed.
        self.queue.changes.clear();
        scripts.end_chains(self, false);
        for holder in &self.removed_holders {
            self.state.data.remove(holder);
            self.state.quotas.remove(holder);
        }
        scripts.drop_data(&self.removed_holders);
        self.removed_holders.clear();
        self.refresh_conditional_stats();
    }

    fn run_job(&mut self, scripts: &mut dyn Scripts, job: Job) -> Result<(), SimError> {
        match job {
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
            Job::Cast(start) => self.resolve_cast(scripts, &start)?,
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
