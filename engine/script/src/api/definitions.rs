//! `exile.define`, `patch`, `patch_all`, `remove`, `get` and `ids`: a function for each kind in each.

use crate::{
    Catalog, art_stage,
    catalog::{EventHandler, LoadRequest},
    vm::{Outcome, Role, Vm, convert::TableMode, make_strict},
};
use exile_data::{Callback, Id, Problem, SourceLocation, Typed, Value};
use mlua::Table;
use std::{cell::RefMut, rc::Rc};

pub struct DefinitionFunction {
    pub name: &'static str,
    pub doc: &'static str,
    /// Its LuaLS type, in which `$` stands for the class of the kind.
    pub signature: &'static str,
    run: fn(&Vm, &str, mlua::Value, mlua::Value) -> Outcome<mlua::Value>,
}

pub const DEFINITION_FUNCTIONS: [DefinitionFunction; 6] = [
    DefinitionFunction {
        name: "define",
        doc: "Adds a definition under this mod's id, and returns its full id.",
        signature: "fun(name: string, fields: $Fields): string",
        run: define,
    },
    DefinitionFunction {
        name: "patch",
        doc: "Changes a definition once this mod's own are all defined. A table is merged into it, with lists \
              replaced whole. A function changes a copy that has inherited fields and defaults filled in.",
        signature: "fun(id: string, patch: $Fields|fun(definition: $))",
        run: patch,
    },
    DefinitionFunction {
        name: "patch_all",
        doc: "Calls a patch function for every definition of the kind, after the last mod has loaded.",
        signature: "fun(patch: fun(definition: $))",
        run: patch_all,
    },
    DefinitionFunction {
        name: "remove",
        doc: "Removes a definition. Whatever still names it is reported.",
        signature: "fun(id: string)",
        run: remove,
    },
    DefinitionFunction {
        name: "get",
        doc: "A finished definition, read-only and with its `id`. Not while scripts load.",
        signature: "fun(id: string): $",
        run: |vm, kind, id, _| vm.definition(kind, &vm.resolve(kind, &expect_text("id", &id)?)?),
    },
    DefinitionFunction {
        name: "ids",
        doc: "The full ids of a kind, sorted. While scripts load, those defined so far.",
        signature: "fun(): string[]",
        run: |vm, kind, _, _| {
            let ids: Vec<Id> = vm.catalog.borrow().ids(kind).cloned().collect();
            vm.write(&ids.to_value(), TableMode::Copy)
        },
    },
];

pub fn create_tables(vm: &Vm) -> Outcome<Vec<(&'static str, Table)>> {
    let table_for = |verb: &'static DefinitionFunction| {
        let table = vm.lua.create_table()?;
        make_strict(vm, &table, move |vm, kind| {
            vm.cache.get_or_try_insert(&["verb", verb.name, kind], || {
                vm.catalog.borrow().kind(kind)?;
                let kind = kind.to_owned();
                Ok(mlua::Value::Function(
                    vm.create_function(move |vm, (first, second)| (verb.run)(vm, &kind, first, second))?,
                ))
            })
        })?;
        Ok((verb.name, table))
    };
    DEFINITION_FUNCTIONS.iter().map(table_for).collect()
}

fn expect_text(name: &str, value: &mlua::Value) -> Outcome<String> {
    let wrong = || format!("the first argument is the {name}, as text, not a {}", value.type_name());
    Ok(value.as_string().ok_or_else(wrong)?.to_string_lossy())
}

fn define(vm: &Vm, kind: &str, name: mlua::Value, fields: mlua::Value) -> Outcome<mlua::Value> {
    const MAX_CALLERS: usize = 4;
    let (name, fields) = (expect_text("name", &name)?, vm.read("fields", &fields)?);
    let callers = vm.stack_trace().take(MAX_CALLERS).collect();
    let id = vm.editable_catalog("exile.define", kind)?.define(kind, &name, fields, callers)?;
    vm.write(&id.to_value(), TableMode::Copy)
}

fn patch(vm: &Vm, kind: &str, id: mlua::Value, patch: mlua::Value) -> Outcome<mlua::Value> {
    let (written, patch) = (expect_text("id", &id)?, vm.read("patch", &patch)?);
    if !matches!(patch, Value::Map(_) | Value::Function(_)) && patch != exile_data::EMPTY {
        return Err(format!("a patch is a table of fields or a function, not {}", patch.describe()).into());
    }
    vm.queue_request("exile.patch", LoadRequest::Patch { kind: kind.into(), written, patch })
}

fn patch_all(vm: &Vm, kind: &str, patch: mlua::Value, _: mlua::Value) -> Outcome<mlua::Value> {
    let (patch, origin) =
        (vm.register_callback(patch.as_function().ok_or("`patch_all` takes one function")?), vm.caller());
    vm.editable_catalog("exile.patch_all", "")?.global_patches.push((origin, kind.into(), patch));
    Ok(mlua::Nil)
}

fn remove(vm: &Vm, kind: &str, id: mlua::Value, _: mlua::Value) -> Outcome<mlua::Value> {
    vm.queue_request(
        "exile.remove",
        LoadRequest::Remove { kind: kind.into(), written: expect_text("id", &id)? },
    )
}

