//! The game as a whole: its beginning, its tick, and the way to its zones and entities.

use crate::{
    Body, Command, Content, DataHolder, GameState, Identity, NewHero, PlayerId, Scripts, SimError, Zone,
    events::{ReloadEvent, TickEvent},
    queue::JobQueue,
    state::Player,
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::MapLayout;
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::sync::Arc;

pub const TICKS_PER_SECOND: u32 = 60;
/// In seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Where a new game begins.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub enum GameStart {
    Home,
    Zone(Id),
    Map(Box<MapLayout>),
    Scenario(Id),
}

pub struct Game {
    pub content: Arc<Content>,
    pub state: GameState,
    pub(crate) locations: FxHashMap<EntityId, (ZoneId, hecs::Entity)>,
    pub queue: JobQueue,
    pub(crate) removed_holders: Vec<DataHolder>,
    /// The scenario, until its hero has joined.
    pub(crate) pending_scenario: Option<Id>,
}

impl Game {
    /// A game with no zones and no players yet.
    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        let mut state = GameState::default();
        state.seed = seed;
        Self::from_state(content, state)
    }

    /// Goes on from a decoded state, exactly as the game that it came from would.
    pub fn from_state(content: Arc<Content>, state: GameState) -> Self {
        let mut places = FxHashMap::default();
        for (id, zone) in &state.zones {
            let mut entities = zone.world.query::<(hecs::Entity, &Identity)>();
            places.extend(entities.iter().map(|(entity, identity)| (identity.id, (*id, entity))));
        }
        let mut game = Self {
            content,
            state,
            locations: places,
            queue: JobQueue::default(),
            removed_holders: Vec::new(),
            pending_scenario: None,
        };
        game.recompute_all_derived();
        game
    }

    /// Opens the first zone, from that seed, and puts the first player's hero in it.
    pub fn start(
        &mut self,
        scripts: &mut dyn Scripts,
        start: GameStart,
        seed: u64,
        newcomer: NewHero,
    ) -> Result<PlayerId, SimError> {
        let throwaway = !matches!(start, GameStart::Home);
        let zone = self.start_without_player(scripts, start, seed)?;
        self.add_new_hero(scripts, zone, newcomer, throwaway)
    }

    pub fn start_without_player(
        &mut self,
        scripts: &mut dyn Scripts,
        start: GameStart,
        seed: u64,
    ) -> Result<ZoneId, SimError> {
        let content = self.content.clone();
        let rules = content.game_rules();
        let (layout, definition) = match start {
            GameStart::Home => (scripts.generate(self, &rules.home, seed)?, rules.home.clone()),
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

    pub fn tick(&mut self, scripts: &mut dyn Scripts, commands: &[(PlayerId, Command)]) {
        self.state.tick += 1;
        let live = self.active_zones();
        for zone in &live {
            self.begin_tick(*zone);
        }
        for (player, command) in commands {
            self.apply_command(*player, command);
        }
        self.drain_queue(scripts);
        for zone in live {
            self.wake_monsters(zone);
            self.update_ai(zone);
            self.drain_queue(scripts);
            self.update_actors(zone);
            self.update_delayed_strikes(zone);
            self.update_projectiles(zone);
            self.update_effects(zone);
            self.drain_queue(scripts);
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

    /// Goes on under changed definitions and rules.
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

    pub(crate) fn recompute_all_derived(&mut self) {
        for zone in self.state.zones.values_mut() {
            zone.distance_cache = None;
            zone.layout.grid.refresh(&self.content.tile_set);
        }
        for id in self.locations.keys().copied().collect::<Vec<_>>() {
            self.recompute_derived(id);
        }
    }

    pub fn zone_ids(&self) -> Vec<ZoneId> {
        self.state.zones.keys().copied().collect()
    }

    pub(crate) fn active_zones(&self) -> Vec<ZoneId> {
        let mut zones: Vec<ZoneId> = self.heroes().filter_map(|hero| self.zone_of(hero).ok()).collect();
        zones.sort_unstable();
        zones.dedup();
        zones
    }

    #[inline]
    pub fn zone(&self, id: ZoneId) -> Result<&Zone, SimError> {
        // `ok_or` would make and drop a refusal on every look.
        self.state.zones.get(&id).map_or_else(|| Err(SimError::ZoneClosed), Ok)
    }

    #[inline]
    pub fn zone_mut(&mut self, id: ZoneId) -> Result<&mut Zone, SimError> {
        self.state.zones.get_mut(&id).map_or_else(|| Err(SimError::ZoneClosed), Ok)
    }

    pub fn exists(&self, id: EntityId) -> bool {
        self.locations.contains_key(&id)
    }

    #[inline]
    pub(crate) fn location(&self, id: EntityId) -> Result<(ZoneId, hecs::Entity), SimError> {
        self.locations.get(&id).copied().map_or_else(|| Err(SimError::EntityGone), Ok)
    }

    /// For work that looks at one entity again and again.
    #[inline]
    pub(crate) fn locate_mut(&mut self, id: EntityId) -> Result<(&mut Zone, hecs::Entity), SimError> {
        let (zone, entity) = self.location(id)?;
        Ok((self.zone_mut(zone)?, entity))
    }

    #[inline]
    pub fn zone_of(&self, id: EntityId) -> Result<ZoneId, SimError> {
        Ok(self.location(id)?.0)
    }

    #[inline]
    pub fn get<T: Component>(&self, id: EntityId) -> Result<hecs::Ref<'_, T>, SimError> {
        let (zone, entity) = self.location(id)?;
        self.zone(zone)?.world.get::<&T>(entity).map_err(|_| SimError::EntityIsNot(T::OWNER_DESCRIPTION))
    }

    #[inline]
    pub(crate) fn get_mut<T: Component>(&mut self, id: EntityId) -> Result<&mut T, SimError> {
        let (zone, entity) = self.locate_mut(id)?;
        zone.world.query_one_mut::<&mut T>(entity).map_err(|_| SimError::EntityIsNot(T::OWNER_DESCRIPTION))
    }

    #[inline]
    pub(crate) fn query_creature<Q: hecs::Query>(&mut self, id: EntityId) -> Result<Q::Item<'_>, SimError> {
        let (zone, entity) = self.locate_mut(id)?;
        zone.query_creature::<Q>(entity)
    }

    #[inline]
    pub fn position(&self, id: EntityId) -> Result<Vec2, SimError> {
        Ok(self.get::<Body>(id)?.position)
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

    pub(crate) fn player(&self, hero: EntityId) -> Result<&Player, SimError> {
        self.state
            .players
            .values()
            .find(|player| player.hero == hero)
            .map_or_else(|| Err(SimError::EntityIsNot("a hero")), Ok)
    }

    pub(crate) fn player_mut(&mut self, hero: EntityId) -> Result<&mut Player, SimError> {
        self.state
            .players
            .values_mut()
            .find(|player| player.hero == hero)
            .map_or_else(|| Err(SimError::EntityIsNot("a hero")), Ok)
    }
}

/// A component, and how a refusal speaks of the entities that have it.
pub trait Component: hecs::Component {
    const OWNER_DESCRIPTION: &'static str;
}

macro_rules! parts {
    ($($type:ty: $bearer:literal,)*) => { $(impl Component for $type { const OWNER_DESCRIPTION: &'static str = $bearer; })* };
}

parts! {
    Identity: "whole",
    Body: "on the map",
    crate::Vitals: "a creature",
    crate::Actor: "a creature",
    crate::Effects: "a creature",
    crate::Stats: "a creature",
    crate::talents::Loadout: "a creature",
    crate::Item: "an item",
    crate::minds::Ai: "a monster",
    crate::projectiles::Projectile: "a projectile",
    crate::strikes::DelayedStrike: "a delayed strike",
}
