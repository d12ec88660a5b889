//! Runs the `patch_all` functions. Each needs its own copy of every definition of a kind, and many mods may have
//! one. To keep that fast, a definition is converted to Lua once, only the fields that a function can access are
//! copied for it, and only the changed fields are converted back.

use crate::{
    catalog::{DefinitionRevision, EXTENDS},
    syntax::accessed_fields,
    vm::{Budget, LoadRequest, ScriptResult, TableMode, Vm, origin_of_function, with_id},
};
use exile_data::{Callback, Id, Problem, SourceLocation, TableKey, Value};
use mlua::{Function, Table};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

/// Once the VM uses this much memory, definitions are converted anew for each function.
const MAX_CACHE_MEMORY: usize = 128 << 20;
const BATCH_SIZE: usize = 64;

/// A definition as a Lua table. Scripts get only copies of it.
struct CachedDefinition {
    table: Table,
    revision: DefinitionRevision,
    /// The [`Patcher::epoch`] at which the table was last brought up to date.
    epoch: usize,
}

/// The fields of one definition that a function changed.
struct ChangedFields {
    id: Id,
    before: Value,
    after: Value,
}

/// One call of `patch_all`.
struct GlobalPatch<'a> {
    kind: &'a str,
    callback: &'a Callback,
    function: Function,
    fields: Option<Table>,
}

struct Patcher<'a> {
    vm: &'a Vm,
    apply: Function,
    /// The cached definitions, by kind and id.
    originals: BTreeMap<String, FxHashMap<Id, CachedDefinition>>,
    /// Counts the patches that have changed anything.
    epoch: usize,
}

impl Vm {
    pub fn run_global_patches(&self) -> ScriptResult<()> {
        let patches = std::mem::take(&mut self.load_context().global_patches);
        let chunk = self.lua.load(include_str!("patch_all.lua")).set_name("=prelude");
        let apply = self.with_budget(Budget::LOADING, || chunk.call(()))?;
        let mut patcher = Patcher { vm: self, apply, originals: BTreeMap::new(), epoch: 0 };
        for (origin, kind, callback) in &patches {
            let Some(function) = self.callback_function(callback) else { continue };
            let fields =
                self.fields_accessed_by(&function).map(|fields| self.lua.create_sequence_from(fields));
            let patch = GlobalPatch { kind, callback, function, fields: fields.transpose()? };
            let run = || self.with_budget(Budget::LOADING, || patcher.run(&patch, origin));
            if let Err(error) = self.on_behalf_of(&origin.owner, run) {
                self.report(Problem::at(origin.clone(), error.0));
            }
        }
        Ok(())
    }

    fn fields_accessed_by(&self, function: &Function) -> Option<BTreeSet<String>> {
        let origin = origin_of_function(function)?;
        accessed_fields(self.mods.text_at(&origin)?, origin.line)
    }
}

