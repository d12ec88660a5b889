//! All that one guest is sent. It is made of that player's view, so it holds nothing that the party does not see.

use super::{TrafficStats, inbox::InputBuffer, news::SentState};
use crate::{
    interest::InterestArea,
    transport::{Channel, PeerConnection},
    wire::{EntityState, NetSnapshot, ReliableUpdate, ServerMessage, SnapshotHeader, WireCue},
};
use exile_data::EntityId;
use exile_sim::{EntityKind, Game, PlayerId, SimError, view::CueKind};
use rustc_hash::FxHashMap;
use std::{collections::VecDeque, sync::Arc};

const MAX_CUES: usize = 96;
const MAX_NOTICES: usize = 16;

/// The records of one tick, each made once for all guests.
#[derive(Default)]
pub struct EntityStateCache(FxHashMap<EntityId, Arc<EntityState>>);

impl EntityStateCache {
    fn get_or_encode(&mut self, game: &Game, id: EntityId) -> Result<Arc<EntityState>, SimError> {
        if let Some(known) = self.0.get(&id) {
            return Ok(known.clone());
        }
        let record = Arc::new(EntityState::from_view(&game.entity_view(id)?, &game.content, game.state.tick));
        self.0.insert(id, record.clone());
        Ok(record)
    }
}

pub struct Replicator {
    player: PlayerId,
    cell_size: u16,
    /// From the newest that the guest is known to have.
    history: VecDeque<NetSnapshot>,
    sequence: u32,
    pending_cues: Vec<WireCue>,
    pending_updates: Vec<ReliableUpdate>,
    sent: SentState,
}

impl Replicator {
    pub fn new(player: PlayerId, cell: u16) -> Self {
        Self {
            player,
            cell_size: cell,
            history: VecDeque::new(),
            sequence: 0,
            pending_cues: Vec::new(),
            pending_updates: vec![ReliableUpdate::Welcome(cell)],
            sent: SentState::default(),
        }
    }

    /// Takes in the cues of the tick that has just run.
    pub fn collect_cues(&mut self, game: &Game) {
        let Some((hero, at)) = game.hero_of(self.player).and_then(|it| Some((it, game.position(it).ok()?)))
        else {
            return;
        };
        let interest = InterestArea::around(at, self.cell_size);
        for cue in game.cues_for(hero).into_iter().flatten() {
            match &cue.kind {
                CueKind::Notice { text, .. } if self.pending_updates.len() < MAX_NOTICES => {
                    self.pending_updates.push(ReliableUpdate::Notice(text.clone()))
                }
                _ if cue.predicted_by == Some(hero)
                    || !interest.contains(cue.position)
                    || self.pending_cues.len() >= MAX_CUES => {}
                _ => self.pending_cues.extend(WireCue::from_cue(cue)),
            }
        }
    }

    pub fn send(
        &mut self,
        game: &Game,
        inbox: &mut InputBuffer,
        census: &mut EntityStateCache,
        pipe: &mut PeerConnection,
        traffic: &mut TrafficStats,
    ) {
        self.sequence += 1;
        // It fails only for a hero that is gone.
        let Ok(frame) = self.build_snapshot(game, inbox.applied_tick, census) else { return };
        if self.sequence.is_multiple_of(30) && std::mem::take(&mut inbox.has_dropped) {
            self.pending_updates.push(ReliableUpdate::Notice(
                "That was too much at once, and the host has left some of it out".into(),
            ));
        }
        if !self.pending_updates.is_empty() {
            let letter = ServerMessage::Updates(std::mem::take(&mut self.pending_updates)).encode();
            traffic.reliable_bytes += letter.len();
            pipe.send(Channel::Reliable, letter);
        }

        let oldest = inbox
            .acked_snapshot
            .unwrap_or_default()
            .max(self.sequence.saturating_sub(NetSnapshot::HISTORY_LENGTH as u32 - 1));
        self.history.retain(|frame| frame.sequence >= oldest);
        let written =
            frame.encode(self.history.front().filter(|frame| Some(frame.sequence) == inbox.acked_snapshot));
        traffic.snapshots += 1;
        traffic.snapshot_bytes += written.bytes.len();
        traffic.updates += written.updates;
        traffic.update_bytes += written.update_bytes;
        traffic.entities += frame.entities.len();
        traffic.full_bytes.iter_mut().for_each(|sum| *sum += frame.encode(None).bytes.len());
        pipe.send(Channel::Unreliable, written.bytes);
        self.history.push_back(frame);
    }

    /// It also adds the news that go with it.
    fn build_snapshot(
        &mut self,
        game: &Game,
        applied: u32,
        census: &mut EntityStateCache,
    ) -> Result<NetSnapshot, SimError> {
        let view = game.view_without_others(self.player)?;
        let (hero, at) = (view.hero.id, view.hero.body.position);
        let (interest, party) =
            (InterestArea::around(at, self.cell_size), game.party_members(hero).collect::<Vec<_>>());
        let (centre, radius) = interest.bounding_circle();
        let mut wanted = game.zone(view.zone)?.entities_near(centre, radius);
        wanted.retain(|id| {
            *id != hero
                && !party.contains(id)
                && game.sees(hero, *id)
                && game.position(*id).is_ok_and(|at| interest.contains(at))
        });
        if wanted.len() + party.len() > NetSnapshot::MAX_ENTITIES {
            wanted.sort_by_cached_key(|id| {
                game.position(*id).map_or(0, |there| (there.distance(at) * 100.0) as u32)
            });
            wanted.truncate(NetSnapshot::MAX_ENTITIES - party.len());
        }
        wanted.extend(&party);
        wanted.sort();
        let records: Vec<Arc<EntityState>> =
            wanted.iter().map(|id| census.get_or_encode(game, *id)).collect::<Result<_, _>>()?;
        let loot = records.iter().filter(|record| matches!(record.identity, Some((EntityKind::Item, ..))));
        let loot: Vec<_> = loot.map(|record| game.item_view(record.id)).collect::<Result<_, _>>()?;
        self.sent.update(&view, loot, &mut self.pending_updates);
        let (own, moments) = (game.hero_state(hero)?, std::mem::take(&mut self.pending_cues));
        let head = SnapshotHeader {
            tick: view.tick,
            applied_input_tick: applied,
            zone: view.zone,
            marker: view.marker,
            party,
            own_state: own,
            cues: moments,
        };
        Ok(NetSnapshot::new(self.sequence, &head, records))
    }
}
