//! Converts between Lua's values and Rust's plain values.

use super::{
    Vm,
    error::{ScriptResult, error_message},
    handle::Handle,
    stage::Role,
    strict::make_strict,
};
use exile_data::{Id, MAX_DEPTH, ShapeError, TableKey, Typed, Value, ValueMap, ValuePath};
use glam::Vec2;
use mlua::Table;
use smallvec::SmallVec;

/// The limit on any value that is read, far above real ones. Tables may share their parts, so a small table can
/// unfold without end.
pub const MAX_BYTES: usize = 128 << 20;
/// The limit on one argument in play. The game may keep it, out of reach of the VM's memory limit.
const MAX_ARGUMENT_BYTES: usize = 256 << 10;
/// A menu may list something of every mod, and a hero has only one open. This is some 8,000 choices.
const MAX_MENU_BYTES: usize = 4 << 20;
const BYTES_PER_ENTRY: usize = 64;
const MAX_FLAWS: usize = 16;

/// How tables and functions are handed to Lua.
#[derive(Clone, Copy, PartialEq)]
pub enum TableMode {
    /// A copy that the script may change.
    Copy,
    /// A copy of a definition, in which a bare name finds an entry that is keyed by id.
    Draft,
    /// Like a draft but read-only, and with functions whose failure is not their caller's.
    Frozen,
    /// Read-only, and with this VM's own functions as they are. A widget that is given a bad box is not at fault.
    Library,
}

struct Reader<'a> {
    vm: &'a Vm,
    path: SmallVec<[TableKey; 4]>,
    open_tables: SmallVec<[*const std::ffi::c_void; 4]>,
    bytes: usize,
    max_bytes: usize,
    flaws: Vec<ShapeError>,
}

impl Reader<'_> {
    fn reject(&mut self, message: String) -> Value {
        if self.flaws.len() < MAX_FLAWS {
            self.flaws.push(ShapeError { path: ValuePath(self.path.to_vec()), message });
        }
        Value::Nil
    }

    fn read(&mut self, value: &mlua::Value) -> Value {
        let text = value.as_string().map(|text| text.as_bytes());
        self.bytes += BYTES_PER_ENTRY + text.as_ref().map_or(0, |text| text.len());
        match value {
            _ if self.bytes > self.max_bytes => Value::Nil,
            mlua::Value::Nil => Value::Nil,
            mlua::Value::Boolean(flag) => Value::Bool(*flag),
            mlua::Value::Integer(number) => Value::Number(*number as f64),
            mlua::Value::Number(number) => Value::Number(*number),
            mlua::Value::String(_) => match str::from_utf8(text.as_deref().unwrap_or_default()) {
                Ok(text) => Value::Text(self.vm.caches.intern(text)),
                Err(_) => self.reject("is not UTF-8 text; was it cut in the middle of a letter?".into()),
            },
            mlua::Value::Function(function) => Value::Function(self.vm.register_callback(function).into()),
            mlua::Value::Table(table) => self.read_table(table),
            mlua::Value::Error(error) => error_message(error).as_str().into(),
            other => match Handle::from_lua(other) {
                Some(Handle::Entity(id)) => Value::Entity(id),
                Some(Handle::Zone(id)) => Value::Zone(id),
                _ => self.reject("is not plain data, an entity or a zone".into()),
            },
        }
    }

    fn read_entry(&mut self, key: &mlua::Value, entry: &mlua::Value) -> Option<(TableKey, Value)> {
        let key = match self.read(key) {
            Value::Number(number) => TableKey::Number(number.into()),
            Value::Text(text) => TableKey::Text(text),
            Value::Nil => return None,
            other => {
                self.reject(format!("has {} as a key, where only text and numbers can be", other.describe()));
                return None;
            }
        };
        self.path.push(key);
        let entry = self.read(entry);
        let key = self.path.pop()?;
        (!entry.is_nil()).then_some((key, entry))
    }

    fn read_table(&mut self, table: &Table) -> Value {
        if self.open_tables.contains(&table.to_pointer()) {
            return self.reject("contains itself".into());
        }
        if self.open_tables.len() >= MAX_DEPTH {
            return self.reject(format!("is nested more than {MAX_DEPTH} tables deep"));
        }
        self.open_tables.push(table.to_pointer());
        let mut entries = Vec::new();
        let _ = table.for_each(|key: mlua::Value, entry: mlua::Value| {
            if let Some(entry) = self.read_entry(&key, &entry) {
                entries.push(entry);
            }
            // Only an error ends the walk early.
            if self.bytes > self.max_bytes { Err(mlua::Error::StackError) } else { Ok(()) }
        });
        self.open_tables.pop();
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        if entries.iter().enumerate().all(|(position, (key, _))| *key == TableKey::index(position)) {
            Value::List(entries.into_iter().map(|(_, entry)| entry).collect())
        } else {
            entries.shrink_to_fit();
            Value::Map(ValueMap::from_sorted_store_unchecked(entries))
        }
    }
}

