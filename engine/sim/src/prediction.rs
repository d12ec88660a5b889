//! Client-side prediction of a guest's own hero. It is a small game of what the guest knows, in which only the hero
//! acts, by the code that the host runs. It calls no rules and deals no damage.

use crate::{
    command::Command,
    components::{
        Action, Actor, Body, Effects, EntityRow, Identity, Loadout, Order, PathFollower, Stats, Vitals,
    },
    content::{Allegiance, Content, EntityKind, Modifier},
    cues::Cue,
    error::SimError,
    game::Game,
    queue::Job,
    state::{Player, PlayerId, Zone},
    view::{EntityView, View},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{Fog, Grid, MapLayout};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const PLAYER: PlayerId = PlayerId(0);
/// The hero's casts and projectiles get the ids after this one, and are removed after the tick.
const PREDICTED_ID_BASE: u32 = u32::MAX - (1 << 16);

/// The components that a hero's next ticks depend on.
#[derive(Clone, Serialize, Deserialize)]
pub struct HeroState {
    identity: Identity,
    body: Body,
    vitals: Vitals,
    actor: Actor,
    effects: Effects,
    loadout: Loadout,
}

impl HeroState {
    pub fn position(&self) -> Vec2 {
        self.body.position
    }
}

impl Game {
    /// A hero's state for its player's prediction. It names no entity that the hero does not see.
    pub fn hero_state(&self, hero: EntityId) -> Result<HeroState, SimError> {
        let mut actor = Actor::clone(&*self.get::<Actor>(hero)?);
        let mut effects = Effects::clone(&*self.get::<Effects>(hero)?);
        if let Order::Follow(target, _) | Order::Attack(_, target) | Order::Interact(target) = actor.order
            && !self.sees(hero, target)
        {
            actor.order = Order::None;
            actor.path = PathFollower::default();
        }
        // The timers of effects would change on every tick. The guest runs none of them, and shows whole seconds.
        for effect in &mut effects.0 {
            effect.source = None;
            effect.cast = None;
            effect.seconds_left = effect.seconds_left.map(f32::ceil);
            effect.since_pulse = 0.0;
        }
        let identity = Identity::clone(&*self.get::<Identity>(hero)?);
        let mut loadout = Loadout::clone(&*self.get::<Loadout>(hero)?);
        for bonus in loadout.bonuses.values_mut() {
            let needed = bonus.iter().filter(|modifier| self.content.stat_index.is_predicted(&modifier.stat));
            *bonus = needed.map(|modifier| Modifier { source: None, ..modifier.clone() }).collect();
        }
        loadout.bonuses.retain(|_, bonus| !bonus.is_empty());
        if let Action::Skill(action) = &mut actor.action {
            action.cast = None;
        }
        Ok(HeroState { identity, body: *self.get(hero)?, vitals: *self.get(hero)?, actor, effects, loadout })
    }
}

pub struct Prediction {
    game: Game,
    zone: ZoneId,
    hero: EntityId,
}

impl Prediction {
    /// A prediction for a zone of which nothing is known yet.
    pub fn new(
        content: Arc<Content>,
        zone: ZoneId,
        definition: Id,
        biome: Id,
        size: IVec2,
    ) -> Result<Self, SimError> {
        let grid = Grid::new(size, &content.tile_set.outside, &content.tile_set)?;
        let mut game = Game::new(content, 0);
        game.state.add_player(Player { fogs: [(zone, Fog::new(&grid))].into(), ..Player::default() });
        game.state.zones.insert(zone, Zone::new(definition, 0, MapLayout::new(grid, biome)));
        Ok(Self { game, zone, hero: EntityId::default() })
    }

    pub fn set_content(&mut self, content: Arc<Content>) {
        self.game.content = content;
        self.game.recompute_all_derived();
        let (_, fog) = self.grid_and_fog_mut();
        fog.invalidate();
    }

    pub fn grid_and_fog_mut(&mut self) -> (&mut Grid, &mut Fog) {
        let state = &mut self.game.state;
        let grid = state.zones.values_mut().next().map(|zone| &mut zone.layout.grid);
        let fog = state.players.values_mut().flat_map(|player| player.fogs.values_mut()).next();
        grid.zip(fog).expect("it was made with a zone and a fog")
    }

    /// Puts the hero and all other entities where the host last had them. `others` are in order of id.
    pub fn reconcile(&mut self, mut state: HeroState, others: &[EntityView]) -> Result<(), SimError> {
        let is_body_valid = state.body.position.length() < 1e6 && state.body.facing.is_finite();
        if !(is_body_valid && state.actor.is_valid() && state.identity.kind == EntityKind::Hero) {
            return Err(SimError::EntityIsNot("a hero"));
        }
        for id in self.game.zone(self.zone)?.entities() {
            let entity =
                others.binary_search_by_key(&id, |entity| entity.id).ok().map(|index| &others[index]);
            if !entity.is_some_and(|entity| id != state.identity.id && self.is_unchanged(entity)) {
                self.game.extract_entity(id)?;
            }
        }
        for entity in others
            .iter()
            .filter(|entity| entity.kind != EntityKind::Projectile && entity.id != state.identity.id)
        {
            self.sync_entity(entity)?;
        }
        let (grid, _) = self.grid_and_fog_mut();
        state.actor.path.rebind_to_grid(grid);
        let HeroState { identity, body, vitals, actor, effects, loadout } = state;
        let row = EntityRow {
            body: Some(body),
            vitals: Some(vitals),
            actor: Some(actor),
            effects: Some(effects),
            loadout: Some(loadout),
            ..EntityRow::new(identity)
        };
        self.hero = self.game.insert_entity(self.zone, row)?;
        for player in self.game.state.players.values_mut() {
            player.hero = self.hero;
        }
        Ok(())
    }

    /// Whether the local copy of an entity can be kept and moved, instead of being made anew.
    fn is_unchanged(&self, entity: &EntityView) -> bool {
        self.game
            .get::<Identity>(entity.id)
            .is_ok_and(|identity| identity.kind == entity.kind && identity.definition == entity.definition)
            && self.game.is_alive(entity.id) == entity.is_alive()
            && self.game.get::<Stats>(entity.id).ok().is_none_or(|stats| stats.friendly == entity.friendly)
            && (entity.kind != EntityKind::Prop || self.game.position(entity.id) == Ok(entity.body.position))
    }

    fn sync_entity(&mut self, entity: &EntityView) -> Result<(), SimError> {
        if !self.game.exists(entity.id) {
            let identity = Identity {
                id: entity.id,
                kind: entity.kind,
                definition: entity.definition.clone(),
                name: None,
            };
            let mut row = EntityRow { body: Some(entity.body), ..EntityRow::new(identity) };
            if entity.creature.is_some() {
                let action = if entity.is_alive() { Action::Idle } else { Action::Dead { seconds: 0.0 } };
                row.actor = Some(Actor { action, ..Actor::default() });
                row.vitals = Some(Vitals::FULL);
                row.effects = Some(Effects::default());
                let allegiance = Some(Allegiance { friendly: entity.friendly, faction: None });
                row.loadout = Some(Loadout { allegiance, ..Loadout::default() });
            }
            self.game.insert_entity(self.zone, row)?;
        }
        if let (Some(creature), Ok(stats)) = (&entity.creature, self.game.get_mut::<Stats>(entity.id)) {
            stats.peaceful = creature.peaceful;
        }
        self.game.set_position(entity.id, entity.body.position)
    }

    /// Lets a tick pass in which nothing happens.
    pub fn skip_tick(&mut self) {
        if let Ok(body) = self.game.get_mut::<Body>(self.hero) {
            body.previous_position = body.position;
        }
    }

    /// Plays one tick, and returns the cues of the hero's actions.
    pub fn step<'a>(&mut self, commands: impl Iterator<Item = &'a Command>) -> Result<Vec<Cue>, SimError> {
        self.skip_tick();
        self.game.state.last_entity = PREDICTED_ID_BASE;
        for command in commands {
            self.game.apply_command(PLAYER, command);
        }
        self.game.update_hero(self.hero);
        for waiting in std::mem::take(&mut self.game.queue).jobs {
            if let Job::Cast(start) = waiting.job {
                let hook = self.game.casting_hook(&start)?;
                self.game.begin_cast(&hook, hook.clone())?;
            }
        }
        if let Action::Skill(action) = &mut self.game.get_mut::<Actor>(self.hero)?.action {
            action.cast = None;
        }
        for entity in PREDICTED_ID_BASE..self.game.state.last_entity {
            let _ = self.game.extract_entity(EntityId(entity + 1));
        }
        self.game.queue = Default::default();
        self.game.refresh_conditional_stats();
        Ok(std::mem::take(&mut self.game.zone_mut(self.zone)?.cues))
    }

    /// Updates what is visible to the hero and its party. Only the host marks tiles as explored.
    pub fn update_fog(&mut self, party: impl Iterator<Item = (Vec2, f32)>) {
        let eyes: Vec<_> = self.game.eye_of(self.hero).into_iter().chain(party).collect();
        let (grid, fog) = self.grid_and_fog_mut();
        fog.update_party(grid, &eyes, false);
    }

    pub fn hero_position(&self) -> Option<Vec2> {
        self.game.position(self.hero).ok()
    }

    /// The predicted view. It lacks what only the host knows: the other entities, items, menus and shown values.
    pub fn view(&self) -> Result<View<'_>, SimError> {
        self.game.view_without_others(PLAYER)
    }
}
