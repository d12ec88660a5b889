//! The address of a value in a mod's data. Unlike a table, it means the same in every VM and at every tick.

use crate::vm::{Stage, Vm, data_name, tracer::Suspended};
use exile_data::{TableKey, Value};
use exile_sim::DataHolder;
use rustc_hash::FxHashSet;
use std::{collections::VecDeque, fmt, sync::Arc};

#[derive(Clone, Debug, PartialEq)]
pub struct DataPath {
    holder: DataHolder,
    pub owner: Arc<str>,
    keys: Vec<TableKey>,
    /// The path as a modder would write it.
    name: String,
}

pub(super) fn table_key(key: &mlua::Value) -> Option<TableKey> {
    match key {
        mlua::Value::String(name) => Some(TableKey::Text(name.to_string_lossy().into())),
        mlua::Value::Integer(index) => Some(TableKey::Number((*index as f64).into())),
        mlua::Value::Number(index) => Some(TableKey::Number((*index).into())),
        _ => None,
    }
}

impl DataPath {
    /// Finds a table in the mods' data, by the shortest way. With `key`, the path is that of an entry in it.
    pub(super) fn find(vm: &Vm, wanted: &mlua::Table, key: Option<TableKey>) -> Option<Self> {
        let roots = vm.data_tables();
        let mut waiting: VecDeque<_> = roots.iter().map(|root| (root, Vec::new(), root.2.clone())).collect();
        let mut seen = FxHashSet::default();
        while let Some((root @ (holder, owner, _), mut keys, table)) = waiting.pop_front() {
            if table == *wanted {
                keys.extend(key);
                let name = data_name(vm, *holder, &keys);
                return Some(Self { holder: *holder, owner: owner.clone(), keys, name });
            }
            for (key, entry) in vm.sorted_entries(&table) {
                if let (Some(key), mlua::Value::Table(entry)) = (table_key(&key), entry)
                    && seen.insert(entry.to_pointer())
                {
                    waiting.push_back((root, [&keys[..], &[key]].concat(), entry));
                }
            }
        }
        None
    }
}

impl fmt::Display for DataPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Suspended<'_> {
    /// Whether what runs is part of the game's history. Loading and drawing are not.
    pub fn is_recorded(self) -> bool {
        let vm = Vm::of(self.0);
        !vm.is_interface() && vm.stage() != Stage::Loading
    }

    /// Whether this is the VM of a test's own code.
    pub fn is_test(self) -> bool {
        Vm::of(self.0).is_test()
    }

    /// `None` if this VM cannot see the game now.
    pub fn read(self, path: &DataPath) -> Option<Value> {
        Vm::of(self.0).data_at(path.holder, &path.owner, &path.keys)
    }

    pub fn describe(self, value: &Value) -> String {
        Vm::of(self.0).preview(value)
    }
}
