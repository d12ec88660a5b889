//! Starting a new game, and resuming one under reloaded scripts.

use crate::{
    content::Content,
    error::SimError,
    events::ReloadEvent,
    game::Game,
    scripts::Scripts,
    setup::{GameStart, NewHero},
    state::{PlayerId, Zone},
};
use exile_data::ZoneId;
use std::sync::Arc;

impl Game {
    /// Opens the first zone, generated from `seed`, and puts the first player's hero in it.
    pub fn start(
        &mut self,
        scripts: &mut dyn Scripts,
        start: GameStart,
        seed: u64,
        new_hero: NewHero,
    ) -> Result<PlayerId, SimError> {
        let throwaway = !matches!(start, GameStart::Home);
        let challenge = if let GameStart::Challenge(name) = &start { Some(name.clone()) } else { None };
        let zone = self.start_without_player(scripts, start, seed)?;
        self.add_new_hero(scripts, zone, new_hero, throwaway, challenge)
    }

    /// Opens the first zone, generated from `seed`.
    pub fn start_without_player(
        &mut self,
        scripts: &mut dyn Scripts,
        start: GameStart,
        seed: u64,
    ) -> Result<ZoneId, SimError> {
        let content = self.content.clone();
        let rules = content.game_rules();
        let (layout, definition) = match start {
            GameStart::Home | GameStart::Challenge(_) => {
                (scripts.generate(self, &rules.home, seed)?, rules.home.clone())
            }
            GameStart::Zone(id) => (scripts.generate(self, &id, seed)?, id),
            GameStart::Map(mut layout) => {
                layout.grid.refresh(&content.tile_set);
                (*layout, rules.map_zone.clone())
            }
            GameStart::Scenario(id) => {
                let zone = content.scenarios.get(&id).zone.clone();
                self.pending_scenario = Some(id);
                (scripts.generate(self, &zone, seed)?, zone)
            }
        };
        scripts.migrate(self);
        let zone = self.open_zone(definition, seed, layout)?;
        self.drain_queue(scripts);
        Ok(zone)
    }

    /// Continues the game under changed definitions and rules.
    pub fn reload(&mut self, scripts: &mut dyn Scripts, content: Arc<Content>) {
        self.content = content;
        self.state.disabled_callbacks.clear();
        self.recompute_all_derived();
        scripts.migrate(self);
        for zone in self.zone_ids() {
            for entity in self.zone(zone).map(Zone::entities).unwrap_or_default() {
                self.push_out_of_walls(entity);
            }
            self.resume_timers(zone);
            self.queue_event(zone, ReloadEvent { zone });
        }
        self.queue_homecoming_events();
        self.drain_queue(scripts);
        for fog in self.state.players.values_mut().flat_map(|player| player.fogs.values_mut()) {
            fog.invalidate();
        }
        self.update_fog();
    }
}
