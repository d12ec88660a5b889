//! Players joining and leaving.

use crate::{
    components::{Actor, Item, Order},
    content::EntityKind,
    error::SimError,
    events::{
        HeroCreatedEvent, HeroEnteredEvent, PlayerAwayEvent, PlayerJoinedEvent, PlayerLeftEvent, ReloadEvent,
    },
    game::Game,
    scripts::Scripts,
    setup::{GameStart, GuestHero, NewHero, sanitize_name},
    state::{DataHolder, HomeIds, Player, PlayerId},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::centre_of;
use glam::Vec2;

impl Game {
    /// Gives a new player a hero at the zone's spawn.
    pub(crate) fn add_new_hero(
        &mut self,
        scripts: &mut dyn Scripts,
        zone: ZoneId,
        NewHero { name, style, look, mode }: NewHero,
        throwaway: bool,
        challenge: Option<String>,
    ) -> Result<PlayerId, SimError> {
        let definition = self.content.game_rules().hero.clone();
        let position = self.spawn_position(zone, &definition)?;
        let row = self.new_creature_row(EntityKind::Hero, definition, position);
        let hero = self.insert_entity(zone, row)?;
        self.set_name(hero, name.as_deref().map(sanitize_name))?;
        let player = self.state.add_player(Player { hero, ..Player::default() });
        scripts.migrate(self);
        self.update_fog();
        let scenario = self.pending_scenario.take();
        let fixed_style = || self.content.scenarios.get(scenario.as_ref()?).style.clone();
        let style = style.as_deref().map(sanitize_name).or_else(fixed_style);
        let [look, mode, challenge] = [look, mode, challenge].map(|text| text.as_deref().map(sanitize_name));
        self.queue_event(zone, HeroCreatedEvent { hero, throwaway, style, look, mode, challenge, scenario });
        self.announce_entry(scripts, zone, hero);
        Ok(player)
    }

    /// A free position for a hero at the zone's spawn.
    pub(crate) fn spawn_position(&self, zone: ZoneId, hero: &Id) -> Result<Vec2, SimError> {
        let spawn = centre_of(self.zone(zone)?.layout.spawn);
        self.find_free_position(zone, spawn, self.content.heroes.get(hero).radius)
    }

    fn announce_entry(&mut self, scripts: &mut dyn Scripts, zone: ZoneId, hero: EntityId) {
        self.queue_event(zone, HeroEnteredEvent { hero, zone, from: None, via: None });
        self.drain_queue(scripts);
        self.update_fog();
    }

    /// Adds a guest, who begins in the oldest zone that is open.
    pub fn add_guest(
        &mut self,
        scripts: &mut dyn Scripts,
        guest_hero: &GuestHero,
    ) -> Result<PlayerId, SimError> {
        let zone = match self.zone_ids().first() {
            Some(zone) => *zone,
            None => self.start_without_player(scripts, GameStart::Home, self.state.seed)?,
        };
        self.state.has_guests = true;
        let player = match guest_hero {
            GuestHero::Throwaway(new_hero) => {
                let player = self.add_new_hero(scripts, zone, new_hero.clone(), true, None)?;
                let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
                self.player_mut(hero)?.guest = Some(HomeIds::default());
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

    /// Stops a player's hero, and tells the rules that the player has lost or regained the connection.
    pub fn set_away(
        &mut self,
        scripts: &mut dyn Scripts,
        player: PlayerId,
        away: bool,
    ) -> Result<(), SimError> {
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        let actor = self.get_mut::<Actor>(hero)?;
        actor.steering = Vec2::ZERO;
        actor.order = Order::None;
        self.queue_event(self.zone_of(hero)?, PlayerAwayEvent { hero, away });
        self.drain_queue(scripts);
        Ok(())
    }

    /// Removes a player's hero, with the items that it carries and the loot that only it can take.
    pub fn remove_player(&mut self, scripts: &mut dyn Scripts, player: PlayerId) -> Result<(), SimError> {
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        let zone = self.zone_of(hero)?;
        let name = self.name_of(hero)?;
        self.remove_player_silently(player)?;
        self.queue_event(zone, PlayerLeftEvent { zone, name });
        self.drain_queue(scripts);
        self.update_fog();
        Ok(())
    }

    /// Like [`Self::remove_player`], but without an event for the rules.
    pub(crate) fn remove_player_silently(&mut self, player: PlayerId) -> Result<(), SimError> {
        let hero = self.hero_of(player).ok_or(SimError::EntityGone)?;
        let belongs_to_hero = |item: &Item| item.owner.or(item.carrier) == Some(hero);
        let items: Vec<EntityId> =
            self.state.zones.values().flat_map(|zone| zone.select::<&Item>(belongs_to_hero)).collect();
        for id in items.into_iter().chain(self.minions_of(hero)?).chain([hero]) {
            self.extract_entity(id)?;
            self.removed_holders.push(DataHolder::Entity(id));
        }
        self.state.players.remove(&player);
        Ok(())
    }

    /// A hero who is back from a visit enters its zone anew, so that rules undo what the last zone did to it.
    pub(crate) fn queue_homecoming_events(&mut self) {
        if !self.state.is_homecoming {
            return;
        }
        self.state.is_homecoming = false;
        for hero in self.heroes().collect::<Vec<_>>() {
            if let Ok(zone) = self.zone_of(hero) {
                self.queue_event(zone, HeroEnteredEvent { hero, zone, from: None, via: None });
            }
        }
    }

    pub fn set_marker(&mut self, hero: EntityId, position: Option<Vec2>) -> Result<(), SimError> {
        self.player_mut(hero)?.marker = position;
        Ok(())
    }
}
