//! Moments for the eye and ear. They last one tick, and are no part of the state.

use crate::{Body, Game, Refusal, Sector, Zone, content::CreatureVisuals};
use exile_data::{Color, EntityId, Id, ZoneId};
use glam::Vec2;

const MOST_CUES: usize = 4096;

#[derive(Clone, Debug)]
pub struct Cue {
    pub at: Vec2,
    pub kind: CueKind,
    /// The hero whose own action made it. A guest who plays that hero has predicted it.
    pub maker: Option<EntityId>,
}

#[derive(Clone, Debug)]
pub enum CueKind {
    Hit {
        target: EntityId,
        amount: f32,
        color: Color,
        critical: bool,
        cause: Cause,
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
pub struct Cause {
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
    pub fn cue(&mut self, zone: ZoneId, at: Vec2, kind: CueKind) {
        if let Some(zone) = self.zone_mut(zone).ok().filter(|zone| zone.cues.len() < MOST_CUES) {
            zone.cues.push(Cue { at, kind, maker: None });
        }
    }

    pub fn play(&mut self, zone: ZoneId, visual: Option<&Id>, sector: Sector, color: Color) {
        if let Some(visual) = visual.cloned() {
            self.cue(zone, sector.centre, CueKind::Visual { visual, sector, color });
        }
    }

    /// Plays a visual about an entity, the way that it faces.
    pub(crate) fn play_on(&mut self, id: EntityId, visual: Option<&Id>, color: Color) -> Result<(), Refusal> {
        let Body { at, facing, .. } = *self.get::<Body>(id)?;
        self.play(self.zone_of(id)?, visual, Sector::about(at, facing, self.radius_of(id)?), color);
        Ok(())
    }

    pub(crate) fn play_moment(
        &mut self,
        id: EntityId,
        moment: fn(&CreatureVisuals) -> &Option<Id>,
    ) -> Result<(), Refusal> {
        let visual = moment(self.build_of(id)?.visuals).clone();
        self.play_on(id, visual.as_ref(), Color::WHITE)
    }
}
