//! What `tostring` shows of a table or a function. An address would differ from run to run, so each gets a number
//! when it is first shown. Numbers count from the start of the load, of the tick or of the map, so that a reload
//! or a rewind shifts none that come later.

use crate::vm::stage::{Stage, Stages};
use mlua::{Lua, Table, Value};
use std::cell::Cell;

/// The first id in a generator. The ids of loading are below it, and the ids of ticks begin at twice as much.
const FIRST_GENERATOR_ID: u64 = 1 << 31;

struct Numbering {
    /// The ids by object. The keys are weak, but no script can reach this table, so when they go makes no
    /// difference.
    numbers: Table,
    last: Cell<u64>,
}

impl Numbering {
    fn new(lua: &Lua) -> mlua::Result<Self> {
        let numbers = lua.create_table()?;
        numbers.set_metatable(Some(lua.create_table_from([("__mode", "k")])?))?;
        Ok(Self { numbers, last: Cell::new(0) })
    }

    fn number_of(&self, value: &Value, min: u64) -> mlua::Result<String> {
        if let Some(number) = self.numbers.raw_get(value)? {
            return Ok(number);
        }
        self.last.set(min.max(self.last.get() + 1));
        let number = format!("0x{:016x}", self.last.get());
        self.numbers.raw_set(value, number.as_str())?;
        Ok(number)
    }

    fn clear(&self) {
        self.last.set(0);
        // Only a read-only table cannot be cleared.
        let _ = self.numbers.clear();
    }
}

pub struct ObjectIds {
    loading: Numbering,
    generating: Numbering,
    playing: Numbering,
}

impl ObjectIds {
    /// Must be called before the sandbox disables weak tables.
    pub fn new(lua: &Lua) -> mlua::Result<Self> {
        Ok(Self {
            loading: Numbering::new(lua)?,
            generating: Numbering::new(lua)?,
            playing: Numbering::new(lua)?,
        })
    }

    /// The id of an object, which it gets when it is first asked for.
    pub fn id_of(&self, value: &Value, stages: &Stages) -> mlua::Result<String> {
        if let Some(id) = self.loading.numbers.raw_get(value)? {
            return Ok(id);
        }
        match stages.current() {
            Stage::Loading => self.loading.number_of(value, 1),
            Stage::Generating | Stage::Idle => self.generating.number_of(value, FIRST_GENERATOR_ID),
            Stage::Playing(_) | Stage::Drawing => {
                let tick = stages.lent_game().map_or(0, |game| game.state.tick);
                self.playing.number_of(value, tick.wrapping_add(1) << 32)
            }
        }
    }

    pub fn reset_generating(&self) {
        self.generating.clear();
    }

    pub fn reset_playing(&self) {
        self.playing.clear();
    }
}
