//! Compiling a mod's files, and `require`, which never leaves the mod.

use crate::{
    mods::Mod,
    vm::{
        Vm,
        error::{ScriptResult, error_message, parse_error},
        memory::{MAX_MEMORY, is_out_of_memory},
        stage::Role,
        state::Budget,
    },
};
use exile_data::{BASE_MOD, Problem, SourceLocation, suggest};
use mlua::{Function, Table, chunk::ChunkMode};
use std::collections::BTreeSet;

/// The standard libraries that `require` returns, as it does in Lua.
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
            environment.or_else(|| self.sandbox.environment.get().cloned()).expect("the sandbox was set up");
        if self.mods.get(owner).is_none() {
            self.sandbox.globals.register_typed_source(owner, path, text);
        }
        let text = super::bytecode::without_shebang(text);
        let bytecode = super::bytecode::compile_cached(text);
        let chunk = match &bytecode {
            Some(bytecode) => self.lua.load(&**bytecode).set_mode(ChunkMode::Binary),
            None => self.lua.load(text).set_mode(ChunkMode::Text),
        };
        let chunk = chunk.set_name(format!("={owner}/{path}")).set_environment(environment);
        let chunk = chunk.into_function().map_err(|error| syntax_problem(&error, text))?;
        self.trace_chunk(owner, path, &chunk).map_err(|error| parse_error(&error_message(&error)))?;
        Ok(chunk)
    }

    /// An environment whose globals can be assigned, for the console and for tests.
    pub fn scratch_environment(&self) -> mlua::Result<Table> {
        let table = self.lua.create_table()?;
        table.set_metatable(Some(
            self.lua.create_table_from([("__index", self.sandbox.environment.get())])?,
        ))?;
        Ok(table)
    }

    /// Runs one entry file of each of these mods, in order. `apply_requests` is called after each mod that
    /// succeeds.
    pub fn run_entries<'a>(
        &self,
        mods: impl Iterator<Item = &'a Mod>,
        entry: &str,
        apply_requests: impl Fn(),
    ) -> Result<(), Vec<Problem>> {
        let mut broken = BTreeSet::new();
        // The most bytes that one mod has added to the memory in use, and that mod.
        let mut largest_growth = (0, "");
        for package in mods {
            // A mod whose dependency failed is skipped, since its errors would only bury the first one.
            if package.manifest.predecessors().chain([BASE_MOD]).any(|other| broken.contains(other)) {
                broken.insert(package.id());
                continue;
            }
            let memory = self.lua.used_memory();
            let outcome = self.run_file(package, entry);
            largest_growth =
                largest_growth.max((self.lua.used_memory().saturating_sub(memory), package.id()));
            let Err(problem) = outcome else {
                self.on_behalf_of(package.id(), &apply_requests);
                continue;
            };
            // Every later mod would fail too, through no fault of its own.
            if is_out_of_memory(&problem) && self.lua.used_memory() > MAX_MEMORY / 4 {
                self.report(Problem { culprit: Some(largest_growth.1.into()), ..problem });
                return Err(self.take_problems());
            }
            self.report(Problem { culprit: Some(package.id().into()), ..problem });
            self.load_context().requests.clear();
            broken.insert(package.id());
        }
        if broken.is_empty() { Ok(()) } else { Err(self.take_problems()) }
    }

    /// Runs a file, if the mod has it.
    fn run_file(&self, owner: &Mod, path: &str) -> Result<(), Problem> {
        let Some(file) = owner.file(path) else { return Ok(()) };
        self.sandbox.modules.borrow_mut().insert(format!("{}/{}", owner.id(), file.path), None);
        let run = || self.protected_call(&self.compile(owner.id(), &file.path, &file.text, None)?, ());
        let whole_file = SourceLocation { owner: owner.id().into(), file: file.path.clone(), line: 0 };
        let located = |problem: Problem| Problem { origin: problem.origin.or(Some(whole_file)), ..problem };
        let budget = if self.role.get() == Role::Art { Budget::ART } else { Budget::LOADING };
        self.on_behalf_of(owner.id(), || self.with_budget(budget, run)).map_err(located)?;
        Ok(())
    }

    /// Every file that has been run or required, as mod and path.
    pub fn files_run(&self) -> Vec<(String, String)> {
        let modules = self.sandbox.modules.borrow();
        modules
            .keys()
            .filter_map(|key| key.split_once('/'))
            .map(|(owner, path)| (owner.into(), path.into()))
            .collect()
    }

    pub(super) fn require(&self, name: String) -> ScriptResult<mlua::Value> {
        let caller = self.caller();
        let owner = self.mods.get(&caller.owner).ok_or("only a mod's files can `require`")?;
        let Some(file) = owner.module(&name) else {
            if let Some(reason) = owner.why_module_is_unreadable(&name) {
                return Err(format!("the module `{name}` cannot be read: {reason}").into());
            }
            if LIBRARIES.contains(&name.as_str()) {
                return Ok(self.standard_globals()?.get(name)?);
            }
            if let Some(stub) = self.required_stub(&name)? {
                return Ok(stub);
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
        match self.sandbox.modules.borrow().get(&key) {
            Some(Some(module)) => return Ok(module.clone()),
            Some(None) => {
                return Err(format!("`{name}` is required again before it has finished loading").into());
            }
            None => {}
        }
        self.sandbox.modules.borrow_mut().insert(key.clone(), None);
        let was_requiring = self.sandbox.globals.is_requiring.replace(true);
        let loaded = self
            .compile(owner.id(), &file.path, &file.text, None)
            .and_then(|chunk| self.protected_call(&chunk, name));
        self.sandbox.globals.is_requiring.set(was_requiring);
        self.sandbox.modules.borrow_mut().remove(&key);
        let module =
            loaded.map_err(|problem| problem.to_string())?.pop_front().filter(|module| !module.is_nil());
        let module = module.unwrap_or(mlua::Value::Boolean(true));
        self.sandbox.modules.borrow_mut().insert(key, Some(module.clone()));
        Ok(module)
    }
}

fn syntax_problem(error: &mlua::Error, text: &str) -> Problem {
    let mut problem = parse_error(&error_message(error));
    let line_at = |origin: &SourceLocation| text.lines().nth((origin.line as usize).checked_sub(1)?);
    let line = problem.origin.as_ref().and_then(line_at);
    problem.message += line.map_or("", foreign_syntax_hint);
    problem
}

/// A hint for a line that would be right in another language or a later Lua.
fn foreign_syntax_hint(line: &str) -> &'static str {
    let has = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
    if has(&["goto ", "::"]) {
        "; scripts are Lua 5.1, which has no `goto`: use `if` or an early `return`"
    } else if has(&["<const>", "<close>"]) {
        "; scripts are Lua 5.1, which has no attributes"
    } else if has(&["!=", "&&", "||"]) {
        // The compiler has hints of its own for these.
        ""
    } else if has(&["<<", ">>", " & ", " | "]) {
        "; scripts are Lua 5.1, which has no bit operators: use `bit32`"
    } else if has(&["\u{201c}", "\u{201d}", "\u{2018}", "\u{2019}"]) {
        "; these are curly quotes, and Lua needs straight ones"
    } else if has(&["\u{a0}"]) {
        "; this line has a no-break space, and Lua needs a plain one"
    } else {
        ""
    }
}
