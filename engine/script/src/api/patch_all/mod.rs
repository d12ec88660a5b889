//! Runs the `patch_all` functions. Each gets its own copy of every definition of a kind, and many mods may have
//! one. So a definition is handed to Lua once, only the fields that a function can reach are copied there, and only
//! those that it changes come back.

mod reach;

use super::definitions::with_id;
use crate::{
    catalog::{EXTENDS, Request, Revision},
    vm::{Allowance, Outcome, Vm, convert::Form, origin_of_function},
};
use exile_data::{Callback, Id, Key, Origin, Problem, Value};
use mlua::{Function, Table};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

/// Beyond this much of the VM's memory, a definition is handed over anew for each function.
const MAX_MEMORY_KEPT: usize = 128 << 20;
const BATCH_SIZE: usize = 64;

/// A definition in Lua, which no script ever sees.
struct Original {
    table: Table,
    revision: Revision,
    /// [`Patcher::epoch`] when it was last brought up to date.
    epoch: usize,
}

/// The fields of one definition that a function changed.
struct Edit {
    id: Id,
    before: Value,
    after: Value,
}

/// One call of `patch_all`.
struct Patch<'a> {
    kind: &'a str,
    callback: &'a Callback,
    function: Function,
    fields: Option<Table>,
}

struct Patcher<'a> {
    vm: &'a Vm,
    apply: Function,
    /// By kind.
    originals: BTreeMap<String, FxHashMap<Id, Original>>,
    /// Counts the patches that have changed anything.
    epoch: usize,
}

impl Vm {
    pub fn run_final_patches(&self) -> Outcome<()> {
        let patches = std::mem::take(&mut self.draft().final_patches);
        let chunk = self.lua.load(include_str!("apply.lua")).set_name("=prelude");
        let apply = self.within(Allowance::LOADING, || chunk.call(()))?;
        let mut patcher = Patcher { vm: self, apply, originals: BTreeMap::new(), epoch: 0 };
        for (origin, kind, callback) in &patches {
            let Some(function) = self.kept(callback) else { continue };
            let fields =
                self.fields_reached_by(&function).map(|fields| self.lua.create_sequence_from(fields));
            let patch = Patch { kind, callback, function, fields: fields.transpose()? };
            let run = || self.within(Allowance::LOADING, || patcher.run(&patch, origin));
            if let Err(failure) = self.on_behalf_of(&origin.owner, run) {
                self.report(Problem::at(origin.clone(), failure.0));
            }
        }
        Ok(())
    }

    fn fields_reached_by(&self, function: &Function) -> Option<BTreeSet<String>> {
        let origin = origin_of_function(function)?;
        reach::fields_reached(self.mods.text_at(&origin)?, origin.line)
    }
}

