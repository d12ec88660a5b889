//! Each hero's fog of war, and the entities that it sees.

use crate::{
    components::{Identity, Item, Stats},
    content::EntityKind,
    error::SimError,
    game::Game,
    state::ColliderKind,
};
use exile_data::{EntityId, ZoneId};
use exile_map::{Fog, FogState, tile_of};
use glam::{IVec2, Vec2};

impl Game {
    pub fn set_party(&mut self, hero: EntityId, party: Option<String>) -> Result<(), SimError> {
        self.player_mut(hero)?.party = party;
        Ok(())
    }

    /// The other heroes of a hero's party that are in its zone.
    pub fn party_members(&self, hero: EntityId) -> impl Iterator<Item = EntityId> {
        let party = self.player(hero).ok().and_then(|player| player.party.as_ref());
        let members = self
            .state
            .players
            .values()
            .filter(move |player| party.is_some() && player.party.as_ref() == party);
        let heroes = members.map(|player| player.hero);
        heroes.filter(move |other| *other != hero && self.zone_of(*other) == self.zone_of(hero))
    }

    /// A hero's position, and how far it sees.
    pub(crate) fn eye_of(&self, hero: EntityId) -> Result<(Vec2, f32), SimError> {
        Ok((self.position(hero)?, self.hero_definition(hero)?.sight))
    }

    /// Brings every hero's fog up to date, which is nearly free if nothing has changed.
    pub fn update_fog(&mut self) {
        for hero in self.heroes().collect::<Vec<_>>() {
            let party = [hero].into_iter().chain(self.party_members(hero));
            let eyes: Vec<_> = party.filter_map(|member| self.eye_of(member).ok()).collect();
            let Ok(zone) = self.zone_of(hero) else { continue };
            let grid = &self.state.zones[&zone].layout.grid;
            for player in self.state.players.values_mut().filter(|player| player.hero == hero) {
                player.fogs.entry(zone).or_insert_with(|| Fog::new(grid)).update_party(grid, &eyes, true);
            }
        }
    }

    /// What a hero knows of a tile, in any zone.
    pub fn fog_at(&self, hero: EntityId, zone: ZoneId, tile: IVec2) -> Result<FogState, SimError> {
        Ok(self.player(hero)?.fogs.get(&zone).map_or(FogState::Unexplored, |fog| fog.state(tile)))
    }

    /// Makes a whole zone explored.
    pub fn reveal_zone(&mut self, hero: EntityId, zone: ZoneId) -> Result<(), SimError> {
        let blank = Fog::new(&self.zone(zone)?.layout.grid);
        self.player_mut(hero)?.fogs.entry(zone).or_insert(blank).explore_all();
        Ok(())
    }

    /// Whether a hero sees an entity. This one rule decides what the hero is shown, can target, can use and can be
    /// attacked by.
    pub fn sees(&self, hero: EntityId, other: EntityId) -> bool {
        self.try_sees(hero, other).unwrap_or(false)
    }

    fn try_sees(&self, hero: EntityId, other: EntityId) -> Result<bool, SimError> {
        let zone = self.zone_of(hero)?;
        let fog = self.fog_at(hero, zone, tile_of(self.position(other)?))?;
        let identity = self.get::<Identity>(other)?;
        let is_shown = match identity.kind {
            _ if other == hero => true,
            EntityKind::Prop if !self.content.props.get(&identity.definition).npc => {
                fog >= FogState::Explored
            }
            EntityKind::Item if self.belongs_to_another(other, hero) => false,
            EntityKind::Monster if self.get::<Stats>(other)?.hidden => false,
            _ => fog == FogState::Visible,
        };
        Ok(is_shown && self.zone_of(other)? == zone)
    }

    fn belongs_to_another(&self, item: EntityId, hero: EntityId) -> bool {
        self.get::<Item>(item).is_ok_and(|item| item.owner.is_some_and(|owner| owner != hero))
    }

    /// The entities that a hero sees within a distance, in order of id.
    pub(crate) fn visible_near(&self, hero: EntityId, distance: f32) -> impl Iterator<Item = EntityId> {
        let candidates = self.unfogged_near(hero, distance).unwrap_or_default();
        candidates.into_iter().filter(move |other| self.sees(hero, *other))
    }

    /// The entities near a hero that its fog does not hide, in order of id. The fog alone rules out most of a zone,
    /// before any entity is looked up.
    fn unfogged_near(&self, hero: EntityId, distance: f32) -> Result<Vec<EntityId>, SimError> {
        let zone = self.zone_of(hero)?;
        let fog = self.player(hero)?.fogs.get(&zone).ok_or(SimError::ZoneClosed)?;
        let mut ids = Vec::new();
        self.zone(zone)?.spatial_index.for_each_overlapping(self.position(hero)?, distance, |other| {
            let required =
                if other.kind == ColliderKind::Creature { FogState::Visible } else { FogState::Explored };
            if fog.state(tile_of(other.position)) >= required {
                ids.push(other.id);
            }
        });
        ids.sort_unstable();
        Ok(ids)
    }
}
