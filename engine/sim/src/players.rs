//! Players coming and going.

use crate::{
    Actor, Character, DataHolder, EntityKind, Game, Item, Order, PlayerId, Scripts, SimError,
    events::{
        HeroCreatedEvent, HeroEnteredEvent, PlayerAwayEvent, PlayerJoinedEvent, PlayerLeftEvent, ReloadEvent,
    },
    state::{HomeIds, Player},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::centre_of;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// What a player chose for a new hero.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct NewHero {
    pub name: Option<String>,
    /// Whatever the rules offer, such as a class.
    pub style: Option<String>,
}

/// What a guest plays.
#[derive(Clone, Serialize, Deserialize)]
pub enum GuestHero {
    Throwaway(NewHero),
    Brought(Character),
}

/// A name or a style as a player gave it, fit to be shown to others and to be logged.
pub fn sanitize_name(given: &str) -> String {
    const MAX_LENGTH: usize = 40;
    let turns_text = |letter: &char| matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    given.chars().filter(|letter| !letter.is_control() && !turns_text(letter)).take(MAX_LENGTH).collect()
}

impl Game {
    /// Gives a new player a hero at the zone's spawn.
    pub(crate) fn add_new_hero(
        &mut self,
        scripts: &mut dyn Scripts,
        zone: ZoneId,
        NewHero { name, style }: NewHero,
        throwaway: bool,
    ) -> Result<PlayerId, SimError> {
        let definition = self.content.game_rules().hero.clone();
        let at = self.spawn_position(zone, &definition)?;
        let row = self.new_creature_row(EntityKind::Hero, definition, at);
        let hero = self.insert_entity(zone, row)?;
        self.set_name(hero, name.as_deref().map(sanitize_name))?;
        let player = self.state.add_player(Player { hero, ..Player::default() });
        scripts.migrate(self);
        self.update_fog();
        let scenario = self.pending_scenario.take();
        let fixed_style = || self.content.scenarios.get(scenario.as_ref()?).style.clone();
        let style = style.as_deref().map(sanitize_name).or_else(fixed_style);
        self.queue_event(zone, HeroCreatedEvent { hero, throwaway, style, scenario });
        self.announce_entry(scripts, zone, hero);
        Ok(player)
    }

    pub(crate) fn spawn_position(&self, zone: ZoneId, hero: &Id) -> Result<Vec2, SimError> {
        self.find_free_position(
            zone,
            centre_of(self.zone(zone)?.layout.spawn),
            self.content.heroes.get(hero).radius,
        )
    }

    fn announce_entry(&mut self, scripts: &mut dyn Scripts, zone: ZoneId, hero: EntityId) {
        self.queue_event(zone, HeroEnteredEvent { hero, zone, from: None, via: None });
        self.drain_queue(scripts);
        self.update_fog();
    }

    /// A guest begins in the oldest zone that is open.
    pub fn add_guest(
        &mut self,
        scripts: &mut dyn Scripts,
        arrival: &GuestHero,
    ) -> Result<PlayerId, SimError> {
        let zone = match self.zone_ids().first() {
            Some(zone) => *zone,
            None => self.start_without_player(scripts, crate::GameStart::Home, self.state.seed)?,
        };
        self.state.has_guests = true;
        let player = match arrival {
            GuestHero::Throwaway(newcomer) => {
                let player = self.add_new_hero(scripts, zone, newcomer.clone(), true)?;
                self.player_mut(self.hero_of(player).ok_or(SimError::EntityGone)?)?.guest =
                    Some(HomeIds::default());
                player
            }
            GuestHero::Brought(character) => {
                let (player, hero) = self.import_character(character, zone)?;
                scripts.migrate(self);
                self.update_fog();
                self.queue_event(zone, ReloadEvent { zone });
                self.announce_entry(scripts, zone, hero);
                player
            }
        };
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        self.queue_event(self.zone_of(hero)?, PlayerJoinedEvent { hero });
        self.drain_queue(scripts);
        self.update_fog();
        Ok(player)
    }

    pub fn set_away(
        &mut self,
        scripts: &mut dyn Scripts,
        player: PlayerId,
        away: bool,
    ) -> Result<(), SimError> {
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        let actor = self.get_mut::<Actor>(hero)?;
        (actor.steering, actor.order) = (Vec2::ZERO, Order::None);
        self.queue_event(self.zone_of(hero)?, PlayerAwayEvent { hero, away });
        self.drain_queue(scripts);
        Ok(())
    }

    /// Takes a player's hero out of the game, with all that it carries and all that lies about for it alone.
    pub fn remove_player(&mut self, scripts: &mut dyn Scripts, player: PlayerId) -> Result<(), SimError> {
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        let (zone, name) = (self.zone_of(hero)?, self.name_of(hero)?);
        self.remove_player_silently(player)?;
        self.queue_event(zone, PlayerLeftEvent { zone, name });
        self.drain_queue(scripts);
        self.update_fog();
        Ok(())
    }

    /// Like [`Self::dismiss`], without a word to the rules.
    pub(crate) fn remove_player_silently(&mut self, player: PlayerId) -> Result<(), SimError> {
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        let is_its = |item: &Item| item.owner.or(item.carrier) == Some(hero);
        let items: Vec<EntityId> =
            self.state.zones.values().flat_map(|it| it.select::<&Item>(is_its)).collect();
        for id in items.into_iter().chain([hero]) {
            self.extract_entity(id)?;
            self.removed_holders.push(DataHolder::Entity(id));
        }
        self.state.players.remove(&player);
        Ok(())
    }

    /// A hero who is back from a visit enters its zone anew, so that rules undo what the last zone did to it.
    pub(crate) fn queue_homecoming_events(&mut self) {
        if !std::mem::take(&mut self.state.is_homecoming) {
            return;
        }
        for hero in self.heroes().collect::<Vec<_>>() {
            if let Ok(zone) = self.zone_of(hero) {
                self.queue_event(zone, HeroEnteredEvent { hero, zone, from: None, via: None });
            }
        }
    }

    pub fn set_marker(&mut self, hero: EntityId, at: Option<Vec2>) -> Result<(), SimError> {
        self.player_mut(hero)?.marker = at;
        Ok(())
    }
}
