//! Events that fire once their zone has run for a time.

use crate::{error::SimError, game::Game, queue::Job, timestep::TICKS_PER_SECOND};
use exile_data::{Id, Value, ZoneId};

const MAX_TIMER_BYTES: usize = 32 << 20;
/// The key of the timers that fell due while their mod was missing. No tick has this age.
const OVERDUE: u64 = 0;

impl Game {
    /// Emits an event once the zone has run for that long.
    pub fn emit_after(&mut self, zone: ZoneId, seconds: f32, name: Id, event: Value) -> Result<(), SimError> {
        let waiting: usize =
            self.state.zones.values().map(|zone| zone.timer_bytes.used_by_owner_of(&name)).sum();
        SimError::check_limit(waiting, MAX_TIMER_BYTES, "bytes waiting in timers of one mod")?;
        let zone = self.zone_mut(zone)?;
        zone.timer_bytes.add(&name, &event);
        let ticks = ((seconds * TICKS_PER_SECOND as f32).round() as u64).max(1);
        zone.timers.entry(zone.age.saturating_add(ticks)).or_default().push((name, event));
        Ok(())
    }

    pub(crate) fn fire_timers(&mut self, id: ZoneId) {
        let Some(zone) = self.state.zones.get_mut(&id) else { return };
        let mut due = Vec::new();
        for (name, event) in zone.timers.remove(&zone.age).unwrap_or_default() {
            if self.content.is_loaded(name.owner()) {
                zone.timer_bytes.remove(&name, &event);
                due.push((name, event));
            } else {
                zone.timers.entry(OVERDUE).or_default().push((name, event));
            }
        }
        for (name, event) in due {
            self.queue.push_for(self.cast_among(&event), Job::Emit(id, name, event));
        }
    }

    /// Makes the overdue timers due on the next tick, before that tick's own, since their mods may have come back.
    pub(crate) fn resume_timers(&mut self, id: ZoneId) {
        let Ok(zone) = self.zone_mut(id) else { return };
        if let Some(overdue) = zone.timers.remove(&OVERDUE) {
            zone.timers.entry(zone.age.saturating_add(1)).or_default().splice(..0, overdue);
        }
    }
}
