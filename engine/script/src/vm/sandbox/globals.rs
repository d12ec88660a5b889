//! Globals that the sandbox lacks. Relying on one is an error with a suggestion, since it is most likely misspelt.
//! But libraries ask which Lua they run in, and some declare a global, so what a line does with the name decides.

use crate::{
    syntax::{NameUsages, Usage},
    vm::{Vm, error::ScriptResult, location::origin_of},
};
use exile_data::{SourceLocation, suggest};
use mlua::{Nil, Table, Value};
use std::rc::Rc;

const REMOVED: [(&str, &str); 5] = [
    ("io os debug package dofile loadfile", "scripts have no files, clock or processes"),
    ("load loadstring getfenv setfenv", "code comes only from `require`"),
    ("module", "a module returns its table"),
    ("coroutine", "a paused function cannot be saved; use `exile.after`"),
    ("collectgarbage", "memory is the engine's to manage"),
];
const REMOVED_LIBRARIES: &str = "io os debug package coroutine";
/// Other Luas and their hosts have these, so they are never misspelt.
const FOREIGN_GLOBALS: &str = "_ENV bit ffi gcinfo jit love newproxy ngx rawlen typeof vim";

fn list_contains(names: &str, name: &str) -> bool {
    names.split(' ').any(|other| other == name)
}

fn why_removed(name: &str) -> Option<String> {
    let (_, why) = REMOVED.iter().find(|(names, _)| list_contains(names, name))?;
    Some(format!("`{name}` is not available: {why}"))
}

/// This test is stricter than `suggest`, since a wrong suggestion costs nothing and a wrong verdict is an error.
fn is_typo_of(written: &str, meant: &str) -> bool {
    let allowed = if written.len() < 8 { 1 } else { 2 };
    written.len().max(meant.len()) >= 4 && (1..=allowed).contains(&strsim::osa_distance(written, meant))
}

impl Vm {
    /// Builds the environment of all files, which reads from `globals`. That table itself is `_G`.
    pub(super) fn strict_environment(&self, globals: &Table) -> ScriptResult<Table> {
        let lua = &self.lua;
        let readable = lua.create_table_from(globals.pairs::<Value, Value>().flatten())?;
        let read = self.create_function(|vm, (_, name): (Value, String)| vm.read_global(&name))?;
        readable.set_metatable(Some(lua.create_table_from([("__index", read)])?))?;

        let write = self
            .create_function(|vm, (_, name, value): (Value, String, Value)| vm.write_global(&name, value))?;
        let environment = lua.create_table()?;
        let metatable = [("__index", Value::Table(readable)), ("__newindex", Value::Function(write.clone()))];
        environment.set_metatable(Some(lua.create_table_from(metatable)?))?;
        environment.set_safeenv(true);

        let look_up = self.create_function(|vm, (_, name): (Value, Value)| match name {
            Value::String(name) => vm.read_through_g(&name.to_string_lossy()),
            _ => Ok(Nil),
        })?;
        let metatable = lua.create_table_from([("__index", look_up), ("__newindex", write)])?;
        metatable.set("__metatable", false)?;
        globals.set_metatable(Some(metatable))?;
        Ok(environment)
    }

    /// The line that called into Rust directly, as through a metamethod. There is none while Luau resolves a file's
    /// globals ahead of running it.
    fn accessing_line(&self) -> Option<SourceLocation> {
        self.lua.inspect_stack(1, |debug| origin_of(&debug.source().source?, debug.current_line()?)).flatten()
    }

    fn name_usages(&self, line: &SourceLocation) -> Rc<NameUsages> {
        let read = || Rc::new(NameUsages::parse(self.mods.text_at(line).unwrap_or_default()));
        let file = (line.owner.clone(), line.file.clone());
        self.sandbox.globals.usages.borrow_mut().entry(file).or_insert_with(read).clone()
    }

    fn declared_global(&self, line: &SourceLocation, name: &str) -> Option<Value> {
        self.sandbox.globals.declared.borrow().get(&(line.owner.clone(), name.into())).cloned()
    }

    fn read_global(&self, name: &str) -> ScriptResult<Value> {
        let line = self.accessing_line().ok_or("it is looked up when it is read")?;
        if let Some(value) = self.declared_global(&line, name) {
            return Ok(value);
        }
        if self
            .sandbox
            .globals
            .probes
            .borrow()
            .get(&line)
            .is_some_and(|names| names.iter().any(|probed| probed == name))
        {
            return Ok(Nil);
        }
        let usages = self.name_usages(&line);
        let is_of_another_lua = list_contains(FOREIGN_GLOBALS, name) || why_removed(name).is_some();
        let is_nil = match usages.usage(line.line, name) {
            usage if self.needs_stub(name, usage) => return self.library_stub(name),
            Usage::Probe | Usage::Import => is_of_another_lua || !self.is_misspelt(name, &usages),
            Usage::Value => is_of_another_lua,
            Usage::Result => list_contains(FOREIGN_GLOBALS, name),
            Usage::Call | Usage::Library | Usage::Declaration => false,
        };
        if !is_nil {
            return Err(self.explain_global(name, &usages).into());
        }
        self.sandbox.globals.probes.borrow_mut().entry(line).or_default().push(name.into());
        Ok(Nil)
    }

