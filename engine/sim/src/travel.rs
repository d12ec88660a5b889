//! Zones opening and closing, and heroes going between them.

use crate::{
    Actor, Body, Game, Holder, Identity, Refusal, Scripts, Zone,
    events::{EnteringHook, HeroEnteredEvent, MapObjectEvent, ZoneOpenedEvent},
    queue::Step,
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{Fog, Layout, centre_of};
use glam::Vec2;

const MOST_ZONES: usize = 64;

impl Game {
    pub fn open_zone(&mut self, definition: Id, seed: u64, mut layout: Layout) -> Result<ZoneId, Refusal> {
        Refusal::unless_below(self.state.zones.len(), MOST_ZONES, "open zones")?;
        self.state.last_zone += 1;
        let zone = ZoneId(self.state.last_zone);
        let objects = std::mem::take(&mut layout.objects);
        self.state.zones.insert(zone, Zone::new(definition, seed, layout));
        self.announce(
            zone,
            ZoneOpenedEvent { zone, scenario: self.beginning.clone().filter(|_| zone.0 == 1) },
        );
        objects.into_iter().for_each(|object| self.announce(zone, MapObjectEvent { zone, object }));
        Ok(zone)
    }

    pub fn close_zone(&mut self, id: ZoneId) -> Result<(), Refusal> {
        if self.heroes_in(id).next().is_some() {
            return Err(Refusal::Occupied);
        }
        let zone = self.state.zones.remove(&id).ok_or(Refusal::ZoneClosed)?;
        for entity in zone.select::<&Identity>(|_| true) {
            self.places.remove(&entity);
            self.departed.push(Holder::Entity(entity));
        }
        self.departed.push(Holder::Zone(id));
        for player in self.state.players.values_mut() {
            player.fogs.remove(&id);
        }
        Ok(())
    }

    /// Queues a hero's journey, which the `entering` hook may still change. A monster goes at once.
    pub fn travel(
        &mut self,
        hero: EntityId,
        to: ZoneId,
        at: Option<Vec2>,
        via: Option<EntityId>,
    ) -> Result<(), Refusal> {
        self.zone(to)?;
        if self.player(hero).is_err() {
            let home = self.transfer(hero, to, at)?;
            return self.settle_down(hero, home);
        }
        self.queue.push_back(Step::Travel(EnteringHook { hero, to, at, via, cancel: false }));
        Ok(())
    }

    pub(crate) fn arrive(&mut self, scripts: &mut dyn Scripts, journey: EnteringHook) -> Result<(), Refusal> {
        let EnteringHook { hero, via, .. } = journey;
        let from = self.zone_of(hero)?;
        let EnteringHook { to, at, cancel: false, .. } = self.consult(scripts, from, journey) else {
            return Ok(());
        };
        self.transfer(hero, to, at)?;
        for item in self.player(hero)?.inventory.clone() {
            let row = self.lift(item)?;
            self.add(to, row)?;
        }
        let player = self.player_mut(hero)?;
        (player.menu, player.marker) = (None, None);
        player.fogs.entry(from).and_modify(Fog::close_eyes);
        if self.heroes_in(from).next().is_none() {
            self.zone_mut(from)?.cues.clear();
        }
        self.look_around();
        self.announce(to, HeroEnteredEvent { hero, zone: to, from: Some(from), via });
        Ok(())
    }

    /// Moves a creature to another zone, and returns where it stands there.
    fn transfer(&mut self, creature: EntityId, to: ZoneId, at: Option<Vec2>) -> Result<Vec2, Refusal> {
        let wanted = at.unwrap_or(centre_of(self.zone(to)?.layout.spawn));
        let at = self.room_for(to, wanted, self.build_of(creature)?.radius)?;
        let mut row = self.lift(creature)?;
        row.body = Some(Body::standing(at));
        row.actor = row.actor.map(Actor::after_journey);
        self.add(to, row)?;
        Ok(at)
    }
}
