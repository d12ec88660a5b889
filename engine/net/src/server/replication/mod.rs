//! Builds the snapshots and reliable updates for one guest. They are made from that player's view, so they hold
//! nothing that the party does not see.

mod sent_state;
mod sent_tiles;

use super::{input_buffer::InputBuffer, traffic::TrafficStats};
use crate::{
    interest::InterestArea,
    transport::{Channel, PeerConnection},
    wire::{EntityState, NetSnapshot, ReliableUpdate, ServerMessage, SnapshotHeader, WireCue},
};
use exile_data::EntityId;
use exile_sim::{
    EntityKind, Game, PlayerId, SimError,
    view::{CueKind, View},
};
use rustc_hash::FxHashMap;
use sent_state::SentState;
use std::{collections::VecDeque, sync::Arc};

const MAX_CUES: usize = 96;
const MAX_NOTICES: usize = 16;
/// A guest is told of dropped commands at most once in this many snapshots.
const SNAPSHOTS_PER_DROP_NOTICE: u32 = 30;

/// The entity states of one tick, each encoded once for all guests.
#[derive(Default)]
pub struct EntityStateCache(FxHashMap<EntityId, Arc<EntityState>>);

impl EntityStateCache {
    fn get_or_encode(&mut self, game: &Game, id: EntityId) -> Result<Arc<EntityState>, SimError> {
        if let Some(cached) = self.0.get(&id) {
            return Ok(cached.clone());
        }
        let state = Arc::new(EntityState::from_view(&game.entity_view(id)?, &game.content, game.state.tick));
        self.0.insert(id, state.clone());
        Ok(state)
    }
}

pub struct Replicator {
    player: PlayerId,
    cell_size: u16,
    /// The sent snapshots, starting at the newest that the guest has acknowledged.
    history: VecDeque<NetSnapshot>,
    sequence: u32,
    pending_cues: Vec<WireCue>,
    pending_updates: Vec<ReliableUpdate>,
    sent: SentState,
}

impl Replicator {
    pub fn new(player: PlayerId, cell_size: u16) -> Self {
        Self {
            player,
            cell_size,
            history: VecDeque::new(),
            sequence: 0,
            pending_cues: Vec::new(),
            pending_updates: vec![ReliableUpdate::Welcome(cell_size)],
            sent: SentState::default(),
        }
    }

    /// Queues the cues of the tick that has just run, for the next snapshot.
    pub fn collect_cues(&mut self, game: &Game) {
        let Some(hero) = game.hero_of(self.player) else { return };
        let Ok(position) = game.position(hero) else { return };
        let Ok(cues) = game.cues_for(hero) else { return };
        let interest = InterestArea::around(position, self.cell_size);
        for cue in cues {
            if let CueKind::Notice { text, .. } = &cue.kind
                && self.pending_updates.len() < MAX_NOTICES
            {
                self.pending_updates.push(ReliableUpdate::Notice(text.clone()));
            } else if cue.predicted_by != Some(hero)
                && interest.contains(cue.position)
                && self.pending_cues.len() < MAX_CUES
                && let Some(cue) = WireCue::from_cue(cue)
            {
                self.pending_cues.push(cue);
            }
        }
    }

    /// Sends one snapshot, and the reliable updates that go with it.
    pub fn send(
        &mut self,
        game: &Game,
        input: &mut InputBuffer,
        cache: &mut EntityStateCache,
        connection: &mut PeerConnection,
        traffic: &mut TrafficStats,
    ) {
        self.sequence += 1;
        // This fails only if the hero is gone.
        let Ok(snapshot) = self.build_snapshot(game, input.applied_tick, cache) else { return };
        if input.has_dropped && self.sequence.is_multiple_of(SNAPSHOTS_PER_DROP_NOTICE) {
            input.has_dropped = false;
            let notice = "That was too much at once, and the host has left some of it out";
            self.pending_updates.push(ReliableUpdate::Notice(notice.into()));
        }
        if !self.pending_updates.is_empty() {
            let message = ServerMessage::Updates(std::mem::take(&mut self.pending_updates)).encode();
            traffic.reliable_bytes += message.len();
            connection.send(Channel::Reliable, message);
        }

        self.trim_history(input.acked_snapshot);
        let baseline = self.history.front().filter(|oldest| Some(oldest.sequence) == input.acked_snapshot);
        let encoded = snapshot.encode(baseline);
        traffic.snapshots += 1;
        traffic.snapshot_bytes += encoded.bytes.len();
        traffic.updates += encoded.updates;
        traffic.update_bytes += encoded.update_bytes;
        traffic.entities += snapshot.entities.len();
        if let Some(full_bytes) = &mut traffic.full_bytes {
            *full_bytes += snapshot.encode(None).bytes.len();
        }
        connection.send(Channel::Unreliable, encoded.bytes);
        self.history.push_back(snapshot);
    }

    /// Drops the snapshots that can no longer be a baseline.
    fn trim_history(&mut self, acked_snapshot: Option<u32>) {
        let oldest_kept_by_guest = self.sequence.saturating_sub(NetSnapshot::HISTORY_LENGTH as u32 - 1);
        let oldest = acked_snapshot.unwrap_or_default().max(oldest_kept_by_guest);
        self.history.retain(|snapshot| snapshot.sequence >= oldest);
    }

    /// Builds the next snapshot, and queues the reliable updates that go with it.
    fn build_snapshot(
        &mut self,
        game: &Game,
        applied_input_tick: u32,
        cache: &mut EntityStateCache,
    ) -> Result<NetSnapshot, SimError> {
        let view = game.view_without_others(self.player)?;
        let party: Vec<_> = game.party_members(view.hero.id).collect();
        let ids = self.relevant_entities(game, &view, &party)?;
        let entities: Vec<Arc<EntityState>> =
            ids.iter().map(|id| cache.get_or_encode(game, *id)).collect::<Result<_, _>>()?;
        let items = entities.iter().filter(|state| matches!(state.identity, Some((EntityKind::Item, ..))));
        let loot: Vec<_> = items.map(|state| game.item_view(state.id)).collect::<Result<_, _>>()?;
        self.sent.update(&view, &loot, &mut self.pending_updates);
        let header = SnapshotHeader {
            tick: view.tick,
            applied_input_tick,
            zone: view.zone,
            marker: view.marker,
            party,
            own_state: game.hero_state(view.hero.id)?,
            cues: std::mem::take(&mut self.pending_cues),
        };
        Ok(NetSnapshot::new(self.sequence, &header, entities))
    }

    /// The party, and the entities that it sees in the interest area, sorted by id. If there are too many, the
    /// farthest are left out.
    fn relevant_entities(
        &self,
        game: &Game,
        view: &View,
        party: &[EntityId],
    ) -> Result<Vec<EntityId>, SimError> {
        let hero = view.hero.id;
        let hero_position = view.hero.body.position;
        let interest = InterestArea::around(hero_position, self.cell_size);
        let (centre, radius) = interest.bounding_circle();
        let mut ids = game.zone(view.zone)?.entities_near(centre, radius);
        ids.retain(|id| {
            *id != hero
                && !party.contains(id)
                && game.sees(hero, *id)
                && game.position(*id).is_ok_and(|position| interest.contains(position))
        });
        if ids.len() + party.len() > NetSnapshot::MAX_ENTITIES {
            ids.sort_by_cached_key(|id| {
                game.position(*id).map_or(0, |position| (position.distance(hero_position) * 100.0) as u32)
            });
            ids.truncate(NetSnapshot::MAX_ENTITIES - party.len());
        }
        ids.extend(party);
        ids.sort();
        Ok(ids)
    }
}
