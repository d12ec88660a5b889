//! Moments for the eye and ear. They last one tick, and are no part of the state.

use crate::{Body, Game, Sector, SimError, Zone, content::CreatureVisuals};
use exile_data::{Color, EntityId, Id, ZoneId};
use glam::Vec2;

const MAX_CUES: usize = 4096;

#[derive(Clone, Debug)]
pub struct Cue {
    pub position: Vec2,
    pub kind: CueKind,
    /// The hero whose own action made it. A guest who plays that hero has predicted it.
    pub predicted_by: Option<EntityId>,
}

#[derive(Clone, Debug)]
pub enum CueKind {
    Hit {
        target: EntityId,
        amount: f32,
        color: Color,
        critical: bool,
        cause: DamageSource,
    },
    Visual {
        visual: Id,
        sector: Sector,
        color: Color,
    },
    /// Words that rise from the spot.
    Text {
        text: String,
        color: Color,
    },
    /// Words for one hero or for all in the zone, wherever they stand.
    Notice {
        text: String,
        hero: Option<EntityId>,
    },
    /// Something that rules count for designers.
    Tally {
        name: String,
        amount: f64,
    },
}

/// What dealt a hit.
#[derive(Clone, Debug, Default)]
pub struct DamageSource {
    /// The definition of the monster, if it was one.
    pub monster: Option<Id>,
    pub skill: Option<Id>,
    pub damage_type: Id,
}

impl Zone {
    /// All that happened in its last tick, seen or not.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }
}

impl Game {
    pub fn push_cue(&mut self, zone: ZoneId, at: Vec2, kind: CueKind) {
        if let Some(zone) = self.zone_mut(zone).ok().filter(|zone| zone.cues.len() < MAX_CUES) {
            zone.cues.push(Cue { position: at, kind, predicted_by: None });
        }
    }

    pub fn play_visual(&mut self, zone: ZoneId, visual: Option<&Id>, sector: Sector, color: Color) {
        if let Some(visual) = visual.cloned() {
            self.push_cue(zone, sector.centre, CueKind::Visual { visual, sector, color });
        }
    }

    /// Plays a visual about an entity, the way that it faces.
    pub(crate) fn play_visual_on(
        &mut self,
        id: EntityId,
        visual: Option<&Id>,
        color: Color,
    ) -> Result<(), SimError> {
        let Body { position: at, facing, .. } = *self.get::<Body>(id)?;
        self.play_visual(
            self.zone_of(id)?,
            visual,
            Sector::around_body(at, facing, self.radius_of(id)?),
            color,
        );
        Ok(())
    }

    pub(crate) fn play_creature_visual(
        &mut self,
        id: EntityId,
        moment: fn(&CreatureVisuals) -> &Option<Id>,
    ) -> Result<(), SimError> {
        let visual = moment(self.creature_definition(id)?.visuals).clone();
        self.play_visual_on(id, visual.as_ref(), Color::WHITE)
    }
}