impl Patcher<'_> {
    fn run(&mut self, patch: &Patch, origin: &Origin) -> Outcome<()> {
        let vm = self.vm;
        let ids: Vec<Id> = vm.catalog.borrow().ids(patch.kind).cloned().collect();
        let mut originals = self.originals.remove(patch.kind).unwrap_or_default();
        let mut edits = Vec::new();
        for ids in ids.chunks(BATCH_SIZE) {
            let mut batch = Vec::new();
            // The engine's own work does not count against the mod's allowance.
            vm.within(Allowance::LOADING, || -> Outcome<()> {
                for id in ids {
                    batch.extend(
                        self.original(patch.kind, id, originals.remove(id))?.map(|it| (id.clone(), it)),
                    );
                }
                Ok(())
            })?;
            let Some(made) = self.run_batch(patch, &batch)? else { return Ok(()) };
            edits.extend(made);
            if vm.lua.used_memory() < MAX_MEMORY_KEPT {
                originals.extend(batch);
            }
        }
        self.originals.insert(patch.kind.into(), originals);
        if !edits.is_empty() || !vm.draft().requests.is_empty() {
            self.epoch += 1;
        }
        // Only now, so that a child is not patched once more through its parent.
        for Edit { id, before, after } in edits {
            vm.draft().patch_by_difference(patch.kind, &id, &before, after, origin);
        }
        if vm.draft().requests.iter().any(|(_, request)| matches!(request, Request::Remove { .. })) {
            self.originals.clear();
        }
        vm.grant_requests();
        Ok(())
    }

    /// `None` if the function has run away, which is reported.
    fn run_batch(&self, patch: &Patch, originals: &[(Id, Original)]) -> Outcome<Option<Vec<Edit>>> {
        let vm = self.vm;
        let edits = vm.lua.create_table()?;
        let batch = vm.lua.create_table_from([("edits", &edits)])?;
        batch
            .raw_set("originals", vm.lua.create_sequence_from(originals.iter().map(|(_, it)| &it.table))?)?;
        batch.raw_set("fields", patch.fields.as_ref())?;
        batch.raw_set("done", 0)?;
        let id_at = |place: usize| &originals[place.saturating_sub(1)].0;
        while let Err(mut problem) = vm.protect(&self.apply, (&patch.function, &batch)) {
            problem.origin.get_or_insert_with(|| patch.callback.origin.clone());
            if vm.ran_away(&problem) {
                vm.report(problem);
                return Ok(None);
            }
            vm.report_failed_patch(patch.kind, id_at(batch.raw_get("done")?), patch.callback, problem);
        }
        let read = |edit: mlua::Result<Table>| {
            let edit = edit?;
            self.edit(patch.kind, id_at(edit.raw_get("place")?), &edit)
        };
        vm.within(Allowance::LOADING, || edits.sequence_values().map(read).collect::<Outcome<_>>().map(Some))
    }

    /// `None` for a definition whose `extends` goes astray, which the last pass of loading reports.
    fn original(&self, kind: &str, id: &Id, earlier: Option<Original>) -> Outcome<Option<Original>> {
        if earlier.as_ref().is_some_and(|earlier| earlier.epoch == self.epoch) {
            return Ok(earlier);
        }
        let catalog = self.vm.catalog.borrow().clone();
        let changed = earlier.as_ref().and_then(|it| catalog.fields_changed_since(kind, &it.revision));
        let table = match earlier.zip(changed) {
            Some((earlier, fields)) if fields.is_empty() => {
                return Ok(Some(Original { epoch: self.epoch, ..earlier }));
            }
            Some((earlier, fields)) if !fields.contains(&EXTENDS.into()) => {
                let values = catalog.preview_fields(kind, id, &fields);
                for field in fields {
                    let value = self.vm.write(values.child(&field), Form::Draft)?;
                    earlier.table.raw_set(self.vm.write(&field.to_value(), Form::Copy)?, value)?;
                }
                earlier.table
            }
            _ => {
                let Ok(preview) = catalog.preview(kind, id) else { return Ok(None) };
                let mlua::Value::Table(table) = self.vm.write(&with_id(preview, id), Form::Draft)? else {
                    return Ok(None);
                };
                table
            }
        };
        Ok(Some(Original { table, revision: catalog.revision(kind, id), epoch: self.epoch }))
    }

    fn edit(&self, kind: &str, id: &Id, edit: &Table) -> Outcome<Edit> {
        let keys: Vec<mlua::Value> = edit.raw_get("keys")?;
        let names = keys.iter().filter_map(mlua::Value::as_string);
        let fields: Vec<Key> = names.map(|name| name.to_string_lossy().as_str().into()).collect();
        let after = match self.vm.read("definition", &edit.raw_get("values")?)? {
            Value::List(items) => Value::Map((0..).map(Key::index).zip(items).collect()),
            values => values,
        };
        let before = self.vm.catalog.borrow().preview_fields(kind, id, &fields);
        Ok(Edit { id: id.clone(), before, after })
    }
}
