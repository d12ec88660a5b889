//! Snapshots along the journal, so that a seek has little to simulate.

use anyhow::Result;
use exile_sim::{GameState, TICKS_PER_SECOND};
use std::sync::Arc;

const KEYFRAME_INTERVAL: u64 = TICKS_PER_SECOND as u64 / 2;
/// A state that is several times this large is kept that much more seldom, since storing it stalls the game.
const USUAL_STATE_BYTES: usize = 512 << 10;
const MAX_BYTES: usize = 32 << 20;
/// Keyframes that are older than this are thinned out first.
const RECENT_TICKS: u64 = 60 * TICKS_PER_SECOND as u64;

#[derive(Clone)]
pub struct Keyframe {
    pub tick: u64,
    /// How many journal entries led to this state.
    pub cursor: usize,
    compressed: Arc<[u8]>,
    /// The ticks from this keyframe to the next.
    interval: u64,
}

/// The keyframes in the order of their ticks. The first is never dropped.
#[derive(Clone, Default)]
pub struct Keyframes(Vec<Keyframe>);

impl Keyframe {
    pub fn state(&self) -> Result<GameState> {
        Ok(GameState::decode(&lz4_flex::decompress_size_prepended(&self.compressed)?)?)
    }
}

impl Keyframes {
    pub fn is_due(&self, tick: u64) -> bool {
        tick.is_multiple_of(KEYFRAME_INTERVAL)
            && self.0.last().is_none_or(|last| last.tick + last.interval - KEYFRAME_INTERVAL < tick)
    }

    pub fn add(&mut self, state: &GameState, cursor: usize) -> Result<()> {
        let encoded = state.encode()?;
        let compressed = lz4_flex::compress_prepend_size(&encoded).into();
        let interval = KEYFRAME_INTERVAL * encoded.len().div_ceil(USUAL_STATE_BYTES).clamp(1, 20) as u64;
        self.0.pop_if(|last| last.tick == state.tick);
        self.0.push(Keyframe { tick: state.tick, cursor, compressed, interval });
        while self.bytes() > MAX_BYTES && self.0.len() > 2 {
            self.thin_out(state.tick);
        }
        Ok(())
    }

    /// Drops every other old keyframe. If too few are old, it drops every other of all but the last.
    fn thin_out(&mut self, now: u64) {
        let old_count = self.0.partition_point(|keyframe| keyframe.tick + RECENT_TICKS < now);
        let thinned_count = if old_count > 2 { old_count } else { self.0.len() - 1 };
        let mut index = 0;
        self.0.retain(|_| {
            let is_kept = index % 2 == 0 || index >= thinned_count;
            index += 1;
            is_kept
        });
    }

    /// Drops the keyframes after that point of the journal.
    pub fn truncate(&mut self, tick: u64, cursor: usize) {
        self.0.retain(|keyframe| keyframe.tick <= tick && keyframe.cursor <= cursor);
    }

    /// The last keyframe that is not after that tick, or else the first.
    pub fn at_or_before(&self, tick: u64) -> Option<&Keyframe> {
        self.0.get(self.0.partition_point(|keyframe| keyframe.tick <= tick).saturating_sub(1))
    }

    /// The tick and the cursor of the last keyframe, which change with every one that is added.
    pub fn end(&self) -> Option<(u64, usize)> {
        self.0.last().map(|last| (last.tick, last.cursor))
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|keyframe| keyframe.compressed.len() + size_of::<Keyframe>()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use exile_data::Value;
    use exile_sim::DataHolder;

    #[test]
    fn thinning_keeps_the_bound_the_beginning_and_the_last_minute() {
        let mut keyframes = Keyframes::default();
        let mut state = GameState::default();
        let noise =
            (0..8000u64).map(|seed| format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&seed.to_le_bytes())));
        let noise = Value::from(noise.collect::<String>().as_str());
        state.data.insert(DataHolder::World, [("noise".into(), noise)].into());
        for tick in (0..=18_000).step_by(KEYFRAME_INTERVAL as usize) {
            state.tick = tick;
            keyframes.add(&state, 0).unwrap();
            assert!(keyframes.bytes() <= MAX_BYTES);
        }
        assert!(keyframes.0.len() < 400 && keyframes.at_or_before(0).unwrap().tick == 0);
        assert!(
            (14_400..18_000)
                .all(|tick| tick - keyframes.at_or_before(tick).unwrap().tick < KEYFRAME_INTERVAL)
        );
    }
}
