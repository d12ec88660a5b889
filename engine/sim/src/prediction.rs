//! A guest's own hero, played ahead of the host. It is a small game of what the guest knows, in which the
//! hero alone acts, by the code that the host runs. No rule is asked, and no blow lands.

use crate::{
    Action, Actor, Body, Command, Content, Effects, EntityKind, Game, Identity, Order, PlayerId, SimError,
    Stats, Vitals, Zone,
    entity::Row,
    queue::JobQueue,
    state::Player,
    talents::Loadout,
    view::{Cue, EntityView, View},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{Fog, Grid, MapLayout};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const PLAYER: PlayerId = PlayerId(0);
/// What the hero shoots is numbered from here, and is gone after the tick.
const PREDICTED_ID_BASE: u32 = u32::MAX - (1 << 16);

/// All that a hero's next steps depend on.
#[derive(Clone, Serialize, Deserialize)]
pub struct HeroState {
    identity: Identity,
    body: Body,
    vitals: Vitals,
    actor: Actor,
    effects: Effects,
    talents: Loadout,
}

impl HeroState {
    pub fn position(&self) -> Vec2 {
        self.body.position
    }
}

impl Game {
    /// It names no entity that the hero does not see.
    pub fn hero_state(&self, hero: EntityId) -> Result<HeroState, SimError> {
        let (mut actor, mut effects) =
            ((*self.get::<Actor>(hero)?).clone(), (*self.get::<Effects>(hero)?).clone());
        if let Order::Follow(target, _) | Order::Attack(_, target) | Order::Interact(target) = actor.order
            && !self.sees(hero, target)
        {
            (actor.order, actor.path) = Default::default();
        }
        // Their clocks would change on every tick, and the guest runs none of them.
        for effect in &mut effects.0 {
            (effect.source, effect.seconds_left, effect.since_pulse) = (None, None, 0.0);
        }
        let (identity, talents) =
            ((*self.get::<Identity>(hero)?).clone(), (*self.get::<Loadout>(hero)?).clone());
        Ok(HeroState { identity, body: *self.get(hero)?, vitals: *self.get(hero)?, actor, effects, talents })
    }
}

pub struct Prediction {
    game: Game,
    zone: ZoneId,
    hero: EntityId,
}

impl Prediction {
    /// Of a zone of which nothing is known yet.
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
        self.grid_and_fog_mut().1.invalidate();
    }

    pub fn grid_and_fog_mut(&mut self) -> (&mut Grid, &mut Fog) {
        let state = &mut self.game.state;
        let grid = state.zones.values_mut().next().map(|zone| &mut zone.layout.grid);
        let fog = state.players.values_mut().flat_map(|player| player.fogs.values_mut()).next();
        grid.zip(fog).expect("it was made with a zone and a fog")
    }

    /// Puts the hero and all else where the host last had them. `others` are in order of id.
    pub fn reconcile(&mut self, mut own: HeroState, others: &[EntityView]) -> Result<(), SimError> {
        let is_placed = own.body.position.length() < 1e6 && own.body.facing.is_finite();
        if !(is_placed && own.actor.is_valid() && own.identity.kind == EntityKind::Hero) {
            return Err(SimError::EntityIsNot("a hero"));
        }
        for id in self.game.zone(self.zone)?.entities() {
            let seen = others.binary_search_by_key(&id, |seen| seen.id).ok().map(|place| &others[place]);
            if !seen.is_some_and(|seen| id != own.identity.id && self.is_unchanged(seen)) {
                self.game.extract_entity(id)?;
            }
        }
        for seen in
            others.iter().filter(|seen| seen.kind != EntityKind::Projectile && seen.id != own.identity.id)
        {
            self.sync_entity(seen)?;
        }
        own.actor.path.rebind_to_grid(self.grid_and_fog_mut().0);
        let HeroState { identity, body, vitals, actor, effects, talents } = own;
        let (body, vitals, actor) = (Some(body), Some(vitals), Some(actor));
        let row =
            Row { body, vitals, actor, effects: Some(effects), talents: Some(talents), ..Row::new(identity) };
        self.hero = self.game.insert_entity(self.zone, row)?;
        self.game.state.players.values_mut().for_each(|player| player.hero = self.hero);
        Ok(())
    }

    fn is_unchanged(&self, seen: &EntityView) -> bool {
        self.game
            .get::<Identity>(seen.id)
            .is_ok_and(|it| it.kind == seen.kind && it.definition == seen.definition)
            && self.game.is_alive(seen.id) == seen.is_alive()
            && (seen.kind != EntityKind::Prop || self.game.position(seen.id) == Ok(seen.body.position))
    }

    fn sync_entity(&mut self, seen: &EntityView) -> Result<(), SimError> {
        if !self.game.exists(seen.id) {
            let identity =
                Identity { id: seen.id, kind: seen.kind, definition: seen.definition.clone(), name: None };
            let mut row = Row { body: Some(seen.body), ..Row::new(identity) };
            if seen.creature.is_some() {
                let action = if seen.is_alive() { Action::Idle } else { Action::Dead { seconds: 0.0 } };
                row.actor = Some(Actor { action, ..Actor::default() });
                (row.vitals, row.effects, row.talents) =
                    (Some(Vitals::FULL), Some(Effects::default()), Some(Loadout::default()));
            }
            self.game.insert_entity(self.zone, row)?;
        }
        if let (Some(creature), Ok(stats)) = (&seen.creature, self.game.get_mut::<Stats>(seen.id)) {
            stats.peaceful = creature.peaceful;
        }
        self.game.set_position(seen.id, seen.body.position)
    }

    /// Lets a tick pass in which nothing happens.
    pub fn skip_tick(&mut self) {
        self.game
            .get_mut::<Body>(self.hero)
            .into_iter()
            .for_each(|body| body.previous_position = body.position);
    }

    /// Plays one tick, and returns what the hero's actions show and sound.
    pub fn step<'a>(&mut self, commands: impl Iterator<Item = &'a Command>) -> Result<Vec<Cue>, SimError> {
        self.skip_tick();
        self.game.state.last_entity = PREDICTED_ID_BASE;
        commands.for_each(|command| self.game.apply_command(PLAYER, command));
        self.game.update_hero(self.zone, self.hero);
        for shot in PREDICTED_ID_BASE..self.game.state.last_entity {
            let _ = self.game.extract_entity(EntityId(shot + 1));
        }
        self.game.queue = JobQueue::default();
        Ok(std::mem::take(&mut self.game.zone_mut(self.zone)?.cues))
    }

    /// Sees with the hero's eye and with those of its party. Only the host explores.
    pub fn update_fog(&mut self, party: impl Iterator<Item = (Vec2, f32)>) {
        let eyes: Vec<_> = self.game.eye_of(self.hero).into_iter().chain(party).collect();
        let (grid, fog) = self.grid_and_fog_mut();
        fog.update_party(grid, &eyes, false);
    }

    pub fn hero_position(&self) -> Option<Vec2> {
        self.game.position(self.hero).ok()
    }

    /// What only the host knows is missing from it: the other entities, items, menus and shown values.
    pub fn view(&self) -> Result<View<'_>, SimError> {
        self.game.view_without_others(PLAYER)
    }
}
