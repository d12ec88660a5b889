//! What the bot has had time to notice, and which dodges it fails to make.

use crate::view::View;
use exile_data::EntityId;
use std::collections::BTreeMap;
use xxhash_rust::xxh3::xxh3_64;

/// An ordinary player's reaction time, 300 ms.
const REACTION_TICKS: u64 = 18;
/// An ordinary player misses one dodge in this many.
const DODGES_PER_MISS: u64 = 3;
/// A missed dodge is not tried again for this long, by when its blow has landed.
const LAPSE_TICKS: u64 = 18;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stimulus {
    Enemy(EntityId),
    Telegraph(EntityId),
    LowLife,
    HarmfulGround,
}

/// An attention that is not `is_ordinary` notices everything at once, and never fails.
#[derive(Default)]
pub(super) struct Attention {
    is_ordinary: bool,
    /// The tick since which each stimulus has been there without a break.
    present_since: BTreeMap<Stimulus, u64>,
    tick: u64,
    lapse_ends: u64,
    /// A dodge that has been decided on is sent again until this tick, as it may have to wait for the hero.
    dodge_ends: u64,
}

impl Attention {
    pub fn new(is_ordinary: bool) -> Self {
        Self { is_ordinary, ..Self::default() }
    }

    /// `own` are the stimuli that the hero's own state gives.
    pub fn observe(&mut self, view: &View, own: impl IntoIterator<Item = Stimulus>) {
        self.tick = view.tick;
        if !self.is_ordinary {
            return;
        }
        let enemies = view.others.iter().filter(|it| it.is_enemy()).map(|it| Stimulus::Enemy(it.id));
        let warnings =
            view.others.iter().filter(|it| it.telegraph.is_some()).map(|it| Stimulus::Telegraph(it.id));
        let since = |stimulus| (stimulus, self.present_since.get(&stimulus).copied().unwrap_or(view.tick));
        self.present_since = enemies.chain(warnings).chain(own).map(since).collect();
    }

    pub fn has_noticed(&self, stimulus: Stimulus) -> bool {
        !self.is_ordinary
            || self.present_since.get(&stimulus).is_some_and(|since| self.tick >= since + REACTION_TICKS)
    }

    /// Whether a dodge that is due is made. The bot keeps no generator, so the tick decides.
    pub fn makes_dodge(&mut self) -> bool {
        if self.is_ordinary && self.tick >= self.lapse_ends.max(self.dodge_ends) {
            if xxh3_64(&self.tick.to_le_bytes()).is_multiple_of(DODGES_PER_MISS) {
                self.lapse_ends = self.tick + LAPSE_TICKS;
            } else {
                self.dodge_ends = self.tick + LAPSE_TICKS;
            }
        }
        self.tick >= self.lapse_ends
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ordinary_player_misses_a_third_of_its_dodges_and_gets_no_second_chance() {
        let mut attention = Attention::new(true);
        let mut misses = 0;
        for occasion in 1..=3000 {
            attention.tick = occasion * 60;
            let is_made = attention.makes_dodge();
            attention.tick += 6;
            assert_eq!(attention.makes_dodge(), is_made);
            misses += u32::from(!is_made);
        }
        assert!((930..1070).contains(&misses), "{misses}");
    }
}
