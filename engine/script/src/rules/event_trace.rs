//! What `exile.trace` prints: each handler of an event, and what it has changed.

use crate::vm::{Detail, EventTrace, TableMode, Vm, data_name, with_key};
use exile_data::{Callback, EMPTY, TableKey, Value};
use exile_sim::DataHolder;
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

const MAX_CHANGES: usize = 20;

/// Whether this firing of an event is to be traced. If so, it is announced.
pub fn begin(vm: &Vm, name: &str, event: &Value) -> bool {
    let mut traced = vm.debugging.traced_events.borrow_mut();
    let Some(EventTrace { times, only }) = traced.get_mut(name) else { return false };
    if *times == 0 || only.iter().any(|(field, wanted)| event.get(field) != wanted) {
        return false;
    }
    *times -= 1;
    drop(traced);
    let tick = vm.game().map_or(0, |game| game.state.tick);
    let fields = vm.write(event, TableMode::Copy).and_then(|it| vm.describe(&it, Detail::FULL));
    vm.print("trace", &format!("{name} at tick {tick}: {}", fields.unwrap_or_default()));
    true
}

fn data_in_use(vm: &Vm) -> BTreeMap<(DataHolder, Arc<str>), Value> {
    let read = |(holder, owner, _): (DataHolder, Arc<str>, _)| {
        let value = vm.data_at(holder, &owner, &[])?;
        Some(((holder, owner), value))
    };
    vm.data_tables().into_iter().filter_map(read).collect()
}

fn keys_of(value: &Value) -> Option<Vec<TableKey>> {
    match value {
        Value::Map(map) => Some(map.keys().cloned().collect()),
        Value::List(items) => Some((0..items.len()).map(TableKey::index).collect()),
        _ => None,
    }
}

fn list_changes(vm: &Vm, path: &str, before: &Value, after: &Value, changes: &mut Vec<String>) {
    if before.is_same(after) || changes.len() > MAX_CHANGES {
        return;
    }
    let Some((old_keys, new_keys)) = keys_of(before).zip(keys_of(after)) else {
        return changes.push(format!("{path}: {} -> {}", vm.preview(before), vm.preview(after)));
    };
    for key in old_keys.iter().chain(&new_keys).collect::<BTreeSet<_>>() {
        list_changes(vm, &with_key(path, key), before.child(key), after.child(key), changes);
    }
}

/// Runs a handler, and prints what it has done. `hook` is the event's table, if changes to it count.
pub fn run(vm: &Vm, handler: &Callback, hook: Option<&mlua::Value>, run: impl FnOnce() -> bool) -> bool {
    let read_event = || hook.and_then(|event| vm.read_large("event", event).ok()).unwrap_or_default();
    let old_event = read_event();
    let old_data = data_in_use(vm);
    let was_disabled = vm.is_disabled(handler.slot);
    let has_succeeded = run();

    let mut changes = Vec::new();
    list_changes(vm, "event", &old_event, &read_event(), &mut changes);
    for (place @ (holder, owner), after) in &data_in_use(vm) {
        let stored = || vm.game().ok()?.state.data.get(holder)?.get(owner).cloned();
        let before = old_data.get(place).cloned().or_else(stored).unwrap_or(EMPTY);
        let of_other_mod = if *owner == handler.origin.owner { String::new() } else { format!("{owner}'s ") };
        list_changes(vm, &(of_other_mod + &data_name(vm, *holder, &[])), &before, after, &mut changes);
    }
    if changes.len() > MAX_CHANGES {
        changes.splice(MAX_CHANGES.., ["and more".into()]);
    }
    let outcome = match (was_disabled, has_succeeded) {
        (true, _) => " is stopped after an error",
        (_, false) => " failed",
        _ if changes.is_empty() => " changed no field and no data",
        _ => "",
    };
    let lines: String = changes.iter().map(|change| format!("\n      {change}")).collect();
    vm.print("trace", &format!("  {}{outcome}{lines}", handler.origin));
    has_succeeded
}