pub(super) fn with_id(mut definition: Value, id: &Id) -> Value {
    if let Value::Map(fields) = &mut definition {
        fields.insert("id".into(), id.to_value());
    }
    definition
}

impl Vm {
    pub fn catalog_mut(&self) -> RefMut<'_, Catalog> {
        RefMut::map(self.catalog.borrow_mut(), Rc::make_mut)
    }

    /// The catalog, if the calling script may change it. `kind` is what it is about, if about one.
    pub fn editable_catalog(&self, what: &str, kind: &str) -> Outcome<RefMut<'_, Catalog>> {
        if self.role.get() != Role::Rules {
            return Err(format!("`{what}` is for rules; call it from init.lua").into());
        }
        if self.catalog.borrow().is_art_stage && !art_stage::ART_KINDS.contains(&kind) {
            return Err(format!("art.lua is for models and patterns; move this `{what}` to init.lua").into());
        }
        self.expect_loading(what)?;
        Ok(self.catalog_mut())
    }

    pub fn queue_request(&self, what: &str, request: LoadRequest) -> Outcome<mlua::Value> {
        const MAX_REQUESTS: usize = 500_000;
        let (origin, mut catalog) = (self.caller(), self.editable_catalog(what, request.kind())?);
        if catalog.requests.len() >= MAX_REQUESTS {
            return Err(
                format!("a mod can have at most {MAX_REQUESTS} definitions, patches and handlers").into()
            );
        }
        catalog.requests.push((origin, request));
        Ok(mlua::Nil)
    }

    /// A finished definition; nil for one that has been removed since it was last used.
    pub fn definition(&self, kind: &str, id: &Id) -> Outcome<mlua::Value> {
        self.cache.get_or_try_insert(&["definition", kind, id], || {
            let found = self.catalog.borrow().definitions_of(kind)?.get(id).map(|value| Value::clone(value));
            self.write(&with_id(found.unwrap_or_default(), id), TableMode::Frozen)
        })
    }

    /// Does what a mod asked for while its files ran: first its definitions, then the rest in order.
    pub fn apply_requests(&self) {
        loop {
            let mut requests = std::mem::take(&mut self.catalog_mut().requests);
            if requests.is_empty() {
                return;
            }
            requests.sort_by_key(|(_, request)| !matches!(request, LoadRequest::QualifyNames { .. }));
            for (origin, request) in requests {
                if self.is_report_limit_reached(&origin.owner) {
                    continue;
                }
                if let Err(failure) = self.apply_request(request, &origin) {
                    let culprit = self.catalog.borrow().removal_culprit(&failure.0, &origin);
                    self.report(Problem { culprit, ..Problem::at(origin, failure.0) });
                }
            }
        }
    }

    fn apply_request(&self, request: LoadRequest, origin: &SourceLocation) -> Outcome<()> {
        let mut catalog = self.catalog_mut();
        match request {
            LoadRequest::QualifyNames { kind, id } => catalog.qualify_names(&kind, &id),
            LoadRequest::Remove { kind, written } => {
                let id = catalog.resolve(&kind, &written, &origin.owner)?;
                catalog.remove(&kind, id, origin.clone());
            }
            LoadRequest::AddHandler { written, handler } => {
                let event = catalog.resolve_event(&written, &origin.owner)?;
                self.handlers
                    .borrow_mut()
                    .entry(event)
                    .or_default()
                    .push(EventHandler { callback: handler, period: 1 });
            }
            LoadRequest::AddTickHandler(handler) => {
                self.handlers.borrow_mut().entry("tick".into()).or_default().push(handler)
            }
            LoadRequest::Patch { kind, written, patch } => {
                let id = catalog.resolve(&kind, &written, &origin.owner)?;
                if let Value::Function(patch) = patch {
                    let before = catalog.preview(&kind, &id)?;
                    drop(catalog);
                    return self.run_patch_function(&kind, &id, before, &patch, origin);
                }
                catalog.warn_of_conflicts(&kind, &id, &patch, origin);
                catalog.patch(&kind, &id, patch, origin);
            }
        }
        Ok(())
    }

    fn run_patch_function(
        &self,
        kind: &str,
        id: &Id,
        before: Value,
        patch: &Callback,
        origin: &SourceLocation,
    ) -> Outcome<()> {
        let copy = self.write(&with_id(before.clone(), id), TableMode::Draft)?;
        if let Err(problem) = self.call(patch, &copy) {
            self.report_failed_patch(kind, id, patch, problem);
            return Ok(());
        }
        let mut after = self.read("definition", &copy)?;
        if let Value::Map(fields) = &mut after {
            fields.remove(&"id".into());
        }
        self.catalog_mut().patch_from_diff(kind, id, &before, after, origin);
        Ok(())
    }

    pub(super) fn report_failed_patch(&self, kind: &str, id: &Id, patch: &Callback, problem: Problem) {
        if !problem.origin.as_ref().is_some_and(|origin| self.is_report_limit_reached(&origin.owner)) {
            let culprit = self.catalog.borrow().culprit_of_failed_patch(kind, id, &patch.origin.owner);
            self.report(Problem { culprit, ..problem });
        }
    }
}
