//! Runs a debugger's expression so that it cannot change the game. Data is read-only meanwhile, and the engine's
//! functions act on a copy of the game, which is made when the first of them is called.

use super::{Vm, error::ScriptResult, stage::Stage, state::Budget};
use mlua::{Table, Value};

/// Makes these tables read-only, with all that they hold, and returns those that were not so before.
fn freeze(mut waiting: Vec<Table>) -> Vec<Table> {
    let mut frozen = Vec::new();
    while let Some(table) = waiting.pop() {
        if table.is_readonly() {
            continue;
        }
        table.set_readonly(true);
        waiting.extend(
            table.pairs::<Value, Value>().flatten().filter_map(|(_, entry)| entry.as_table().cloned()),
        );
        frozen.push(table);
    }
    frozen
}

impl Vm {
    /// Runs code that neither assigns nor calls.
    pub fn look<T>(&self, run: impl FnOnce() -> T) -> T {
        let was_looking = self.debugging.is_looking.replace(true);
        let result = self.watchdog.aside(Budget::LOOK, run);
        self.debugging.is_looking.set(was_looking);
        result
    }

    /// Runs any code. `reachable` has the variables that it is given.
    pub fn look_guarded<T>(&self, reachable: &[Value], run: impl FnOnce() -> T) -> T {
        let tables = self.data.borrow().tables.clone();
        let data = tables.values().flat_map(|by_mod| by_mod.values());
        let frozen = freeze(data.chain(reachable.iter().filter_map(Value::as_table)).cloned().collect());
        let stage = self.stage();
        let result = self.look(run);
        for table in frozen {
            table.set_readonly(false);
        }
        self.data.borrow_mut().tables = tables;
        if let (Some(real), Some(mut lent)) = (self.debugging.game_aside.take(), self.stages.lent_game()) {
            *lent = real;
        }
        if let Stage::Playing(zone) = stage {
            // This fails only in another stage.
            let _ = self.stages.set_zone(zone);
        }
        result
    }

    /// Must come before anything that may change the game. `acts_outside` says that it may change something else.
    pub fn before_change(&self, acts_outside: bool) -> ScriptResult<()> {
        if self.debugging.is_looking.get() { self.switch_to_copy(acts_outside) } else { Ok(()) }
    }

    #[cold]
    fn switch_to_copy(&self, acts_outside: bool) -> ScriptResult<()> {
        if acts_outside || !matches!(self.stage(), Stage::Playing(_)) {
            return Err("the debugger cannot call this here, since it could not undo it".into());
        }
        let mut aside = self.debugging.game_aside.borrow_mut();
        if aside.is_none() {
            let mut game = self.game()?;
            let copy = game.try_clone().map_err(|error| error.to_string())?;
            *aside = Some(std::mem::replace(&mut game, copy));
        }
        Ok(())
    }
}
