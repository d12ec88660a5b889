//! Compiling a mod's files, and `require`, which never leaves the mod.

use super::{Allowance, Outcome, Vm, calls};
use crate::Mod;
use exile_data::{Problem, suggest};
use mlua::{Function, Table, chunk::ChunkMode};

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
        let bytecode = super::bytecode::of(text);
        let chunk = match &bytecode {
            Some(bytecode) => self.lua.load(&**bytecode).set_mode(ChunkMode::Binary),
            None => self.lua.load(text).set_mode(ChunkMode::Text),
        };
        chunk.set_name(format!("={owner}/{path}")).set_environment(environment).into_function().map_err(
            |error| {
                let mut problem = calls::locate(&calls::message_of(&error));
                let line = problem
                    .origin
                    .as_ref()
                    .and_then(|origin| text.lines().nth((origin.line as usize).checked_sub(1)?));
                problem.message += line.map_or("", foreign_syntax);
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

    /// Runs one of a mod's entry files, if it has it. Returns whether all went well.
    pub fn run_file(&self, owner: &Mod, path: &str) -> bool {
        let Some(file) = owner.file(path) else { return true };
        self.modules.borrow_mut().insert(format!("{}/{}", owner.id(), file.path), None);
        let run = || self.protect(&self.compile(owner.id(), &file.path, &file.text, None)?, ());
        let whole_file = exile_data::Origin { owner: owner.id().into(), file: file.path.clone(), line: 0 };
        let report = |problem: Problem| {
            self.report(Problem { origin: problem.origin.or(Some(whole_file)), ..problem })
        };
        let allowance = if self.catalog.borrow().is_art_stage { Allowance::ART } else { Allowance::LOADING };
        self.within(allowance, run).map_err(report).is_ok()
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
            if let Some(reason) = owner.why_module_is_unread(&name) {
                return Err(format!("the module `{name}` cannot be read: {reason}").into());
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
        let loaded = self
            .compile(owner.id(), &file.path, &file.text, None)
            .and_then(|chunk| self.protect(&chunk, name));
        self.modules.borrow_mut().remove(&key);
        let module =
            loaded.map_err(|problem| problem.to_string())?.pop_front().filter(|module| !module.is_nil());
        let module = module.unwrap_or(mlua::Value::Boolean(true));
        self.modules.borrow_mut().insert(key, Some(module.clone()));
        Ok(module)
    }
}

/// A hint for a line that would be right in another language or a later Lua.
fn foreign_syntax(line: &str) -> &'static str {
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
