//! Globals that the sandbox lacks. Relying on one is an error with a suggestion, since it is most likely misspelt.
//! But libraries ask which Lua they run in, and some declare a global, so what a line does with the name decides.

use super::{
    Outcome, Vm,
    mentions::{NameUsages, Usage},
    origin_of,
};
use exile_data::{SourceLocation, suggest};
use mlua::{Nil, Table, Value};
use rustc_hash::FxHashMap;
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
};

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

/// A mod, and a file or a name in it.
type ModKey = (Arc<str>, Arc<str>);

#[derive(Default)]
pub struct GlobalTracker {
    /// By file, of those that have met an unknown global.
    usages: RefCell<FxHashMap<ModKey, Rc<NameUsages>>>,
    /// The reads that have been found to be nil.
    probes: RefCell<FxHashMap<SourceLocation, Vec<String>>>,
    /// By name: what a mod's modules have declared. No other mod sees it.
    declared: RefCell<FxHashMap<ModKey, Value>>,
    /// Whether the top level of a required file is running.
    pub is_requiring: Cell<bool>,
}

impl GlobalTracker {
    /// For code that is in no mod's file.
    pub fn register_typed_source(&self, owner: &str, path: &str, text: &str) {
        self.usages.borrow_mut().insert((owner.into(), path.into()), Rc::new(NameUsages::parse(text)));
        self.probes.borrow_mut().retain(|line, _| *line.owner != *owner);
    }
}

fn list_contains(names: &str, name: &str) -> bool {
    names.split(' ').any(|other| other == name)
}

fn why_removed(name: &str) -> Option<String> {
    let (_, why) = REMOVED.iter().find(|(names, _)| list_contains(names, name))?;
    Some(format!("`{name}` is not available: {why}"))
}

/// Stricter than a suggestion, which costs nothing when it is wrong.
fn is_typo_of(written: &str, meant: &str) -> bool {
    let allowed = if written.len() < 8 { 1 } else { 2 };
    written.len().max(meant.len()) >= 4 && (1..=allowed).contains(&strsim::osa_distance(written, meant))
}

impl Vm {
    /// The environment of all files, which reads from `known`. `known` itself is `_G`.
    pub(super) fn strict_environment(&self, known: &Table) -> Outcome<Table> {
        let lua = &self.lua;
        let readable = lua.create_table_from(known.pairs::<Value, Value>().flatten())?;
        let read = self.create_function(|vm, (_, name): (Value, String)| vm.read_global(&name))?;
        readable.set_metatable(Some(lua.create_table_from([("__index", read)])?))?;

        let write = self
            .create_function(|vm, (_, name, value): (Value, String, Value)| vm.write_global(&name, value))?;
        let environment = lua.create_table()?;
        let rules = [("__index", Value::Table(readable)), ("__newindex", Value::Function(write.clone()))];
        environment.set_metatable(Some(lua.create_table_from(rules)?))?;
        environment.set_safeenv(true);

        let look_up = self.create_function(|vm, (_, name): (Value, Value)| match name {
            Value::String(name) => vm.read_through_g(&name.to_string_lossy()),
            _ => Ok(Nil),
        })?;
        let rules = lua.create_table_from([("__index", look_up), ("__newindex", write)])?;
        rules.set("__metatable", false)?;
        known.set_metatable(Some(rules))?;
        Ok(environment)
    }

    /// The line that has itself called into Rust, as by a metamethod. There is none while Luau looks up a file's globals ahead.
    fn accessing_line(&self) -> Option<SourceLocation> {
        self.lua.inspect_stack(1, |debug| origin_of(&debug.source().source?, debug.current_line()?)).flatten()
    }

    fn name_usages(&self, line: &SourceLocation) -> Rc<NameUsages> {
        let read = || Rc::new(NameUsages::parse(self.mods.text_at(line).unwrap_or_default()));
        let file = (line.owner.clone(), line.file.clone());
        self.globals.usages.borrow_mut().entry(file).or_insert_with(read).clone()
    }

    fn declared_global(&self, line: &SourceLocation, name: &str) -> Option<Value> {
        self.globals.declared.borrow().get(&(line.owner.clone(), name.into())).cloned()
    }

    fn read_global(&self, name: &str) -> Outcome<Value> {
        let line = self.accessing_line().ok_or("it is looked up when it is read")?;
        if let Some(value) = self.declared_global(&line, name) {
            return Ok(value);
        }
        if self.globals.probes.borrow().get(&line).is_some_and(|names| names.iter().any(|it| it == name)) {
            return Ok(Nil);
        }
        let mentions = self.name_usages(&line);
        let is_of_another_lua = list_contains(FOREIGN_GLOBALS, name) || why_removed(name).is_some();
        let is_nil = match mentions.usage(line.line, name) {
            usage if self.needs_stub(name, usage) => return self.library_stub(name),
            Usage::Probe | Usage::Import => is_of_another_lua || !self.is_misspelt(name, &mentions),
            Usage::Value => is_of_another_lua,
            Usage::Result => list_contains(FOREIGN_GLOBALS, name),
            Usage::Call | Usage::Library | Usage::Declaration => false,
        };
        if !is_nil {
            return Err(self.explain_global(name, &mentions).into());
        }
        self.globals.probes.borrow_mut().entry(line).or_default().push(name.into());
        Ok(Nil)
    }

