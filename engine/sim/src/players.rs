//! Players coming and going.

use crate::{
    Actor, Character, Game, Holder, Item, Kind, Order, PlayerId, Refusal, Scripts,
    events::{
        HeroCreatedEvent, HeroEnteredEvent, PlayerAwayEvent, PlayerJoinedEvent, PlayerLeftEvent, ReloadEvent,
    },
    state::{HomeNumbers, Player},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::centre_of;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// What a player chose for a new hero.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Newcomer {
    pub name: Option<String>,
    /// Whatever the rules offer, such as a class.
    pub style: Option<String>,
}

/// What a guest plays.
#[derive(Clone, Serialize, Deserialize)]
pub enum Arrival {
    Throwaway(Newcomer),
    Brought(Character),
}

/// A name or a style as a player gave it, fit to be shown to others and to be logged.
pub fn plain_name(given: &str) -> String {
    const LONGEST: usize = 40;
    let turns_text = |letter: &char| matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    given.chars().filter(|letter| !letter.is_control() && !turns_text(letter)).take(LONGEST).collect()
}

impl Game {
    /// Gives a new player a hero at the zone's spawn.
    pub(crate) fn join(
        &mut self,
        scripts: &mut dyn Scripts,
        zone: ZoneId,
        Newcomer { name, style }: Newcomer,
        throwaway: bool,
    ) -> Result<PlayerId, Refusal> {
        let definition = self.content.rules().hero.clone();
        let at = self.entrance(zone, &definition)?;
        let row = self.new_creature(Kind::Hero, definition, at);
        let hero = self.add(zone, row)?;
        self.rename(hero, name.as_deref().map(plain_name))?;
        let player = self.state.add_player(Player { hero, ..Player::default() });
        scripts.migrate(self);
        self.look_around();
        let scenario = self.beginning.take();
        let fixed_style = || self.content.scenarios.get(scenario.as_ref()?).style.clone();
        let style = style.as_deref().map(plain_name).or_else(fixed_style);
        self.announce(zone, HeroCreatedEvent { hero, throwaway, style, scenario });
        self.enter(scripts, zone, hero);
        Ok(player)
    }

    pub(crate) fn entrance(&self, zone: ZoneId, hero: &Id) -> Result<Vec2, Refusal> {
        self.room_for(zone, centre_of(self.zone(zone)?.layout.spawn), self.content.heroes.get(hero).radius)
    }

    fn enter(&mut self, scripts: &mut dyn Scripts, zone: ZoneId, hero: EntityId) {
        self.announce(zone, HeroEnteredEvent { hero, zone, from: None, via: None });
        self.settle(scripts);
        self.look_around();
    }

    /// A guest begins in the oldest zone that is open.
    pub fn admit(&mut self, scripts: &mut dyn Scripts, arrival: &Arrival) -> Result<PlayerId, Refusal> {
        let zone = match self.zone_ids().first() {
            Some(zone) => *zone,
            None => self.begin_empty(scripts, crate::Start::Home, self.state.seed)?,
        };
        self.state.has_guests = true;
        let player = match arrival {
            Arrival::Throwaway(newcomer) => {
                let player = self.join(scripts, zone, newcomer.clone(), true)?;
                self.player_mut(self.hero_of(player).ok_or(Refusal::EntityGone)?)?.guest =
                    Some(HomeNumbers::default());
                player
            }
            Arrival::Brought(character) => {
                let (player, hero) = self.unpack(character, zone)?;
                scripts.migrate(self);
                self.look_around();
                self.announce(zone, ReloadEvent { zone });
                self.enter(scripts, zone, hero);
                player
            }
        };
        let hero = self.hero_of(player).ok_or(Refusal::EntityGone)?;
        self.announce(self.zone_of(hero)?, PlayerJoinedEvent { hero });
        self.settle(scripts);
        self.look_around();
        Ok(player)
    }

    pub fn set_away(
        &mut self,
        scripts: &mut dyn Scripts,
        player: PlayerId,
        away: bool,
    ) -> Result<(), Refusal> {
        let hero = self.hero_of(player).ok_or(Refusal::EntityGone)?;
        let actor = self.get_mut::<Actor>(hero)?;
        (actor.steering, actor.order) = (Vec2::ZERO, Order::None);
        self.announce(self.zone_of(hero)?, PlayerAwayEvent { hero, away });
        self.settle(scripts);
        Ok(())
    }

    /// Takes a player's hero out of the game, with all that it carries and all that lies about for it alone.
    pub fn dismiss(&mut self, scripts: &mut dyn Scripts, player: PlayerId) -> Result<(), Refusal> {
        let hero = self.hero_of(player).ok_or(Refusal::EntityGone)?;
        let (zone, name) = (self.zone_of(hero)?, self.name_of(hero)?);
        self.take_out(player)?;
        self.announce(zone, PlayerLeftEvent { zone, name });
        self.settle(scripts);
        self.look_around();
        Ok(())
    }

    /// Like [`Self::dismiss`], without a word to the rules.
    pub(crate) fn take_out(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let hero = self.hero_of(player).ok_or(Refusal::EntityGone)?;
        let is_its = |item: &Item| item.owner.or(item.carrier) == Some(hero);
        let items: Vec<EntityId> =
            self.state.zones.values().flat_map(|it| it.select::<&Item>(is_its)).collect();
        for id in items.into_iter().chain([hero]) {
            self.lift(id)?;
            self.departed.push(Holder::Entity(id));
        }
        self.state.players.remove(&player);
        Ok(())
    }

    /// A hero who is back from a visit enters its zone anew, so that rules undo what the last zone did to it.
    pub(crate) fn welcome_home(&mut self) {
        if !std::mem::take(&mut self.state.is_homecoming) {
            return;
        }
        for hero in self.heroes().collect::<Vec<_>>() {
            if let Ok(zone) = self.zone_of(hero) {
                self.announce(zone, HeroEnteredEvent { hero, zone, from: None, via: None });
            }
        }
    }

    pub fn set_marker(&mut self, hero: EntityId, at: Option<Vec2>) -> Result<(), Refusal> {
        self.player_mut(hero)?.marker = at;
        Ok(())
    }
}
