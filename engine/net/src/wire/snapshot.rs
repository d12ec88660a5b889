//! Snapshots. The server sends 30 a second, each as a delta against the newest that the guest has acknowledged.

use super::{
    codec::{WireError, compress, decode, decompress, encode, read_value, write_value},
    delta,
    entity_state::EntityState,
    id_hash::{IdHash, IdTable},
};
use crate::protocol::truncate_text;
use exile_data::{Color, EntityId, ZoneId};
use exile_sim::{
    HeroState, Sector,
    view::{Cue, CueKind, DamageSource},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Everything in a snapshot except the other entities.
#[derive(Serialize, Deserialize)]
pub struct SnapshotHeader {
    pub tick: u64,
    /// The last of the guest's ticks whose commands have been applied.
    pub applied_input_tick: u32,
    pub zone: ZoneId,
    pub marker: Option<Vec2>,
    /// The heroes whose sight the guest shares.
    pub party: Vec<EntityId>,
    pub own_state: HeroState,
    /// The cues since the previous snapshot. Lost cues are not resent.
    pub cues: Vec<WireCue>,
}

/// A cue, without who or what caused it.
#[derive(Debug, Serialize, Deserialize)]
pub enum WireCue {
    Hit { position: Vec2, target: EntityId, amount: f32, color: Color, critical: bool },
    Visual { visual: IdHash, sector: Sector, color: Color },
    Text { position: Vec2, text: String, color: Color },
}

impl WireCue {
    pub fn from_cue(&Cue { position, ref kind, .. }: &Cue) -> Option<Self> {
        match *kind {
            CueKind::Hit { target, amount, color, critical, .. } => {
                Some(Self::Hit { position, target, amount, color, critical })
            }
            CueKind::Visual { ref visual, sector, color } => {
                Some(Self::Visual { visual: IdHash::new(visual), sector, color })
            }
            CueKind::Text { ref text, color } => Some(Self::Text { position, text: text.clone(), color }),
            CueKind::Notice { .. } | CueKind::Tally { .. } => None,
        }
    }

    pub fn into_cue(self, ids: &IdTable) -> Option<Cue> {
        let (position, kind) = match self {
            Self::Hit { position, target, amount, color, critical } => {
                (position, CueKind::Hit { target, amount, color, critical, cause: DamageSource::default() })
            }
            Self::Visual { visual, sector, color } if sector.is_valid() => {
                (sector.centre, CueKind::Visual { visual: ids.get(visual), sector, color })
            }
            Self::Visual { .. } => return None,
            Self::Text { position, text, color } => {
                (position, CueKind::Text { text: truncate_text(&text), color })
            }
        };
        Some(Cue { position, kind, predicted_by: None })
    }
}

/// A snapshot as both sides keep it, to be the baseline of later ones.
#[derive(Default)]
pub struct NetSnapshot {
    pub sequence: u32,
    /// The entities, sorted by id.
    pub entities: Vec<Arc<EntityState>>,
    /// The encoded [`SnapshotHeader`].
    header: Vec<u8>,
}

/// A snapshot's bytes, with figures for the traffic statistics.
pub struct EncodedSnapshot {
    pub bytes: Vec<u8>,
    /// The number of entities that changed, appeared or disappeared.
    pub updates: usize,
    pub update_bytes: usize,
}

impl NetSnapshot {
    /// How many snapshots each side keeps as baselines: two seconds' worth.
    pub const HISTORY_LENGTH: usize = 64;
    pub const MAX_ENTITIES: usize = 1500;

    pub fn new(sequence: u32, header: &SnapshotHeader, entities: Vec<Arc<EntityState>>) -> Self {
        Self { sequence, entities, header: encode(header) }
    }

    pub fn header(&self) -> Result<SnapshotHeader, WireError> {
        decode(&self.header)
    }

    /// The baseline must be at most [`Self::HISTORY_LENGTH`] snapshots older.
    pub fn encode(&self, baseline: Option<&Self>) -> EncodedSnapshot {
        // An age of 0 stands for no baseline.
        let age = baseline.map_or(0, |baseline| (self.sequence - baseline.sequence) as u8);
        let empty = Self::default();
        let baseline = baseline.unwrap_or(&empty);
        let (changes, updates) = delta::encode_delta(&self.entities, &baseline.entities);
        let mut bytes = Vec::new();
        write_value(&mut bytes, &(self.sequence, age, compress(&self.header, &baseline.header)));
        bytes.extend(&changes);
        EncodedSnapshot { bytes, updates, update_bytes: changes.len() }
    }

    /// Returns `None` if the snapshot's baseline is not in `history`.
    pub fn decode<'a>(
        mut bytes: &[u8],
        mut history: impl Iterator<Item = &'a Self>,
    ) -> Result<Option<Self>, WireError> {
        let (sequence, age, header): (u32, u8, Vec<u8>) = read_value(&mut bytes)?;
        let empty = Self::default();
        let baseline = if age == 0 {
            Some(&empty)
        } else {
            history.find(|snapshot| snapshot.sequence == sequence.wrapping_sub(age.into()))
        };
        let Some(baseline) = baseline else { return Ok(None) };
        let entities = delta::apply_delta(bytes, &baseline.entities, Self::MAX_ENTITIES)?;
        Ok(Some(Self { sequence, entities, header: decompress(&header, &baseline.header)? }))
    }
}
