//! The one door from the simulation to the rules. Systems and scripts only queue what could run a
//! handler; [`Game::settle`] does it, in order, so no handler ever runs inside another.

use crate::{
    Game, Holder, Refusal,
    combat::Hit,
    events::{
        DroppingHook, EnteringHook, Event, ItemsChangedEvent, PickingUpHook, SpawningHook, StatsChangedEvent,
    },
    quotas::EventBytes,
};
use exile_data::{Callback, EntityId, Id, Problem, Typed, Value, ZoneId};
use exile_map::Layout;
use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
};

/// Far more than a zone full of monsters dying at once sets off.
const MOST_STEPS: usize = 200_000;
/// A step is one deeper than the step that queued it. From here on it counts as part of a chain.
const CHAIN_DEPTH: u32 = 4;
const MOST_DEPTH: u32 = 200;
const MOST_EVENT_BYTES: usize = 32 << 20;

/// The rules, as the simulation sees them. A failing rule is the implementor's to report.
pub trait Scripts {
    fn generate(&mut self, game: &mut Game, zone: &Id, seed: u64) -> Result<Layout, Problem>;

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
    fn forget(&mut self, holders: &[Holder]);

    /// Brings [`crate::State::data`] up to date.
    fn store(&mut self, game: &mut Game);

    /// The same for the data of those holders alone.
    fn store_some(&mut self, game: &mut Game, holders: &[Holder]);
}

/// What rules hear of once, however often it happens before their turn.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    /// In that place of a hero.
    Items(EntityId, Option<Arc<str>>),
    Stats(EntityId),
}

pub(crate) enum Step {
    Call(ZoneId, Callback, Vec<Value>),
    Emit(ZoneId, Id, Value),
    Think(EntityId),
    Hit(Hit),
    Die { entity: EntityId, killer: Option<EntityId> },
    Spawn(SpawningHook),
    Drop(DroppingHook),
    PickUp(PickingUpHook),
    Travel(EnteringHook),
    Tell(Change),
}

#[derive(Default)]
pub struct Queue {
    steps: VecDeque<(u32, Step)>,
    /// That of the step that is being taken.
    depth: u32,
    /// Of the events that scripts have fired since the queue was last empty.
    event_bytes: EventBytes,
    /// The changes that are among the steps.
    changes: BTreeSet<Change>,
}

impl Queue {
    pub(crate) fn push_back(&mut self, step: Step) {
        self.steps.push_back((self.depth + 1, step));
    }

    pub(crate) fn note(&mut self, change: Change) {
        if self.changes.insert(change.clone()) {
            self.push_back(Step::Tell(change));
        }
    }

    pub(crate) fn extend(&mut self, steps: impl Iterator<Item = Step>) {
        steps.for_each(|step| self.push_back(step));
    }

    pub(crate) fn append(&mut self, mut later: Self) {
        self.steps.append(&mut later.steps);
        self.event_bytes.append(later.event_bytes);
        self.changes.append(&mut later.changes);
    }

    /// How many steps are waiting, while the one being taken is part of a chain.
    pub fn chained(&self) -> Option<usize> {
        (self.depth >= CHAIN_DEPTH).then_some(self.steps.len())
    }
}

impl Game {
    /// Queues an event for its handlers.
    pub fn emit(&mut self, zone: ZoneId, name: Id, event: Value) -> Result<(), Refusal> {
        Refusal::unless_below(
            self.queue.event_bytes.of(&name),
            MOST_EVENT_BYTES,
            "bytes of events of one mod in a tick",
        )?;
        self.queue.event_bytes.add(&name, &event);
        self.queue.push_back(Step::Emit(zone, name, event));
        Ok(())
    }

    pub(crate) fn announce<E: Event>(&mut self, zone: ZoneId, event: E) {
        self.queue.push_back(Step::Emit(zone, E::NAME.into(), event.to_value()));
    }

