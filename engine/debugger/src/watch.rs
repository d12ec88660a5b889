//! Notices when a value in a mod's data changes.

use exile_data::Value;
use exile_script::debug::{DataPath, Suspended};

#[derive(Clone)]
struct Watch {
    path: DataPath,
    /// The value when it was last read. Only its mod can reach it, so it is not read until a call has got there.
    last: Option<Value>,
}

#[derive(Clone, Default)]
pub struct Watches(Vec<Watch>);

impl Watches {
    pub fn new(paths: impl IntoIterator<Item = DataPath>) -> Self {
        Self(paths.into_iter().map(|path| Watch { path, last: None }).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Begins to watch the values of a mod, or with `None` all values.
    pub fn arm(&mut self, vm: Suspended, owner: Option<&str>) {
        for watch in &mut self.0 {
            if watch.last.is_none() && owner.is_none_or(|owner| *watch.path.owner == *owner) {
                watch.last = vm.read(&watch.path);
            }
        }
    }

    pub fn disarm(&mut self) {
        for watch in &mut self.0 {
            watch.last = None;
        }
    }

    /// Describes what has changed since the last call.
    pub fn changes(&mut self, vm: Suspended) -> Option<String> {
        let mut changes = Vec::new();
        for Watch { path, last } in &mut self.0 {
            let Some(before) = last else { continue };
            if let Some(now) = vm.read(path).filter(|now| !now.is_same(before)) {
                changes.push(format!("{path} from {} to {}", vm.describe(before), vm.describe(&now)));
                *before = now;
            }
        }
        (!changes.is_empty()).then(|| changes.join(", and "))
    }
}