    /// `_G.name`, which is never an error.
    fn read_through_g(&self, name: &str) -> Outcome<Value> {
        let Some(line) = self.accessing_line() else { return Ok(Nil) };
        if list_contains(REMOVED_LIBRARIES, name)
            && self.needs_stub(name, self.name_usages(&line).usage(line.line, name))
        {
            return self.library_stub(name);
        }
        Ok(self.declared_global(&line, name).unwrap_or_default())
    }

    fn write_global(&self, name: &str, value: Value) -> Outcome<()> {
        let line = self.caller();
        let own: Value = self.standard_globals()?.raw_get(name)?;
        // As in `unpack = unpack or table.unpack`.
        if !own.is_nil() && own == value {
            return Ok(());
        }
        let may_declare = || {
            let mentions = self.name_usages(&line);
            let is_meant =
                mentions.usage(line.line, name) == Usage::Declaration || !self.is_misspelt(name, &mentions);
            self.globals.is_requiring.get() && own.is_nil() && is_meant
        };
        if self.declared_global(&line, name).is_none() && !may_declare() {
            return Err(format!(
                "`{name}` would be a global; write `local {name}`, or keep it in `exile.state`"
            )
            .into());
        }
        self.globals.declared.borrow_mut().insert((line.owner, name.into()), value);
        Ok(())
    }

    pub(super) fn standard_globals(&self) -> mlua::Result<Table> {
        self.lua.globals().get("_G")
    }

    /// The globals, and the locals of a file.
    fn names_in_scope(&self, mentions: &NameUsages) -> Vec<String> {
        let mut names: Vec<String> = mentions.locals().map(String::from).collect();
        if let Ok(globals) = self.standard_globals() {
            names.extend(globals.pairs::<String, Value>().flatten().map(|(name, _)| name));
        }
        names
    }

    fn is_misspelt(&self, name: &str, mentions: &NameUsages) -> bool {
        self.names_in_scope(mentions).iter().any(|meant| is_typo_of(name, meant))
    }

    fn explain_global(&self, name: &str, mentions: &NameUsages) -> String {
        if name == "ui" {
            return "`ui` exists only in interface.lua and what that requires".into();
        }
        why_removed(name).unwrap_or_else(|| {
            let names = self.names_in_scope(mentions);
            let others = names.iter().map(String::as_str).filter(|other| *other != name);
            format!("`{name}` is not defined{}", suggest(name, others))
        })
    }

    /// A library that begins with `local os = os` goes on to name its functions.
    fn needs_stub(&self, name: &str, usage: Usage) -> bool {
        let is_imported = usage == Usage::Import && self.globals.is_requiring.get();
        list_contains(REMOVED_LIBRARIES, name) && (usage == Usage::Library || is_imported)
    }

    /// For a library's `local os = require("os")`. Asked through `pcall`, there is no such module.
    pub(super) fn required_stub(&self, name: &str) -> Outcome<Option<Value>> {
        let is_local = |line: SourceLocation| self.name_usages(&line).locals().any(|local| local == name);
        let is_wanted = self.needs_stub(name, Usage::Import) && self.accessing_line().is_some_and(is_local);
        is_wanted.then(|| self.library_stub(name)).transpose()
    }

    /// Stands in for `os` and its like, so that a library can name their functions as long as it calls none.
    fn library_stub(&self, library: &str) -> Outcome<Value> {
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

    fn stub_field(&self, library: &str, field: &str) -> Outcome<Value> {
        let path = format!("{library}.{field}");
        let why = why_removed(library).unwrap_or_default();
        let line = self.accessing_line().unwrap_or_default();
        match (path.as_str(), self.name_usages(&line).usage(line.line, &path)) {
            ("package.config", _) => Ok(Value::String(self.lua.create_string("/\n;\n?\n!\n-\n")?)),
            ("package.loaded" | "package.preload", _) => Ok(Value::Table(self.lua.create_table()?)),
            (_, Usage::Probe) => Ok(Nil),
            // As the handler of an `xpcall`, where a refusal would hide the error at hand.
            ("debug.traceback", Usage::Value) => {
                Ok(Value::Function(self.create_function(|_, error: Value| Ok(error))?))
            }
            (_, Usage::Value) => Ok(Value::Function(
                self.create_function(move |_, ()| Outcome::<()>::Err(why.clone().into()))?,
            )),
            _ => Err(why.into()),
        }
    }
}
