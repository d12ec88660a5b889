//! Adds cues to a zone for the client to show and play.

use crate::{
    components::Body,
    content::CreatureVisuals,
    cues::{Cue, CueKind},
    error::SimError,
    game::Game,
    sector::Sector,
};
use exile_data::{Color, EntityId, Id, ZoneId};
use glam::Vec2;

const MAX_CUES: usize = 4096;

impl Game {
    pub fn push_cue(&mut self, zone: ZoneId, position: Vec2, kind: CueKind) {
        if let Ok(zone) = self.zone_mut(zone)
            && zone.cues.len() < MAX_CUES
        {
            zone.cues.push(Cue { position, kind, predicted_by: None });
        }
    }

    /// Marks the cues that `act` makes as ones that a hero's player has predicted. It marks none for a monster.
    pub(crate) fn predicted_by<T>(&mut self, creature: EntityId, act: impl FnOnce(&mut Self) -> T) -> T {
        let zone = self.zone_of(creature).ok().filter(|_| self.player(creature).is_ok());
        let first = zone.and_then(|zone| self.zone(zone).ok()).map_or(0, |zone| zone.cues.len());
        let result = act(self);
        if let Some(zone) = zone.and_then(|zone| self.zone_mut(zone).ok()) {
            for cue in &mut zone.cues[first..] {
                cue.predicted_by = Some(creature);
            }
        }
        result
    }

    pub fn play_visual(&mut self, zone: ZoneId, visual: Option<&Id>, sector: Sector, color: Color) {
        if let Some(visual) = visual.cloned() {
            self.push_cue(zone, sector.centre, CueKind::Visual { visual, sector, color });
        }
    }

    /// Plays a visual around an entity, turned the way that the entity faces.
    pub(crate) fn play_visual_on(
        &mut self,
        id: EntityId,
        visual: Option<&Id>,
        color: Color,
    ) -> Result<(), SimError> {
        let Body { position, facing, .. } = *self.get::<Body>(id)?;
        let zone = self.zone_of(id)?;
        let sector = Sector::around_body(position, facing, self.radius_of(id)?);
        self.play_visual(zone, visual, sector, color);
        Ok(())
    }

    /// Plays one of the visuals of a creature's definition.
    pub(crate) fn play_creature_visual(
        &mut self,
        id: EntityId,
        pick: fn(&CreatureVisuals) -> &Option<Id>,
    ) -> Result<(), SimError> {
        let visual = pick(self.creature_definition(id)?.visuals).clone();
        self.play_visual_on(id, visual.as_ref(), Color::WHITE)
    }
}
