//! What each hero sees.

use crate::{EntityKind, Game, Identity, Item, SimError, nearby::ColliderKind};
use exile_data::{EntityId, ZoneId};
use exile_map::{Fog, FogState, tile_of};
use glam::{IVec2, Vec2};

impl Game {
    pub fn set_party(&mut self, hero: EntityId, party: Option<String>) -> Result<(), SimError> {
        self.player_mut(hero)?.party = party;
        Ok(())
    }

    /// The other heroes of its party that are in its zone.
    pub fn party_members(&self, hero: EntityId) -> impl Iterator<Item = EntityId> {
        let party = self.player(hero).ok().and_then(|player| player.party.as_ref());
        let members =
            self.state.players.values().filter(move |it| party.is_some() && it.party.as_ref() == party);
        members.map(|it| it.hero).filter(move |it| *it != hero && self.zone_of(*it) == self.zone_of(hero))
    }

    /// Where a hero is, and how far it sees.
    pub(crate) fn eye_of(&self, hero: EntityId) -> Result<(Vec2, f32), SimError> {
        Ok((self.position(hero)?, self.hero_definition(hero)?.sight))
    }

    /// Brings every hero's fog up to date, which is nearly free if nothing has changed.
    pub fn update_fog(&mut self) {
        for hero in self.heroes().collect::<Vec<_>>() {
            let eyes: Vec<_> =
                [hero].into_iter().chain(self.party_members(hero)).flat_map(|it| self.eye_of(it)).collect();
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

    /// The one rule for what a hero can see, and so be shown, target, use and be attacked by.
    pub fn sees(&self, hero: EntityId, other: EntityId) -> bool {
        let seen = || -> Result<bool, SimError> {
            let zone = self.zone_of(hero)?;
            let fog = self.fog_at(hero, zone, tile_of(self.position(other)?))?;
            let identity = self.get::<Identity>(other)?;
            let is_shown = match identity.kind {
                _ if other == hero => true,
                EntityKind::Prop if !self.content.props.get(&identity.definition).npc => {
                    fog >= FogState::Explored
                }
                EntityKind::Item if self.belongs_to_another(other, hero) => false,
                _ => fog == FogState::Visible,
            };
            Ok(is_shown && self.zone_of(other)? == zone)
        };
        seen().unwrap_or(false)
    }

    fn belongs_to_another(&self, item: EntityId, hero: EntityId) -> bool {
        self.get::<Item>(item).is_ok_and(|item| item.owner.is_some_and(|owner| owner != hero))
    }

    /// What a hero sees within a distance, in order of id.
    pub(crate) fn visible_near(&self, hero: EntityId, distance: f32) -> impl Iterator<Item = EntityId> {
        let near = || {
            let (zone, mut found) = (self.zone_of(hero)?, Vec::new());
            let fog = self.player(hero)?.fogs.get(&zone).ok_or(SimError::ZoneClosed)?;
            // The fog alone rules out most of a zone, before any entity is looked at.
            self.zone(zone)?.spatial_index.for_each_overlapping(self.position(hero)?, distance, |other| {
                let least =
                    if other.kind == ColliderKind::Creature { FogState::Visible } else { FogState::Explored };
                found.extend((fog.state(tile_of(other.position)) >= least).then_some(other.id));
            });
            found.sort_unstable();
            Ok::<_, SimError>(found)
        };
        near().unwrap_or_default().into_iter().filter(move |other| self.sees(hero, *other))
    }

    /// The nearest enemy that the hero sees within its `auto_target` distance.
    pub(crate) fn auto_target(&self, hero: EntityId) -> Option<EntityId> {
        let (at, reach) = (self.position(hero).ok()?, self.hero_definition(hero).ok()?.auto_target);
        let nearest =
            self.nearest(at, self.visible_near(hero, reach).filter(|other| self.are_enemies(hero, *other)))?;
        (self.position(nearest).ok()?.distance(at) <= reach).then_some(nearest)
    }
}
