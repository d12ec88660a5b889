//! The zone that a guest is in. Its own hero runs ahead of the host, and all else a little behind.

use super::{outbox::Outbox, playback::Playback};
use crate::{
    interest::Interest,
    wire::{Garbled, Head},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_sim::{
    Content, OwnState, Prediction,
    view::{Cue, Seen, View},
};
use glam::{IVec2, Vec2};
use std::{collections::BTreeMap, sync::Arc};

/// The hero goes no further ahead of the host than this many ticks.
const LONGEST_LEAD: u32 = crate::seconds(1);
/// A correction of more tiles than this is a teleport, and is not smoothed.
const LONGEST_SMOOTHED: f32 = 3.0;
/// The share of a correction that is still to be shown after a tick.
const SMOOTHING: f32 = 0.85;
const MOST_SCENERY: usize = 20_000;

pub struct Place {
    pub zone: ZoneId,
    pub legend: Vec<Id>,
    content: Arc<Content>,
    prediction: Prediction,
    playback: Playback,
    /// All that it has seen, also outside its interest.
    scenery: BTreeMap<EntityId, Seen>,
    marker: Option<Vec2>,
    party: Vec<EntityId>,
    /// From a snapshot that the prediction has yet to start from.
    own: Option<OwnState>,
    /// The host's tick in the newest snapshot, and the guest's that had been applied by then.
    tick: u64,
    applied: u32,
    /// How far the hero is drawn from where it is, a tick ago and now.
    offsets: [Vec2; 2],
}

/// From gaps to the numbers that they lie between.
fn sums() -> impl FnMut(u32) -> u32 {
    let mut sum = 0u32;
    move |gap| {
        sum = sum.saturating_add(gap);
        sum
    }
}

impl Place {
    pub fn new(
        content: Arc<Content>,
        zone: ZoneId,
        definition: Id,
        biome: Id,
        size: IVec2,
    ) -> Result<Self, Garbled> {
        Ok(Self {
            zone,
            legend: Vec::new(),
            prediction: Prediction::new(content.clone(), zone, definition, biome, size)
                .map_err(|_| Garbled)?,
            content,
            playback: Playback::default(),
            scenery: BTreeMap::new(),
            marker: None,
            party: Vec::new(),
            own: None,
            tick: 0,
            applied: 0,
            offsets: [Vec2::ZERO; 2],
        })
    }

    pub fn adopt(&mut self, content: Arc<Content>) {
        self.prediction.adopt(content.clone());
        self.content = content;
    }

    pub fn learn_ground(&mut self, explored: &[u32], cells: &[(u32, u8)]) -> Result<(), Garbled> {
        let ((grid, fog), mut next) = (self.prediction.ground(), sums());
        let width = grid.size().x as u32;
        for (gap, cell) in cells {
            let (index, id) = (next(*gap), self.legend.get(usize::from(*cell)).ok_or(Garbled)?);
            let tile = IVec2::new((index % width) as i32, (index / width) as i32);
            grid.set(tile, id, &self.content.tile_set).map_err(|_| Garbled)?;
        }
        explored.iter().copied().map(sums()).for_each(|bit| fog.explore(fog.tile_of_bit(bit)));
        Ok(())
    }

    pub fn receive(&mut self, head: Head, mut entities: Vec<Seen>, cues: Vec<Cue>, cell: u16) {
        let interest = Interest::around(head.own.at(), cell);
        self.scenery.retain(|_, seen| !interest.contains(seen.body.at));
        entities.iter().for_each(|seen| drop(self.scenery.remove(&seen.id)));
        let room = MOST_SCENERY.saturating_sub(self.scenery.len());
        let scenery = entities.extract_if(.., |seen| seen.is_scenery(&self.content));
        self.scenery.extend(scenery.take(room).map(|seen| (seen.id, seen)));
        entities.extend(self.scenery.values().cloned());
        entities.sort_by_key(|seen| seen.id);
        self.playback.push(head.tick, entities, cues);
        (self.tick, self.applied, self.marker) =
            (head.tick, head.applied, head.marker.filter(|at| at.is_finite()));
        (self.party, self.own) = (head.party.into_iter().take(crate::MOST_PLAYERS).collect(), Some(head.own));
    }

    /// Plays the tick `outbox.now`. Returns by how many tiles the hero had to be corrected.
    pub fn play_tick(&mut self, outbox: &Outbox, cues: &mut Vec<Cue>) -> Result<f32, Garbled> {
        let (last, mut error) = (self.applied.saturating_add(LONGEST_LEAD), Vec2::ZERO);
        if let Some(own) = self.own.take() {
            let before = self.prediction.hero_at();
            self.prediction.correct(own, self.playback.newest()).map_err(|_| Garbled)?;
            for tick in self.applied.saturating_add(1)..outbox.now.min(last) {
                self.prediction.step(outbox.of_tick(tick)).map_err(|_| Garbled)?;
            }
            let moved = before.zip(self.prediction.hero_at()).map(|(before, now)| before - now);
            error = moved.filter(|error| error.length() < LONGEST_SMOOTHED).unwrap_or_default();
        }
        self.offsets = [1.0, SMOOTHING].map(|share| (self.offsets[1] + error) * share);
        if outbox.now <= last {
            cues.extend(self.prediction.step(outbox.of_tick(outbox.now)).map_err(|_| Garbled)?);
        } else {
            self.prediction.stand_still();
        }
        let lead = outbox.now.saturating_sub(self.applied).min(LONGEST_LEAD);
        self.playback.advance(self.tick.saturating_add(lead.into()), cues);
        let party = self.playback.shown.iter().filter(|seen| self.party.contains(&seen.id));
        self.prediction
            .look(party.map(|seen| (seen.body.at, self.content.heroes.get(&seen.definition).sight)));
        Ok(error.length())
    }

    pub fn view(&self) -> Option<View<'_>> {
        let mut view = self.prediction.view().ok()?;
        view.hero.body.before += self.offsets[0];
        view.hero.body.at += self.offsets[1];
        Some(View { tick: self.tick, marker: self.marker, others: self.playback.shown.clone(), ..view })
    }
}
