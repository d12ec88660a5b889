//! The zone that a guest is in. Its own hero runs ahead of the host, and all else a little behind.

use super::{outbox::CommandHistory, playback::Interpolator};
use crate::{
    interest::InterestArea,
    wire::{SnapshotHeader, WireError},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_sim::{
    Content, HeroState, Prediction,
    view::{Cue, EntityView, View},
};
use glam::{IVec2, Vec2};
use std::{collections::BTreeMap, sync::Arc};

/// The hero goes no further ahead of the host than this many ticks.
const MAX_LEAD_TICKS: u32 = crate::seconds_to_ticks(1);
/// A correction of more tiles than this is a teleport, and is not smoothed.
const MAX_SMOOTHED_DISTANCE: f32 = 3.0;
/// The share of a correction that is still to be shown after a tick.
const SMOOTHING: f32 = 0.85;
const MAX_SCENERY: usize = 20_000;

pub struct ZoneReplica {
    pub id: ZoneId,
    pub legend: Vec<Id>,
    content: Arc<Content>,
    prediction: Prediction,
    interpolator: Interpolator,
    /// All that it has seen, also outside its interest.
    scenery: BTreeMap<EntityId, EntityView>,
    marker: Option<Vec2>,
    party: Vec<EntityId>,
    /// From a snapshot that the prediction has yet to start from.
    pending_correction: Option<HeroState>,
    /// The host's tick in the newest snapshot, and the guest's that had been applied by then.
    server_tick: u64,
    applied_input_tick: u32,
    /// How far the hero is drawn from where it is, a tick ago and now.
    smoothing_offsets: [Vec2; 2],
}

/// From gaps to the numbers that they lie between.
fn gap_decoder() -> impl FnMut(u32) -> u32 {
    let mut sum = 0u32;
    move |gap| {
        sum = sum.saturating_add(gap);
        sum
    }
}

impl ZoneReplica {
    pub fn new(
        content: Arc<Content>,
        zone: ZoneId,
        definition: Id,
        biome: Id,
        size: IVec2,
    ) -> Result<Self, WireError> {
        Ok(Self {
            id: zone,
            legend: Vec::new(),
            prediction: Prediction::new(content.clone(), zone, definition, biome, size)
                .map_err(|_| WireError)?,
            content,
            interpolator: Interpolator::default(),
            scenery: BTreeMap::new(),
            marker: None,
            party: Vec::new(),
            pending_correction: None,
            server_tick: 0,
            applied_input_tick: 0,
            smoothing_offsets: [Vec2::ZERO; 2],
        })
    }

    pub fn set_content(&mut self, content: Arc<Content>) {
        self.prediction.set_content(content.clone());
        self.content = content;
    }

    pub fn apply_tiles(&mut self, explored: &[u32], cells: &[(u32, u8)]) -> Result<(), WireError> {
        let ((grid, fog), mut next) = (self.prediction.grid_and_fog_mut(), gap_decoder());
        let width = grid.size().x as u32;
        for (gap, cell) in cells {
            let (index, id) = (next(*gap), self.legend.get(usize::from(*cell)).ok_or(WireError)?);
            let tile = IVec2::new((index % width) as i32, (index / width) as i32);
            grid.set(tile, id, &self.content.tile_set).map_err(|_| WireError)?;
        }
        explored.iter().copied().map(gap_decoder()).for_each(|bit| fog.explore(fog.tile_of_bit(bit)));
        Ok(())
    }

    pub fn apply_snapshot(
        &mut self,
        head: SnapshotHeader,
        mut entities: Vec<EntityView>,
        cues: Vec<Cue>,
        cell: u16,
    ) {
        let interest = InterestArea::around(head.own_state.position(), cell);
        self.scenery.retain(|_, seen| !interest.contains(seen.body.position));
        entities.iter().for_each(|seen| drop(self.scenery.remove(&seen.id)));
        let room = MAX_SCENERY.saturating_sub(self.scenery.len());
        let scenery = entities.extract_if(.., |seen| seen.is_scenery(&self.content));
        self.scenery.extend(scenery.take(room).map(|seen| (seen.id, seen)));
        entities.extend(self.scenery.values().cloned());
        entities.sort_by_key(|seen| seen.id);
        self.interpolator.push(head.tick, entities, cues);
        (self.server_tick, self.applied_input_tick, self.marker) =
            (head.tick, head.applied_input_tick, head.marker.filter(|at| at.is_finite()));
        (self.party, self.pending_correction) =
            (head.party.into_iter().take(crate::MAX_PLAYERS).collect(), Some(head.own_state));
    }

    /// Plays the tick `outbox.now`. Returns by how many tiles the hero had to be corrected.
    pub fn tick(&mut self, outbox: &CommandHistory, cues: &mut Vec<Cue>) -> Result<f32, WireError> {
        let (last, mut error) = (self.applied_input_tick.saturating_add(MAX_LEAD_TICKS), Vec2::ZERO);
        if let Some(own) = self.pending_correction.take() {
            let before = self.prediction.hero_position();
            self.prediction.reconcile(own, self.interpolator.newest()).map_err(|_| WireError)?;
            for tick in self.applied_input_tick.saturating_add(1)..outbox.current_tick.min(last) {
                self.prediction.step(outbox.commands_at(tick)).map_err(|_| WireError)?;
            }
            let moved = before.zip(self.prediction.hero_position()).map(|(before, now)| before - now);
            error = moved.filter(|error| error.length() < MAX_SMOOTHED_DISTANCE).unwrap_or_default();
        }
        self.smoothing_offsets = [1.0, SMOOTHING].map(|share| (self.smoothing_offsets[1] + error) * share);
        if outbox.current_tick <= last {
            cues.extend(
                self.prediction.step(outbox.commands_at(outbox.current_tick)).map_err(|_| WireError)?,
            );
        } else {
            self.prediction.skip_tick();
        }
        let lead = outbox.current_tick.saturating_sub(self.applied_input_tick).min(MAX_LEAD_TICKS);
        self.interpolator.advance(self.server_tick.saturating_add(lead.into()), cues);
        let party = self.interpolator.interpolated.iter().filter(|seen| self.party.contains(&seen.id));
        self.prediction.update_fog(
            party.map(|seen| (seen.body.position, self.content.heroes.get(&seen.definition).sight)),
        );
        Ok(error.length())
    }

    pub fn view(&self) -> Option<View<'_>> {
        let mut view = self.prediction.view().ok()?;
        view.hero.body.previous_position += self.smoothing_offsets[0];
        view.hero.body.position += self.smoothing_offsets[1];
        Some(View {
            tick: self.server_tick,
            marker: self.marker,
            others: self.interpolator.interpolated.clone(),
            ..view
        })
    }
}
