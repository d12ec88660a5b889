//! The values that rules show to the interface, and the milestones of a zone.

use crate::{
    components::Item,
    content::EntityKind,
    error::SimError,
    game::Game,
    state::{DataHolder, Quota},
};
use exile_data::{EntityId, Value, ZoneId};
use std::{collections::BTreeMap, sync::Arc};

impl Game {
    /// Shows a value to the interface of everyone in a zone, of one hero, or of whoever sees an item. Nil removes
    /// the value. `mod_id` names the mod whose quota it counts against.
    pub fn set_shown(
        &mut self,
        zone: ZoneId,
        entity: Option<EntityId>,
        key: String,
        value: Value,
        mod_id: impl FnOnce() -> Arc<str>,
    ) -> Result<(), SimError> {
        if value.is_nil() {
            self.shown_mut(zone, entity)?.remove(&key);
            return Ok(());
        }
        let holder = entity.map_or(DataHolder::Zone(zone), DataHolder::Entity);
        let mut quotas = std::mem::take(&mut self.state.quotas);
        let result = self.shown_mut(zone, entity).and_then(|shown| {
            quotas.claim(holder, Quota::Shown, shown, mod_id, &key)?;
            shown.insert(key, value);
            Ok(())
        });
        self.state.quotas = quotas;
        result
    }

    fn shown_mut(
        &mut self,
        zone: ZoneId,
        entity: Option<EntityId>,
    ) -> Result<&mut BTreeMap<String, Value>, SimError> {
        Ok(match entity {
            Some(item) if self.kind_of(item)? == EntityKind::Item => {
                Arc::make_mut(&mut self.get_mut::<Item>(item)?.shown)
            }
            Some(hero) => &mut self.player_mut(hero)?.shown,
            None => &mut self.zone_mut(zone)?.shown,
        })
    }

    /// Records the tick at which a milestone is first reached.
    pub fn reach_milestone(
        &mut self,
        zone: ZoneId,
        milestone: String,
        mod_id: impl FnOnce() -> Arc<str>,
    ) -> Result<(), SimError> {
        let milestones = &mut self.state.zones.get_mut(&zone).ok_or(SimError::ZoneClosed)?.milestones;
        self.state.quotas.claim(DataHolder::Zone(zone), Quota::Milestones, milestones, mod_id, &milestone)?;
        milestones.entry(milestone).or_insert(self.state.tick);
        Ok(())
    }
}
