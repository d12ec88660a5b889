//! Opens and closes zones, and moves creatures between them.

use crate::{
    components::{Actor, Body, Identity},
    error::SimError,
    events::{EnteringHook, HeroEnteredEvent, MapObjectEvent, ZoneOpenedEvent},
    game::Game,
    queue::Job,
    scripts::Scripts,
    state::{DataHolder, Zone},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{Fog, MapLayout, centre_of};
use glam::Vec2;

const MAX_ZONES: usize = 64;

impl Game {
    pub fn open_zone(
        &mut self,
        definition: Id,
        seed: u64,
        mut layout: MapLayout,
    ) -> Result<ZoneId, SimError> {
        SimError::check_limit(self.state.zones.len(), MAX_ZONES, "open zones")?;
        self.state.last_zone += 1;
        let zone = ZoneId(self.state.last_zone);
        let objects = std::mem::take(&mut layout.objects);
        self.state.zones.insert(zone, Zone::new(definition, seed, layout));
        let scenario = self.pending_scenario.clone().filter(|_| zone.0 == 1);
        self.queue_event(zone, ZoneOpenedEvent { zone, scenario });
        for object in objects {
            self.queue_event(zone, MapObjectEvent { zone, object });
        }
        Ok(zone)
    }

    pub fn close_zone(&mut self, id: ZoneId) -> Result<(), SimError> {
        if self.heroes_in(id).next().is_some() {
            return Err(SimError::ZoneOccupied);
        }
        let zone = self.state.zones.remove(&id).ok_or(SimError::ZoneClosed)?;
        for entity in zone.select::<&Identity>(|_| true) {
            self.locations.remove(&entity);
            self.conditional.remove(&entity);
            self.removed_holders.push(DataHolder::Entity(entity));
        }
        self.removed_holders.push(DataHolder::Zone(id));
        for player in self.state.players.values_mut() {
            player.fogs.remove(&id);
        }
        Ok(())
    }

    /// Queues a hero's travel, which the `entering` hook may still change. A monster goes at once.
    pub fn travel(
        &mut self,
        creature: EntityId,
        to: ZoneId,
        position: Option<Vec2>,
        via: Option<EntityId>,
    ) -> Result<(), SimError> {
        self.zone(to)?;
        if self.player(creature).is_err() {
            let home = self.move_to_zone(creature, to, position)?;
            return self.set_home(creature, home);
        }
        self.queue.push(Job::Travel(EnteringHook { hero: creature, to, at: position, via, cancel: false }));
        Ok(())
    }

    pub(crate) fn resolve_travel(
        &mut self,
        scripts: &mut dyn Scripts,
        hook: EnteringHook,
    ) -> Result<(), SimError> {
        let EnteringHook { hero, via, .. } = hook;
        let from = self.zone_of(hero)?;
        let EnteringHook { to, at: position, cancel: false, .. } = self.run_hook(scripts, from, hook) else {
            return Ok(());
        };
        self.move_to_zone(hero, to, position)?;
        for item in self.player(hero)?.inventory.clone() {
            let row = self.extract_entity(item)?;
            self.insert_entity(to, row)?;
        }
        let player = self.player_mut(hero)?;
        player.menu = None;
        player.marker = None;
        player.fogs.entry(from).and_modify(Fog::clear_visible);
        if self.heroes_in(from).next().is_none() {
            self.zone_mut(from)?.cues.clear();
        }
        self.update_fog();
        self.queue_event(to, HeroEnteredEvent { hero, zone: to, from: Some(from), via });
        Ok(())
    }

    /// Moves a creature and its followers to another zone, and returns where it stands there.
    fn move_to_zone(
        &mut self,
        creature: EntityId,
        to: ZoneId,
        position: Option<Vec2>,
    ) -> Result<Vec2, SimError> {
        let followers = self.followers_of(creature)?;
        let position = self.move_alone(creature, to, position)?;
        for minion in followers {
            // One that finds no room stays behind.
            let _ = self.move_alone(minion, to, Some(position));
        }
        Ok(position)
    }

    fn move_alone(
        &mut self,
        creature: EntityId,
        to: ZoneId,
        position: Option<Vec2>,
    ) -> Result<Vec2, SimError> {
        let wanted = position.unwrap_or(centre_of(self.zone(to)?.layout.spawn));
        let position = self.find_free_position(to, wanted, self.creature_definition(creature)?.radius)?;
        let mut row = self.extract_entity(creature)?;
        row.body = Some(Body::new(position));
        row.actor = row.actor.map(Actor::after_travel);
        self.insert_entity(to, row)?;
        self.bring_casts_along(creature)?;
        Ok(position)
    }
}
