//! What `tostring` shows of a table or a function. An address would differ from run to run, so each gets a number
//! when it is first shown. Numbers count from the start of the load, of the tick or of the map, so that a reload
//! or a rewind shifts none that come later.

use super::{Outcome, Stage, Vm};
use mlua::{Lua, Table, Value};
use std::cell::Cell;

/// The first number in a generator. Those of the load are below it, and those of ticks above twice as much.
const FIRST_GENERATOR_ID: u64 = 1 << 31;

struct Numbering {
    /// Its keys are weak. No script can reach it, so when they go makes no difference.
    numbers: Table,
    last: Cell<u64>,
}

impl Numbering {
    fn new(lua: &Lua) -> mlua::Result<Self> {
        let numbers = lua.create_table()?;
        numbers.set_metatable(Some(lua.create_table_from([("__mode", "k")])?))?;
        Ok(Self { numbers, last: Cell::new(0) })
    }

    fn number_of(&self, value: &Value, least: u64) -> mlua::Result<String> {
        if let Some(known) = self.numbers.raw_get(value)? {
            return Ok(known);
        }
        self.last.set(least.max(self.last.get() + 1));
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
    /// Must come before [`super::weak_tables::disable`].
    pub fn new(lua: &Lua) -> mlua::Result<Self> {
        Ok(Self {
            loading: Numbering::new(lua)?,
            generating: Numbering::new(lua)?,
            playing: Numbering::new(lua)?,
        })
    }

    pub fn reset_generating(&self) {
        self.generating.clear();
    }

    pub fn reset_playing(&self) {
        self.playing.clear();
    }
}

impl Vm {
    pub fn object_ids(&self) -> &ObjectIds {
        self.object_ids.get().expect("the sandbox was set up")
    }

    /// `None` for a table that has a `__tostring`.
    pub(super) fn describe_object(&self, value: Value) -> Outcome<Option<String>> {
        if let Some(rules) = value.as_table().and_then(Table::metatable)
            && !rules.raw_get::<Value>("__tostring")?.is_nil()
        {
            return Ok(None);
        }
        let identities = self.object_ids();
        let number = match (identities.loading.numbers.raw_get(&value)?, self.stage.get()) {
            (Some(known), _) => known,
            (None, Stage::Loading) => identities.loading.number_of(&value, 1)?,
            (None, Stage::Generating) => identities.generating.number_of(&value, FIRST_GENERATOR_ID)?,
            (None, Stage::Playing(_) | Stage::Drawing) => {
                let tick = self.game.borrow().as_ref().map_or(0, |game| game.state.tick);
                identities.playing.number_of(&value, tick.wrapping_add(1) << 32)?
            }
        };
        Ok(Some(format!("{}: {number}", value.type_name())))
    }
}
