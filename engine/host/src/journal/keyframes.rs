//! Snapshots along the journal, so that a seek has little to simulate.

use anyhow::Result;
use exile_sim::{GameState, TICKS_PER_SECOND};

const KEYFRAME_INTERVAL: u64 = TICKS_PER_SECOND as u64 / 2;
const MAX_BYTES: usize = 32 << 20;
/// The older ones are thinned out first.
const RECENT_TICKS: u64 = 60 * TICKS_PER_SECOND as u64;

pub struct Keyframe {
    pub tick: u64,
    /// The entries that led to it.
    pub cursor: usize,
    compressed: Box<[u8]>,
}

/// In order. The first is never dropped.
#[derive(Default)]
pub struct Keyframes(Vec<Keyframe>);

impl Keyframe {
    pub fn state(&self) -> Result<GameState> {
        Ok(GameState::decode(&lz4_flex::decompress_size_prepended(&self.compressed)?)?)
    }
}

impl Keyframes {
    pub fn is_due(&self, tick: u64) -> bool {
        tick.is_multiple_of(KEYFRAME_INTERVAL) && self.0.last().is_none_or(|last| last.tick < tick)
    }

    pub fn add(&mut self, state: &GameState, cursor: usize) -> Result<()> {
        let packed = lz4_flex::compress_prepend_size(&state.encode()?).into();
        self.0.pop_if(|last| last.tick == state.tick);
        self.0.push(Keyframe { tick: state.tick, cursor, compressed: packed });
        while self.bytes() > MAX_BYTES && self.0.len() > 2 {
            let old = self.0.partition_point(|it| it.tick + RECENT_TICKS < state.tick);
            let (thinned, mut places) = (if old > 2 { old } else { self.0.len() - 1 }, 0..);
            self.0.retain(|_| places.next().is_some_and(|place| place % 2 == 0 || place >= thinned));
        }
        Ok(())
    }

    pub fn truncate(&mut self, tick: u64, cursor: usize) {
        self.0.retain(|it| it.tick <= tick && it.cursor <= cursor);
    }

    /// The last one that is not later, or else the first.
    pub fn at_or_before(&self, tick: u64) -> Option<&Keyframe> {
        self.0.get(self.0.partition_point(|it| it.tick <= tick).saturating_sub(1))
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|it| it.compressed.len() + size_of::<Keyframe>()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use exile_data::Value;
    use exile_sim::DataHolder;

    #[test]
    fn thinning_keeps_the_bound_the_beginning_and_the_last_minute() {
        let (mut keyframes, mut state) = (Keyframes::default(), GameState::default());
        let noise = (0..8000u64).map(|it| format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&it.to_le_bytes())));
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