    /// Reads `_G.name`, which is never an error.
    fn read_through_g(&self, name: &str) -> ScriptResult<Value> {
        let Some(line) = self.accessing_line() else { return Ok(Nil) };
        if list_contains(REMOVED_LIBRARIES, name)
            && self.needs_stub(name, self.name_usages(&line).usage(line.line, name))
        {
            return self.library_stub(name);
        }
        Ok(self.declared_global(&line, name).unwrap_or_default())
    }

    fn write_global(&self, name: &str, value: Value) -> ScriptResult<()> {
        let line = self.caller();
        let builtin: Value = self.standard_globals()?.raw_get(name)?;
        // Assigning a built-in to itself is allowed, as in `unpack = unpack or table.unpack`.
        if !builtin.is_nil() && builtin == value {
            return Ok(());
        }
        let may_declare = || {
            let usages = self.name_usages(&line);
            let is_meant =
                usages.usage(line.line, name) == Usage::Declaration || !self.is_misspelt(name, &usages);
            self.sandbox.globals.is_requiring.get() && builtin.is_nil() && is_meant
        };
        if self.declared_global(&line, name).is_none() && !may_declare() {
            return Err(format!(
                "`{name}` would be a global; write `local {name}`, or keep it in `exile.state`"
            )
            .into());
        }
        self.sandbox.globals.declared.borrow_mut().insert((line.owner, name.into()), value);
        Ok(())
    }

    pub(super) fn standard_globals(&self) -> mlua::Result<Table> {
        self.lua.globals().get("_G")
    }

    /// The globals, and the locals of a file.
    fn names_in_scope(&self, usages: &NameUsages) -> Vec<String> {
        let mut names: Vec<String> = usages.locals().map(String::from).collect();
        if let Ok(globals) = self.standard_globals() {
            names.extend(globals.pairs::<String, Value>().flatten().map(|(name, _)| name));
        }
        names
    }

    fn is_misspelt(&self, name: &str, usages: &NameUsages) -> bool {
        self.names_in_scope(usages).iter().any(|meant| is_typo_of(name, meant))
    }

    fn explain_global(&self, name: &str, usages: &NameUsages) -> String {
        if name == "ui" {
            return "`ui` exists only in interface.lua and what that requires".into();
        }
        why_removed(name).unwrap_or_else(|| {
            let names = self.names_in_scope(usages);
            let others = names.iter().map(String::as_str).filter(|other| *other != name);
            format!("`{name}` is not defined{}", suggest(name, others))
        })
    }

    /// Whether a removed library must be stubbed. A module that begins with `local os = os` goes on to name its
    /// functions.
    fn needs_stub(&self, name: &str, usage: Usage) -> bool {
        let is_imported = usage == Usage::Import && self.sandbox.globals.is_requiring.get();
        list_contains(REMOVED_LIBRARIES, name) && (usage == Usage::Library || is_imported)
    }

    /// The stub for a module's `local os = require("os")`. Through `pcall`, there is no such module.
    pub(super) fn required_stub(&self, name: &str) -> ScriptResult<Option<Value>> {
        let is_local = |line: SourceLocation| self.name_usages(&line).locals().any(|local| local == name);
        let is_wanted = self.needs_stub(name, Usage::Import) && self.accessing_line().is_some_and(is_local);
        is_wanted.then(|| self.library_stub(name)).transpose()
    }

    /// A stub for `os` and its like, so that a module can name their functions as long as it calls none.
    fn library_stub(&self, library: &str) -> ScriptResult<Value> {
        let library = library.to_owned();
        let field =
            self.create_function(move |vm, (_, field): (Value, String)| vm.stub_field(&library, &field))?;
        // Libraries add the functions that a later Lua has.
        let ignore = self.create_function(|_, ()| Ok(()))?;
        let table = self.lua.create_table()?;
        table
            .set_metatable(Some(self.lua.create_table_from([("__index", field), ("__newindex", ignore)])?))?;
        Ok(Value::Table(table))
    }

    fn stub_field(&self, library: &str, field: &str) -> ScriptResult<Value> {
        let path = format!("{library}.{field}");
        let why = why_removed(library).unwrap_or_default();
        let line = self.accessing_line().unwrap_or_default();
        match (path.as_str(), self.name_usages(&line).usage(line.line, &path)) {
            ("package.config", _) => Ok(Value::String(self.lua.create_string("/\n;\n?\n!\n-\n")?)),
            ("package.loaded" | "package.preload", _) => Ok(Value::Table(self.lua.create_table()?)),
            (_, Usage::Probe) => Ok(Nil),
            // `debug.traceback` is often the handler of an `xpcall`, where an error would hide the real one.
            ("debug.traceback", Usage::Value) => {
                Ok(Value::Function(self.create_function(|_, error: Value| Ok(error))?))
            }
            (_, Usage::Value) => Ok(Value::Function(
                self.create_function(move |_, ()| ScriptResult::<()>::Err(why.clone().into()))?,
            )),
            _ => Err(why.into()),
        }
    }
}
