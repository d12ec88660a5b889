//! The game as a whole: its beginning, its tick, and the way to its zones and entities.

use crate::{
    Body, Command, Content, Holder, Identity, Newcomer, PlayerId, Refusal, Scripts, State, Zone,
    events::{ReloadEvent, TickEvent},
    queue::Queue,
    state::Player,
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::Layout;
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::sync::Arc;

pub const TICKS_PER_SECOND: u32 = 60;
/// In seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Where a new game begins.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub enum Start {
    Home,
    Zone(Id),
    Map(Box<Layout>),
    Scenario(Id),
}

pub struct Game {
    pub content: Arc<Content>,
    pub state: State,
    pub(crate) places: FxHashMap<EntityId, (ZoneId, hecs::Entity)>,
    pub queue: Queue,
    pub(crate) departed: Vec<Holder>,
    /// The scenario, until its hero has joined.
    pub(crate) beginning: Option<Id>,
}

impl Game {
    /// A game with no zones and no players yet.
    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        let mut state = State::default();
        state.seed = seed;
        Self::resume(content, state)
    }

    /// Goes on from a decoded state, exactly as the game that it came from would.
    pub fn resume(content: Arc<Content>, state: State) -> Self {
        let mut places = FxHashMap::default();
        for (id, zone) in &state.zones {
            let mut entities = zone.world.query::<(hecs::Entity, &Identity)>();
            places.extend(entities.iter().map(|(entity, identity)| (identity.id, (*id, entity))));
        }
        let mut game =
            Self { content, state, places, queue: Queue::default(), departed: Vec::new(), beginning: None };
        game.derive_everything();
        game
    }

    /// Opens the first zone, from that seed, and puts the first player's hero in it.
    pub fn begin(
        &mut self,
        scripts: &mut dyn Scripts,
        start: Start,
        seed: u64,
        newcomer: Newcomer,
    ) -> Result<PlayerId, Refusal> {
        let throwaway = !matches!(start, Start::Home);
        let zone = self.begin_empty(scripts, start, seed)?;
        self.join(scripts, zone, newcomer, throwaway)
    }

    pub fn begin_empty(
        &mut self,
        scripts: &mut dyn Scripts,
        start: Start,
        seed: u64,
    ) -> Result<ZoneId, Refusal> {
        let content = self.content.clone();
        let rules = content.rules();
        let (layout, definition) = match start {
            Start::Home => (scripts.generate(self, &rules.home, seed)?, rules.home.clone()),
            Start::Zone(id) => (scripts.generate(self, &id, seed)?, id),
            Start::Map(mut layout) => {
                layout.grid.refresh(&content.tile_set);
                (*layout, rules.map_zone.clone())
            }
            Start::Scenario(id) => {
                let zone = content.scenarios.get(&id).zone.clone();
                self.beginning = Some(id);
                (scripts.generate(self, &zone, seed)?, zone)
            }
        };
        scripts.migrate(self);
        let zone = self.open_zone(definition, seed, layout)?;
        self.settle(scripts);
        Ok(zone)
    }

    pub fn tick(&mut self, scripts: &mut dyn Scripts, commands: &[(PlayerId, Command)]) {
        self.state.tick += 1;
        let live = self.live_zones();
        for zone in &live {
            self.begin_tick(*zone);
        }
        for (player, command) in commands {
            self.obey(*player, command);
        }
        self.settle(scripts);
        for zone in live {
            self.rouse_monsters(zone);
            self.prompt_thoughts(zone);
            self.settle(scripts);
            self.act(zone);
            self.burn_fuses(zone);
            self.fly_projectiles(zone);
            self.run_effects(zone);
            self.settle(scripts);
            self.ring_timers(zone);
            let ticks = self.zone(zone).map_or(0.0, |zone| zone.age as f64);
            self.announce(zone, TickEvent { zone, ticks });
            self.settle(scripts);
        }
        self.attract_loot();
        self.close_far_menus();
        self.settle(scripts);
        self.look_around();
    }

    fn begin_tick(&mut self, zone: ZoneId) {
        let Ok(zone) = self.zone_mut(zone) else { return };
        zone.age += 1;
        zone.cues.clear();
        for body in zone.world.query_mut::<&mut Body>() {
            body.before = body.at;
        }
    }

    /// Goes on under changed definitions and rules.
    pub fn adopt(&mut self, scripts: &mut dyn Scripts, content: Arc<Content>) {
        self.content = content;
        self.state.disabled.clear();
        self.derive_everything();
        scripts.migrate(self);
        for zone in self.zone_ids() {
            for entity in self.zone(zone).map(Zone::entities).unwrap_or_default() {
                self.unbury(entity);
            }
            self.resume_timers(zone);
            self.announce(zone, ReloadEvent { zone });
        }
        self.welcome_home();
        self.settle(scripts);
        for fog in self.state.players.values_mut().flat_map(|player| player.fogs.values_mut()) {
            fog.invalidate();
        }
        self.look_around();
    }

    pub(crate) fn derive_everything(&mut self) {
        for zone in self.state.zones.values_mut() {
            zone.flood = None;
            zone.layout.grid.refresh(&self.content.tile_set);
        }
        for id in self.places.keys().copied().collect::<Vec<_>>() {
            self.derive(id);
        }
    }

    pub fn zone_ids(&self) -> Vec<ZoneId> {
        self.state.zones.keys().copied().collect()
    }

    pub(crate) fn live_zones(&self) -> Vec<ZoneId> {
        let mut zones: Vec<ZoneId> = self.heroes().filter_map(|hero| self.zone_of(hero).ok()).collect();
        zones.sort_unstable();
        zones.dedup();
        zones
    }

    #[inline]
    pub fn zone(&self, id: ZoneId) -> Result<&Zone, Refusal> {
        // `ok_or` would make and drop a refusal on every look.
        self.state.zones.get(&id).map_or_else(|| Err(Refusal::ZoneClosed), Ok)
    }

    #[inline]
    pub fn zone_mut(&mut self, id: ZoneId) -> Result<&mut Zone, Refusal> {
        self.state.zones.get_mut(&id).map_or_else(|| Err(Refusal::ZoneClosed), Ok)
    }

    pub fn exists(&self, id: EntityId) -> bool {
        self.places.contains_key(&id)
    }

    #[inline]
    pub(crate) fn place(&self, id: EntityId) -> Result<(ZoneId, hecs::Entity), Refusal> {
        self.places.get(&id).copied().map_or_else(|| Err(Refusal::EntityGone), Ok)
    }

    /// For work that looks at one entity again and again.
    #[inline]
    pub(crate) fn locate(&mut self, id: EntityId) -> Result<(&mut Zone, hecs::Entity), Refusal> {
        let (zone, entity) = self.place(id)?;
        Ok((self.zone_mut(zone)?, entity))
    }

    #[inline]
    pub fn zone_of(&self, id: EntityId) -> Result<ZoneId, Refusal> {
        Ok(self.place(id)?.0)
    }

    #[inline]
    pub fn get<T: Part>(&self, id: EntityId) -> Result<hecs::Ref<'_, T>, Refusal> {
        let (zone, entity) = self.place(id)?;
        self.zone(zone)?.world.get::<&T>(entity).map_err(|_| Refusal::Not(T::BEARER))
    }

    #[inline]
    pub(crate) fn get_mut<T: Part>(&mut self, id: EntityId) -> Result<&mut T, Refusal> {
        let (zone, entity) = self.locate(id)?;
        zone.world.query_one_mut::<&mut T>(entity).map_err(|_| Refusal::Not(T::BEARER))
    }

    #[inline]
    pub(crate) fn creature<Q: hecs::Query>(&mut self, id: EntityId) -> Result<Q::Item<'_>, Refusal> {
        let (zone, entity) = self.locate(id)?;
        zone.creature::<Q>(entity)
    }

    #[inline]
    pub fn position(&self, id: EntityId) -> Result<Vec2, Refusal> {
        Ok(self.get::<Body>(id)?.at)
    }

    /// In the order that their players joined.
    pub fn heroes(&self) -> impl Iterator<Item = EntityId> {
        self.state.players.values().map(|player| player.hero)
    }

    pub fn heroes_in(&self, zone: ZoneId) -> impl Iterator<Item = EntityId> {
        self.heroes().filter(move |hero| self.zone_of(*hero) == Ok(zone))
    }

    pub fn hero_of(&self, player: PlayerId) -> Option<EntityId> {
        self.state.players.get(&player).map(|player| player.hero)
    }

    pub fn player_of(&self, hero: EntityId) -> Option<PlayerId> {
        self.state.players.iter().find(|(_, player)| player.hero == hero).map(|(id, _)| *id)
    }

    pub(crate) fn player(&self, hero: EntityId) -> Result<&Player, Refusal> {
        self.state
            .players
            .values()
            .find(|player| player.hero == hero)
            .map_or_else(|| Err(Refusal::Not("a hero")), Ok)
    }

    pub(crate) fn player_mut(&mut self, hero: EntityId) -> Result<&mut Player, Refusal> {
        self.state
            .players
            .values_mut()
            .find(|player| player.hero == hero)
            .map_or_else(|| Err(Refusal::Not("a hero")), Ok)
    }
}

/// A component, and how a refusal speaks of the entities that have it.
pub trait Part: hecs::Component {
    const BEARER: &'static str;
}

macro_rules! parts {
    ($($type:ty: $bearer:literal,)*) => { $(impl Part for $type { const BEARER: &'static str = $bearer; })* };
}

parts! {
    Identity: "whole",
    Body: "on the map",
    crate::Vitals: "a creature",
    crate::Actor: "a creature",
    crate::Effects: "a creature",
    crate::Stats: "a creature",
    crate::talents::Talents: "a creature",
    crate::Item: "an item",
    crate::minds::Mind: "a monster",
    crate::projectiles::Projectile: "a projectile",
    crate::strikes::Fuse: "a delayed strike",
}
