//! How the simulation calls the rules: callbacks, events and hooks.

use super::{Rules, event_trace};
use crate::vm::{EventHandler, OnError, ScriptResult, TableMode, Vm, prefix_path};
use exile_data::{Callback, Id, Problem, Shape, Value, ZoneId};
use exile_map::MapLayout;
use exile_sim::{
    DataHolder, Game, Scripts,
    events::{Event, InputEvent, MapObjectEvent, RequestEvent},
};
use mlua::MultiValue;
use std::rc::Rc;

/// The events that carry input from a player or a map. One bad event must not disable the handler for later ones.
const EXTERNAL_EVENTS: [&str; 3] = [RequestEvent::NAME, MapObjectEvent::NAME, InputEvent::NAME];

/// One mod's handlers in stages that follow each other work on one copy of the event, which saves most of the cost of
/// a hit. Any other handler has a copy of its own.
fn share_a_copy(one: &EventHandler, next: &EventHandler) -> bool {
    one.stage.is_some() && next.stage.is_some() && one.callback.origin.owner == next.callback.origin.owner
}

/// Runs handlers with a copy of an event. For a hook, returns the event as they left it.
fn run_event_handlers(
    vm: &Vm,
    handlers: &[EventHandler],
    event: &Value,
    hook: Option<&Shape>,
    on_error: OnError,
    is_traced: bool,
) -> ScriptResult<Option<Value>> {
    let copy = vm.write(event, TableMode::Copy)?;
    let is_cancelled =
        || hook.is_some() && copy.as_table().is_some_and(|it| it.raw_get("cancel").unwrap_or(false));
    let mut has_succeeded = false;
    for handler in handlers {
        let run = || vm.run_handler(&handler.callback, &copy, on_error);
        has_succeeded |= if is_traced {
            event_trace::run(vm, &handler.callback, hook.and(Some(&copy)), run)
        } else {
            run()
        };
        if handlers.len() > 1 && is_cancelled() {
            break;
        }
    }
    let handler = &handlers[0].callback;
    let Some(shape) = hook.filter(|_| has_succeeded) else { return Ok(None) };
    let mut changed = vm.read("event", &copy)?;
    let was_given =
        |text: &str| matches!(event, Value::Map(all) if all.values().any(|value| *value == text.into()));
    let resolver =
        |kind: &str, written: &str| match vm.catalog().resolve(kind, written, &handler.origin.owner) {
            // The engine may itself name a definition that a reload has removed.
            Err(_) if was_given(written) => Ok(written.into()),
            resolved => resolved,
        };
    match shape.check(&mut changed, &resolver).into_iter().next() {
        Some(flaw) => Err(prefix_path("event", flaw).to_string().into()),
        None => Ok(Some(changed)),
    }
}

/// Whether an event is about an entity that an earlier handler removed.
fn is_stale(vm: &Vm, event: &Value, shape: &Shape) -> bool {
    let Shape::Record(record) = shape else { return false };
    let Ok(game) = vm.game() else { return false };
    let mut entity_fields = record.fields.iter().filter(|field| field.shape == Shape::Entity);
    entity_fields.any(|field| matches!(event.get(&field.name), Value::Entity(id) if !game.exists(*id)))
}

impl Scripts for Rules {
    fn generate(&mut self, _: &mut Game, zone: &Id, seed: u64) -> Result<MapLayout, Problem> {
        self.layout(zone, seed)
    }

    fn call(&mut self, game: &mut Game, zone: ZoneId, function: &Callback, arguments: &[Value]) {
        self.with_game_tracked(function, game, zone, |vm| {
            let arguments: ScriptResult<MultiValue> =
                arguments.iter().map(|value| vm.write(value, TableMode::Copy)).collect();
            match arguments {
                Ok(arguments) => {
                    vm.run_handler(function, arguments, OnError::Disable);
                }
                Err(error) => vm.disable(function.slot, Problem::at(function.origin.clone(), error.0)),
            }
        });
    }

    fn listens_to(&self, event: &str) -> bool {
        self.handlers.contains_key(event)
    }

    fn emit(&mut self, game: &mut Game, zone: ZoneId, name: &str, mut event: Value) -> Value {
        let catalog = self.catalog();
        let handlers = Rc::clone(&self.handlers);
        let Some(handlers) = handlers.get(name) else { return event };
        let Some(kind) = catalog.events.get(name) else { return event };
        let age = game.zone(zone).map_or(0, |zone| zone.age);
        let on_error = if EXTERNAL_EVENTS.contains(&name) { OnError::KeepEnabled } else { OnError::Disable };
        let mut is_traced = None;
        for group in handlers.chunk_by(share_a_copy).filter(|group| age.is_multiple_of(group[0].period)) {
            let handler = &group[0].callback;
            let is_over = self.with_game_tracked(handler, game, zone, |vm| {
                if is_stale(vm, &event, &kind.shape) || vm.game().is_ok_and(|game| game.zone(zone).is_err()) {
                    return true;
                }
                let is_traced = *is_traced.get_or_insert_with(|| event_trace::begin(vm, name, &event));
                let hook = kind.is_hook.then_some(&kind.shape);
                match run_event_handlers(vm, group, &event, hook, on_error, is_traced) {
                    Ok(Some(changed)) => event = changed,
                    Ok(None) => {}
                    // In a group, the first handler may not be the one at fault.
                    Err(error) if group.len() > 1 => {
                        vm.report_recurring(Problem::at(handler.origin.clone(), error.0))
                    }
                    Err(error) => vm.disable(handler.slot, Problem::at(handler.origin.clone(), error.0)),
                }
                kind.is_hook && *event.get("cancel") == Value::Bool(true)
            });
            if is_over {
                break;
            }
        }
        event
    }

    fn is_overtime(&self) -> bool {
        self.chains.is_overtime()
    }

    fn end_chains(&mut self, game: &mut Game, ran_away: bool) {
        let culprit = std::mem::take(&mut self.chains).culprit();
        if ran_away {
            let message = "stopped because handlers keep setting each other off within one tick";
            if let Some(culprit) = &culprit {
                game.state.disabled_callbacks.insert(culprit.slot);
            }
            self.vm
                .report(Problem { origin: culprit.map(|function| function.origin), ..Problem::new(message) });
        }
    }

    fn migrate(&mut self, game: &mut Game) {
        self.run_migrations(game);
    }

    fn drop_data(&mut self, holders: &[DataHolder]) {
        for holder in holders {
            self.vm.drop_data_of(holder);
        }
    }

    fn flush_data(&mut self, game: &mut Game) {
        self.vm.store_data(game, |_| true);
    }

    fn flush_data_of(&mut self, game: &mut Game, holders: &[DataHolder]) {
        self.store_only(game, holders.iter().copied());
    }
}
