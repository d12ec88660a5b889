//! A hash of the game whose cost does not grow with a mod's large data.

use super::Rules;
use exile_data::Value;
use exile_sim::{Game, SnapshotError};

/// A data table with more keys and values than this is left out.
const MAX_VALUES: usize = 2048;
/// Reading a table gives up here. One within `MAX_VALUES` and `MAX_TEXT_BYTES` is always smaller.
const MAX_READ_BYTES: usize = 512 << 10;
const MAX_TEXT_BYTES: usize = 64 << 10;

/// What is left of a table's allowance.
struct Allowance {
    values: usize,
    text_bytes: usize,
}

impl Allowance {
    /// `None` as soon as the value turns out not to fit.
    fn spend(&mut self, value: &Value) -> Option<()> {
        self.values = self.values.checked_sub(1)?;
        match value {
            Value::Text(text) => self.text_bytes = self.text_bytes.checked_sub(text.len())?,
            Value::List(items) => items.iter().try_for_each(|item| self.spend(item))?,
            Value::Map(map) => {
                for (key, entry) in map {
                    self.spend(&key.to_value())?;
                    self.spend(entry)?;
                }
            }
            _ => {}
        }
        Some(())
    }
}

fn is_small(value: &Value) -> bool {
    Allowance { values: MAX_VALUES, text_bytes: MAX_TEXT_BYTES }.spend(value).is_some()
}

impl Rules {
    /// The hash of the state without its large data tables. It is the same whether a table is in the VM, or only stored.
    pub fn quick_hash(&mut self, game: &mut Game) -> Result<u64, SnapshotError> {
        let unread = self.vm.store_data_up_to(Some(MAX_READ_BYTES), game, |_| true);
        let mut set_aside = Vec::new();
        game.state.data.retain(|holder, tables| {
            let large = tables.extract_if(.., |owner, value| {
                unread.contains(&(*holder, owner.clone())) || !is_small(value)
            });
            set_aside.extend(large.map(|table| (*holder, table)));
            !tables.is_empty()
        });
        let hash = game.state.hash();
        for (holder, (owner, value)) in set_aside {
            game.state.data.entry(holder).or_default().insert(owner, value);
        }
        hash
    }
}
