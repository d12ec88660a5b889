//! The order in which the systems run in one tick.

use crate::{
    command::Command, components::Body, events::TickEvent, game::Game, scripts::Scripts, state::PlayerId,
};
use exile_data::ZoneId;

impl Game {
    /// Advances the game by one tick.
    pub fn tick(&mut self, scripts: &mut dyn Scripts, commands: &[(PlayerId, Command)]) {
        self.state.tick += 1;
        let active_zones = self.active_zones();
        for zone in &active_zones {
            self.begin_tick(*zone);
        }
        for (player, command) in commands {
            self.apply_command(*player, command);
        }
        self.drain_queue(scripts);
        for zone in active_zones {
            self.wake_monsters(zone);
            self.update_ai(zone);
            self.drain_queue(scripts);
            self.update_actors(zone);
            self.update_delayed_strikes(zone);
            self.update_projectiles(zone);
            self.update_effects(zone);
            self.drain_queue(scripts);
            self.remove_finished_casts(zone);
            self.fire_timers(zone);
            let ticks = self.zone(zone).map_or(0.0, |zone| zone.age as f64);
            self.queue_event(zone, TickEvent { zone, ticks });
            self.drain_queue(scripts);
        }
        self.pick_up_magnetic_items();
        self.close_distant_menus();
        self.drain_queue(scripts);
        self.update_fog();
    }

    fn begin_tick(&mut self, zone: ZoneId) {
        let Ok(zone) = self.zone_mut(zone) else { return };
        zone.age += 1;
        zone.cues.clear();
        for body in zone.world.query_mut::<&mut Body>() {
            body.previous_position = body.position;
        }
    }
}
