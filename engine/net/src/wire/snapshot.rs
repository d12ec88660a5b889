//! What the server sends 30 times a second, each time against the newest that the guest is known to have.

use super::{
    EntityState, IdHash, IdTable, WireError, compress, decode, decompress, deltas, encode, read_value,
    write_value,
};
use exile_data::{Color, EntityId, ZoneId};
use exile_sim::{
    HeroState, Sector,
    view::{Cue, CueKind, DamageSource},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// All of a snapshot but the other entities.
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
    /// Those since the snapshot before. They are not sent again.
    pub cues: Vec<WireCue>,
}

/// A cue, without who or what caused it.
#[derive(Debug, Serialize, Deserialize)]
pub enum WireCue {
    Hit { at: Vec2, target: EntityId, amount: f32, color: Color, critical: bool },
    Visual { visual: IdHash, sector: Sector, color: Color },
    Text { at: Vec2, text: String, color: Color },
}

impl WireCue {
    pub fn from_cue(&Cue { position: at, ref kind, .. }: &Cue) -> Option<Self> {
        match *kind {
            CueKind::Hit { target, amount, color, critical, .. } => {
                Some(Self::Hit { at, target, amount, color, critical })
            }
            CueKind::Visual { ref visual, sector, color } => {
                Some(Self::Visual { visual: IdHash::new(visual), sector, color })
            }
            CueKind::Text { ref text, color } => Some(Self::Text { at, text: text.clone(), color }),
            CueKind::Notice { .. } | CueKind::Tally { .. } => None,
        }
    }

    pub fn into_cue(self, names: &IdTable) -> Option<Cue> {
        let (at, kind) = match self {
            Self::Hit { at, target, amount, color, critical } => {
                (at, CueKind::Hit { target, amount, color, critical, cause: DamageSource::default() })
            }
            Self::Visual { visual, sector, color } if sector.is_valid() => {
                (sector.centre, CueKind::Visual { visual: names.get(visual), sector, color })
            }
            Self::Visual { .. } => return None,
            Self::Text { at, text, color } => {
                (at, CueKind::Text { text: text.chars().take(300).collect(), color })
            }
        };
        Some(Cue { position: at, kind, predicted_by: None })
    }
}

/// A snapshot as both sides keep it, to be the baseline of later ones.
#[derive(Default)]
pub struct NetSnapshot {
    pub sequence: u32,
    /// In order of id.
    pub entities: Vec<Arc<EntityState>>,
    header: Vec<u8>,
}

/// A frame's bytes, and what went into them.
pub struct EncodedSnapshot {
    pub bytes: Vec<u8>,
    pub updates: usize,
    pub update_bytes: usize,
}

impl NetSnapshot {
    /// How many are kept: two seconds' worth.
    pub const HISTORY_LENGTH: usize = 64;
    pub const MAX_ENTITIES: usize = 1500;

    pub fn new(number: u32, head: &SnapshotHeader, records: Vec<Arc<EntityState>>) -> Self {
        Self { sequence: number, entities: records, header: encode(head) }
    }

    pub fn header(&self) -> Result<SnapshotHeader, WireError> {
        decode(&self.header)
    }

    /// The baseline is at most [`Self::KEPT`] older.
    pub fn encode(&self, baseline: Option<&Self>) -> EncodedSnapshot {
        let (blank, mut bytes) = (Self::default(), Vec::new());
        let (age, baseline) = baseline.map_or((0, &blank), |it| ((self.sequence - it.sequence) as u8, it));
        let (changes, updates) = deltas::encode_delta(&self.entities, &baseline.entities);
        write_value(&mut bytes, &(self.sequence, age, compress(&self.header, &baseline.header)));
        bytes.extend(&changes);
        EncodedSnapshot { bytes, updates, update_bytes: changes.len() }
    }

    /// `None` if its baseline is not among those that are kept.
    pub fn decode<'a>(
        mut bytes: &[u8],
        mut kept: impl Iterator<Item = &'a Self>,
    ) -> Result<Option<Self>, WireError> {
        let ((number, age, head), blank): ((u32, u8, Vec<u8>), _) =
            (read_value(&mut bytes)?, Self::default());
        let baseline = if age == 0 {
            Some(&blank)
        } else {
            kept.find(|it| it.sequence == number.wrapping_sub(age.into()))
        };
        let Some(baseline) = baseline else { return Ok(None) };
        let records = deltas::apply_delta(bytes, &baseline.entities, Self::MAX_ENTITIES)?;
        Ok(Some(Self { sequence: number, entities: records, header: decompress(&head, &baseline.header)? }))
    }
}
