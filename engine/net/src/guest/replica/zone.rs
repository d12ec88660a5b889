//! The zone that a guest is in. Its own hero is predicted ahead of the server, and all else is interpolated behind it.

use super::interpolator::Interpolator;
use crate::{
    MAX_PLAYERS,
    guest::command_history::CommandHistory,
    interest::InterestArea,
    protocol::seconds_to_ticks,
    wire::{SnapshotHeader, WireError},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_sim::{
    Content, HeroState, Prediction,
    view::{Cue, EntityView, View},
};
use glam::{IVec2, Vec2};
use std::{collections::BTreeMap, sync::Arc};

/// Prediction stops this many ticks ahead of the server.
const MAX_LEAD_TICKS: u32 = seconds_to_ticks(1);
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
    /// All scenery that the guest has seen, including what is now outside its interest area.
    scenery: BTreeMap<EntityId, EntityView>,
    marker: Option<Vec2>,
    party: Vec<EntityId>,
    /// The hero's state in the newest snapshot, until the prediction has restarted from it.
    pending_correction: Option<HeroState>,
    /// The server's tick in the newest snapshot.
    server_tick: u64,
    /// The last of the guest's ticks that the server had applied by then.
    applied_input_tick: u32,
    /// How far the hero is drawn from where it is, a tick ago and now.
    smoothing_offsets: [Vec2; 2],
}

/// Turns gaps back into rising indices.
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
        id: ZoneId,
        definition: Id,
        biome: Id,
        size: IVec2,
    ) -> Result<Self, WireError> {
        Ok(Self {
            id,
            legend: Vec::new(),
            prediction: Prediction::new(content.clone(), id, definition, biome, size)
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
        let (grid, fog) = self.prediction.grid_and_fog_mut();
        let width = grid.size().x as u32;
        let mut decode_index = gap_decoder();
        for (gap, cell) in cells {
            let index = decode_index(*gap);
            let id = self.legend.get(usize::from(*cell)).ok_or(WireError)?;
            let tile = IVec2::new((index % width) as i32, (index / width) as i32);
            grid.set(tile, id, &self.content.tile_set).map_err(|_| WireError)?;
        }
        for bit in explored.iter().copied().map(gap_decoder()) {
            fog.explore(fog.tile_of_bit(bit));
        }
        Ok(())
    }

    pub fn apply_snapshot(
        &mut self,
        header: SnapshotHeader,
        mut entities: Vec<EntityView>,
        cues: Vec<Cue>,
        cell_size: u16,
    ) {
        self.merge_scenery(&mut entities, InterestArea::around(header.own_state.position(), cell_size));
        self.interpolator.push(header.tick, entities, cues);
        self.server_tick = header.tick;
        self.applied_input_tick = header.applied_input_tick;
        self.marker = header.marker.filter(|position| position.is_finite());
        self.party = header.party.into_iter().take(MAX_PLAYERS).collect();
        self.pending_correction = Some(header.own_state);
    }

    /// Remembers the scenery among `entities`, and adds to them the scenery from outside the interest area.
    fn merge_scenery(&mut self, entities: &mut Vec<EntityView>, interest: InterestArea) {
        self.scenery.retain(|_, entity| !interest.contains(entity.body.position));
        for entity in entities.iter() {
            self.scenery.remove(&entity.id);
        }
        let room = MAX_SCENERY.saturating_sub(self.scenery.len());
        let scenery = entities.extract_if(.., |entity| entity.is_scenery(&self.content));
        self.scenery.extend(scenery.take(room).map(|entity| (entity.id, entity)));
        entities.extend(self.scenery.values().cloned());
        entities.sort_by_key(|entity| entity.id);
    }

    fn last_predictable_tick(&self) -> u32 {
        self.applied_input_tick.saturating_add(MAX_LEAD_TICKS)
    }

    /// Restarts the prediction from the newest snapshot, and replays the commands that the server has not applied.
    /// Returns the error to smooth: the hero's old position less its new one.
    fn reconcile(&mut self, commands: &CommandHistory) -> Result<Vec2, WireError> {
        let Some(hero_state) = self.pending_correction.take() else { return Ok(Vec2::ZERO) };
        let old_position = self.prediction.hero_position();
        self.prediction.reconcile(hero_state, self.interpolator.newest()).map_err(|_| WireError)?;
        let end = commands.current_tick.min(self.last_predictable_tick());
        for tick in self.applied_input_tick.saturating_add(1)..end {
            self.prediction.step(commands.commands_at(tick)).map_err(|_| WireError)?;
        }
        let error = old_position.zip(self.prediction.hero_position()).map(|(old, new)| old - new);
        Ok(error.filter(|error| error.length() < MAX_SMOOTHED_DISTANCE).unwrap_or_default())
    }

    /// Plays the current tick of `commands`. Returns by how many tiles the hero had to be corrected.
    pub fn tick(&mut self, commands: &CommandHistory, cues: &mut Vec<Cue>) -> Result<f32, WireError> {
        let error = self.reconcile(commands)?;
        let offset = self.smoothing_offsets[1] + error;
        self.smoothing_offsets = [offset, offset * SMOOTHING];
        if commands.current_tick <= self.last_predictable_tick() {
            let predicted_cues = self.prediction.step(commands.commands_at(commands.current_tick));
            cues.extend(predicted_cues.map_err(|_| WireError)?);
        } else {
            self.prediction.skip_tick();
        }
        let lead = commands.current_tick.saturating_sub(self.applied_input_tick).min(MAX_LEAD_TICKS);
        self.interpolator.advance(self.server_tick.saturating_add(lead.into()), cues);
        let party = self.interpolator.interpolated.iter().filter(|entity| self.party.contains(&entity.id));
        self.prediction.update_fog(
            party.map(|entity| (entity.body.position, self.content.heroes.get(&entity.definition).sight)),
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
