//! Values as text for people: what `print` writes, and what a debugger shows before a value is unfolded.

use super::{
    Vm,
    convert::TableMode,
    error::{ScriptResult, error_message},
    handle::Handle,
    location::origin_of_function,
};
use exile_data::TableKey;
use exile_sim::DataHolder;
use mlua::{Table, Value};
use std::{cmp::Ordering, ffi::c_void};

/// The members that show what an entity or a zone holds. Those that it lacks are left out.
const ENTITY_MEMBERS: [&str; 5] = ["name", "at", "life", "count", "data"];
const ZONE_MEMBERS: [&str; 2] = ["kills", "data"];

/// How much of a value is shown.
#[derive(Clone, Copy)]
pub struct Detail {
    depth: usize,
    bytes: usize,
    /// Whether text stands without quotes, entities show their members, and `__tostring` is called.
    is_printed: bool,
}

impl Detail {
    pub const PRINTED: Self = Self { depth: 6, bytes: 4000, is_printed: true };
    pub const PREVIEW: Self = Self { depth: 2, bytes: 120, is_printed: false };
    pub const FULL: Self = Self { is_printed: false, ..Self::PRINTED };
}

pub fn is_identifier(text: &str) -> bool {
    !text.is_empty()
        && !text.starts_with(|letter: char| letter.is_ascii_digit())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

/// Numbers, then texts, and then all else in no order.
fn compare_keys(one: &Value, other: &Value) -> Ordering {
    let number = |key: &Value| key.as_f64().or(key.as_integer().map(|whole| whole as f64));
    let rank = |key: &Value| (number(key).is_none(), !key.is_string());
    match (number(one).zip(number(other)), one, other) {
        (Some((one, other)), ..) => one.total_cmp(&other),
        (_, Value::String(one), Value::String(other)) => one.cmp(other),
        _ => rank(one).cmp(&rank(other)),
    }
}

struct Writer<'a> {
    vm: &'a Vm,
    detail: Detail,
    text: String,
    open_tables: Vec<*const c_void>,
}

impl Writer<'_> {
    fn is_full(&self) -> bool {
        self.text.len() > self.detail.bytes
    }

    /// As much of a text as may be shown, and a little more so that the cut is noticed.
    fn beginning(&self, text: &mlua::LuaString) -> String {
        let bytes = text.as_bytes();
        String::from_utf8_lossy(&bytes[..bytes.len().min(self.detail.bytes + 4)]).into_owned()
    }

    fn value(&mut self, value: &Value) -> ScriptResult<()> {
        let text = match value {
            Value::String(text) => format!("{:?}", self.beginning(text)),
            Value::Table(table) => return self.table(table),
            Value::Function(function) => origin_of_function(function)
                .map_or("<function>".into(), |origin| format!("<function {origin}>")),
            Value::Error(error) => error_message(error),
            other => match Handle::from_lua(other) {
                Some(handle) => handle.describe(self.vm),
                None => self
                    .vm
                    .lua
                    .coerce_string(other.clone())?
                    .map_or_else(|| other.to_string(), |it| Ok(it.to_string_lossy()))?,
            },
        };
        self.text += &text;
        Ok(())
    }

    fn table(&mut self, table: &Table) -> ScriptResult<()> {
        let has_own_text =
            table.metatable().is_some_and(|it| it.raw_get::<bool>("__tostring").unwrap_or(false));
        if has_own_text && self.detail.is_printed {
            self.text += &Value::Table(table.clone()).to_string()?;
        } else if self.open_tables.contains(&table.to_pointer()) {
            self.text += "<cycle>";
        } else if self.open_tables.len() >= self.detail.depth && !table.is_empty() {
            self.text += "{...}";
        } else {
            self.open_tables.push(table.to_pointer());
            self.entries(&self.vm.sorted_entries(table))?;
            self.open_tables.pop();
        }
        Ok(())
    }

    fn entries(&mut self, entries: &[(Value, Value)]) -> ScriptResult<()> {
        self.text += "{";
        for (position, (key, value)) in entries.iter().enumerate() {
            if self.is_full() {
                break;
            }
            self.text += if position == 0 { " " } else { ", " };
            match key.as_string().map(|name| self.beginning(name)) {
                Some(name) if is_identifier(&name) => self.text += &format!("{name} = "),
                _ if key.as_usize() == Some(position + 1) => {}
                _ => {
                    self.text += "[";
                    self.value(key)?;
                    self.text += "] = ";
                }
            }
            self.value(value)?;
        }
        self.text += if entries.is_empty() { "}" } else { " }" };
        Ok(())
    }

    fn members(&mut self, handle: Handle, names: &[&str]) -> ScriptResult<()> {
        let mut members = Vec::new();
        for name in names {
            let value = handle.property(self.vm, name).unwrap_or_default();
            if !value.is_nil() && !value.as_table().is_some_and(Table::is_empty) {
                members.push((Value::String(self.vm.lua.create_string(name)?), value));
            }
        }
        if members.is_empty() {
            return Ok(());
        }
        self.text += " ";
        self.entries(&members)
    }
}

impl Vm {
    pub fn sorted_entries(&self, table: &Table) -> Vec<(Value, Value)> {
        let mut entries: Vec<(Value, Value)> = Vec::new();
        // A `Value` takes whatever a table holds, so this cannot fail.
        let _ = table.for_each(|key, value| {
            entries.push((key, value));
            Ok(())
        });
        entries.sort_by(|one, other| compare_keys(&one.0, &other.0));
        entries
    }

    pub fn describe(&self, value: &Value, detail: Detail) -> ScriptResult<String> {
        let mut writer = Writer { vm: self, detail, text: String::new(), open_tables: Vec::new() };
        match value {
            Value::String(text) if detail.is_printed => writer.text = writer.beginning(text),
            _ => writer.value(value)?,
        }
        match Handle::from_lua(value).filter(|_| detail.is_printed) {
            Some(handle @ Handle::Entity(_)) => writer.members(handle, &ENTITY_MEMBERS)?,
            Some(handle @ Handle::Zone(_)) => writer.members(handle, &ZONE_MEMBERS)?,
            _ => {}
        }
        if writer.is_full() {
            writer.text.truncate(writer.text.floor_char_boundary(detail.bytes));
            writer.text += "...";
        }
        Ok(writer.text)
    }

    /// A short text for a plain value.
    pub fn preview(&self, value: &exile_data::Value) -> String {
        let described =
            self.write(value, TableMode::Copy).and_then(|value| self.describe(&value, Detail::PREVIEW));
        described.unwrap_or_else(|error| error.0)
    }
}

/// A path with one more key, as Lua writes it.
pub fn with_key(path: &str, key: &TableKey) -> String {
    match key {
        TableKey::Text(name) if is_identifier(name) => format!("{path}.{name}"),
        TableKey::Text(name) => format!("{path}[{name:?}]"),
        TableKey::Number(index) => format!("{path}[{index}]"),
    }
}

/// A place in a mod's data, such as `exile.state.gold`.
pub fn data_name(vm: &Vm, holder: DataHolder, keys: &[TableKey]) -> String {
    let root = match holder {
        DataHolder::World => "exile.state".into(),
        DataHolder::Zone(id) => Handle::Zone(id).describe(vm) + ".data",
        DataHolder::Entity(id) => Handle::Entity(id).describe(vm) + ".data",
    };
    keys.iter().fold(root, |path, key| with_key(&path, key))
}