impl Patcher<'_> {
    fn run(&mut self, patch: &GlobalPatch, origin: &SourceLocation) -> ScriptResult<()> {
        let vm = self.vm;
        let ids: Vec<Id> = vm.catalog().ids(patch.kind).cloned().collect();
        let mut originals = self.originals.remove(patch.kind).unwrap_or_default();
        let mut edits = Vec::new();
        for ids in ids.chunks(BATCH_SIZE) {
            let mut batch = Vec::new();
            // The engine's own work does not count against the mod's budget.
            vm.with_budget(Budget::LOADING, || -> ScriptResult<()> {
                for id in ids {
                    let earlier = originals.remove(id);
                    if let Some(cached) = self.cached_definition(patch.kind, id, earlier)? {
                        batch.push((id.clone(), cached));
                    }
                }
                Ok(())
            })?;
            let Some(batch_edits) = self.run_batch(patch, &batch)? else { return Ok(()) };
            edits.extend(batch_edits);
            if vm.lua.used_memory() < MAX_CACHE_MEMORY {
                originals.extend(batch);
            }
        }
        self.originals.insert(patch.kind.into(), originals);
        if !edits.is_empty() || !vm.load_context().requests.is_empty() {
            self.epoch += 1;
        }
        // The edits are applied last, so that a child is not patched a second time through its parent.
        for ChangedFields { id, before, after } in edits {
            vm.catalog_mut().patch_from_diff(patch.kind, &id, &before, after, origin);
        }
        if vm.load_context().requests.iter().any(|(_, request)| matches!(request, LoadRequest::Remove { .. }))
        {
            self.originals.clear();
        }
        vm.apply_requests();
        Ok(())
    }

    /// Returns the edits, or `None` after reporting a runaway function.
    fn run_batch(
        &self,
        patch: &GlobalPatch,
        originals: &[(Id, CachedDefinition)],
    ) -> ScriptResult<Option<Vec<ChangedFields>>> {
        let vm = self.vm;
        let edits = vm.lua.create_table()?;
        let batch = vm.lua.create_table_from([("edits", &edits)])?;
        batch.raw_set(
            "originals",
            vm.lua.create_sequence_from(originals.iter().map(|(_, cached)| &cached.table))?,
        )?;
        batch.raw_set("fields", patch.fields.as_ref())?;
        batch.raw_set("done", 0)?;
        let id_at = |position: usize| &originals[position.saturating_sub(1)].0;
        while let Err(mut problem) = vm.protected_call(&self.apply, (&patch.function, &batch)) {
            problem.origin.get_or_insert_with(|| patch.callback.origin.clone());
            if vm.is_runaway(&problem) {
                vm.report(problem);
                return Ok(None);
            }
            vm.report_failed_patch(patch.kind, id_at(batch.raw_get("done")?), patch.callback, problem);
        }
        let read = |edit: mlua::Result<Table>| {
            let edit = edit?;
            self.read_changes(patch.kind, id_at(edit.raw_get("position")?), &edit)
        };
        vm.with_budget(Budget::LOADING, || {
            edits.sequence_values().map(read).collect::<ScriptResult<_>>().map(Some)
        })
    }

    /// Brings a cached definition up to date. `None` if its `extends` is invalid, which the last pass of loading
    /// reports.
    fn cached_definition(
        &self,
        kind: &str,
        id: &Id,
        earlier: Option<CachedDefinition>,
    ) -> ScriptResult<Option<CachedDefinition>> {
        if earlier.as_ref().is_some_and(|earlier| earlier.epoch == self.epoch) {
            return Ok(earlier);
        }
        let catalog = self.vm.catalog().clone();
        let changed =
            earlier.as_ref().and_then(|cached| catalog.fields_changed_since(kind, &cached.revision));
        let table = match earlier.zip(changed) {
            Some((earlier, fields)) if fields.is_empty() => {
                return Ok(Some(CachedDefinition { epoch: self.epoch, ..earlier }));
            }
            Some((earlier, fields)) if !fields.contains(&EXTENDS.into()) => {
                let values = catalog.preview_fields(kind, id, &fields);
                for field in fields {
                    let value = self.vm.write(values.child(&field), TableMode::Draft)?;
                    earlier.table.raw_set(self.vm.write(&field.to_value(), TableMode::Copy)?, value)?;
                }
                earlier.table
            }
            _ => {
                let Ok(preview) = catalog.preview(kind, id) else { return Ok(None) };
                let mlua::Value::Table(table) = self.vm.write(&with_id(preview, id), TableMode::Draft)?
                else {
                    return Ok(None);
                };
                table
            }
        };
        Ok(Some(CachedDefinition { table, revision: catalog.revision(kind, id), epoch: self.epoch }))
    }

    fn read_changes(&self, kind: &str, id: &Id, edit: &Table) -> ScriptResult<ChangedFields> {
        let keys: Vec<mlua::Value> = edit.raw_get("keys")?;
        let names = keys.iter().filter_map(mlua::Value::as_string);
        let fields: Vec<TableKey> = names.map(|name| name.to_string_lossy().as_str().into()).collect();
        let after = match self.vm.read("definition", &edit.raw_get("values")?)? {
            Value::List(items) => Value::Map((0..).map(TableKey::index).zip(items).collect()),
            values => values,
        };
        let before = self.vm.catalog().preview_fields(kind, id, &fields);
        Ok(ChangedFields { id: id.clone(), before, after })
    }
}