impl Vm {
    /// Converts as much of a value as it can, and lists what it could not.
    pub(super) fn read_up_to(&self, max_bytes: usize, value: &mlua::Value) -> (Value, Vec<ShapeError>) {
        let mut reader = Reader {
            vm: self,
            path: SmallVec::new(),
            open_tables: SmallVec::new(),
            bytes: 0,
            max_bytes,
            flaws: Vec::new(),
        };
        let value = reader.read(value);
        if reader.bytes > max_bytes {
            reader.flaws.truncate(MAX_FLAWS - 1);
            reader.reject(format!(
                "is larger than {} KiB, counting {BYTES_PER_ENTRY} bytes for each key and value",
                max_bytes >> 10
            ));
        }
        (value, reader.flaws)
    }

    /// Reads an argument. `name` is what a message calls it.
    pub fn read(&self, name: &str, value: &mlua::Value) -> ScriptResult<Value> {
        if self.is_in_play() && self.role.get() != Role::Test {
            into_result(name, self.read_up_to(MAX_ARGUMENT_BYTES, value))
        } else {
            self.read_large(name, value)
        }
    }

    pub fn read_menu(&self, menu: &mlua::Value) -> ScriptResult<Value> {
        into_result("menu", self.read_up_to(MAX_MENU_BYTES, menu))
    }

    pub fn read_large(&self, name: &str, value: &mlua::Value) -> ScriptResult<Value> {
        into_result(name, self.read_up_to(MAX_BYTES, value))
    }

    pub fn write(&self, value: &Value, mode: TableMode) -> ScriptResult<mlua::Value> {
        match value {
            Value::Text(_) | Value::List(_) | Value::Map(_) => {
                self.with_deferred_memory_check(|| self.build(value, mode))
            }
            _ => self.build(value, mode),
        }
    }

    /// A finished definition as a read-only table. Nil if it has been removed since it was last used.
    pub fn definition(&self, kind: &str, id: &Id) -> ScriptResult<mlua::Value> {
        self.caches.values.get_or_try_insert(&["definition", kind, id], || {
            let definition = self.catalog().definitions_of(kind)?.get(id).map(|value| Value::clone(value));
            self.write(&with_id(definition.unwrap_or_default(), id), TableMode::Frozen)
        })
    }

    /// Converts a point directly, since it is the commonest result of all.
    pub fn write_point(&self, Vec2 { x, y }: Vec2) -> ScriptResult<mlua::Value> {
        self.with_deferred_memory_check(|| {
            Ok(mlua::Value::Table(self.lua.create_table_from([("x", x), ("y", y)])?))
        })
    }

