//! Compiling a mod's files, and `require`, which never leaves the mod.

use super::{Budget, Outcome, Vm, calls, sandbox::MAX_MEMORY};
use crate::Mod;
use exile_data::{BASE_MOD, Problem, suggest};
use mlua::{Function, Table, chunk::ChunkMode};
use std::collections::BTreeSet;

/// As in Lua, `require` gives these too.
const LIBRARIES: [&str; 6] = ["_G", "bit32", "math", "string", "table", "utf8"];

impl Vm {
    pub fn compile(
        &self,
        owner: &str,
        path: &str,
        text: &str,
        environment: Option<Table>,
    ) -> Result<Function, Problem> {
        let environment =
            environment.or_else(|| self.environment.get().cloned()).expect("the sandbox was set up");
        if self.mods.get(owner).is_none() {
            self.globals.register_typed_source(owner, path, text);
        }
        // Lua skips a first line such as `#!/usr/bin/env lua`.
        let text = if text.starts_with("#!") { &text[text.find('\n').unwrap_or(text.len())..] } else { text };
        let bytecode = super::bytecode::compile_cached(text);
        let chunk = match &bytecode {
            Some(bytecode) => self.lua.load(&**bytecode).set_mode(ChunkMode::Binary),
            None => self.lua.load(text).set_mode(ChunkMode::Text),
        };
        chunk.set_name(format!("={owner}/{path}")).set_environment(environment).into_function().map_err(
            |error| {
                let mut problem = calls::parse_error(&calls::error_message(&error));
                let line = problem
                    .origin
                    .as_ref()
                    .and_then(|origin| text.lines().nth((origin.line as usize).checked_sub(1)?));
                problem.message += line.map_or("", foreign_syntax_hint);
                problem
            },
        )
    }

    /// Globals that can be assigned, for code that is typed in rather than saved.
    pub fn scratch_environment(&self) -> mlua::Result<Table> {
        let table = self.lua.create_table()?;
        table.set_metatable(Some(self.lua.create_table_from([("__index", self.environment.get())])?))?;
        Ok(table)
    }

    /// Runs one entry file of each of these mods, in order. `grant` does what a mod has asked for, unless it failed.
    pub fn run_entries<'a>(
        &self,
        mods: impl Iterator<Item = &'a Mod>,
        entry: &str,
        grant: impl Fn(),
    ) -> Result<(), Vec<Problem>> {
        let mut broken = BTreeSet::new();
        // The most that one mod has added to the memory in use.
        let mut hoard = (0, "");
        for found in mods {
            // All that follows from a dependency's failure would only bury it.
            if found.manifest.predecessors().chain([BASE_MOD]).any(|other| broken.contains(other)) {
                broken.insert(found.id());
                continue;
            }
            let memory = self.lua.used_memory();
            let outcome = self.run_file(found, entry);
            hoard = hoard.max((self.lua.used_memory().saturating_sub(memory), found.id()));
            let Err(problem) = outcome else {
                self.on_behalf_of(found.id(), &grant);
                continue;
            };
            // Every later mod would fail too, through no fault of its own.
            if calls::is_out_of_memory(&problem) && self.lua.used_memory() > MAX_MEMORY / 4 {
                self.report(Problem { culprit: Some(hoard.1.into()), ..problem });
                return Err(self.take_problems());
            }
            self.report(Problem { culprit: Some(found.id().into()), ..problem });
            self.catalog_mut().requests.clear();
            broken.insert(found.id());
        }
        if broken.is_empty() { Ok(()) } else { Err(self.take_problems()) }
    }

    /// A mod need not have the file.
    fn run_file(&self, owner: &Mod, path: &str) -> Result<(), Problem> {
        let Some(file) = owner.file(path) else { return Ok(()) };
        self.modules.borrow_mut().insert(format!("{}/{}", owner.id(), file.path), None);
        let run = || self.protected_call(&self.compile(owner.id(), &file.path, &file.text, None)?, ());
        let whole_file =
            exile_data::SourceLocation { owner: owner.id().into(), file: file.path.clone(), line: 0 };
        let located = |problem: Problem| Problem { origin: problem.origin.or(Some(whole_file)), ..problem };
        let allowance = if self.catalog.borrow().is_art_stage { Budget::ART } else { Budget::LOADING };
        self.on_behalf_of(owner.id(), || self.with_budget(allowance, run)).map(drop).map_err(located)
    }

    /// Every file that has been run or required, as mod and path.
    pub fn files_run(&self) -> Vec<(String, String)> {
        let modules = self.modules.borrow();
        modules
            .keys()
            .filter_map(|key| key.split_once('/'))
            .map(|(owner, path)| (owner.into(), path.into()))
            .collect()
    }

    pub(super) fn require(&self, name: String) -> Outcome<mlua::Value> {
        let caller = self.caller();
        let owner = self.mods.get(&caller.owner).ok_or("only a mod's files can `require`")?;
        let Some(file) = owner.module(&name) else {
            if let Some(reason) = owner.why_module_is_unreadable(&name) {
                return Err(format!("the module `{name}` cannot be read: {reason}").into());
            }
            if LIBRARIES.contains(&name.as_str()) {
                return Ok(self.standard_globals()?.get(name)?);
            }
            if let Some(stand_in) = self.required_stub(&name)? {
                return Ok(stand_in);
            }
            let modules: Vec<String> = owner
                .files()
                .filter_map(|file| Some(file.path.strip_suffix(".lua")?.replace('/', ".")))
                .collect();
            let hint = suggest(&name, modules.iter().map(String::as_str));
            return Err(
                format!("this mod has no module `{name}`, and `require` stays inside it{hint}").into()
            );
        };
        let key = format!("{}/{}", owner.id(), file.path);
        match self.modules.borrow().get(&key) {
            Some(Some(module)) => return Ok(module.clone()),
            Some(None) => {
                return Err(format!("`{name}` is required again before it has finished loading").into());
            }
            None => {}
        }
        self.modules.borrow_mut().insert(key.clone(), None);
        let was_requiring = self.globals.is_requiring.replace(true);
        let loaded = self
            .compile(owner.id(), &file.path, &file.text, None)
            .and_then(|chunk| self.protected_call(&chunk, name));
        self.globals.is_requiring.set(was_requiring);
        self.modules.borrow_mut().remove(&key);
        let module =
            loaded.map_err(|problem| problem.to_string())?.pop_front().filter(|module| !module.is_nil());
        let module = module.unwrap_or(mlua::Value::Boolean(true));
        self.modules.borrow_mut().insert(key, Some(module.clone()));
        Ok(module)
    }
}

/// A hint for a line that would be right in another language or a later Lua.
fn foreign_syntax_hint(line: &str) -> &'static str {
    let has = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
    match () {
        () if has(&["goto ", "::"]) => {
            "; scripts are Lua 5.1, which has no `goto`: use `if` or an early `return`"
        }
        () if has(&["<const>", "<close>"]) => "; scripts are Lua 5.1, which has no attributes",
        // The compiler has hints of its own for these.
        () if has(&["!=", "&&", "||"]) => "",
        () if has(&["<<", ">>", " & ", " | "]) => {
            "; scripts are Lua 5.1, which has no bit operators: use `bit32`"
        }
        () if has(&["\u{201c}", "\u{201d}", "\u{2018}", "\u{2019}"]) => {
            "; these are curly quotes, and Lua needs straight ones"
        }
        () if has(&["\u{a0}"]) => "; this line has a no-break space, and Lua needs a plain one",
        () => "",
    }
}
