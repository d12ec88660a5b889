//! Values that rules publish to the interface.

use crate::{Game, Item, Kind, Refusal};
use exile_data::{EntityId, Value, ZoneId};
use std::sync::Arc;

const MOST_SHOWN: usize = 64;

impl Game {
    /// Shows a value to the interface of everyone in a zone, of one hero, or of whoever sees an item. Nil takes it away.
    pub fn show(
        &mut self,
        zone: ZoneId,
        on: Option<EntityId>,
        key: String,
        value: Value,
    ) -> Result<(), Refusal> {
        let shown = match on {
            Some(item) if self.kind_of(item)? == Kind::Item => {
                Arc::make_mut(&mut self.get_mut::<Item>(item)?.shown)
            }
            Some(hero) => &mut self.player_mut(hero)?.shown,
            None => &mut self.zone_mut(zone)?.shown,
        };
        shown.remove(&key);
        if !value.is_nil() {
            Refusal::unless_below(shown.len(), MOST_SHOWN, "shown values")?;
            shown.insert(key, value);
        }
        Ok(())
    }
}
