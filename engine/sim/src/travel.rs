//! Zones opening and closing, heroes coming and going between them, and what each hero sees.

use crate::{
    Actor, Body, Game, Holder, Identity, Kind, PlayerId, Refusal, Scripts, Zone,
    events::{EnteringHook, HeroEnteredEvent, HeroJoinedEvent, MapObjectEvent, ZoneOpenedEvent},
    queue::Step,
    state::Player,
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{Fog, FogState, Layout, centre_of, tile_of};
use glam::{IVec2, Vec2};
use std::collections::BTreeMap;

const MOST_ZONES: usize = 64;

/// What a player chose for a new hero.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Newcomer {
    pub name: Option<String>,
    /// Whatever the rules offer, such as a class.
    pub style: Option<String>,
}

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
        for player in &mut self.state.players {
            player.fogs.remove(&id);
        }
        Ok(())
    }

    /// Gives a new player a hero at the zone's spawn.
    pub fn join(
        &mut self,
        scripts: &mut dyn Scripts,
        zone: ZoneId,
        Newcomer { name, style }: Newcomer,
        throwaway: bool,
    ) -> Result<PlayerId, Refusal> {
        let definition = self.content.rules().hero.clone();
        let spawn = centre_of(self.zone(zone)?.layout.spawn);
        let at = self.room_for(zone, spawn, self.content.heroes.get(&definition).radius)?;
        let row = self.new_creature(Kind::Hero, definition, at);
        let hero = self.add(zone, row)?;
        self.rename(hero, name)?;
        let (fogs, shown) = (BTreeMap::new(), BTreeMap::new());
        self.state.players.push(Player { hero, fogs, inventory: Vec::new(), menu: None, shown });
        self.look_around();
        let scenario = self.beginning.take();
        self.announce(zone, HeroJoinedEvent { hero, throwaway, style, scenario });
        self.announce(zone, HeroEnteredEvent { hero, zone, from: None, via: None });
        self.settle(scripts);
        self.look_around();
        Ok(PlayerId(self.state.players.len() - 1))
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
        player.menu = None;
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

    /// Brings every hero's fog up to date, which is nearly free if nothing has changed.
    pub fn look_around(&mut self) {
        for index in 0..self.state.players.len() {
            let hero = self.state.players[index].hero;
            let (Ok(zone), Ok(eye), Ok(id)) =
                (self.zone_of(hero), self.position(hero), self.definition_of(hero))
            else {
                continue;
            };
            let grid = &self.state.zones[&zone].layout.grid;
            let fog = self.state.players[index].fogs.entry(zone).or_insert_with(|| Fog::new(grid));
            fog.update(grid, eye, self.content.heroes.get(&id).sight);
        }
    }

    /// What a hero knows of a tile, in any zone.
    pub fn fog_at(&self, hero: EntityId, zone: ZoneId, tile: IVec2) -> Result<FogState, Refusal> {
        Ok(self.player(hero)?.fogs.get(&zone).map_or(FogState::Unexplored, |fog| fog.state(tile)))
    }

    /// Makes a whole zone explored.
    pub fn reveal(&mut self, hero: EntityId, zone: ZoneId) -> Result<(), Refusal> {
        let blank = Fog::new(&self.zone(zone)?.layout.grid);
        self.player_mut(hero)?.fogs.entry(zone).or_insert(blank).explore_all();
        Ok(())
    }

    /// The one rule for what a hero can see, and so be shown, target, use and be attacked by.
    pub fn sees(&self, hero: EntityId, other: EntityId) -> bool {
        let seen = || -> Result<bool, Refusal> {
            let zone = self.zone_of(hero)?;
            let fog = self.fog_at(hero, zone, tile_of(self.position(other)?))?;
            let identity = self.get::<Identity>(other)?;
            let is_scenery = identity.kind == Kind::Prop && !self.content.props.get(&identity.definition).npc;
            let least = if is_scenery { FogState::Explored } else { FogState::Visible };
            Ok(self.zone_of(other)? == zone && (identity.kind == Kind::Hero || fog >= least))
        };
        seen().unwrap_or(false)
    }
}