    fn build(&self, value: &Value, mode: TableMode) -> ScriptResult<mlua::Value> {
        Ok(match value {
            Value::Nil => mlua::Nil,
            Value::Bool(flag) => mlua::Value::Boolean(*flag),
            Value::Number(number) => mlua::Value::Number(*number),
            Value::Text(text) => mlua::Value::String(self.lua.create_string(&**text)?),
            Value::Entity(id) => Handle::Entity(*id).to_lua(),
            Value::Zone(id) => Handle::Zone(*id).to_lua(),
            Value::Function(_) if self.is_interface() && mode != TableMode::Library => mlua::Nil,
            Value::Function(callback) if mode == TableMode::Frozen => {
                mlua::Value::Function(self.guarded_function((**callback).clone())?)
            }
            Value::Function(callback) => {
                self.callback_function(callback).map_or(mlua::Nil, mlua::Value::Function)
            }
            Value::List(items) => {
                let table = self.lua.create_table_with_capacity(items.len(), 0)?;
                for (item, index) in items.iter().zip(1..) {
                    table.raw_set(index, self.build(item, mode)?)?;
                }
                table.set_readonly(matches!(mode, TableMode::Frozen | TableMode::Library));
                mlua::Value::Table(table)
            }
            Value::Map(map) => mlua::Value::Table(self.write_map(map, mode)?),
        })
    }

    fn write_map(&self, map: &ValueMap, mode: TableMode) -> ScriptResult<Table> {
        let table = self.lua.create_table_with_capacity(0, map.len())?;
        for (key, entry) in map {
            match key {
                TableKey::Text(name) => table.raw_set(&**name, self.build(entry, mode)?)?,
                TableKey::Number(number) => table.raw_set(number.0, self.build(entry, mode)?)?,
            }
        }
        if mode != TableMode::Copy
            && map.keys().any(|key| matches!(key, TableKey::Text(name) if name.contains(':')))
        {
            let metatable =
                self.caches.values.get_or_try_insert(&["bare names"], || self.bare_name_metatable())?;
            table.set_metatable(metatable.as_table().cloned())?;
        }
        table.set_readonly(matches!(mode, TableMode::Frozen | TableMode::Library));
        Ok(table)
    }

    /// A metatable by which `biome.tiles.floor` finds, and replaces, the entry `base:floor`.
    fn bare_name_metatable(&self) -> ScriptResult<mlua::Value> {
        fn full_key(vm: &Vm, table: &Table, key: mlua::Value) -> ScriptResult<mlua::Value> {
            let Some(name) = key.as_string().map(|name| name.to_string_lossy()) else { return Ok(key) };
            let mod_id = vm.calling_mod();
            let full_id = vm
                .mods
                .candidates(&name, &mod_id)
                .into_iter()
                .find(|id| table.raw_get::<bool>(&**id).unwrap_or(false));
            full_id.map_or(Ok(key), |id| vm.write(&(*id).into(), TableMode::Copy))
        }
        let get = self.create_function(|vm, (table, key): (Table, _)| {
            Ok(table.raw_get::<mlua::Value>(full_key(vm, &table, key)?)?)
        })?;
        let set = self.create_function(|vm, (table, key, value): (Table, _, mlua::Value)| {
            Ok(table.raw_set(full_key(vm, &table, key)?, value)?)
        })?;
        let metatable = self.lua.create_table_from([("__index", get), ("__newindex", set)])?;
        make_strict(self, &metatable, |_, _| Ok(mlua::Nil))?;
        Ok(mlua::Value::Table(metatable))
    }
}

fn into_result(name: &str, (value, flaws): (Value, Vec<ShapeError>)) -> ScriptResult<Value> {
    flaws.into_iter().next().map_or(Ok(value), |flaw| Err(prefix_path(name, flaw).to_string().into()))
}

/// The same flaw, as seen from a table that holds the flawed value under `name`.
pub fn prefix_path(name: &str, mut flaw: ShapeError) -> ShapeError {
    flaw.path.0.insert(0, name.into());
    flaw
}

/// Adds the field `id`, which scripts see on every definition.
pub fn with_id(mut definition: Value, id: &Id) -> Value {
    if let Value::Map(fields) = &mut definition {
        fields.insert("id".into(), id.to_value());
    }
    definition
}
