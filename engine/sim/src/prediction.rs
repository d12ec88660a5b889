//! A guest's own hero, played ahead of the host. It is a small game of what the guest knows, in which the
//! hero alone acts, by the code that the host runs. No rule is asked, and no blow lands.

use crate::{
    Action, Actor, Body, Command, Content, Effects, Game, Identity, Kind, Order, PlayerId, Refusal, Stats,
    Vitals, Zone,
    entity::Row,
    queue::Queue,
    state::Player,
    talents::Talents,
    view::{Cue, Seen, View},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{Fog, Grid, Layout};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const PLAYER: PlayerId = PlayerId(0);
/// What the hero shoots is numbered from here, and is gone after the tick.
const OWN_NUMBERS: u32 = u32::MAX - (1 << 16);

/// All that a hero's next steps depend on.
#[derive(Clone, Serialize, Deserialize)]
pub struct OwnState {
    identity: Identity,
    body: Body,
    vitals: Vitals,
    actor: Actor,
    effects: Effects,
    talents: Talents,
}

impl OwnState {
    pub fn at(&self) -> Vec2 {
        self.body.at
    }
}

impl Game {
    /// It names no entity that the hero does not see.
    pub fn own_state(&self, hero: EntityId) -> Result<OwnState, Refusal> {
        let (mut actor, mut effects) =
            ((*self.get::<Actor>(hero)?).clone(), (*self.get::<Effects>(hero)?).clone());
        if let Order::Follow(target, _) | Order::Attack(_, target) | Order::Interact(target) = actor.order
            && !self.sees(hero, target)
        {
            (actor.order, actor.way) = Default::default();
        }
        // Their clocks would change on every tick, and the guest runs none of them.
        for effect in &mut effects.0 {
            (effect.source, effect.seconds_left, effect.since_pulse) = (None, None, 0.0);
        }
        let (identity, talents) =
            ((*self.get::<Identity>(hero)?).clone(), (*self.get::<Talents>(hero)?).clone());
        Ok(OwnState { identity, body: *self.get(hero)?, vitals: *self.get(hero)?, actor, effects, talents })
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
    ) -> Result<Self, Refusal> {
        let grid = Grid::new(size, &content.tile_set.outside, &content.tile_set)?;
        let mut game = Game::new(content, 0);
        game.state.add_player(Player { fogs: [(zone, Fog::new(&grid))].into(), ..Player::default() });
        game.state.zones.insert(zone, Zone::new(definition, 0, Layout::bare(grid, biome)));
        Ok(Self { game, zone, hero: EntityId::default() })
    }

    pub fn adopt(&mut self, content: Arc<Content>) {
        self.game.content = content;
        self.game.derive_everything();
        self.ground().1.invalidate();
    }

    pub fn ground(&mut self) -> (&mut Grid, &mut Fog) {
        let state = &mut self.game.state;
        let grid = state.zones.values_mut().next().map(|zone| &mut zone.layout.grid);
        let fog = state.players.values_mut().flat_map(|player| player.fogs.values_mut()).next();
        grid.zip(fog).expect("it was made with a zone and a fog")
    }

    /// Puts the hero and all else where the host last had them. `others` are in order of id.
    pub fn correct(&mut self, mut own: OwnState, others: &[Seen]) -> Result<(), Refusal> {
        let is_placed = own.body.at.length() < 1e6 && own.body.facing.is_finite();
        if !(is_placed && own.actor.is_sane() && own.identity.kind == Kind::Hero) {
            return Err(Refusal::Not("a hero"));
        }
        for id in self.game.zone(self.zone)?.entities() {
            let seen = others.binary_search_by_key(&id, |seen| seen.id).ok().map(|place| &others[place]);
            if !seen.is_some_and(|seen| id != own.identity.id && self.is_still(seen)) {
                self.game.lift(id)?;
            }
        }
        for seen in others.iter().filter(|seen| seen.kind != Kind::Projectile && seen.id != own.identity.id) {
            self.follow(seen)?;
        }
        own.actor.way.trust_on(self.ground().0);
        let OwnState { identity, body, vitals, actor, effects, talents } = own;
        let (body, vitals, actor) = (Some(body), Some(vitals), Some(actor));
        let row =
            Row { body, vitals, actor, effects: Some(effects), talents: Some(talents), ..Row::new(identity) };
        self.hero = self.game.add(self.zone, row)?;
        self.game.state.players.values_mut().for_each(|player| player.hero = self.hero);
        Ok(())
    }

    fn is_still(&self, seen: &Seen) -> bool {
        self.game
            .get::<Identity>(seen.id)
            .is_ok_and(|it| it.kind == seen.kind && it.definition == seen.definition)
            && self.game.is_alive(seen.id) == seen.is_alive()
            && (seen.kind != Kind::Prop || self.game.position(seen.id) == Ok(seen.body.at))
    }

    fn follow(&mut self, seen: &Seen) -> Result<(), Refusal> {
        if !self.game.exists(seen.id) {
            let identity =
                Identity { id: seen.id, kind: seen.kind, definition: seen.definition.clone(), name: None };
            let mut row = Row { body: Some(seen.body), ..Row::new(identity) };
            if seen.creature.is_some() {
                let action = if seen.is_alive() { Action::Free } else { Action::Dead { seconds: 0.0 } };
                row.actor = Some(Actor { action, ..Actor::default() });
                (row.vitals, row.effects, row.talents) =
                    (Some(Vitals::FULL), Some(Effects::default()), Some(Talents::default()));
            }
            self.game.add(self.zone, row)?;
        }
        if let (Some(creature), Ok(stats)) = (&seen.creature, self.game.get_mut::<Stats>(seen.id)) {
            stats.peaceful = creature.peaceful;
        }
        self.game.relocate(seen.id, seen.body.at)
    }

    /// Lets a tick pass in which nothing happens.
    pub fn stand_still(&mut self) {
        self.game.get_mut::<Body>(self.hero).into_iter().for_each(|body| body.before = body.at);
    }

    /// Plays one tick, and returns what the hero's actions show and sound.
    pub fn step<'a>(&mut self, commands: impl Iterator<Item = &'a Command>) -> Result<Vec<Cue>, Refusal> {
        self.stand_still();
        self.game.state.last_entity = OWN_NUMBERS;
        commands.for_each(|command| self.game.obey(PLAYER, command));
        self.game.act_as_hero(self.zone, self.hero);
        for shot in OWN_NUMBERS..self.game.state.last_entity {
            let _ = self.game.lift(EntityId(shot + 1));
        }
        self.game.queue = Queue::default();
        Ok(std::mem::take(&mut self.game.zone_mut(self.zone)?.cues))
    }

    /// Sees with the hero's eye and with those of its party. Only the host explores.
    pub fn look(&mut self, party: impl Iterator<Item = (Vec2, f32)>) {
        let eyes: Vec<_> = self.game.eye_of(self.hero).into_iter().chain(party).collect();
        let (grid, fog) = self.ground();
        fog.look(grid, &eyes, false);
    }

    pub fn hero_at(&self) -> Option<Vec2> {
        self.game.position(self.hero).ok()
    }

    /// What only the host knows is missing from it: the other entities, items, menus and shown values.
    pub fn view(&self) -> Result<View<'_>, Refusal> {
        self.game.view_without_others(PLAYER)
    }
}