    /// Queues a definition's function, to run in the zone of the entity that it is about.
    pub(crate) fn call<const N: usize>(
        &mut self,
        about: EntityId,
        function: &Option<Callback>,
        arguments: [Value; N],
    ) {
        if let (Some(function), Ok(zone)) = (function, self.zone_of(about)) {
            self.queue.push_back(Step::Call(zone, function.clone(), arguments.into()));
        }
    }

    /// Lets the handlers of a hook change it.
    pub(crate) fn consult<E: Event>(&mut self, scripts: &mut dyn Scripts, zone: ZoneId, hook: E) -> E {
        if !scripts.listens_to(E::NAME) {
            return hook;
        }
        E::from_value(&scripts.emit(self, zone, E::NAME, hook.to_value())).unwrap_or(hook)
    }

    /// Does all that is queued, and all that follows from it.
    pub fn settle(&mut self, scripts: &mut dyn Scripts) {
        let mut chained = 0;
        while let Some((depth, step)) = self.queue.steps.pop_front() {
            chained += usize::from(depth >= CHAIN_DEPTH);
            if depth >= CHAIN_DEPTH && (depth > MOST_DEPTH || chained > MOST_STEPS || scripts.is_overtime()) {
                self.queue.steps.retain(|(depth, _)| *depth < CHAIN_DEPTH);
                scripts.end_chains(self, true);
                continue;
            }
            self.queue.depth = depth;
            // An earlier step may have removed what this one is about, which leaves nothing to do.
            let _ = self.take_step(scripts, step);
        }
        self.queue.depth = 0;
        self.queue.event_bytes = EventBytes::default();
        // A chain that ran away took its changes with it.
        self.queue.changes.clear();
        scripts.end_chains(self, false);
        for holder in &self.departed {
            self.state.data.remove(holder);
            self.state.quotas.forget(holder);
        }
        scripts.forget(&self.departed);
        self.departed.clear();
    }

    fn take_step(&mut self, scripts: &mut dyn Scripts, step: Step) -> Result<(), Refusal> {
        match step {
            Step::Call(zone, function, arguments) => {
                self.zone(zone)?;
                if let Some(Value::Entity(subject)) = arguments.first() {
                    self.zone_of(*subject)?;
                }
                let arguments: Vec<Value> =
                    arguments.into_iter().map(|value| self.unless_gone(value)).collect();
                scripts.call(self, zone, &function, &arguments);
            }
            Step::Emit(zone, name, event) => {
                self.zone(zone)?;
                scripts.emit(self, zone, &name, event);
            }
            Step::Think(monster) => self.think(scripts, monster)?,
            Step::Hit(hit) => self.land(scripts, hit)?,
            Step::Die { entity, killer } => self.die(scripts, entity, killer)?,
            Step::Spawn(hook) => {
                let entity = hook.entity;
                if self.consult(scripts, self.zone_of(entity)?, hook).cancel {
                    self.remove(entity)?;
                }
            }
            Step::Drop(hook) => {
                let item = hook.item;
                if self.consult(scripts, self.zone_of(item)?, hook).cancel {
                    self.remove(item)?;
                }
            }
            Step::PickUp(hook) => self.finish_picking_up(scripts, hook)?,
            Step::Travel(hook) => self.arrive(scripts, hook)?,
            Step::Tell(change) => self.tell(scripts, change)?,
        }
        Ok(())
    }

    fn tell(&mut self, scripts: &mut dyn Scripts, change: Change) -> Result<(), Refusal> {
        self.queue.changes.remove(&change);
        let (hero, name, event) = match change {
            Change::Items(hero, place) => {
                let event = ItemsChangedEvent { hero, place: place.as_deref().map(Into::into) };
                (hero, ItemsChangedEvent::NAME, event.to_value())
            }
            Change::Stats(hero) => (hero, StatsChangedEvent::NAME, StatsChangedEvent { hero }.to_value()),
        };
        let zone = self.zone_of(hero)?;
        scripts.emit(self, zone, name, event);
        Ok(())
    }

    fn unless_gone(&self, value: Value) -> Value {
        if matches!(value, Value::Entity(id) if !self.exists(id)) { Value::Nil } else { value }
    }
}
