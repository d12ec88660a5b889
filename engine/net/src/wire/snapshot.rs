//! What the server sends 30 times a second, each time against the newest that the guest is known to have.

use super::{Garbled, Name, Names, Record, decode, deltas, encode, pack, put, take, unpack};
use exile_data::{Color, EntityId, ZoneId};
use exile_sim::{
    OwnState, Sector,
    view::{Cause, Cue, CueKind},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// All of a snapshot but the other entities.
#[derive(Serialize, Deserialize)]
pub struct Head {
    pub tick: u64,
    /// The last of the guest's ticks whose commands have been applied.
    pub applied: u32,
    pub zone: ZoneId,
    pub marker: Option<Vec2>,
    /// The heroes whose sight the guest shares.
    pub party: Vec<EntityId>,
    pub own: OwnState,
    /// Those since the snapshot before. They are not sent again.
    pub moments: Vec<Moment>,
}

/// A cue, without who or what caused it.
#[derive(Debug, Serialize, Deserialize)]
pub enum Moment {
    Hit { at: Vec2, target: EntityId, amount: f32, color: Color, critical: bool },
    Visual { visual: Name, sector: Sector, color: Color },
    Text { at: Vec2, text: String, color: Color },
}

impl Moment {
    pub fn of(&Cue { at, ref kind, .. }: &Cue) -> Option<Self> {
        match *kind {
            CueKind::Hit { target, amount, color, critical, .. } => {
                Some(Self::Hit { at, target, amount, color, critical })
            }
            CueKind::Visual { ref visual, sector, color } => {
                Some(Self::Visual { visual: Name::of(visual), sector, color })
            }
            CueKind::Text { ref text, color } => Some(Self::Text { at, text: text.clone(), color }),
            CueKind::Notice { .. } | CueKind::Tally { .. } => None,
        }
    }

    pub fn cue(self, names: &Names) -> Option<Cue> {
        let (at, kind) = match self {
            Self::Hit { at, target, amount, color, critical } => {
                (at, CueKind::Hit { target, amount, color, critical, cause: Cause::default() })
            }
            Self::Visual { visual, sector, color } if sector.is_sane() => {
                (sector.centre, CueKind::Visual { visual: names.get(visual), sector, color })
            }
            Self::Visual { .. } => return None,
            Self::Text { at, text, color } => {
                (at, CueKind::Text { text: text.chars().take(300).collect(), color })
            }
        };
        Some(Cue { at, kind, maker: None })
    }
}

/// A snapshot as both sides keep it, to be the baseline of later ones.
#[derive(Default)]
pub struct Frame {
    pub number: u32,
    /// In order of id.
    pub records: Vec<Arc<Record>>,
    head: Vec<u8>,
}

/// A frame's bytes, and what went into them.
pub struct Written {
    pub bytes: Vec<u8>,
    pub updates: usize,
    pub update_bytes: usize,
}

impl Frame {
    /// How many are kept: two seconds' worth.
    pub const KEPT: usize = 64;
    pub const MOST_RECORDS: usize = 1500;

    pub fn new(number: u32, head: &Head, records: Vec<Arc<Record>>) -> Self {
        Self { number, records, head: encode(head) }
    }

    pub fn head(&self) -> Result<Head, Garbled> {
        decode(&self.head)
    }

    /// The baseline is at most [`Self::KEPT`] older.
    pub fn write(&self, baseline: Option<&Self>) -> Written {
        let (blank, mut bytes) = (Self::default(), Vec::new());
        let (age, baseline) = baseline.map_or((0, &blank), |it| ((self.number - it.number) as u8, it));
        let (changes, updates) = deltas::write(&self.records, &baseline.records);
        put(&mut bytes, &(self.number, age, pack(&self.head, &baseline.head)));
        bytes.extend(&changes);
        Written { bytes, updates, update_bytes: changes.len() }
    }

    /// `None` if its baseline is not among those that are kept.
    pub fn read<'a>(
        mut bytes: &[u8],
        mut kept: impl Iterator<Item = &'a Self>,
    ) -> Result<Option<Self>, Garbled> {
        let ((number, age, head), blank): ((u32, u8, Vec<u8>), _) = (take(&mut bytes)?, Self::default());
        let baseline = if age == 0 {
            Some(&blank)
        } else {
            kept.find(|it| it.number == number.wrapping_sub(age.into()))
        };
        let Some(baseline) = baseline else { return Ok(None) };
        let records = deltas::read(bytes, &baseline.records, Self::MOST_RECORDS)?;
        Ok(Some(Self { number, records, head: unpack(&head, &baseline.head)? }))
    }
}
