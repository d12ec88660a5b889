//! What rules publish: values for the interface, and a zone's milestones.

use crate::{DataHolder, EntityKind, Game, Item, SimError, quotas::Quota};
use exile_data::{EntityId, Value, ZoneId};
use std::{collections::BTreeMap, sync::Arc};

impl Game {
    /// Shows a value to the interface of everyone in a zone, of one hero, or of whoever sees an item. Nil takes it
    /// away. `writer` names the mod.
    pub fn set_shown(
        &mut self,
        zone: ZoneId,
        on: Option<EntityId>,
        key: String,
        value: Value,
        writer: impl FnOnce() -> Arc<str>,
    ) -> Result<(), SimError> {
        if value.is_nil() {
            self.shown_mut(zone, on)?.remove(&key);
            return Ok(());
        }
        let holder = on.map_or(DataHolder::Zone(zone), DataHolder::Entity);
        let mut quotas = std::mem::take(&mut self.state.quotas);
        let outcome = self.shown_mut(zone, on).and_then(|shown| {
            quotas.claim(holder, Quota::Shown, shown, writer, &key)?;
            shown.insert(key, value);
            Ok(())
        });
        self.state.quotas = quotas;
        outcome
    }

    fn shown_mut(
        &mut self,
        zone: ZoneId,
        on: Option<EntityId>,
    ) -> Result<&mut BTreeMap<String, Value>, SimError> {
        Ok(match on {
            Some(item) if self.kind_of(item)? == EntityKind::Item => {
                Arc::make_mut(&mut self.get_mut::<Item>(item)?.shown)
            }
            Some(hero) => &mut self.player_mut(hero)?.shown,
            None => &mut self.zone_mut(zone)?.shown,
        })
    }

    /// Notes the tick at which a milestone is first reached.
    pub fn reach_milestone(
        &mut self,
        zone: ZoneId,
        milestone: String,
        writer: impl FnOnce() -> Arc<str>,
    ) -> Result<(), SimError> {
        let milestones = &mut self.state.zones.get_mut(&zone).ok_or(SimError::ZoneClosed)?.milestones;
        self.state.quotas.claim(DataHolder::Zone(zone), Quota::Milestones, milestones, writer, &milestone)?;
        milestones.entry(milestone).or_insert(self.state.tick);
        Ok(())
    }
}
